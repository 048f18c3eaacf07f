import type { MixedGraph } from '../../graph/mixed-graph';
import type { KnownMark } from '../../theory/mag-class/known-mark';

/** A clause with no capital or full stop, and the nodes whose edges it is about. */
export interface Flaw {
  readonly reason: string;
  readonly nodes: readonly number[];
}

interface Members {
  readonly member: MixedGraph;
  /** The block's marks that its member's CPDAG or PAG lacks. */
  readonly known: readonly KnownMark[];
}

/** What a `cpdag` or `pag` block stands for. Members are numbered like the block. */
export type ClassBlock =
  | { readonly kind: 'legal'; readonly member: MixedGraph }
  /** It shows all that its members share, which is more than their class does, as an I-PAG may. */
  | ({ readonly kind: 'informed' } & Members)
  /** It leaves open a mark that its members share. */
  | ({ readonly kind: 'inexact' } & Members & Flaw)
  /** No member was found, and if `certain` there is none. */
  | ({ readonly kind: 'no-member'; readonly certain: boolean } & Flaw);
