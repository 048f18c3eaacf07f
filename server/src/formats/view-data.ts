import type { EdgeData, ExperimentData, GraphData, NodeData } from '../protocol/protocol';

/** One view of one graph: what every format is written from. */
export interface ViewData extends GraphData {
  /** Those of the `graph` view. In an I-graph each is a node instead, and other views have none. */
  readonly experiments: readonly ExperimentData[];
  /** What the graph alone does not say, if anything, such as the inducing path behind an added edge. */
  readonly notes?: readonly string[];
}

export type Warn = (message: string) => void;

/** A graph's names as numbers, so that each end of an edge is looked up only once. */
export interface Numbering {
  /** Each name once, with those that only an edge has at the end. */
  readonly names: readonly string[];
  /** By the place of the node or edge. */
  readonly ofNode: Int32Array;
  readonly from: Int32Array;
  readonly to: Int32Array;
}

/** An import numbers its graph once, and hands that on while it holds. */
export interface NumberedView extends ViewData {
  readonly numbers?: Numbering;
}

export function numbering(nodes: readonly NodeData[], edges: readonly EdgeData[]): Numbering {
  const names: string[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => {
    let number = numbers.get(name);
    if (number === undefined) numbers.set(name, (number = names.push(name) - 1));
    return number;
  };
  const [ofNode, from, to] = [nodes, edges, edges].map(({ length }) => new Int32Array(length));
  nodes.forEach(({ name }, place) => (ofNode[place] = numberOf(name)));
  edges.forEach((edge, place) => {
    from[place] = numberOf(edge.from);
    to[place] = numberOf(edge.to);
  });
  return { names, ofNode, from, to };
}

/** Light enough for black text, in formats that another program draws. */
export const ROLE_FILLS: Readonly<Partial<Record<NodeData['roles'][number], string>>> = {
  exposure: '#c8ecd9',
  outcome: '#cde3f7',
  adjusted: '#e4e4e4',
};
