/** Makes nodes and edges of what a reader has gathered. */
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { ROLE_WORDS } from '../../syntax/keywords';

const NO_ROLES: NodeData['roles'] = [];

/** The words that are roles, each once. */
export const inOrder = (words: readonly string[]): NodeData['roles'] =>
  words.length === 0 ? NO_ROLES : ROLE_WORDS.filter((role) => words.includes(role));

export const withAttributes = <T extends NodeData | EdgeData>(
  item: T,
  attributes: ReadonlyMap<string, string> | undefined,
): T => (attributes?.size ? { ...item, attributes: Object.fromEntries(attributes) } : item);
