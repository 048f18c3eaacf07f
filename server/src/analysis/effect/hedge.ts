// The witness that an effect is not identifiable, by name and along the block's own edges.
import { listed } from '../../base/wording';
import { filterEdges } from '../../graph/builder';
import { CHILD, LATENT, type MixedGraph, NEIGHBOUR, PARENT, SPOUSE } from '../../graph/mixed-graph';
import type { DeclaredGraph } from '../../model/model';
import type { EdgeData } from '../../protocol/protocol';
import { formatName } from '../../syntax/text/names';
import type { Hedge } from '../../theory/identification/question';
import { edgeData } from '../graph-data';

export interface NamedHedge {
  readonly inner: readonly string[];
  readonly outer: readonly string[];
  /** Those within `outer`, and those by which latent nodes join it up. */
  readonly edges: readonly EdgeData[];
}

/** The latent nodes on the paths that the latent projection turns into edges between these nodes. */
export function latentsWithin(graph: MixedGraph, nodes: readonly number[]): number[] {
  const kept = new Set(nodes);
  for (const node of kept)
    for (const parent of graph.related(node, PARENT)) if (graph.status[parent] === LATENT) kept.add(parent);
  const around = (node: number): number[] =>
    [...graph.related(node, CHILD, SPOUSE)].filter((other) => kept.has(other));
  const latents = [...kept].slice(nodes.length);
  const degrees = new Map(latents.map((node) => [node, around(node).length]));
  // A latent node with one edge joins nothing.
  const loose = latents.filter((node) => degrees.get(node)! < 2);
  for (const node of loose) {
    kept.delete(node);
    for (const other of around(node)) {
      const degree = degrees.get(other);
      if (degree !== undefined) degrees.set(other, degree - 1);
      if (degree === 2) loose.push(other);
    }
  }
  return latents.filter((node) => kept.has(node));
}

export function namedHedge({ structure: { graph, names } }: DeclaredGraph, hedge: Hedge): NamedHedge {
  const [inner, outer] = [hedge.inner, hedge.outer].map((nodes) => nodes.filter((node) => node < graph.size));
  const within = new Set([...outer, ...latentsWithin(graph, outer)]);
  const drawn = filterEdges(
    graph,
    (from, kind, to) => kind !== NEIGHBOUR && within.has(from) && within.has(to),
  );
  const nameOf = (node: number): string => names[node];
  return { inner: inner.map(nameOf), outer: outer.map(nameOf), edges: edgeData(drawn, names) };
}

const text = (names: readonly string[]): string => listed(names.map(formatName));

/** A clause, with no capital or full stop. */
export const describeHedge = (hedge: NamedHedge): string =>
  `{${text(hedge.outer)}} and {${text(hedge.inner)}} form a hedge, in which ${describeConfounding(hedge)}`;

export function describeConfounding({ inner, outer }: NamedHedge): string {
  const isInner = new Set(inner);
  const rest = outer.filter((name) => !isInner.has(name));
  const verbs = rest.length > 1 ? 'both cause and are' : 'both causes and is';
  return `${text(rest)} ${verbs} confounded with {${text(inner)}}`;
}
