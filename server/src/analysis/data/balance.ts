import type { Column, Sample } from '../../statistics/sample';
import { GROUP, SECOND_GROUP } from './tables';

/**
 * The complete rows of a two-by-two design, with one cell thinned so that the two experiments are unrelated. A graph
 * speaks of experiments that were assigned independently, and would otherwise be blamed for the design. The rows that
 * stay are spread evenly over the sorted values of the conditions, so their order in the file does not matter.
 */
export function balanced(sample: Sample, given: readonly string[]): Sample {
  const conditions = given.map((name) => sample.column(name).values);
  const [first, second] = [GROUP, SECOND_GROUP].map((name) => sample.column(name).values);
  const cells: number[][] = [[], [], [], []];
  for (let row = 0; row < sample.rows; row++)
    if (conditions.every((values) => !Number.isNaN(values[row])))
      cells[first[row] + 2 * second[row]].push(row);

  const sizes = cells.map(({ length }) => length);
  const [alike, unlike] = [sizes[0] * sizes[3], sizes[1] * sizes[2]];
  if (alike !== unlike) {
    const [x, y] = alike > unlike ? [0, 3] : [1, 2];
    const cell = sizes[x] >= sizes[y] ? x : y;
    const kept = Math.round((sizes[cell] * Math.min(alike, unlike)) / Math.max(alike, unlike));
    const sorted = cells[cell].sort((a, b) => conditions.reduce((order, of) => order || of[a] - of[b], 0));
    cells[cell] = Array.from(
      { length: kept },
      (_, i) => sorted[Math.floor(((i + 0.5) * sorted.length) / kept)],
    );
  }
  const rows = cells.flat();
  const columns = new Map(
    [GROUP, SECOND_GROUP, ...given].map((name): [string, Column] => {
      const column = sample.column(name);
      return [name, { ...column, values: Float64Array.from(rows, (row) => column.values[row]) }];
    }),
  );
  return { rows: rows.length, column: (name) => columns.get(name)! };
}
