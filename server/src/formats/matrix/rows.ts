import { ImportError, type ImportWarning } from '../import/reader';
import {
  filled,
  isComment,
  isNumber,
  readTable,
  skipped,
  truthOf,
  widthOf,
  type Row,
  type Table,
} from '../table/table';

/** Also what stands in a value's place, so that `NA` is reported and not taken for a name. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) ||
  truthOf(cell) !== undefined ||
  /^(#[a-z/0]+[!?]|[-.–—]|n\/?a|nan|null|none|-?inf|#n\/a)$/i.test(cell);

const valueCount = ({ cells }: Row): number => cells.reduce((sum, cell) => sum + Number(isValue(cell)), 0);
export const isText = (cell: string): boolean => cell !== '' && !isValue(cell);
export const isWordy = ({ cells }: Row): boolean =>
  cells.slice(1).filter(isText).length * 2 > cells.slice(1).filter(Boolean).length;

export const valueTable = (text: string): Table =>
  readTable(unprint(text), ({ rows }) => rows.reduce((sum, row) => sum + valueCount(row), 0));

/** The table from the matrix's first row on, as if it had been saved and not printed. */
export const matrixRows = (table: Table, warnings: ImportWarning[]): Row[] =>
  withoutBlankColumns(joinBlocks(withoutIndexTitle(withoutTitles(table, warnings))));

/** numpy's nested brackets as one row a line, on the lines where they start. */
function unprint(text: string): string {
  // A title, a prompt or an assignment may stand before them.
  const start = /^\s*(?:Out\[\d+\]:)?[^[,;|\t]{0,200}(?=\[\s*\[)/.exec(text)?.[0].length;
  if (start === undefined) return text;
  if (text.includes('...', start))
    throw new ImportError('the printed matrix is cut short with "...": save it with numpy.savetxt instead');
  let [lines, end, owed] = ['', 0, 0];
  for (const { 0: whole, 1: cells, index } of text.matchAll(/(?<!Out)\[([^[\]]*)\]/g)) {
    const breaks = owed + text.slice(end, index).split('\n').length - 1;
    lines += '\n'.repeat(end > 0 ? Math.max(breaks, 1) : breaks) + cells.replace(/[\s,]+/g, ' ');
    [end, owed] = [index + whole.length, cells.split('\n').length - 1];
  }
  return lines;
}

function withoutTitles({ rows: all, spaced }: Table, warnings: ImportWarning[]): Row[] {
  const lastComment = all[all.findIndex((row) => !isComment(row)) - 1] as Row | undefined;
  const rows = all.filter((row) => !isComment(row));
  const width = rows.reduce((most, row) => {
    const count = filled(row).length;
    return count > most && valueCount(row) * 2 >= count ? count : most;
  }, 0);
  const fits = (row: Row): boolean => {
    const count = filled(row).length;
    return count >= width - 1 && (count > 1 || rows.length <= 2) && (!spaced || count <= width);
  };
  const start = rows.findIndex(
    (row, index) => fits(row) && !(isWordy(row) && rows[index + 1] && isWordy(rows[index + 1])),
  );
  if (start < 0) throw new ImportError('the table has no rows of numbers', rows[0]?.line);
  for (const row of rows.splice(0, start))
    if (!spaced && filled(row).length > 1) warnings.push(skipped(row, 'a title above the matrix'));
  // numpy.savetxt writes the header as a comment.
  const isBare = rows[0].cells.every(isValue) && rows.length === width;
  if (!isBare || lastComment?.cells.length !== width) return rows;
  const { line, cells } = lastComment;
  warnings.push({ message: "the comment above the matrix is read as its nodes' names", line });
  return [{ line, cells: cells.with(0, cells[0].replace(/^#\s*/, '')) }, ...rows];
}

/** pandas prints what the row names stand for on a line of its own, under the header. */
const withoutIndexTitle = (rows: Row[]): Row[] =>
  rows[1]?.cells.length === 1 &&
  isWordy(rows[0]) &&
  rows[0].cells.length === rows.length - 1 &&
  !rows[0].cells.includes(rows[1].cells[0])
    ? rows.toSpliced(1, 1)
    : rows;

/** R prints a wide matrix in blocks of columns, each with a header and all the row names. */
function joinBlocks(rows: Row[]): Row[] {
  if (rows.length < 6 || rows[0].cells.length !== rows[1].cells.length - 1) return rows;
  const period =
    rows.findIndex(
      ({ cells }, index) =>
        index > 2 && cells[0] === rows[1].cells[0] && cells.length === rows[index - 1].cells.length + 1,
    ) - 1;
  const repeats = (row: Row, index: number): boolean =>
    index % period === 0 || row.cells[0] === rows[index % period].cells[0];
  if (period < 0 || rows.length % period !== 0 || !rows.every(repeats)) return rows;
  const joined = rows.slice(0, period).map(({ line, cells }) => ({ line, cells: [...cells] }));
  for (let index = period; index < rows.length; index++)
    for (const cell of rows[index].cells.slice(index % period === 0 ? 0 : 1))
      joined[index % period].cells.push(cell);
  return joined;
}

export function withoutBlankColumns(rows: Row[]): Row[] {
  const width = widthOf(rows);
  if (rows.some((row) => filled(row).length === width)) return rows;
  const used = new Array<boolean>(width).fill(false);
  for (const { cells } of rows) cells.forEach((cell, column) => (used[column] ||= cell !== ''));
  if (used.every(Boolean)) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((_, column) => used[column]) }));
}
