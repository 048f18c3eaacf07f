// The kinds of edge, the marks at their ends, and when two edges are the same.

export type EndMark = 'tail' | 'arrow' | 'circle';

/** The marks at `from` and at `to`. Any other pair is one of these, written the other way round. */
export const END_MARKS = {
  '->': ['tail', 'arrow'],
  '<->': ['arrow', 'arrow'],
  '--': ['tail', 'tail'],
  'o->': ['circle', 'arrow'],
  'o-o': ['circle', 'circle'],
  'o--': ['circle', 'tail'],
} as const satisfies Record<string, readonly [EndMark, EndMark]>;

export type EdgeKind = keyof typeof END_MARKS;
export const EDGE_KINDS = Object.keys(END_MARKS) as readonly EdgeKind[];

/** Between two nodes, by name or by number. */
export interface Edge<Node = string> {
  readonly from: Node;
  readonly kind: EdgeKind;
  readonly to: Node;
}

export const isSymmetric = (kind: EdgeKind): boolean => END_MARKS[kind][0] === END_MARKS[kind][1];

export const hasCircle = ({ kind }: Pick<Edge, 'kind'>): boolean => END_MARKS[kind][0] === 'circle';

const KINDS: Record<EndMark, Partial<Record<EndMark, EdgeKind>>> = { tail: {}, arrow: {}, circle: {} };
for (const kind of EDGE_KINDS) KINDS[END_MARKS[kind][0]][END_MARKS[kind][1]] = kind;

export function edgeWithMarks<Node>(from: Node, atFrom: EndMark, atTo: EndMark, to: Node): Edge<Node> {
  const kind = KINDS[atFrom][atTo];
  return kind ? { from, kind, to } : edgeWithMarks(to, atTo, atFrom, from);
}

/** Equal for edges that join the same two nodes. No name holds a line end. */
export const pairKey = ({ from, to }: Omit<Edge<string | number>, 'kind'>): string =>
  from < to ? `${from}\n${to}` : `${to}\n${from}`;

/** Equal for the two spellings of one edge, as `a <-> b` and `b <-> a` are. */
export const edgeKey = (edge: Edge<string | number>): string =>
  `${edge.kind}\n${isSymmetric(edge.kind) ? pairKey(edge) : `${edge.from}\n${edge.to}`}`;
