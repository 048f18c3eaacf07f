import { type Row, type Table, toCell } from '../table/table';
import { checkLimit } from '../import/reader';
import { countLines } from '../import/text-cursor';

const EDGE = /^([^\s,{]+)[ \t,]([^\s,{]+)[ \t,]\{((?:'.*)?)\}$/;
const ENTRY =
  /'([^']+)': (?:'([^']*)'|("[^"]*"|\[[^[\]]*\]|\{[^{}]*\}|[\w.]*\([^()]*\)|[^,'"[{(]+))(?:, |$)/gy;

const ITEM = String.raw`('[^'\\]*'|"[^"\\]*"|\d+)`;
const TUPLE = new RegExp(String.raw`\s*\(\s*${ITEM}\s*,\s*${ITEM}\s*\)\s*(?:,|$)`, 'gy');

export const networkxTable = (text: string): Table | undefined => tuples(text) ?? withDictionaries(text);

/** `[('a', 'b'), …]`, as Python prints the edges of NetworkX and pgmpy. */
function tuples(text: string): Table | undefined {
  const list = /^\s*(?:OutEdgeView\(|\w+ *= *)?\[(\s*\([^]*)\]\)?\s*$/.exec(text)?.[1].trimEnd();
  if (list === undefined) return undefined;
  const rows: Row[] = [{ line: 0, cells: ['source', 'target'] }];
  let [line, unread] = [1, list.length];
  for (const [whole, ...ends] of list.matchAll(TUPLE)) {
    [line, unread] = [line + countLines(whole), unread - whole.length];
    const cells = ends.map((item) => toCell(/^\d/.test(item) ? item : item.slice(1, -1)));
    checkLimit('edges', rows.push({ line, cells }) - 1);
  }
  return unread === 0 ? { rows, spaced: false } : undefined;
}

/** NetworkX's `write_edgelist` ends each line with a dictionary, as in `a b {'weight': 2}`. Its keys become columns. */
function withDictionaries(text: string): Table | undefined {
  if (!text.trimEnd().endsWith('}')) return undefined;
  checkLimit('lines', countLines(text));
  const columns = new Map<string, number>();
  const rows: Row[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const edge = EDGE.exec(line.trim());
    if (!edge) return undefined;
    const cells = [edge[1], edge[2]];
    let unread = edge[3].length;
    for (const [entry, key, quoted, other] of edge[3].matchAll(ENTRY)) {
      if (!columns.has(key)) checkLimit('columns', columns.set(key, columns.size + 2).size);
      const column = columns.get(key)!;
      while (cells.length < column) cells.push('');
      cells[column] = quoted ?? other;
      unread -= entry.length;
    }
    if (unread > 0) return undefined;
    checkLimit('edges', rows.push({ line: index + 1, cells }));
    checkLimit('cells', rows.length * columns.size);
  }
  return { rows: [{ line: 0, cells: ['source', 'target', ...columns.keys()] }, ...rows], spaced: false };
}
