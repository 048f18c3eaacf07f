import type { NodeData } from '../../protocol/protocol';

/** Light enough for black text, in formats that another program draws. */
export const ROLE_FILLS: Readonly<Partial<Record<NodeData['roles'][number], string>>> = {
  exposure: '#c8ecd9',
  outcome: '#cde3f7',
  adjusted: '#e4e4e4',
};
