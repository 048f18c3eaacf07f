// What a graph says of the rows of one regime, or of one experiment beside the control rows.
import { memoJob } from '../../base/job';
import type { Search } from '../../base/search';
import { LATENT, type MixedGraph, OBSERVED } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import { intervene } from '../../theory/intervention/i-graph';
import { cutInto } from '../../theory/intervention/perfect';
import { markovBlanket } from '../../theory/separation/blanket';
import { isSeparated } from '../../theory/separation/separation';
import { graphAsRead } from '../named-i-graph';
import { separatorChooser } from './separators';

/** By node name. Without `b`, the other side is the experiment. */
export interface Separation {
  readonly a: string;
  readonly b?: string;
  readonly given: readonly string[];
}

export interface Separations {
  readonly found: readonly Separation[];
  /** How many pairs were not looked at. */
  readonly leftOut: number;
}

/** The nodes that have values in the rows, sorted by name, and the most pairs to look at. */
interface Scope {
  readonly structure: NamedGraph;
  readonly measured: readonly string[];
  readonly most: number;
}

const known = memoJob<Separations>(64);

/** One for each pair that some set separates, once the edges into `cut` are gone. */
export function independenciesOf(scope: Scope, cut: readonly string[]): Search<Separations> {
  const { structure, measured, most } = scope;
  return known(structure, ['cut', cut, measured, most], () => {
    const nodes = structure.indicesOf(measured);
    const graph = cutInto(graphAsRead(structure), structure.indicesOf(cut));
    return separate(scope, graph, nodes, pairsOf(nodes), (nodes.length * (nodes.length - 1)) / 2);
  }).wait();
}

/** One or two for each node that some set separates from an experiment on `target`. */
export function invariancesOf(scope: Scope, target: readonly string[]): Search<Separations> {
  const { structure, measured, most } = scope;
  return known(structure, ['omega', target, measured, most], () => {
    const nodes = structure.indicesOf(measured);
    const { base, graph } = intervene(graphAsRead(structure), [structure.indicesOf(target)]);
    const pairs = nodes.map((node) => [node, base.size] as const);
    return separate(scope, graph, [...nodes, base.size], pairs, pairs.length);
  }).wait();
}

/** Neighbours in the list come first, so that a list cut short still meets every node. */
function* pairsOf(nodes: readonly number[]): Generator<readonly [number, number]> {
  for (let gap = 1; gap < nodes.length; gap++)
    for (let i = 0; i + gap < nodes.length; i++) yield [nodes[i], nodes[i + gap]];
}

/** More conditions would cost a test its power. */
const MOST_NEIGHBOURS = 4;
const MOST_TRIED = 16;

function* separate(
  { structure: { names }, most }: Scope,
  graph: MixedGraph,
  seen: readonly number[],
  pairs: Iterable<readonly [number, number]>,
  count: number,
): Search<Separations> {
  const rank = new Int32Array(graph.size).fill(-1);
  seen.forEach((node, place) => (rank[node] = place));
  const status = graph.status.map((own, node) => (own === OBSERVED && rank[node] < 0 ? LATENT : own));
  const measured = graph.withStatus(status);
  const choose = yield* separatorChooser(measured, rank);
  const byName = (x: number, y: number): number => rank[x] - rank[y];

  /**
   * A change of slope may leave a node's own distribution as it is, and show only given its causes. Equivalent graphs differ
   * on which neighbours those are, so this adds each one that keeps the separation. It is empty if there is none.
   */
  function* withNeighbours(node: number, omega: number, given: readonly number[]): Search<number[][]> {
    const set = [...given];
    for (const other of markovBlanket(measured, node).sort(byName).slice(0, MOST_TRIED)) {
      if (other === omega || set.includes(other) || set.length === given.length + MOST_NEIGHBOURS) continue;
      const isAdjacent = (yield* choose(node, other)) === undefined;
      if (isAdjacent && isSeparated(measured, [node], [omega], [...set, other])) set.push(other);
    }
    return set.length > given.length ? [set.sort(byName)] : [];
  }

  const found: Separation[] = [];
  let [tried, decided] = [0, 0];
  for (const [a, b] of pairs) {
    if (tried++ === most) break;
    const given = yield* choose(a, b);
    yield;
    if (given && 'reason' in given) continue;
    decided++;
    if (!given) continue;
    const sets = b < names.length ? [given] : [given, ...(yield* withNeighbours(a, b, given))];
    for (const set of sets)
      found.push({ a: names[a], b: names.at(b), given: set.map((node) => names[node]) });
  }
  return { found, leftOut: count - decided };
}
