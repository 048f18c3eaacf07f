/** Finds an edge list's header, what its columns hold, and which rows are edges. */
import { ImportError, type ImportWarning } from '../import/reader';
import {
  filled,
  fromCell,
  isComment,
  isDistinct,
  isFootnote,
  isNumber,
  shown,
  skipped,
  widthOf,
} from '../table/table';
import type { Row, Table } from '../table/table';
import { flagKinds, headerKey, looksLikeKind, marksOf } from './kinds';
import { symbolColumns } from './symbols';

/** Where an edge list keeps what. */
interface Columns {
  readonly from: number;
  readonly to: number;
  readonly kind?: number;
  /** The kind of block, as our own export states it. */
  readonly block?: number;
  readonly attributes: readonly (readonly [column: number, key: string])[];
}

export interface Layout {
  readonly columns: Columns;
  /** The header's cells, if there is one, in a standard spelling. */
  readonly keys: readonly string[];
  readonly body: readonly Row[];
}

/** The earlier pair wins where a table has several, as `source` may also be a citation. */
const ENDS = (
  'from to,cause effect,parent child,source target,src dst,src tgt,source dest,origin destination,tail head,' +
  'start end,regulator target,tf target,upstream downstream,predictor response,source sink,' +
  'regulatory target,independent dependent,ursache wirkung,von nach,quelle ziel,causa efecto,origen destino,' +
  'de ver,cause effet,van naar,oorzaak gevolg'
)
  .split(',')
  .map((pair) => pair.split(' '));
/** These are also names of nodes, so they head a table only if they stand nowhere else in it. */
const DOUBTFUL_ENDS = [
  ['exposure', 'outcome'],
  ['treatment', 'outcome'],
  ['parents?', 'node|variable|name|children'],
  ['node|variable|name', 'child|children'],
  ['name', 'to'],
].map((pair) => pair.map((words) => new RegExp(`^(${words})$`)));
const NUMBERED = /^(node|vertex|var|variable|gene|protein|v|x|col|column)(\d+|[a-z])$/;
const KIND_HEADER = /^(kind|edgekind|edgetype|arrow|arrowtype|e)$/;
/** These as often hold something else, such as activation and inhibition. */
export const LOOSE_KIND_HEADER =
  /^(type|edge|link|interaction|relation|relationship|direction|orientation)(type)?$/;
const ID_HEADER = /^(|id|edgeid|rowid|index|idx|row|no|nr|unnamed\d+)$/;
const NODES_HEADER = /^(node|parent|child|children|mediator|confounder)s?$/;
const HEADER_DEPTH = 40;

type Ends = readonly [from: number, to: number];

export function findHeader({ rows, spaced }: Table): { index: number; ends: Ends } | undefined {
  const above = new Set<string>();
  for (const [index, row] of rows.slice(0, HEADER_DEPTH).entries()) {
    const ends = namedEnds(row) ?? doubtfulEnds(index, rows);
    const below = rows.slice(index + 1, index + HEADER_DEPTH);
    const isProse = spaced && below.length > 0 && below.every(({ cells }) => cells.length < row.cells.length);
    if (ends && !isProse && !ends.some((column) => above.has(row.cells[column]))) return { index, ends };
    if (!spaced && filled(row).length > 1) for (const cell of row.cells) above.add(cell);
  }
  return undefined;
}

export function namedEnds({ cells }: Row): Ends | undefined {
  const symbols = symbolColumns(cells);
  if (symbols) return symbols.ends;
  const keys = cells.map((cell) =>
    headerKey(cell.replace(/ \([^()]*\)$/, '')).replace(
      /^node|(node|variable|var|gene)?(name|id|symbol)?s?$/g,
      '',
    ),
  );
  const pair = ENDS.find((words) => words.every((word) => keys.includes(word)));
  if (pair) return [keys.indexOf(pair[0]), keys.indexOf(pair[1])];
  // As DAGitty's edges() names them.
  if (keys.join().includes('v,w,e')) return [keys.indexOf('v'), keys.indexOf('w')];
  return undefined;
}

/** An arrow or a weight, which no header has. */
const isEdgeDetail = (cell: string): boolean => isNumber(cell) || (cell.includes('-') && !!marksOf(cell));

function doubtfulEnds(index: number, rows: readonly Row[]): Ends | undefined {
  const { cells } = rows[index];
  const keys = cells.map(headerKey);
  const noneBelow = (test: (cell: string) => boolean): boolean =>
    rows.length > index + 1 && rows.every((row, at) => at <= index || !row.cells.some(test));
  // pandas and R number the columns that have no names.
  if (/^(,0,1|\[1\],\[2\])$/.test(cells.join())) return [cells.length - 2, cells.length - 1];
  const hasNames = (row: Row, at: number): boolean => at <= index || !row.cells.slice(-2).some(isNumber);
  if (cells.join() === '0,1') return rows.length > index + 1 && rows.every(hasNames) ? [0, 1] : undefined;
  if (cells.some(isEdgeDetail)) return undefined;
  // `node1,node2` is a header, unless it is one edge among `node3`, `node4` and so on.
  const numbered = [...keys.keys()].filter((column) => NUMBERED.test(keys[column]));
  const stemOf = (cell: string): string | undefined => NUMBERED.exec(headerKey(cell))?.[1];
  if (/^(\D+)(1,\1(?:2)|a,\1b)$/.test(numbered.map((column) => keys[column]).join())) {
    const stem = stemOf(cells[numbered[0]]);
    const isLabelled =
      keys[0] === '' ||
      keys.some((key) => KIND_HEADER.test(key) || LOOSE_KIND_HEADER.test(key) || key === 'weight');
    return isLabelled || noneBelow((cell) => stemOf(cell) === stem) ? [numbered[0], numbered[1]] : undefined;
  }
  const found = DOUBTFUL_ENDS.map((pair) => pair.map((words) => keys.findIndex((key) => words.test(key))));
  const [from, to] = found.find((ends) => !ends.includes(-1)) ?? [];
  if (from === undefined || rows.slice(0, index).some((row) => filled(row).length === cells.length))
    return undefined;
  // Numbers under `exposure` and `outcome` are a data set.
  if (keys[to] === 'outcome' && isNumber(rows[index + 1]?.cells[from] ?? '')) return undefined;
  return noneBelow((cell) => cell === cells[from] || cell === cells[to]) ? [from, to] : undefined;
}

export function layOut(table: Table, warnings: ImportWarning[]): Layout {
  const found = findHeader(table);
  if (!found) return layOutUnnamed(withoutNotes(table.rows, table.spaced, warnings), table.spaced, warnings);
  const header = table.rows[found.index];
  const { cells, line } = header;
  const keys = cells.map(headerKey);
  for (const row of table.rows.slice(0, found.index))
    if (!table.spaced && !isComment(row) && filled(row).length > 1)
      warnings.push(skipped(row, 'a title above the header'));
  const rows = withoutNotes(table.rows.slice(found.index + 1), table.spaced, warnings);
  const body = hasRowNames(rows, keys.length, table.spaced)
    ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) }))
    : rows;
  const again = body.find((row) =>
    cells.every((cell, at) => row.cells[at]?.toLowerCase() === cell.toLowerCase()),
  );
  if (again) throw new ImportError('the header is repeated: delete this row', again.line);
  const wide = body.find(({ cells }) => cells.length > keys.length);
  if (wide)
    throw new ImportError(
      `the row has ${wide.cells.length} cells but the header has ${keys.length}: ` +
        `put quotes around a cell that holds ${table.spaced ? 'a space' : 'the separator'}, or head the extra column`,
      wide.line,
    );
  const mayBeEdge =
    cells.length > 2
      ? cells[0] !== '' && cells.some(isEdgeDetail)
      : keys[1] === 'outcome' || body.some((row) => row.cells.some((cell) => cells.includes(cell)));
  if (!/^from,+to\b|^0,1$|^1,2$/.test(keys.join()) && mayBeEdge)
    warnings.push({
      message: `${shown(filled(header).join(', '))} is read as the header: if it is an edge, head the columns "from" and "to"`,
      line,
    });
  const columns = namedColumns(header, found.ends, body);
  for (const [column] of columns.attributes)
    if (NODES_HEADER.test(keys[column]))
      warnings.push({
        message: `the column ${shown(cells[column])} is kept as an attribute, and gives no edges: give each edge a row`,
        line,
      });
  return { columns, keys, body };
}

/** R prints row numbers with no header cell above them. */
const hasRowNames = (rows: readonly Row[], width: number, spaced: boolean): boolean =>
  rows.every(({ cells }) => cells.length === width + 1 && /^(\d+|\[\d+\])$/.test(cells[0])) &&
  isDistinct(rows.map(({ cells }) => cells[0])) &&
  (spaced || rows.some(({ cells }) => !isNumber(cells[2])));

const columnOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');

function namedColumns(header: Row, [from, to]: Ends, body: readonly Row[]): Columns {
  const keys = header.cells.map(headerKey);
  const others = [...keys.keys()].filter((column) => column !== from && column !== to);
  const repeated = others.find((column) => keys[column] === keys[from] || keys[column] === keys[to]);
  if (repeated !== undefined)
    throw new ImportError(`two columns are headed ${shown(header.cells[repeated])}: rename one`, header.line);
  const holdsKinds = (column: number): boolean => {
    const cells = columnOf(body, column);
    if (LOOSE_KIND_HEADER.test(keys[column])) return cells.some(looksLikeKind);
    if (flagKinds(keys[column]) || (cells.length > 0 && cells.every(looksLikeKind))) return true;
    // Dashes also stand for a sign or for nothing, but arrows among other text are kinds with a slip.
    const arrows = cells.filter((cell) => looksLikeKind(cell) && /[^-–—]/.test(cell));
    return arrows.length * 2 >= Math.max(cells.length, 1);
  };
  const kind = others.find((column) => KIND_HEADER.test(keys[column])) ?? others.find(holdsKinds);
  const block = others.find((column) => keys[column] === 'cgraphblock');
  const taken = new Set<string>();
  const attributes = others
    .filter((column) => column !== kind && column !== block)
    .filter((column) => column > Math.min(from, to) || !ID_HEADER.test(keys[column]))
    .map((column): [number, string] => {
      const cell = fromCell(header.cells[column]);
      const title = /^(weight|label|sign|lag)$/i.test(cell)
        ? cell.toLowerCase()
        : cell.replace(/^edge\./i, '');
      const key = title === '' || taken.has(title) ? `${title || 'column'}${column + 1}` : title;
      taken.add(key);
      return [column, key];
    });
  return { from, to, kind, block, attributes };
}

/** With no header, a row is two names, perhaps with an arrow or a weight. */
function layOutUnnamed(rows: readonly Row[], spaced: boolean, warnings: ImportWarning[]): Layout {
  const firstEdge = rows.findIndex((row) => !isNote(row, spaced));
  const start = Math.max(0, firstEdge);
  for (const row of rows.slice(0, start)) warnings.push(skipped(row, 'a title'));
  const body = rows.slice(start);
  if (body.length === 0) throw new ImportError('the table has no rows');
  const [{ line }] = body;
  const used = [...Array(widthOf(body)).keys()].filter((column) => body.some((row) => row.cells[column]));
  const startsWithKind = (column: number): boolean => columnOf(body, column).slice(0, 1).some(marksOf);
  const kind = used.length > 2 ? used.slice(1).find(startsWithKind) : undefined;
  const [from, to, ...rest] = used.filter((column) => column !== kind);
  const first = shown(filled(body[0]).join(', '));
  if (to === undefined || rest.length > 1 || rest.some((column) => !columnOf(body, column).every(isNumber)))
    throw new ImportError(
      `cannot tell which columns of ${first} hold an edge's ends: head them "from" and "to"`,
      line,
    );
  warnings.push({
    message: `no header was recognised, so ${first} is read as data, with causes on the left: if it is a header, change it to "from" and "to"`,
    line,
  });
  const attributes = rest.map((column) => [column, 'weight'] as const);
  return { columns: { from, to, kind, attributes }, keys: [], body };
}

/** A labelled remark, or a sentence of more than three words. */
function isNote(row: Row, spaced: boolean): boolean {
  if (row.cells.slice(1).some((cell) => cell === 'node' || marksOf(cell))) return false;
  const cells = filled(row);
  if (isFootnote(row)) return true;
  return spaced
    ? cells.length > 3 && !isNumber(cells[0])
    : cells.length === 1 && cells[0].split(/\s+/).length > 3;
}

/** Drops comments, and the notes at the end. Whatever might have been data gets a warning. */
function withoutNotes(rows: readonly Row[], spaced: boolean, warnings: ImportWarning[]): Row[] {
  const kept = rows.filter((row) => {
    if (isComment(row) && !spaced && filled(row).length > 1) warnings.push(skipped(row, 'a comment'));
    return !isComment(row);
  });
  const isEdge = (row: Row, index: number): boolean => {
    if (spaced) return !isNote(row, true) || (row.cells.length === kept[0].cells.length && !isFootnote(row));
    const isApart = index > 0 && row.line > kept[index - 1].line + 1;
    return !isNote(row, false) && !(isApart && row.cells.length === 1 && /\s/.test(row.cells[0]));
  };
  for (const row of kept.splice(kept.findLastIndex(isEdge) + 1))
    warnings.push(skipped(row, 'a note below the table'));
  return kept;
}
