import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, PARENT } from '../../graph/mixed-graph';
import type { Target } from '../intervention/i-graph';
import { classOf, coveringParent, type DagClass } from './essential';

/**
 * Each DAG that is I-Markov equivalent to this one: itself first, then by the number of edges reversed. A member is the
 * places of those edges in `forEachEdge`, ascending, and `undefined` is a pause. Every member is reached by reversing
 * covered edges, none of them twice (Chickering 1995). So the arrows of `shared` can be kept by never reversing them.
 */
export function* dagMembers(
  dag: MixedGraph,
  targets: readonly Target[],
  shared?: MixedGraph,
): Generator<readonly number[] | undefined> {
  yield [];
  /** The members at one distance from the DAG. */
  let layer: number[][] = [[]];
  while (layer.length > 0) {
    const next = new Map<string, number[]>();
    for (const reversed of layer) {
      for (const place of coveredEdges(dag, classOf(withReversed(dag, reversed), targets), shared)) {
        if (place < 0) continue;
        const further = [...reversed, place].sort((a, b) => a - b);
        const key = further.join();
        if (next.has(key)) continue;
        next.set(key, further);
        yield further;
      }
      yield;
    }
    layer = [...next.values()];
  }
}

/** For each node, the place of the DAG's edge into it that is covered in the member, or -1. */
function coveredEdges(dag: MixedGraph, member: DagClass, shared?: MixedGraph): Int32Array {
  const places = new Int32Array(dag.size).fill(-1);
  let place = 0;
  dag.forEachEdge((from, _, to) => {
    if (coveringParent(member, to) === from && !shared?.has(from, CHILD, to)) places[to] = place;
    place++;
  });
  return places;
}

function withReversed(dag: MixedGraph, places: readonly number[]): MixedGraph {
  if (places.length === 0) return dag;
  const reversed = new Set(places);
  const builder = new GraphBuilder(dag.edgeCount);
  let place = 0;
  dag.forEachEdge((from, _, to) => builder.add(from, reversed.has(place++) ? PARENT : CHILD, to));
  return builder.build(dag.status);
}
