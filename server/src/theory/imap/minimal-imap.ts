import { Ancestors } from '../../graph/ancestry';
import { filterEdges } from '../../graph/builder';
import {
  CHILD,
  converse,
  headAtFar,
  LATENT,
  type MixedGraph,
  NEIGHBOUR,
  OBSERVED,
  PARENT,
  type Path,
  type Relation,
  SPOUSE,
} from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { ancestorMask, ancestors } from '../../graph/reachability';
import type { Pair } from '../equivalence/mag-difference';
import { intervene } from '../intervention/i-graph';
import { isRibbonless, ribbonAnchors } from '../kinds/ribbon';
import { declaredOf, thinned } from '../reading/causal-graph';
import type { Search, Undecided } from '../../base/search';
import { bayesBall, type WalkRules } from '../separation/bayes-ball';
import { isSeparated } from '../separation/separation';
import { separatorBudget } from '../separation/separator-search';
import { isIMap } from './imap';

type EdgeTriple = readonly [from: number, relation: Relation, to: number];

/** An edge that the first graph can lose and still be an I-map of the second, or undefined if it needs them all. */
export function* findSpareEdge(graphs: Pair<MixedGraph>): Search<Path | Undecided | undefined> {
  let undecided: Undecided | undefined;
  const budget = separatorBudget();
  for (const edge of doubtfulDeclaredEdges(graphs)) {
    yield;
    if (edge === undefined) continue;
    const [a, step, b] = edge;
    const thinner = thinned(graphs[0], (declared) =>
      filterEdges(declared, (from, relation, to) => from !== a || relation !== step || to !== b),
    );
    const verdict = yield* isIMap([intervene(thinner, []), intervene(graphs[1], [])], budget);
    if (verdict.kind === 'imap') return { nodes: [a, b], steps: [step] };
    if (verdict.kind === 'undecided') undecided = verdict;
  }
  return undecided;
}

/** An edge that the reading has moved or dropped is always tried. */
function* doubtfulDeclaredEdges(graphs: Pair<MixedGraph>): Generator<EdgeTriple | undefined, void, void> {
  const declared = declaredOf(graphs[0]);
  const moved: EdgeTriple[] = [];
  if (declared !== graphs[0]) declared.forEachEdge((...edge) => !graphs[0].has(...edge) && moved.push(edge));
  yield* moved;
  for (const edge of doubtfulEdges(graphs))
    yield edge && Math.max(edge[0], edge[2]) < declared.size ? edge : undefined;
}

/**
 * An edge is plainly needed if, without it, its ends' ancestors separate them, as they do not in the other graph.
 * These are the rest. `undefined` is a pause.
 */
function* doubtfulEdges([graph, other]: Pair<MixedGraph>): Generator<EdgeTriple | undefined, void, void> {
  const roots = [...graph.selection, ...ribbonAnchors(graph)];
  const selected = ancestorMask(graph, roots);
  const { rank } = topologicalOrder(graph);
  const above = new Ancestors(graph, new NodeSet());
  const isObserved = (node: number): boolean => graph.status[node] === OBSERVED;
  /** The nodes that collider paths among the ancestors of `ends` join to the first of them. */
  const joined = (ends: readonly number[], startsWith: WalkRules['startsWith']): Set<number> => {
    above.reset();
    for (const end of ends) above.add(end);
    const { members, size } = bayesBall(graph, ends[0], {
      isGiven: (node) => graph.status[node] !== LATENT,
      admits: (node) => selected[node] === 1 || above.has(node),
      startsWith,
    });
    return new Set(members.slice(0, size).map((state) => state >> 1));
  };
  const isConnectedInOther = (a: number, b: number): boolean => {
    if (other.adjacent(a, b) || (isRibbonless(other) && areJoinedByHidden(other, a, b))) return true;
    const given = ancestors(graph, [a, b, ...roots]).filter((v) => isObserved(v) && v !== a && v !== b);
    return !isSeparated(other, [a], [b], given);
  };
  const edges: EdgeTriple[] = [];
  graph.forEachEdge((...edge) => edges.push(edge));
  // A walk ends at an observed parent or neighbour, so one search from a node serves all its edges to those.
  const joinedTo = new Map<number, Set<number>>();
  const isBypassed = (a: number, step: Relation, b: number): boolean => {
    if (!joinedTo.has(b))
      joinedTo.set(
        b,
        joined([b], (relation, node) => headAtFar(relation) || !isObserved(node)),
      );
    return graph.has(b, step === CHILD ? NEIGHBOUR : PARENT, a) || joinedTo.get(b)!.has(a);
  };
  const isNeeded = ([a, step, b]: EdgeTriple): boolean => {
    if (step !== SPOUSE && isObserved(a) && isObserved(b))
      return !isBypassed(a, step, b) && isConnectedInOther(a, b);
    // A search is likely to be shorter from the end with fewer edges, or else from the later one.
    const isLighter =
      (graph.degree(a, CHILD, SPOUSE) - graph.degree(b, CHILD, SPOUSE) || rank[b] - rank[a]) < 0;
    const [near, way, far] =
      isObserved(a) && (isLighter || !isObserved(b)) ? [a, step, b] : [b, converse(step), a];
    if (!isObserved(near)) return false;
    // A hidden end stands for a few of the observed nodes next to it.
    const partners = isObserved(far) ? [far] : [...graph.related(far, CHILD, SPOUSE).subarray(0, 8)];
    return partners.some(
      (end) =>
        end !== near &&
        isObserved(end) &&
        !joined([near, end], (relation, node) => relation !== way || node !== far).has(end) &&
        isConnectedInOther(near, end),
    );
  };
  for (const [i, edge] of edges.entries()) {
    if (!isNeeded(edge)) yield edge;
    else if (i % 16 === 15) yield;
  }
}

/** Whether a walk through hidden nodes alone connects two nodes, whatever is given. */
function areJoinedByHidden(graph: MixedGraph, a: number, b: number): boolean {
  const states = bayesBall(graph, a, {
    isGiven: (node) => graph.status[node] !== LATENT,
    admits: (node) => node === b || graph.status[node] !== OBSERVED,
  });
  return states.has(2 * b) || states.has(2 * b + 1);
}
