import type { EdgeData, GraphData, NodeData } from '../../protocol/protocol';
import { END_MARKS, type EndMark, pairKey } from '../../protocol/edges';
import { boundsOf, type Box } from '../geometry';
import { footprint } from '../draw/node-shape';
import { MARK_ROOM, TAIL_ROOM } from './ports';
import { positionOf } from '../place/spacing';

export type Picture = Pick<GraphData, 'nodes' | 'edges' | 'direction'>;

/** An edge, by the numbers of its nodes. */
export interface Link {
  readonly data: EdgeData;
  readonly tail: number;
  readonly head: number;
}

/** The nodes and edges of several pictures, each once. */
export interface Union {
  readonly nodes: readonly NodeData[];
  /** By node: room for it as any of the pictures draws it. */
  readonly sizes: readonly Box[];
  readonly links: readonly Link[];
  readonly direction?: Picture['direction'];
  readonly isPair: boolean;
}

export function linksOf({ nodes, edges }: Picture): Link[] {
  const numbers = new Map(nodes.map((node, i) => [node.name, i]));
  const numberOf = (name: string): number => {
    const number = numbers.get(name);
    if (number === undefined)
      throw new RangeError(`An edge ends at ${JSON.stringify(name)}, which is not a node.`);
    return number;
  };
  return edges.map((data) => ({ data, tail: numberOf(data.from), head: numberOf(data.to) }));
}

/** By name: the length of outline that a node's edges take. */
export function portSpacesOf({ edges }: Picture): Map<string, number> {
  const portSpaces = new Map<string, number>();
  const take = (name: string, mark: EndMark): unknown =>
    portSpaces.set(name, (portSpaces.get(name) ?? 0) + (mark === 'tail' ? TAIL_ROOM : MARK_ROOM));
  for (const { from, kind, to } of edges) {
    take(from, END_MARKS[kind][0]);
    take(to, END_MARKS[kind][1]);
  }
  return portSpaces;
}

/** The first picture that has one decides the direction, a node's position, and the edges between two nodes. */
export function unite(pictures: readonly Picture[]): Union {
  const named = new Map<string, NodeData>();
  const sizes = new Map<string, Box>();
  const edges: EdgeData[] = [];
  for (const picture of pictures) {
    const portSpaces = portSpacesOf(picture);
    for (const node of picture.nodes) {
      const [known, size] = [named.get(node.name), footprint(node, portSpaces.get(node.name))];
      if (!known || (!positionOf(known) && positionOf(node))) named.set(node.name, node);
      sizes.set(node.name, boundsOf([size, sizes.get(node.name) ?? size]));
    }
    const joined = new Set(edges.map(pairKey));
    for (const edge of picture.edges) if (joined.size === 0 || !joined.has(pairKey(edge))) edges.push(edge);
  }
  const nodes = [...named.values()];
  const direction = pictures.find((picture) => picture.direction)?.direction;
  return {
    nodes,
    sizes: [...sizes.values()],
    links: linksOf({ nodes, edges }),
    direction,
    isPair: pictures.length > 1,
  };
}
