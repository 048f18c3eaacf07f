// Where a `graph` and an `lmg` with the same edges give different answers, a format must keep the two apart.
import type { EdgeData, GraphData } from '../../protocol/protocol';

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

/** Nodes with no parent left are taken away in turn, which only a loop can stop. */
export function hasFeedback(edges: readonly EdgeData[]): boolean {
  type Node = { parents: number; readonly children: Node[] };
  const nodes = new Map<string, Node>();
  const nodeOf = (name: string): Node =>
    nodes.get(name) ?? nodes.set(name, { parents: 0, children: [] }).get(name)!;
  for (const { from, kind, to } of edges) {
    if (kind !== '->') continue;
    const child = nodeOf(to);
    child.parents++;
    nodeOf(from).children.push(child);
  }
  const free = [...nodes.values()].filter(({ parents }) => parents === 0);
  for (const { children } of free) for (const child of children) if (--child.parents === 0) free.push(child);
  return free.length < nodes.size;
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
