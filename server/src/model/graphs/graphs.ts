import { limitError, LIMITS } from '../../syntax/limits/limits';
import { spanOf } from '../../syntax/tree';
import { BuiltGraph, draftOf } from './declared-graph';
import type { Budget } from './draft';
import { checkHiddenNodes } from './hidden-nodes';
import type { Source } from '../edits/layout';
import { checkLikelyTypos } from './likely-typo';
import { lineagesOf } from './lineage';
import type { DeclaredGraph } from '../model';
import { ownExperiments } from '../experiments/own-experiments';
import { type Report, show } from '../report';
import { checkRoleOnly } from './role-only';
import { Shape } from './shape';
import { byName, type GraphSource } from './sources';
import { checkStrays } from './strays';

export function buildGraphs(
  file: Source,
  sources: readonly GraphSource[],
  previous: readonly DeclaredGraph[],
  report: Report,
): BuiltGraph[] {
  const earlier = byName(previous.filter((graph) => graph instanceof BuiltGraph));
  const built = new Map<GraphSource, BuiltGraph>();
  const budget = { left: LIMITS.expanded };
  for (const [source, { parent, variants }] of lineagesOf(sources, report)) {
    const graph = buildGraph(source, parent && built.get(parent), earlier.get(source.name), report, budget);
    graph.inheritable = graph.parent?.inheritable !== false && variants * sizeOf(graph) <= budget.left;
    built.set(source, graph);
  }
  const parentsFirst = [...built.values()];
  checkRoleOnly(file, parentsFirst, checkStrays(file, parentsFirst, report), report);
  return sources.map((source) => built.get(source) as BuiltGraph);
}

const sizeOf = ({ shape, experiments }: BuiltGraph): number =>
  shape.nodeCount + shape.writtenEdges + experiments.length;

function buildGraph(
  source: GraphSource,
  parent: BuiltGraph | undefined,
  previous: BuiltGraph | undefined,
  report: Report,
  budget: Budget,
): BuiltGraph {
  const errors = report.errors;
  const inherited = parent && canInherit(source, parent, report, budget) ? parent : undefined;
  // Without all that it inherits, a fault found in its statements may be no fault.
  const unsound = (source.parent !== undefined && !inherited) || parent?.broken === true;
  const { body } = source;
  const invalid =
    source.broken ||
    (!body.digest && body.statements.some((each) => each.kind === 'invalid' || each.kind === 'claim'));
  const [reported, count] = [report.diagnostics.length, report.count];

  const kept = !unsound && !invalid && previous && isUnchanged(previous, source, parent, budget);
  const graph = kept
    ? new BuiltGraph(source, parent, previous.shape)
    : draftGraph(source, parent, inherited, previous, report, budget);
  budget.left -= graph.shape.cost;
  graph.experiments = ownExperiments(graph, source, inherited?.experiments ?? [], report);
  if (parent?.kind === 'pag' && source.kind !== 'pag' && graph.draft.edges.hasCircles()) {
    const message = `${show(source.name)} inherits edges with a circle, which only a pag can hold`;
    report.error('inherited-circle', source.nameSpan, message, {
      hint: 'Remove each of them, or make this a pag.',
    });
  }
  if (!unsound && !invalid) {
    const { searches } = report.speller;
    if (!kept) {
      checkHiddenNodes(graph, source, report);
      checkLikelyTypos(graph, source, report);
    }
    // What the speller finds depends on how much the rest of the file has asked of it.
    graph.reusable =
      report.count === count && report.speller.searches === searches && graph.roleOnly.size === 0;
  } else {
    const names = source.body.statements.flatMap((each) => (each.kind === 'invalid' ? each.names : []));
    graph.unread = unsound || source.broken ? 'all' : new Set(names.map(({ text }) => text));
    report.retract(reported, ['unknown-node', 'nothing-to-remove']);
  }
  graph.broken = unsound || invalid || report.errors > errors;
  return graph;
}

const isUnchanged = (
  previous: BuiltGraph,
  { body }: GraphSource,
  parent: BuiltGraph | undefined,
  budget: Budget,
): boolean =>
  previous.reusable &&
  body.digest !== undefined &&
  body.digest === previous.source.body.digest &&
  parent?.shape === previous.parent?.shape &&
  previous.shape.cost <= budget.left;

function draftGraph(
  source: GraphSource,
  parent: BuiltGraph | undefined,
  inherited: BuiltGraph | undefined,
  previous: BuiltGraph | undefined,
  report: Report,
  { left }: Budget,
): BuiltGraph {
  const budget = { left };
  const draft = draftOf(source, inherited?.draft, report, budget);
  const shape = new Shape(source.kind, draft, left - budget.left);
  if (previous) shape.reuse(previous.shape);
  return new BuiltGraph(source, parent, shape, draft);
}

function canInherit(source: GraphSource, parent: BuiltGraph, report: Report, budget: Budget): boolean {
  // The limit is reported once, where the line of variants passed it.
  if (parent.parent?.inheritable === false) return false;
  const span = spanOf(source.parent ?? source.nameSpan);
  if (!parent.inheritable || sizeOf(parent) > budget.left) {
    report.add(limitError(span, LIMITS.expanded, 'nodes and edges in a file'));
    return false;
  }
  // The nodes are charged with the graph's own.
  budget.left -= parent.shape.writtenEdges + parent.experiments.length;
  return true;
}
