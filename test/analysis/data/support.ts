import { load } from '../../../server/src/index';
import type { Random } from '../../support/random';

export type Row = Record<string, string | number>;

export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

export const rowsOf = (count: number, row: (index: number) => Row): Row[] =>
  Array.from({ length: count }, (_, index) => row(index));

export const csv = (rows: readonly Row[], names = Object.keys(rows[0])): string =>
  [names, ...rows.map((row) => names.map((name) => row[name]))]
    .map((cells) => `${cells.join(',')}\n`)
    .join('');

export const study = (text: string, files: Record<string, readonly Row[]>) =>
  load(text, { files: Object.fromEntries(Object.entries(files).map(([name, rows]) => [name, csv(rows)])) });

/** From `a -> b -> c`, with the means of a and b shifted. */
export function chain(random: Random, shiftA = 0, shiftB = 0): Row {
  const a = normal(random) + shiftA;
  const b = a + normal(random) + shiftB;
  return { a, b, c: b + normal(random) };
}
