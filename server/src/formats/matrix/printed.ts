/** Turns a matrix as NumPy or R prints it into the table that they would save. */
import { ImportError } from '../import/reader';
import { isNumber, readTable, type Row, type Table, truthOf } from '../table/table';

/** Also what stands in a value's place, so that `NA` is reported and not taken for a name. */
export const isValue = (cell: string): boolean =>
  isNumber(cell) ||
  truthOf(cell) !== undefined ||
  /^(#[a-z/0]+[!?]|[-.–—]|n\/?a|nan|null|none|-?inf|#n\/a)$/i.test(cell);

export const valueTable = (text: string): Table =>
  readTable(unprint(text), ({ rows }) =>
    rows.reduce((sum, row) => sum + row.cells.filter(isValue).length, 0),
  );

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

/** R prints a wide matrix in blocks of columns, each with a header and all the row names. */
export function joinBlocks(rows: Row[]): Row[] {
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
