import { LATENT, OBSERVED, positionsOf } from '../../graph/mixed-graph';
import { ancestorMask } from '../../graph/reachability';
import { bayesBall, type WalkRules } from '../separation/bayes-ball';
import { CAUSAL_NODE, type Criterion } from './criterion';

/** The nodes and edges that may be visited in ruling out rivals. */
const STEP_BUDGET = 4_000_000;

type Optimal =
  /** It is as precise as any minimal set and, unless there is a rival node that a better one may hold, as any at all. */
  | { readonly kind: 'set'; readonly nodes: readonly number[]; readonly rival?: number }
  | { readonly kind: 'unaffected'; readonly node: number };

type NodeTest = (node: number) => boolean;

/** The nodes at which some walks arrive, and whether any does so by an arrowhead. */
type Arrivals = Map<number, boolean>;

/**
 * The valid set with the least asymptotic variance in every model, where one is known. Some set that holds the
 * required nodes is valid. Without hidden causes it is the parents of the causal nodes (Henckel, Perković and Maathuis
 * 2022); with them it follows collider paths too, and need not exist (Runge 2021).
 *
 * The variance falls as a set explains more of the outcome, and less of the exposure. Any valid set is matched by the
 * causal nodes' Markov blanket among the ancestors of that set, the exposures and the outcomes, and a larger blanket
 * explains more of both.
 * 1. Take the smallest blanket: that among the ancestors of the exposures, the causal nodes and the required nodes.
 * 2. Extend it through the nodes that are separated from the exposures given it.
 * 3. The result is optimal unless some valid blanket is larger still, which `firstRival` tries to rule out.
 */
export function optimalSet(criterion: Criterion, required: readonly number[]): Optimal {
  const { backDoor: graph, effect, forbidden } = criterion;
  const unaffected = effect.outcomes.find((node) => forbidden[node] !== CAUSAL_NODE);
  if (unaffected !== undefined) return { kind: 'unaffected', node: unaffected };
  const causalNodes = positionsOf(forbidden, CAUSAL_NODE);
  const fixed = new Set([...required, ...graph.selection]);
  const roots = [...effect.exposures, ...causalNodes, ...fixed];
  const above = ancestorMask(graph, roots);
  const blanketWithin = (within: NodeTest): number[] =>
    [...alongColliders(criterion, causalNodes, within).keys()].filter(
      (node) => graph.status[node] === OBSERVED,
    );

  const isAbove: NodeTest = (node) => above[node] === 1;
  const smallest = blanketWithin(isAbove);
  const given = new Set([...fixed, ...smallest.filter(isAbove)]);
  // Where no collider path leaves the ancestors, there is nothing to take in.
  const informative = smallest.every(isAbove)
    ? undefined
    : arrivals(criterion, effect.exposures, { isGiven: (node) => given.has(node) });
  const isFree: NodeTest = (node) => isAbove(node) || !informative?.has(node);
  const reached = blanketWithin(isFree);
  const nodes = [...new Set([...required, ...reached.filter(isFree)])].sort((a, b) => a - b);
  const leftOut = reached.filter((node) => !isFree(node));
  return { kind: 'set', nodes, rival: firstRival(criterion, roots, isFree, leftOut) };
}

/** Of the nodes just outside the blanket, one that is not shown to be outside every valid blanket. */
function firstRival(
  criterion: Criterion,
  roots: readonly number[],
  isFree: NodeTest,
  leftOut: readonly number[],
): number | undefined {
  if (leftOut.length === 0) return undefined;
  const { backDoor: graph, effect, forbidden } = criterion;
  const causalNodes = positionsOf(forbidden, CAUSAL_NODE);
  // A blanket that takes in a node at which one of these walks has an arrowhead takes in an exposure.
  const fromExposures = (more: readonly number[]): Arrivals => {
    const above = ancestorMask(graph, [...roots, ...more]);
    return alongColliders(criterion, effect.exposures, (node) => above[node] === 1);
  };
  const always = fromExposures([]);
  let budget = STEP_BUDGET;
  return leftOut.find((candidate) => {
    if (always.get(candidate)) return false;
    if ((budget -= graph.size + graph.edgeCount) < 0) return true;
    const spoilt = fromExposures([candidate]);
    if (spoilt.get(candidate) || causalNodes.some((node) => spoilt.has(node))) return false;
    return alongColliders(criterion, causalNodes, (node) => isFree(node) && !spoilt.get(node)).has(candidate);
  });
}

/** The walks in the back-door graph that pass no causal node and no other forbidden node. */
function arrivals({ backDoor, forbidden }: Criterion, from: readonly number[], rules: WalkRules): Arrivals {
  const starts = new Set(from);
  const { members, size } = bayesBall(backDoor, from[0], {
    alsoFrom: from.slice(1),
    admits: (node) => !starts.has(node),
    isGiven: (node) => forbidden[node] !== 0 || rules.isGiven(node),
    isOpened: (node) => forbidden[node] === 0 && (rules.isOpened ?? rules.isGiven)(node),
  });
  const found: Arrivals = new Map();
  for (const state of members.subarray(0, size))
    if (forbidden[state >> 1] <= CAUSAL_NODE)
      found.set(state >> 1, state % 2 === 1 || found.get(state >> 1) === true);
  return found;
}

/** The collider paths of the latent projection whose colliders are `within`. */
function alongColliders(criterion: Criterion, from: readonly number[], within: NodeTest): Arrivals {
  const isGiven: NodeTest = (node) => criterion.backDoor.status[node] !== LATENT;
  return arrivals(criterion, from, { isGiven, isOpened: (node) => isGiven(node) && within(node) });
}
