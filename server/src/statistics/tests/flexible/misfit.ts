// Whether the quick regression misses enough to matter. A product of residuals is biased only by what the fits of both
// variables miss (Shah and Peters 2020), and in a large table the means of residuals in fine cells put a limit on that.
import type { Search } from '../../../base/search';
import type { Rest } from './aspects';
import { splineOf, strataOf } from './designs';
import type { Rows } from './rows';

/** With fewer, noise alone hides a misfit that matters. */
const FEWEST_ROWS = 10_000;
/** Rare events need the variances of the thorough regression. See `FEWEST_EXPECTED` in aspects.ts. */
const FEWEST_EXPECTED = 1000;
/** A grid over more continuous conditions is too coarse, and grids over their pairs miss a product of three. */
const MOST_CONDITIONS = 2;
const BINS_ALONE = 30;
const BINS_IN_A_PAIR = 12;
/** In standard errors of the test's statistic. */
const MOST_BIAS = 1 / 3;

interface Grid {
  readonly cells: Uint32Array;
  readonly size: number;
}

function refined({ cells, size }: Grid, bins: Uint16Array, count: number): Grid {
  const finer = new Uint32Array(cells.length);
  for (let i = 0; i < finer.length; i++) finer[i] = cells[i] * count + bins[i];
  return { cells: finer, size: size * count };
}

/** Within each stratum, the cells of these continuous conditions. */
function* gridOf(rows: Rows, given: readonly string[], names: readonly string[]): Search<Grid> {
  const { places, counts } = yield* strataOf(rows, given);
  let grid: Grid = { cells: places, size: counts.length };
  for (const name of names) {
    const { layers, size } = yield* splineOf(rows, name, names.length === 1 ? BINS_ALONE : BINS_IN_A_PAIR);
    grid = refined(grid, layers[0].at, size);
  }
  return grid;
}

function countsOf({ cells, size }: Grid): Uint32Array {
  const counts = new Uint32Array(size);
  for (let i = 0; i < cells.length; i++) counts[cells[i]]++;
  return counts;
}

/** For each cell, the sum of its values and then that of their squares. */
function sumsOf({ cells, size }: Grid, values: Float64Array): Float64Array {
  const sums = new Float64Array(2 * size);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] << 1;
    const value = values[i];
    sums[cell] += value;
    sums[cell | 1] += value * value;
  }
  return sums;
}

/** The sum of squares that the means of the cells explain, less what noise would, and the variance of that. */
function explained(counts: Uint32Array, sums: Float64Array): { excess: number; variance: number } {
  let [excess, variance] = [0, 0];
  for (const [cell, count] of counts.entries()) {
    if (count === 0) continue;
    const squares = sums[2 * cell + 1];
    excess += (sums[2 * cell] ** 2 - squares) / count;
    variance += 2 * (squares / count) ** 2;
  }
  return { excess, variance };
}

/** `rank` is that of the quick regression, which has already taken so much of the noise from the cells. */
export function* missesLittle(
  rows: Rows,
  given: readonly string[],
  rests: readonly Rest[],
  rank: number,
): Search<boolean> {
  const continuous = given.filter((name) => rows.isContinuous(name));
  const [a, b] = rests.map(({ means }) => Math.max(...means.map(({ kurtosis }) => kurtosis)));
  if (rows.count < Math.max(FEWEST_ROWS, a * b * FEWEST_EXPECTED) || continuous.length > MOST_CONDITIONS)
    return false;
  const tallies = rests.map(({ means, spreads }) =>
    [...means, ...spreads].map(({ values }) => ({ values, excess: 0, variance: 0 })),
  );
  for (const [i, one] of continuous.entries()) {
    for (const other of continuous.slice(0, i + 1)) {
      const grid = yield* gridOf(rows, given, [...new Set([one, other])]);
      const counts = countsOf(grid);
      for (const tally of tallies.flat()) {
        const { excess, variance } = explained(counts, sumsOf(grid, tally.values));
        tally.excess += excess;
        tally.variance += variance;
        yield;
      }
    }
  }
  const [mostOfA, mostOfB] = tallies.map((each) =>
    Math.max(...each.map(({ excess, variance }) => Math.max(0, excess + rank) + 2 * Math.sqrt(variance))),
  );
  return Math.sqrt((mostOfA * mostOfB) / rows.count) <= MOST_BIAS;
}
