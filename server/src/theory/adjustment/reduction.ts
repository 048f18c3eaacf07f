import { GraphBuilder } from '../../graph/builder';
import { cycleLabels, directedPath } from '../../graph/cycles';
import { CHILD, type MixedGraph, PARENT, type Path, type Relation, sameItems } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { PartialGraph } from '../../graph/partial-graph';
import { descendants } from '../../graph/reachability';
import { canonicalDag } from '../projection/canonical';
import { declaredOf, resized } from '../reading/causal-graph';
import { minimalSeparator } from '../separation/minimal-separator';
import { openPath } from '../separation/separation';
import { isArrow, isVisible, mayBeArrow, unorientedAtOutcome, unsafeFirstEdge } from './amenability';
import { unselected } from './collapsibility';
import { CAUSAL_NODE, causalNodeAbove, type Criterion, criterionOf, type Effect } from './criterion';
import { settlesDiscriminated } from './discriminated';

/** Why no set is valid, whatever it holds. */
export type Obstacle =
  /** The edge at this end may start a causal path, and may also be confounded or point the other way. */
  | { readonly kind: 'not-amenable'; readonly marks: PartialGraph; readonly end: number }
  /** The far node is a mediator in one member, and an effect of the outcome in another. */
  | { readonly kind: 'unoriented-outcome'; readonly marks: PartialGraph; readonly end: number }
  /** A back-door path from an exposure into its own loop, and from there to an outcome by a causal path. */
  | { readonly kind: 'feedback'; readonly path: Path }
  /** From an outcome to a selection node. The set `external` would do, with population data on it. */
  | { readonly kind: 'selection'; readonly path: Path; readonly external?: readonly number[] };

/** Why the criteria do not reach the question. */
export type Gap =
  | { readonly kind: 'mediating-outcome'; readonly first: number; readonly second: number }
  | { readonly kind: 'outcome-in-loop'; readonly node: number }
  | { readonly kind: 'hidden-mediation' | 'unfinished-pag' | 'joint-odds-ratio' };

export type Reduction = Criterion | Obstacle | Gap;

/**
 * For a `graph` as it is read. Solving each loop gives an acyclic model with the same distribution, and with the same
 * effect unless the exposure's own loop carries some of it (Forré and Mooij 2019).
 */
export function reduceCausalModel(read: MixedGraph, effect: Effect): Reduction {
  const declared = declaredOf(read);
  const canonical = (graph: MixedGraph): MixedGraph => (graph.hasUndirected ? canonicalDag(graph) : graph);
  if (isAcyclic(declared)) return reduceAdmg(canonical(read), effect);
  if (effect.kind === 'total') {
    const path = feedbackPath(declared, effect);
    return path ? { kind: 'feedback', path } : reduceAdmg(canonical(read), effect);
  }
  // A direct effect assumes a linear model, and m-separation holds for linear feedback.
  const node = effect.outcomes.find((outcome) => cycleLabels(declared)[outcome] >= 0);
  return node === undefined
    ? reduceAdmg(canonical(resized(declared, read.size)), effect)
    : { kind: 'outcome-in-loop', node };
}

/** `x <- … <- m -> … -> y`, where m is in the loop of x. All of its nodes descend from a mediator or are outcomes. */
function feedbackPath(graph: MixedGraph, { exposures, outcomes }: Effect): Path | undefined {
  const isExposure = new Set(exposures);
  const towardsOutcome = new Map(outcomes.map((node) => [node, -1]));
  const labels = cycleLabels(graph);
  const loops = new Map(exposures.map((node) => [labels[node], node]));
  for (const node of towardsOutcome.keys()) {
    if (labels[node] >= 0 && loops.has(labels[node])) {
      const round = directedPath(graph, node, loops.get(labels[node])!)!.nodes;
      const back = round.slice(0, round.findIndex((each) => isExposure.has(each)) + 1).reverse();
      const onwards: number[] = [];
      for (let at = towardsOutcome.get(node)!; at >= 0; at = towardsOutcome.get(at)!) onwards.push(at);
      return {
        nodes: [...back, ...onwards],
        steps: [...back.slice(1).map((): Relation => PARENT), ...onwards.map((): Relation => CHILD)],
      };
    }
    for (const parent of graph.related(node, PARENT))
      if (!isExposure.has(parent) && !towardsOutcome.has(parent)) towardsOutcome.set(parent, node);
  }
  return undefined;
}

/**
 * With selection nodes, a total effect is that in the whole population, and all data are from the selected sample.
 * The outcomes must then be independent of selection in the back-door graph (Correa, Tian and Bareinboim 2018).
 * For the effect in the sample, they count as adjusted for, and none descends from an exposure.
 */
function reduceAdmg(graph: MixedGraph, effect: Effect, lineage = graph): Reduction {
  const criterion = criterionOf(graph, effect, lineage);
  const { backDoor, forbidden } = criterion;
  if (effect.kind === 'direct') {
    const mediated = mediatedOutcome(criterion);
    if (mediated) return mediated;
  }
  if (effect.estimand === 'sample') return criterion;
  if (effect.estimand === 'odds-ratio') return forOddsRatio(graph, criterion);
  const selected = graph.selection.filter((node) => effect.kind === 'total' || forbidden[node]);
  if (selected.length === 0) return criterion;
  const plain = (effect.kind === 'total' ? backDoor : graph).withStatus(new Uint8Array(graph.size));
  const from = effect.kind === 'total' ? effect.outcomes : [causalNodeAbove(criterion, selected[0])];
  const path = openPath(plain, from, selected, []);
  if (path === undefined) return criterion;
  return { kind: 'selection', path, external: effect.kind === 'total' ? externalSet(criterion) : undefined };
}

function forOddsRatio(graph: MixedGraph, criterion: Criterion): Reduction {
  const { effect, backDoor, forbidden } = criterion;
  // With no causal path the odds ratio is 1, which the sample gives exactly if the two ends are separated in it.
  if (graph.selection.length === 0 || !forbidden.includes(CAUSAL_NODE)) return criterion;
  if (effect.exposures.length > 1 || effect.outcomes.length > 1) return { kind: 'joint-odds-ratio' };
  return { ...criterion, backDoor: unselected(backDoor), sampled: graph };
}

/** A minimal set that is valid in the whole population, and within whose strata selection leaves the outcomes alone. */
function externalSet({ backDoor, effect, forbidden }: Criterion): number[] | undefined {
  const allowed = (node: number): boolean => forbidden[node] === 0;
  return minimalSeparator(
    unselected(backDoor),
    effect.outcomes,
    [...effect.exposures, ...backDoor.selection],
    {
      allowed,
    },
  );
}

function mediatedOutcome({ effect, lineage, forbidden }: Criterion): Gap | undefined {
  for (const second of effect.outcomes) {
    if (!lineage.related(second, PARENT).some((parent) => forbidden[parent])) continue;
    const first = effect.outcomes.find(
      (each) =>
        each !== second && forbidden[each] === CAUSAL_NODE && descendants(lineage, [each]).includes(second),
    );
    if (first !== undefined) return { kind: 'mediating-outcome', first, second };
  }
  return undefined;
}

/** Once the first edges of the effect are oriented, all the DAGs that fit have the same valid sets. */
export function reducePdag(marks: PartialGraph, member: MixedGraph, effect: Effect): Reduction {
  const end = unsafeFirstEdge(marks, effect, isArrow);
  if (end !== undefined) return { kind: 'not-amenable', marks, end };
  const loose = effect.kind === 'direct' ? unorientedAtOutcome(marks, effect) : undefined;
  return loose === undefined ? reduceAdmg(member, effect) : { kind: 'unoriented-outcome', marks, end: loose };
}

/**
 * For a PAG and one of its members, or a MAG and itself, with no selection. Once the marks show that the graph is
 * amenable and which nodes are forbidden, every member blocks the same paths (Perković et al. 2018).
 */
export function reducePag(marks: PartialGraph, member: MixedGraph, effect: Effect): Reduction {
  const end = unsafeFirstEdge(marks, effect, isVisible);
  if (end !== undefined) return { kind: 'not-amenable', marks, end };
  const arrows = new GraphBuilder(marks.targets.length);
  marks.targets.forEach((to, each) => mayBeArrow(marks, each) && arrows.add(marks.nodeAt(each), CHILD, to));
  const lineage = arrows.build(member.status);
  if (effect.kind === 'direct' && mayBeMediated(criterionOf(member, effect, lineage)))
    return { kind: 'hidden-mediation' };
  return reduceAdmg(member, effect, lineage);
}

/** Beside a causal path through a mediator, an arrow of a MAG may stand for confounding of that mediator. */
function mayBeMediated({ effect, backDoor, lineage, forbidden }: Criterion): boolean {
  if (!forbidden.includes(CAUSAL_NODE)) return false;
  return !sameItems(criterionOf(backDoor, { ...effect, kind: 'total' }, lineage).forbidden, forbidden);
}

/**
 * Marks that are not exactly a PAG's may allow what no member has, so one member has to confirm them. It stands for
 * the others only if they are equivalent to it.
 */
export function reduceLoosePag(marks: PartialGraph, member: MixedGraph, effect: Effect): Reduction {
  const [all, one] = [marks, PartialGraph.of(member)].map((each) => reducePag(each, member, effect));
  if (one.kind === 'not-amenable') return { ...one, marks };
  if (one.kind !== 'criterion') return one;
  const agree = all.kind === 'criterion' && all.forbidden.every((bar, node) => !bar === !one.forbidden[node]);
  return agree && settlesDiscriminated(marks, member) ? all : { kind: 'unfinished-pag' };
}
