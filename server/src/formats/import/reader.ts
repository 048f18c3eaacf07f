import { ROLE_WORDS } from '../../syntax/keywords';
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { LIMITS } from '../../syntax/limits/limits';
import type { NumberedView } from '../view-data';

/** Something that the user must know: what was dropped, or where the author plainly meant something else. */
export interface ImportWarning {
  /** A lower-case clause that names the cause and, where there is one, the fix. */
  readonly message: string;
  /** Counts from 1. */
  readonly line?: number;
}

/**
 * What a file holds, with names and edges as its own tool reads them. Repeated edges, self-loops, names that
 * `.cgraph` cannot hold and the size limits are dealt with afterwards, once for all formats.
 */
export interface ParsedFile {
  readonly graphs: readonly NumberedView[];
  readonly warnings: readonly ImportWarning[];
  /** The graphs before their edges were changed to suit the kind that was guessed. */
  readonly asWritten?: readonly NumberedView[];
}

/** The file cannot be read, or not without a guess. The message is worded as a warning's is. */
export class ImportError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** It holds whichever format the text has, so no other is tried. */
export class CertainError extends ImportError {}

/** The text has no byte order mark, and each line ends in `\n`. It throws only `ImportError`. */
export type Reader = (text: string) => ParsedFile;

/** The language's limits, and those that keep a reader from spending the memory before it meets them. */
const BOUNDS = {
  characters: [LIMITS.characters, 'characters in a file'],
  nesting: [LIMITS.nesting, 'open brackets'],
  graphs: [LIMITS.graphs, 'graphs in a file'],
  nodes: [LIMITS.nodes, 'nodes in a graph'],
  edges: [LIMITS.edges, 'edges in a graph'],
  items: [LIMITS.expanded, 'nodes and edges in a file'],
  expanded: [2 * LIMITS.characters, 'characters, with groups and defaults expanded'],
  lines: [LIMITS.nodes + LIMITS.edges, 'lines in a table or list'],
  columns: [10_000, 'columns in a table'],
  cells: [50_000_000, 'cells in a table'],
} as const;

export function checkLimit(bound: keyof typeof BOUNDS, count: number, line?: number): void {
  if (count <= BOUNDS[bound][0]) return;
  const [limit, what] = BOUNDS[bound];
  throw new CertainError(`it is past the limit of ${limit.toLocaleString('en-US')} ${what}`, line);
}

/** A reader's attempt as a test of the format. What it refuses is another format, unless it is too large or cut short. */
export function readsAs(attempt: () => boolean): boolean {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof ImportError && !(error instanceof CertainError)) return false;
    throw error;
  }
}

/** About as many characters as the attribute takes in `.cgraph` text. */
export const attributeSize = (key: string, value = ''): number =>
  key.length + value.length + ' = "", '.length;

/** Makes nodes and edges of what a reader has gathered. */

const NO_ROLES: NodeData['roles'] = [];

/** The words that are roles, each once. */
export const inOrder = (words: readonly string[]): NodeData['roles'] =>
  words.length === 0 ? NO_ROLES : ROLE_WORDS.filter((role) => words.includes(role));

export const withAttributes = <T extends NodeData | EdgeData>(
  item: T,
  attributes: ReadonlyMap<string, string> | undefined,
): T => (attributes?.size ? { ...item, attributes: Object.fromEntries(attributes) } : item);
