import { listed } from '../../base/wording';
import { CHILD, LATENT, NEIGHBOUR, type Path, SELECTION } from '../../graph/mixed-graph';
import { CIRCLE } from '../../graph/partial-graph';
import { ancestorMask } from '../../graph/reachability';
import type { DeclaredGraph } from '../../model/model';
import type { Distortion } from '../../theory/adjustment/collapsibility';
import {
  allowedAncestors,
  type Criterion,
  type Effect,
  unblockedPath,
  type Violation,
  violationOf,
} from '../../theory/adjustment/criterion';
import type { Obstacle } from '../../theory/adjustment/reduction';
import { isLoopNode } from '../../theory/reading/causal-graph';
import { declaredPath, withoutNodes } from '../../theory/reading/declared-path';
import { isCollider } from '../../theory/separation/separation';
import { edgeTextAt } from '../classes/marks';
import { isClass } from '../classes/member';
import { iGraphOf } from '../named-i-graph';

// Each reason is a clause, with no capital or full stop.

/** `the total effect of X on Y` */
export function describeEffect(
  { structure }: DeclaredGraph,
  { kind, estimand, exposures, outcomes }: Effect,
): string {
  const [from, to] = [exposures, outcomes].map((nodes) => listed(iGraphOf(structure).texts(nodes), 4));
  if (estimand === 'odds-ratio') return `the causal odds ratio of ${from} on ${to}`;
  return `the ${kind} effect of ${from} on ${to}${estimand === 'sample' ? ' in the sample' : ''}`;
}

/** A path of the graph that the criterion is about, along the block's own edges. */
export function blockPath({ structure }: DeclaredGraph, path: Path): Path {
  const { igraph } = iGraphOf(structure);
  const isLoop = (node: number): boolean => isLoopNode(igraph.base, node);
  return declaredPath(
    igraph,
    withoutNodes(path, (node) => node >= structure.graph.size && !isLoop(node)),
  );
}

/** A path is found in one member of a class, and has that member's marks. */
function describeOpen(declared: DeclaredGraph, path: Path): string {
  const where = isClass(declared) ? ` in a ${declared.kind === 'pag' ? 'MAG' : 'DAG'} that fits` : '';
  return `${iGraphOf(declared.structure).path(blockPath(declared, path)).text} is open${where}`;
}

export function describeViolation(declared: DeclaredGraph, effect: Effect, violation: Violation): string {
  if (violation.kind === 'open') return describeOpen(declared, violation.path);
  if (violation.kind === 'distortion') return describeDistortion(declared, violation);
  const named = iGraphOf(declared.structure);
  const name = named.text(violation.node);
  if (violation.kind === 'latent') return `${name} is latent, so it cannot be adjusted for`;
  if (violation.kind !== 'forbidden') return `${name} is an ${violation.kind}, so it cannot be adjusted for`;
  const { node, carrier } = violation;
  const { base } = named.igraph;
  if (isLoopNode(base, carrier) && base.has(carrier, CHILD, node))
    return `${name} must not be adjusted for, as it is in a feedback loop that carries the effect`;
  const role = effect.outcomes.includes(carrier) ? 'outcome' : 'mediator';
  const what =
    node === carrier ? 'a mediator, on a causal path' : `a descendant of the ${role} ${named.text(carrier)}`;
  return `${name} must not be adjusted for, as it ${isClass(declared) ? 'may be' : 'is'} ${what}`;
}

/** The selection at a selection node, or at an end of `--`. */
export function selectionAt(structure: DeclaredGraph['structure'], node: number): string {
  const named = iGraphOf(structure);
  return structure.graph.status[node] === SELECTION
    ? `selection on ${named.text(node)}`
    : `the selection that ${named.text(node)} -- ${named.text(structure.graph.related(node, NEIGHBOUR)[0])} stands for`;
}

function describeDistortion(declared: DeclaredGraph, { path, fromOutcome }: Distortion): string {
  const named = iGraphOf(declared.structure);
  const paths = [path, fromOutcome].map((each) => blockPath(declared, each));
  const [exposure, outcome] = paths.map(({ nodes }) => named.text(nodes[0]));
  const open = paths.flatMap((each, i) =>
    each.nodes.length > 1 ? [`${named.path(each).text} is open given ${i === 0 ? outcome : exposure}`] : [],
  );
  const where = isClass(declared) ? ' in a DAG that fits' : '';
  const why = open.length > 0 ? `, as ${open.join(' and ')}${where}` : '';
  return `${selectionAt(declared.structure, paths[0].nodes.at(-1)!)} depends on both ${exposure} and ${outcome}${why}`;
}

function describeSelection(
  declared: DeclaredGraph,
  { path, external }: Obstacle & { kind: 'selection' },
): string {
  const named = iGraphOf(declared.structure);
  const { nodes } = blockPath(declared, path);
  const selection = selectionAt(declared.structure, nodes.at(-1)!);
  const why = nodes.length > 1 ? `, as ${describeOpen(declared, path)}` : '';
  const remedy = external
    ? `; {${listed(named.texts(external))}} would do, with data on its distribution in the whole population`
    : '';
  return `${selection} depends on the outcome ${named.text(nodes[0])}${why}${remedy}`;
}

export function describeObstacle(declared: DeclaredGraph, obstacle: Obstacle): string {
  if (obstacle.kind === 'selection') return describeSelection(declared, obstacle);
  if (obstacle.kind === 'feedback')
    return `the exposure is in a feedback loop that carries its effect, and nothing that may be adjusted for blocks ${iGraphOf(declared.structure).path(obstacle.path).text}`;
  const named = iGraphOf(declared.structure);
  const { marks, end } = obstacle;
  const [near, far] = [marks.nodeAt(end), marks.targets[end]];
  const edge =
    declared.kind === 'cpdag' ? `${named.text(near)} -- ${named.text(far)}` : edgeTextAt(named, marks, end);
  if (obstacle.kind === 'unoriented-outcome')
    return `${edge} is not oriented, so ${named.text(far)} may be a cause of the outcome or an effect of it`;
  const flaw =
    marks.marks[end] === CIRCLE
      ? `may start a causal path or point into ${named.text(near)}`
      : 'is not visible, so it may hide confounding';
  return `the graph is not amenable, as ${edge} ${flaw}`;
}

/** For a criterion that no set with the required nodes meets. */
export function describeUnblocked(
  declared: DeclaredGraph,
  criterion: Criterion,
  required: readonly number[],
): string {
  const named = iGraphOf(declared.structure);
  if (criterion.sampled) {
    const given = allowedAncestors(criterion, required);
    const why = describeViolation(declared, criterion.effect, violationOf(criterion, given)!);
    return given.length === 0
      ? `${why}, and no node that may be adjusted for can help`
      : `even with all the nodes that might help, {${listed(named.texts(given), 4)}}, ${why}`;
  }
  const path = blockPath(declared, unblockedPath(criterion, required).path);
  const { graph } = declared.structure;
  const inner = path.nodes.slice(1, -1);
  const colliders = inner.filter((_, i) => isCollider(path, i + 1));
  const passed = inner.filter((_, i) => !isCollider(path, i + 1));
  const aboveRequired = ancestorMask(criterion.backDoor, required);
  const aboveSelection = ancestorMask(criterion.backDoor, criterion.backDoor.selection);
  const isFixed = (node: number): boolean => aboveRequired[node] + aboveSelection[node] > 0;
  const isLatent = (node: number): boolean => graph.status[node] === LATENT;

  const clause = (nodes: readonly number[], one: string, many = one): string[] =>
    nodes.length === 0 ? [] : [`${listed(named.texts(nodes), 4)} ${nodes.length > 1 ? many : one}`];
  const causes = [
    ...clause(passed.filter(isLatent), 'is latent', 'are latent'),
    ...clause(
      passed.filter((node) => !isLatent(node) && criterion.forbidden[node]),
      'must not be adjusted for',
    ),
    ...clause(
      passed.filter((node) => !isLatent(node) && !criterion.forbidden[node]),
      'can block nothing within a feedback loop',
    ),
    ...clause(
      colliders.filter((node) => required.includes(node)),
      'is marked as adjusted',
      'are marked as adjusted',
    ),
  ];
  const opened = colliders.filter((node) => !isFixed(node));
  if (opened.length === 0)
    return `${describeOpen(declared, path)}, and ${causes.join(', and ') || 'nothing on it can block it'}`;
  const where = `the ${opened.length > 1 ? 'colliders' : 'collider'} ${listed(named.texts(opened), 4)}`;
  return [`blocking the other biasing paths would open ${named.path(path).text} at ${where}`, ...causes].join(
    ', and ',
  );
}
