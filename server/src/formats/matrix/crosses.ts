/** A spreadsheet that marks each edge with `x`, which is also a common name of a node. */
import { firstCell, type Row, type Table } from '../table/table';

const HEADER_DEPTH = 40;
const CROSS = /^x$/i;
const CROSS_OR_NOTHING = /^[-x0]?$/i;

/** With 1 for each `x`, if the rows and the columns have names and nothing else marks an edge. */
export function withCrossesAsOnes(table: Table): Table {
  const { rows } = table;
  for (const [index, header] of rows.slice(0, HEADER_DEPTH).entries()) {
    const titles = header.cells.map((cell) => cell.toLowerCase());
    const names = new Set(titles.slice(1));
    const after = rows.findIndex((row, at) => at > index && !names.has(labelOf(row)));
    const body = new Set(rows.slice(index + 1, after < 0 ? undefined : after));
    const labels = new Set([...body].map(labelOf));
    const ofNode = titles.map((title, column) => column > 0 && labels.has(title));
    const holdsCrosses = ({ cells }: Row): boolean =>
      cells.every((cell, column) => !ofNode[column] || CROSS_OR_NOTHING.test(cell));
    if (labels.size < 2 || ![...body].every(holdsCrosses)) continue;
    return { ...table, rows: rows.map((row) => (body.has(row) ? withOnes(row) : row)) };
  }
  return table;
}

const labelOf = (row: Row): string => firstCell(row).toLowerCase();

function withOnes({ line, cells }: Row): Row {
  const label = cells.findIndex((cell) => cell !== '');
  return { line, cells: cells.map((cell, column) => (column > label && CROSS.test(cell) ? '1' : cell)) };
}
