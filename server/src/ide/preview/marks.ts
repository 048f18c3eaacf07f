import type { NamedHedge } from '../../analysis/effect/hedge';
import type { NamedPath } from '../../analysis/named-i-graph';
import { type Edge, edgeKey, pairKey } from '../../protocol/edges';
import type { GraphData } from '../../protocol/protocol';
import type { Emphasis, MarkedEdge, MarkedNode } from '../../protocol/emphasis';
import type { Remark } from '../../protocol/preview';

export interface Commentary {
  /** By pane. */
  readonly marks: readonly Emphasis[];
  readonly remarks: readonly Remark[];
}

export const marked = (names: readonly string[], as: MarkedNode['as']): MarkedNode[] =>
  names.map((name) => ({ name, as }));

export const markedEdges = (edges: readonly Edge[], as: MarkedEdge['as']): MarkedEdge[] =>
  edges.map(({ from, kind, to }) => ({ from, kind, to, as }));

/** A separation statement, with the path that breaks it if there is one. */
export interface Statement {
  readonly ends: readonly string[];
  readonly given: readonly string[];
  readonly path?: NamedPath;
}

export function markStatement(picture: GraphData, { ends, given, path }: Statement): Emphasis {
  const nodes = [...marked(ends, 'end'), ...marked(given, 'given')];
  if (!path) return { nodes };
  const steps = path.arrows.map((arrow, i): Edge => {
    const [near, far] = [path.nodes[i], path.nodes[i + 1]];
    return arrow === '<-' ? { from: far, kind: '->', to: near } : { from: near, kind: arrow, to: far };
  });
  // The path of a class is that of a member, whose edges have other marks.
  const key = picture.kind === 'cpdag' || picture.kind === 'pag' ? pairKey : edgeKey;
  const taken = new Set(steps.map(key));
  const open = picture.edges.filter((edge) => taken.has(key(edge)));
  return { nodes: [...nodes, ...marked(path.nodes.slice(1, -1), 'path')], edges: markedEdges(open, 'open') };
}

export const withHedge = ({ nodes = [], edges = [] }: Emphasis, hedge: NamedHedge | undefined): Emphasis => ({
  nodes: [...nodes, ...marked(hedge?.inner ?? [], 'inner')],
  edges: [...edges, ...markedEdges(hedge?.edges ?? [], 'hedge')],
});

/** Two nodes, and whatever edges join them. */
export function markPair(picture: GraphData, ends: readonly string[]): Emphasis {
  const edges = picture.edges.filter(({ from, to }) => ends.includes(from) && ends.includes(to));
  return { nodes: marked(ends, 'end'), edges: markedEdges(edges, 'differs') };
}

/** The edges that `other` lacks. */
export function differingEdges(picture: GraphData, other: GraphData): MarkedEdge[] {
  const shared = new Set(other.edges.map(edgeKey));
  return markedEdges(
    picture.edges.filter((edge) => !shared.has(edgeKey(edge))),
    'differs',
  );
}
