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
    const keys = sortKeys(
      given.map((name) => sample.column(name)),
      cells,
    );
    const sorted = cells[cell].sort((a, b) => keys.reduce((order, of) => order || of[a] - of[b], 0));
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

/**
 * Categories go by their counts in the four cells, and then by their least value of each continuous condition, so
 * that renaming one does not change which rows stay. Only those that tie on all of these go by name.
 */
function sortKeys(conditions: readonly Column[], cells: readonly (readonly number[])[]): Float64Array[] {
  const continuous = conditions.filter(({ type }) => type === 'continuous');
  return conditions.map(({ type, values, levels }) => {
    if (type === 'continuous') return values;
    const profiles = levels.map(() => [...cells.map(() => 0), ...continuous.map(() => Number.MAX_VALUE)]);
    for (const [cell, rows] of cells.entries())
      for (const row of rows) {
        const profile = profiles[values[row]];
        profile[cell]++;
        for (const [i, other] of continuous.entries())
          profile[cells.length + i] = Math.min(profile[cells.length + i], other.values[row]);
      }
    const places = new Float64Array(levels.length);
    [...levels.keys()]
      .sort((a, b) => profiles[a].reduce((order, value, i) => order || value - profiles[b][i], 0))
      .forEach((level, place) => (places[level] = place));
    return values.map((level) => places[level]);
  });
}
