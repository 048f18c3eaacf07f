import { type Row, type Table } from '../table/table';
import { checkLimit } from '../import/reader';
import { countLines } from '../import/text-cursor';

const EDGE = /^([^\s,{]+)[ \t,]([^\s,{]+)[ \t,]\{((?:'.*)?)\}$/;
const ENTRY =
  /'([^']+)': (?:'([^']*)'|("[^"]*"|\[[^[\]]*\]|\{[^{}]*\}|[\w.]*\([^()]*\)|[^,'"[{(]+))(?:, |$)/gy;

/** NetworkX's `write_edgelist` ends each line with a dictionary, as in `a b {'weight': 2}`. Its keys become columns. */
export function networkxTable(text: string): Table | undefined {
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
