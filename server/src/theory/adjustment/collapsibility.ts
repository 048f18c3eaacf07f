import { LATENT, type MixedGraph, type Path, SELECTION } from '../../graph/mixed-graph';
import { topologicalOrder } from '../../graph/order';
import { ancestorMask } from '../../graph/reachability';
import { openPath } from '../separation/separation';

/** Selection depends on both ends of an odds ratio. Each path leads to the same selection node, given the other end. */
export interface Distortion {
  readonly kind: 'distortion';
  readonly path: Path;
  readonly fromOutcome: Path;
}

/** The graph of the whole population, in which nothing is selected on. */
export const unselected = (graph: MixedGraph): MixedGraph =>
  graph.withStatus(graph.status.map((is) => (is === SELECTION ? LATENT : is)));

/**
 * Undefined if the odds ratio given the set is the same in the sample as in the population. One selection node keeps
 * it if it is separated from either end given the other (Didelez, Kreiner and Keiding 2010; Bareinboim and Pearl 2012).
 * Several are conditioned on in turn: those above the ends or the set first, and otherwise causes before effects.
 */
export function distortionOf(
  graph: MixedGraph,
  exposures: readonly number[],
  outcomes: readonly number[],
  set: readonly number[],
): Distortion | undefined {
  const population = unselected(graph);
  const above = ancestorMask(graph, [...exposures, ...outcomes, ...set]);
  const inTurn = Array.from(topologicalOrder(graph).nodes)
    .filter((node) => graph.status[node] === SELECTION)
    .sort((a, b) => above[b] - above[a]);
  const given = [...set];
  for (const node of inTurn) {
    const path = openPath(population, exposures, [node], [...given, ...outcomes]);
    const fromOutcome = path && openPath(population, outcomes, [node], [...given, ...exposures]);
    if (path && fromOutcome) return { kind: 'distortion', path, fromOutcome };
    given.push(node);
  }
  return undefined;
}
