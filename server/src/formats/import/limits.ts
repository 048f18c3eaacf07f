import { LIMITS } from '../../syntax/limits/limits';
import { CertainError, ImportError } from './reader';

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
