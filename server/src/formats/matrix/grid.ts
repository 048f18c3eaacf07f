/** Finds the square of values in a table, and the names of its rows and columns. */
import { ImportError, type ImportWarning } from '../import/reader';
import {
  filled,
  fromCell,
  isComment,
  isDistinct,
  isFootnote,
  isTotal,
  shown,
  skipped,
  widthOf,
} from '../table/table';
import type { Row, Table } from '../table/table';
import { isValue, joinBlocks } from './printed';

/** A square of cells, with its rows in the order of its columns. A short row ends in blanks. */
export interface Grid {
  readonly names?: readonly string[];
  readonly rows: readonly Row[];
}

const isText = (cell: string): boolean => cell !== '' && !isValue(cell);
const isEntry = (cell: string): boolean => isValue(cell) || /^x$/i.test(cell);
const isWordy = (row: Row): boolean => filled(row).length > 1 && !filled(row).slice(1).some(isEntry);
const firsts = (rows: readonly Row[]): string[] => rows.map(({ cells }) => cells[0]);
const from = (column: number, { line, cells }: Row): Row => ({ line, cells: cells.slice(column) });

/** With `allowsCrosses`, an `x` may mark each edge, as in a spreadsheet. */
export function readGrid(table: Table, allowsCrosses: boolean, warnings: ImportWarning[]): Grid {
  const all = joinBlocks(matrixRows(table, warnings));
  const top = hasHeader(all) ? all.shift() : undefined;
  if (all.length === 0) throw new ImportError('the table has no rows of numbers', top?.line);
  const labels = hasLabels(all, top) ? firsts(all).map(fromCell) : undefined;
  let rows = labels ? all.map((row) => from(1, row)) : all;
  // R leaves out the corner cell.
  const hasCorner = labels && top && (top.cells[0] === '' || top.cells.length !== rows.length);
  let header = hasCorner ? from(1, top) : top;
  if (header) [header, ...rows] = withoutRemarks([header, ...rows], labels ?? [], warnings);
  const hasBlanks = header !== undefined && rows.some(({ cells }) => cells.includes(''));
  checkSquare(rows, header, !table.spaced && (labels !== undefined || hasBlanks));
  if (allowsCrosses && header && labels && rows.every(({ cells }) => cells.every((c) => /^[-x0]?$/i.test(c))))
    rows = rows.map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.replace(/x/i, '1')) }));
  return matchNames(rows, header, labels);
}

/** Without the titles above, the notes below and the blank columns to the left. */
function matrixRows({ rows: all, spaced }: Table, warnings: ImportWarning[]): Row[] {
  const rows = all.filter((row) => !isComment(row));
  const width = rows.reduce((most, row) => {
    const cells = filled(row);
    return cells.length > most && cells.filter(isEntry).length * 2 >= cells.length ? cells.length : most;
  }, 0);
  const start = rows.findIndex((row, index) => {
    const [count, next] = [filled(row).length, rows.at(index + 1)];
    if (next && isWordy(row) && isWordy(next) && (spaced || filled(next).length >= count)) return false;
    return count >= width - 1 && (count > 1 || rows.length <= 2) && (!spaced || count <= width);
  });
  if (start < 0) throw new ImportError('the table has no rows of numbers', rows[0]?.line);
  for (const row of rows.splice(0, start))
    if (!spaced && filled(row).length > 1) warnings.push(skipped(row, 'a title above the matrix'));
  const names = new Set(rows[0].cells.map(loosely));
  const isNote = (row: Row): boolean => {
    const [first, ...rest] = filled(row);
    // A node called Total has 0 on the diagonal, where a row of totals has the sum.
    if (names.has(loosely(first))) return row !== rows[0] && isTotal(first) && Number(rest.at(-1)) > 0;
    return isFootnote(row) || isWordy(row) || (rest.length === 0 && /\s/.test(first));
  };
  for (const row of rows.splice(Math.max(1, rows.findLastIndex((row) => !isNote(row)) + 1)))
    warnings.push(skipped(row, 'a note below the matrix'));
  // pandas prints the title of the row names on a line of its own.
  if (spaced && rows[1]?.cells.length === 1 && isText(rows[1].cells[0])) rows.splice(1, 1);
  // numpy.savetxt writes the header as a comment.
  const above = all[all.indexOf(rows[0]) - 1] as Row | undefined;
  if (above?.cells.length === rows.length && isComment(above) && rows[0].cells.every(isValue)) {
    warnings.push({ message: "the comment above the matrix is read as its nodes' names", line: above.line });
    rows.unshift({ ...above, cells: above.cells.with(0, above.cells[0].replace(/^#\s*/, '')) });
  }
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex((cell) => cell !== '')));
  return margin === 0 ? rows : rows.map((row) => from(margin, row));
}

/** Nodes are often called 1, 2, 3, so the table's size must tell such a header from a row of values. */
function hasHeader([top, ...rest]: readonly Row[]): boolean {
  if (top.cells[0] === '' || top.cells.slice(1).filter(isText).length * 2 >= top.cells.length) return true;
  if (!isDistinct(top.cells)) return false;
  const labels = new Set(firsts(rest));
  if (rest.length > 0 && isText(top.cells[0]) && top.cells.slice(1).every((cell) => labels.has(cell)))
    return true;
  return top.cells.length === rest.length && top.cells.every((cell) => isText(cell) || /^\w+$/.test(cell));
}

function hasLabels(rows: readonly Row[], header: Row | undefined): boolean {
  const cells = firsts(rows);
  if (header?.cells[0] === '' || cells.filter(isText).length * 2 > cells.length) return true;
  const names = new Set(header?.cells);
  const fit = cells.every((cell) => names.has(cell)) || (header !== undefined && isCounting(cells));
  return fit && isDistinct(cells) && widthOf(rows) === rows.length + 1;
}

/** Drops the columns of remarks or totals, which stand to the right of the square. */
function withoutRemarks(table: Row[], labels: readonly string[], warnings: ImportWarning[]): Row[] {
  const [header, ...rows] = table;
  const titles = header.cells.slice(rows.length);
  const names = new Set(header.cells.filter(isText).map(loosely));
  const isRemark = (title: string, index: number): boolean => {
    const cells = rows.map(({ cells }) => cells[rows.length + index] ?? '');
    if (cells.every((cell) => names.has(loosely(cell))))
      throw new ImportError('the row names are not in the first column: move them there', header.line);
    return !labels.includes(title) && (isTotal(title) || (cells.some(isText) && !cells.some(isEntry)));
  };
  if (titles.length === 0 || widthOf(rows) > header.cells.length || !titles.every(isRemark)) return table;
  for (const title of titles)
    warnings.push({ message: `skipped the column ${shown(title)}`, line: header.line });
  return table.map(({ line, cells }) => ({ line, cells: cells.slice(0, rows.length) }));
}

function checkSquare(rows: readonly Row[], header: Row | undefined, allowsBlanks: boolean): void {
  const width =
    header?.cells.length ?? (allowsBlanks ? Math.max(rows.length, widthOf(rows)) : rows[0].cells.length);
  const blank = allowsBlanks ? undefined : rows.find(({ cells }) => cells.includes(''));
  if (blank)
    throw new ImportError('a matrix with no names cannot have blank cells: write 0 for no edge', blank.line);
  const advice = 'give each node one row and one column, with any names in the first of each';
  const odd = rows.find(({ cells }) => (allowsBlanks ? cells.length > width : cells.length !== width));
  if (odd)
    throw new ImportError(
      `the row has ${odd.cells.length} values where ${width} are expected: ${advice}`,
      odd.line,
    );
  if (rows.length !== width)
    throw new ImportError(
      `the matrix is not square, with ${rows.length} rows and ${width} columns: ${advice}`,
      rows[Math.min(width, rows.length - 1)].line,
    );
}

/** Whether the cells count up from 0 or 1, as row numbers do. */
const isCounting = (cells: readonly string[]): boolean =>
  [0, 1].some((start) => cells.every((cell, index) => cell === String(start + index)));
/** R's read.csv turns the column `IL-6` into `IL.6`, and `1` into `X1`. */
const loosely = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^x(?=\d)/, '')
    .replace(/[^\p{L}\p{N}]/gu, '.');

function matchNames(rows: readonly Row[], header?: Row, rowNames?: readonly string[]): Grid {
  const columns = checked(header?.cells.map(fromCell), 'column', () => header!.line);
  const labels = checked(rowNames, 'row', (index) => rows[index].line);
  if (!columns || !labels) return { names: columns ?? labels, rows };
  for (const key of [(name: string): string => name.normalize(), loosely]) {
    const places = new Map(labels.map((label, index) => [key(label), index]));
    const order = columns.flatMap((name) => places.get(key(name)) ?? []);
    if (new Set(order).size === labels.length)
      return { names: order.map((index) => labels[index]), rows: order.map((index) => rows[index]) };
  }
  // R and pandas number the side that has no names.
  const known = new Set(columns);
  if (isCounting(labels) && !labels.some((label, index) => label === columns[index]))
    return { names: columns, rows };
  if (isCounting(columns.map((name) => name.replace(/^[VX]/, ''))) && !labels.some((name) => known.has(name)))
    return { names: labels, rows };
  const stray = labels.findIndex((label) => !known.has(label));
  throw new ImportError(
    `the row ${shown(labels[stray])} has no column: give rows and columns the same names`,
    rows[stray].line,
  );
}

/** The names, unless they are the `[1]`, `[2]`… that R prints for none. */
function checked(names: Grid['names'], what: string, lineOf: (at: number) => number): Grid['names'] {
  names?.forEach((name, index) => {
    if (name === '') throw new ImportError(`${what} ${index + 1} has no name: give it one`, lineOf(index));
    if (names.indexOf(name) < index)
      throw new ImportError(`two ${what}s are called ${shown(name)}: rename one`, lineOf(index));
  });
  return names?.every((name) => /^\[\d+\]$/.test(name)) ? undefined : names;
}
