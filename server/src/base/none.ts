/** There is no such thing for this graph. The reason is a clause, with no capital or full stop. */
export interface None {
  readonly kind: 'none';
  readonly reason: string;
}

export const none = (reason: string): None => ({ kind: 'none', reason });
