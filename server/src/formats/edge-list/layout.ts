/** Parts an edge list's header and edges from the titles, comments and notes around them. */
import {
  findHeader,
  headerKey,
  marksOf,
  mayBeEdge,
  namedColumns,
  unnamedColumns,
  type Columns,
} from './columns';
import { ImportError, type ImportWarning } from '../import/reader';
import {
  filled,
  isComment,
  isDistinct,
  isFootnote,
  isNumber,
  shown,
  skipped,
  type Row,
  type Table,
} from '../table/table';

export interface Layout {
  readonly columns: Columns;
  /** The header's cells, if there is one, in a standard spelling. */
  readonly keys: readonly string[];
  readonly body: readonly Row[];
}

const NODES_HEADER = /^(node|parent|child|children|mediator|confounder)s?$/;

export function layOut(table: Table, warnings: ImportWarning[]): Layout {
  const found = findHeader(table);
  if (!found) return layOutUnnamed(table, warnings);
  const header = table.rows[found.index];
  const keys = header.cells.map(headerKey);
  for (const row of table.rows.slice(0, found.index))
    if (!table.spaced && !isComment(row) && filled(row).length > 1)
      warnings.push(skipped(row, 'a title above the header'));
  const rows = withoutNotes(table.rows.slice(found.index + 1), table.spaced, warnings).filter((row) => {
    const repeats =
      row.cells.length === keys.length && row.cells.every((cell, at) => headerKey(cell) === keys[at]);
    if (repeats) warnings.push(skipped(row, 'a repeated header'));
    return !repeats;
  });
  const body = hasRowNames(rows, keys.length, table.spaced)
    ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) }))
    : rows;
  const wide = body.find(({ cells }) => cells.length > keys.length);
  if (wide)
    throw new ImportError(
      `the row has ${wide.cells.length} cells but the header has ${keys.length}: ` +
        `put quotes around a cell that holds ${table.spaced ? 'a space' : 'the separator'}, or head the extra column`,
      wide.line,
    );
  if (mayBeEdge(header, body))
    warnings.push({
      message: `${shown(filled(header).join(', '))} is read as the header: if it is an edge, head the columns "from" and "to"`,
      line: header.line,
    });
  const columns = namedColumns(header, found, body);
  for (const [column] of columns.attributes)
    if (NODES_HEADER.test(keys[column]))
      warnings.push({
        message: `the column ${shown(header.cells[column])} is kept as an attribute, and gives no edges: give each edge a row`,
        line: header.line,
      });
  return { columns, keys, body };
}

/** R prints row numbers with no header cell above them. */
const hasRowNames = (rows: readonly Row[], width: number, spaced: boolean): boolean =>
  rows.every(({ cells }) => cells.length === width + 1 && /^(\d+|\[\d+\])$/.test(cells[0])) &&
  isDistinct(rows.map(({ cells }) => cells[0])) &&
  (spaced || rows.some(({ cells }) => !isNumber(cells[2])));

function layOutUnnamed({ rows, spaced }: Table, warnings: ImportWarning[]): Layout {
  const kept = withoutNotes(rows, spaced, warnings);
  const start = Math.max(
    0,
    kept.findIndex((row) => !isProse(row, spaced) && !isFootnote(row)),
  );
  for (const row of kept.slice(0, start)) warnings.push(skipped(row, 'a title'));
  const body = kept.slice(isNumbering(kept.slice(start, start + 10)) ? start + 1 : start);
  if (body.length === 0) throw new ImportError('the table has no rows');
  const columns = unnamedColumns(body);
  warnings.push({
    message:
      `no header was recognised, so ${shown(filled(body[0]).join(', '))} is read as data, with causes on the left: ` +
      'if it is a header, change it to "from" and "to"',
    line: body[0].line,
  });
  return { columns, keys: [], body };
}

/** Whether the first row is what pandas or R put above columns that have no names. */
function isNumbering(rows: readonly Row[]): boolean {
  const [title, rest] = [rows.at(0)?.cells.join() ?? '', rows.slice(1)];
  if (/^(,0,1|\[1\],\[2\])$/.test(title)) return true;
  return title === '0,1' && rest.length > 0 && !rest.some(({ cells }) => cells.slice(-2).some(isNumber));
}

function isProse(row: Row, spaced: boolean): boolean {
  const cells = filled(row);
  if (spaced) return cells.length > 3 && !cells.some((cell) => marksOf(cell)) && !isNumber(cells[0]);
  return cells.length === 1 && cells[0].split(/\s+/).length > 3;
}

/** Drops comments, and the notes at the end. Whatever might have been data gets a warning. */
function withoutNotes(rows: readonly Row[], spaced: boolean, warnings: ImportWarning[]): Row[] {
  const kept = rows.filter((row) => {
    if (isComment(row) && !spaced && filled(row).length > 1) warnings.push(skipped(row, 'a comment'));
    return !isComment(row);
  });
  const isNote = (row: Row, index: number): boolean => {
    if (row.cells.slice(1).some((cell) => cell === 'node' || marksOf(cell))) return false;
    const apart = index > 0 && row.line > kept[index - 1].line + 1;
    if (spaced) return isFootnote(row) || (isProse(row, true) && row.cells.length !== kept[0].cells.length);
    return (
      isFootnote(row) ||
      isProse(row, false) ||
      (apart && filled(row).length === 1 && /\s/.test(filled(row)[0]))
    );
  };
  const end = kept.findLastIndex((row, index) => !isNote(row, index)) + 1;
  for (const row of kept.splice(end)) warnings.push(skipped(row, 'a note below the table'));
  return kept;
}
