// predictions/ lists what a graph implies for data: conditional independencies, and invariances under experiments.
import { CHILD, type MixedGraph, NEIGHBOUR, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { causalOrder } from '../factorization/causal-order';

/** The places `start` to `end - 1` of an order. */
export type Run = readonly [start: number, end: number];

/** A node is independent of some that come before it. They are most of those, so they are held as runs. */
interface Independence {
  readonly node: number;
  readonly of: readonly Run[];
  readonly given: readonly number[];
}

interface Basis {
  readonly order: readonly number[];
  /** `undefined` is a pause. */
  readonly statements: Generator<Independence | undefined, void, void>;
}

/**
 * Separations of a MAG that imply all its others, with each non-adjacent pair in exactly one.
 *
 * A node v is independent of an earlier w given v's Markov blanket within the anteriors of the two, and the nodes w
 * with one blanket share a statement. For a DAG this is the ordered local Markov property. Otherwise the pairwise
 * property follows by induction along the order, and the global one from that in every compositional graphoid
 * (Sadeghi and Lauritzen 2014).
 */
export function basisOf(mag: MixedGraph): Basis {
  const isUndirected = (node: number): boolean => mag.degree(node, NEIGHBOUR) > 0;
  const causal = causalOrder(mag);
  const order = causal.filter(isUndirected).concat(causal.filter((node) => !isUndirected(node)));
  return { order, statements: statements(mag, order) };
}

const reached = new NodeSet();
const above = new NodeSet();

function* statements(mag: MixedGraph, order: readonly number[]): Basis['statements'] {
  const place = new Int32Array(mag.size);
  order.forEach((node, i) => (place[node] = i));
  for (const node of order) {
    const isEarlier = (other: number): boolean => place[other] < place[node];
    const given = Array.from(mag.related(node, NEIGHBOUR, PARENT));
    // Only a spouse among the ancestors makes the blanket more than the parents.
    reached.reset(mag.size).addAll(mag.related(node, SPOUSE).filter(isEarlier));
    const confounded = reached.close(mag, CHILD, CHILD, isEarlier).toArray();
    const gaps = given.filter(isEarlier).concat(confounded, node);
    const of = runsBetween(gaps.map((other) => place[other]));
    yield of.length > 0 ? { node, of, given } : undefined;

    const byBlanket = new Map<string, Independence & { of: Run[] }>();
    for (const other of confounded.sort((x, y) => place[x] - place[y])) {
      if (mag.adjacent(node, other)) continue;
      const blanket = blanketWithin(mag, node, other);
      const key = blanket.join();
      if (!byBlanket.has(key)) byBlanket.set(key, { node, of: [], given: blanket });
      byBlanket.get(key)!.of.push([place[other], place[other] + 1]);
      yield;
    }
    yield* byBlanket.values();
  }
}

/** The places from 0 up to the last gap, without the gaps. */
function runsBetween(gaps: number[]): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const gap of gaps.sort((x, y) => x - y)) {
    if (gap > start) runs.push([start, gap]);
    start = gap + 1;
  }
  return runs;
}

/** The node's district within the ancestors of the two, with its parents. */
function blanketWithin(mag: MixedGraph, node: number, other: number): number[] {
  above.reset(mag.size).addAll([node, other]).close(mag, PARENT);
  reached.reset(mag.size).add(node);
  const { size } = reached.close(mag, SPOUSE, SPOUSE, (each) => above.has(each));
  for (let i = 0; i < size; i++) reached.addAll(mag.related(reached.members[i], PARENT));
  return reached.toArray().filter((each) => each !== node);
}
