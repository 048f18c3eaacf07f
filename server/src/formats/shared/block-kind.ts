// Where a `graph` and an `lmg` with the same edges give different answers, a format must keep the two apart.
import { GraphBuilder } from '../../graph/builder';
import { CHILD } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import type { EdgeData, GraphData } from '../../protocol/protocol';
import { numbering } from '../view-data';

export const BLOCK_KINDS = ['graph', 'lmg', 'mag', 'cpdag', 'pag'] as const;

/** A node at which an arrowhead meets `--`, if there is one. */
export function arrowheadAtUndirected(edges: readonly EdgeData[]): string | undefined {
  const ends = undirectedEnds(edges);
  if (ends.size === 0) return undefined;
  for (const { from, kind, to } of edges) {
    if (kind !== '--' && ends.has(to)) return to;
    if (kind === '<->' && ends.has(from)) return from;
  }
  return undefined;
}

const undirectedEnds = (edges: readonly EdgeData[]): Set<string> =>
  new Set(edges.filter(({ kind }) => kind === '--').flatMap(({ from, to }) => [from, to]));

export function hasFeedback(edges: readonly EdgeData[], { names, from, to } = numbering([], edges)): boolean {
  const builder = new GraphBuilder(edges.length);
  edges.forEach(({ kind }, place) => kind === '->' && builder.add(from[place], CHILD, to[place]));
  return !isAcyclic(builder.build(new Uint8Array(names.length)));
}

/** The block that has the view's separations once its ω nodes are plain ones. */
export function writtenKind({ kind, nodes, edges }: GraphData): GraphData['kind'] {
  const omegas = new Set(nodes.filter(({ experiment }) => experiment).map(({ name }) => name));
  if (omegas.size === 0 || (kind !== 'graph' && kind !== 'mag')) return kind;
  const declared = edges.filter(({ from }) => !omegas.has(from));
  const ends = undirectedEnds(declared);
  // As selection, the `--` would join the two ω nodes that collide at its end.
  const collide = nodes.some(({ name, doublyIntervened }) => doublyIntervened && ends.has(name));
  // The I-graph of a MAG need not be a MAG.
  return collide && arrowheadAtUndirected(declared) === undefined && !hasFeedback(declared) ? 'lmg' : 'graph';
}
