// Missing values. A test uses the rows that are complete for its own columns.
import { meanOf } from './linear/cross-products';
import type { Column, Sample } from './sample';

export const hasGaps = ({ values }: Column): boolean => !Number.isFinite(meanOf(values));

/** The rows in which all these columns have a value. */
export function rowsWithValues(sample: Sample, names: readonly string[]): Uint32Array {
  const rows = new Uint32Array(sample.rows);
  const columns = names.map((name) => sample.column(name).values);
  let count = 0;
  for (let row = 0; row < rows.length; row++) {
    let column = 0;
    while (column < columns.length && Number.isFinite(columns[column][row])) column++;
    if (column === columns.length) rows[count++] = row;
  }
  return rows.slice(0, count);
}

export function valuesAt(values: Float64Array, rows: Uint32Array): Float64Array {
  const result = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) result[i] = values[rows[i]];
  return result;
}
