// Allowing for the number of tests.
import { normalQuantile } from './distributions';

/** Holm's adjusted p-values, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = new Array<number>(ps.length);
  let largest = 0;
  [...ps.keys()]
    .sort((i, j) => ps[i] - ps[j])
    .forEach((index, place) => {
      largest = Math.max(largest, Math.min(1, (ps.length - place) * ps[index]));
      adjusted[index] = largest;
    });
  return adjusted;
}

const POWER = 0.8;

/** The correlation that a two-sided test at level `alpha` finds four times in five. */
export const detectableEffect = (rows: number, alpha: number): number =>
  rows <= 3 ? 1 : Math.tanh((normalQuantile(POWER) - normalQuantile(alpha / 2)) / Math.sqrt(rows - 3));
