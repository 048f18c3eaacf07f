import { fromCell } from '../table/cell-text';
import { isText, isValue, isWordy, matrixRows, withoutBlankColumns } from './rows';
import { ImportError, type ImportWarning } from '../import/reader';
import {
  filled,
  isCounting,
  isDistinct,
  isFootnote,
  isTotal,
  shown,
  skipped,
  widthOf,
  type Row,
  type Table,
} from '../table/table';

/** A square of cells, with its rows in the order of its columns. A short row ends in blanks. */
export interface Grid {
  readonly names?: readonly string[];
  readonly rows: readonly Row[];
  readonly warnings: readonly ImportWarning[];
}

const dropFirst = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(1) });
const firsts = (rows: readonly Row[]): string[] => rows.map(({ cells }) => cells[0] ?? '');

export function readGrid(table: Table): Grid {
  const warnings: ImportWarning[] = [];
  const all = matrixRows(table, warnings);
  let [header, rows]: [Row | undefined, Row[]] = hasHeader(all) ? [all[0], all.slice(1)] : [undefined, all];
  rows = withoutFooter(rows, header, warnings);
  if (rows.length === 0) throw new ImportError('the table has no rows of numbers', header?.line);
  if (header && isShortHeader(header, rows)) header = { ...header, cells: ['', ...header.cells] };
  if (header) [header, ...rows] = withNamesFirst(withoutBlankColumns([header, ...rows]), warnings);
  // Row numbers before the names.
  if (rows.every(({ cells }) => isText(cells[1] ?? '')))
    [header, rows] = [header && dropFirst(header), rows.map(dropFirst)];
  const labels = hasLabels(rows, header) ? firsts(rows) : undefined;
  if (labels) [header, rows] = [header && dropFirst(header), rows.map(dropFirst)];
  if (header?.cells.length === rows.length + 1 && isTotal(header.cells[rows.length])) {
    const size = rows.length;
    const cut = ({ line, cells }: Row): Row => ({ line, cells: cells.slice(0, size) });
    warnings.push({ message: `skipped the column ${shown(header.cells[size])}`, line: header.line });
    [header, rows] = [cut(header), rows.map(cut)];
  }
  const hasBlanks = header !== undefined && rows.some(({ cells }) => cells.includes(''));
  checkSquare(rows, header, !table.spaced && (labels !== undefined || hasBlanks));
  return { ...matchNames(rows, header, labels?.map(fromCell)), warnings };
}

/** Nodes are often called 1, 2, 3, so the shape must tell such a header from a row of values. */
function hasHeader(rows: readonly Row[]): boolean {
  const [top, ...rest] = rows;
  if (isWordy(top)) return true;
  if (rest.length === 0 || !isDistinct(top.cells)) return false;
  const labels = new Set(firsts(rest));
  if (top.cells[0] === '') return !labels.has('') && labels.size === rest.length;
  // Some names, such as `TRUE` or `Vero`, are also values.
  if (top.cells.some(isText) && top.cells.length === rest.length && !firsts(rest).some(isText)) return true;
  if (top.cells.length < widthOf(rest) || isText(top.cells[0]))
    return top.cells.slice(1).every((cell) => labels.has(cell));
  return (
    rest.filter((row) => !isFootnote(row) && !isWordy(row)).length === top.cells.length &&
    top.cells.every((cell) => /^\d+$/.test(cell))
  );
}

function withoutFooter(rows: readonly Row[], header: Row | undefined, warnings: ImportWarning[]): Row[] {
  const names = new Set(header?.cells.map(loosely));
  const repeated = header?.cells.join('\n');
  const body = rows.filter(
    (row) =>
      !(header && row.cells[1] === header.cells[1] && isWordy(row) && row.cells.join('\n') === repeated),
  );
  const isNote = (row: Row): boolean => {
    const [first] = filled(row);
    // A node called Total has 0 on the diagonal, where a row of totals has the sum.
    if (names.has(loosely(first)))
      return isTotal(first) && row.cells.length === header?.cells.length && Number(row.cells.at(-1)) > 0;
    return (
      isFootnote(row) ||
      isWordy(row) ||
      (filled(row).length === 1 &&
        isText(first) &&
        (header !== undefined || /\s/.test(first) || !isText(body[0].cells[0])))
    );
  };
  for (const row of body.splice(body.findLastIndex((row) => !isNote(row)) + 1))
    warnings.push(skipped(row, 'a note below the matrix'));
  return body;
}

/** Moves the column of row names to the front, and drops columns of remarks. */
function withNamesFirst(table: Row[], warnings: ImportWarning[]): Row[] {
  const [header, ...rows] = table;
  const titles = new Set(header.cells.map(loosely));
  const columns = [...Array(widthOf(table)).keys()];
  const at = ({ cells }: Row, column: number): string => cells[column] ?? '';
  const named = columns.find((column) =>
    rows.every((row) => isText(at(row, column)) && titles.has(loosely(at(row, column)))),
  );
  const isRemark = (column: number): boolean => !rows.some((row) => isValue(at(row, column)));
  const skip = (column: number): void => {
    warnings.push({ message: `skipped the column ${shown(at(header, column))}`, line: header.line });
  };
  if (named === undefined) {
    const last = columns.length - 1;
    if (last !== rows.length || !isRemark(last) || !rows.some((row) => isText(at(row, last)))) return table;
    skip(last);
    return table.map(({ line, cells }) => ({ line, cells: cells.slice(0, last) }));
  }
  if (columns.length > Math.max(header.cells.length, named + 1)) return table;
  const labels = new Set(rows.map((row) => loosely(at(row, named))));
  const kept = columns.filter((column) => {
    const title = loosely(at(header, column));
    if (column === named || labels.has(title)) return column !== named;
    if (isRemark(column)) skip(column);
    return !isRemark(column) && !isCounting(rows.map((row) => at(row, column)));
  });
  return table.map((row) => ({ line: row.line, cells: [named, ...kept].map((column) => at(row, column)) }));
}

/** R leaves out the corner cell. */
const isShortHeader = ({ cells }: Row, rows: readonly Row[]): boolean =>
  cells[0] !== '' &&
  !rows.every((row) => isText(row.cells[cells.length] ?? '')) &&
  cells.length === widthOf(rows) - 1 &&
  isDistinct(firsts(rows)) &&
  cells.length === rows.length;

function hasLabels(rows: readonly Row[], header: Row | undefined): boolean {
  const cells = firsts(rows);
  if (header?.cells[0] === '' || cells.filter(isText).length * 2 > cells.length) return true;
  if ((header?.cells.length ?? widthOf(rows)) !== rows.length + 1) return false;
  const names = new Set(header?.cells);
  return (
    (cells.every((cell) => names.has(cell)) && isDistinct(cells)) ||
    (isCounting(cells) && cells.length > (header ? 1 : 2))
  );
}

function checkSquare(rows: readonly Row[], header: Row | undefined, allowsBlanks: boolean): void {
  const width =
    header?.cells.length ?? (allowsBlanks ? Math.max(rows.length, widthOf(rows)) : rows[0].cells.length);
  const blank = allowsBlanks ? undefined : rows.find(({ cells }) => cells.includes(''));
  if (blank)
    throw new ImportError('a matrix with no names cannot have blank cells: write 0 for no edge', blank.line);
  const odd = rows.find(({ cells }) => (allowsBlanks ? cells.length > width : cells.length !== width));
  if (odd)
    throw new ImportError(
      `the row has ${odd.cells.length} values where ${width} are expected: give each node one column`,
      odd.line,
    );
  if (rows.length !== width)
    throw new ImportError(
      `the matrix is not square, with ${rows.length} rows and ${width} columns: give each node one row and one column`,
      rows[Math.min(width, rows.length - 1)].line,
    );
}

const isPrinted = (names: readonly string[]): boolean => names.every((name) => /^\[\d+\]$/.test(name));
/** What R and pandas put where there are no names. */
const isNumbering = (names: readonly string[]): boolean =>
  isCounting(names.map((name) => name.replace(/^[VX[]|\]$/g, '')));
/** R's read.csv turns the column `IL-6` into `IL.6`, and `1` into `X1`. */
const loosely = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^x(?=\d)/, '')
    .replace(/[^\p{L}\p{N}]/gu, '.');

function matchNames(
  rows: readonly Row[],
  header: Row | undefined,
  labels: readonly string[] | undefined,
): Omit<Grid, 'warnings'> {
  const columns = header?.cells.map(fromCell);
  if (columns) checkNames(columns, 'column', () => header?.line);
  if (labels) checkNames(labels, 'row', (index) => rows[index].line);
  if (!columns || !labels || isPrinted(columns) || isPrinted(labels))
    return { names: [columns, labels].find((names) => names && !isPrinted(names)), rows };
  for (const key of [(name: string): string => name.normalize(), loosely]) {
    const places = new Map(labels.map((label, index) => [key(label), index]));
    const order = columns.flatMap((name) => places.get(key(name)) ?? []);
    if (new Set(order).size === labels.length)
      return { names: order.map((index) => labels[index]), rows: order.map((index) => rows[index]) };
  }
  const known = new Set(columns);
  if (isCounting(labels) && !labels.some((label, index) => label === columns[index]))
    return { names: columns, rows };
  if (isNumbering(columns) && !labels.some((label) => known.has(label))) return { names: labels, rows };
  const stray = labels.findIndex((label) => !known.has(label));
  throw new ImportError(
    `the row ${shown(labels[stray])} has no column: give rows and columns the same names`,
    rows[stray].line,
  );
}

function checkNames(
  names: readonly string[],
  what: string,
  lineOf: (index: number) => number | undefined,
): void {
  const seen = new Set<string>();
  for (const [index, name] of names.entries()) {
    if (name === '') throw new ImportError(`${what} ${index + 1} has no name: give it one`, lineOf(index));
    if (seen.has(name))
      throw new ImportError(`two ${what}s are called ${shown(name)}: rename one`, lineOf(index));
    seen.add(name);
  }
}
