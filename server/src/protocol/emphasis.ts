/** What a picture points out, as plain data. It changes no position. Names that the picture lacks are ignored. */
import type { EdgeData } from './protocol';

export interface Emphasis {
  /** A node or an edge may be listed once for each way in which it is marked. */
  readonly nodes?: readonly MarkedNode[];
  readonly edges?: readonly MarkedEdge[];
  /** Disjoint sets of nodes to shade. */
  readonly districts?: readonly (readonly string[])[];
  readonly violations?: readonly Violation[];
}

/** Two nodes that the graph separates, and the data do not. One may be an ω node. */
export interface Violation {
  readonly a: string;
  readonly b: string;
}

/** An end of a question, a node conditioned on, a node on the path shown, one of a hedge's inner set, or the node at the cursor. */
export type NodeEmphasis = 'end' | 'given' | 'path' | 'inner' | 'cursor';

/** An edge that the other graph lacks, one on an open, a (possibly) causal or a biasing path, or one of a hedge. */
export type EdgeEmphasis = 'differs' | 'open' | 'causal' | 'biasing' | 'hedge';

export interface MarkedNode {
  readonly name: string;
  readonly as: NodeEmphasis;
}

/** The ends of `<->`, `--` and `o-o` may come in either order. */
export interface MarkedEdge extends Pick<EdgeData, 'from' | 'kind' | 'to'> {
  readonly as: EdgeEmphasis;
}
