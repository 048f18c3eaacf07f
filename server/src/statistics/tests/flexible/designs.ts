// The two regressions on the conditions: a quick one, and a thorough one that must confirm any dependence.
import type { Search } from '../../../base/search';
import { multiply, standardise } from './algebra';
import { cells, lines, spline, splineByGroup, steps, surface } from './blocks';
import { designOf, fittedOf, layersOf, residuals, type Block, type Design } from './regression';
import { ranksOf, type Ranks } from './ranks';
import type { Rows } from './rows';

const QUICK_PIECES = 4;
const MOST_PIECES = 100;
/** Beside the cells, a thorough design has about a column for this many rows, up to a limit. */
const ROWS_PER_COLUMN = 5;
const MOST_COLUMNS = 500;
/** The most continuous conditions whose pairs get a surface each, and a product each. */
const MOST_FOR_SURFACES = 4;
const MOST_FOR_PRODUCTS = 8;
/** The most indicators of one variable that get terms of their own. */
const MOST_ADAPTED = 3;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, Math.floor(value)));

/** In place, so that the last bits break no ties. */
function rounded(values: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++) values[i] = Math.round(values[i] * 2 ** 20);
  return values;
}

/** The combinations of the categorical conditions that occur. Without any, there is one. */
export function strataOf(rows: Rows, given: readonly string[]): Search<Ranks> {
  const names = given.filter((name) => !rows.isContinuous(name));
  return rows.remember(['strata', names], function* () {
    let strata: Ranks = { places: new Uint32Array(rows.count), counts: Uint32Array.of(rows.count) };
    for (const name of names) {
      const { places, counts } = yield* rows.ranks(name);
      const codes = new Float64Array(rows.count);
      for (let i = 0; i < codes.length; i++) codes[i] = strata.places[i] * counts.length + places[i];
      strata = yield* ranksOf(codes);
    }
    return strata;
  });
}

export function splineOf(rows: Rows, name: string, pieces: number): Search<Block> {
  return rows.remember(['spline', name, pieces], function* () {
    const [scores] = yield* rows.features(name);
    yield;
    return spline(scores, pieces);
  });
}

function* additive(rows: Rows, given: readonly string[], pieces: number): Search<Block[]> {
  const continuous = given.filter((name) => rows.isContinuous(name));
  const strata = yield* strataOf(rows, given);
  // A spline holds the constant already.
  const blocks =
    strata.counts.length > 1 || continuous.length === 0 ? [cells(strata.places, strata.counts.length)] : [];
  for (const name of continuous) blocks.push(yield* splineOf(rows, name, pieces));
  return blocks;
}

/** Many tests share their conditions. The factor is small, so it is kept for longer than the blocks. */
function* additiveDesign(rows: Rows, given: readonly string[], pieces: number): Search<Design> {
  const blocks = yield* additive(rows, given, pieces);
  const solved = yield* rows.remember(
    ['factor', given, pieces],
    function* () {
      const { factor, rank } = yield* designOf(blocks);
      return { factor: factor.map((row) => row.slice()), rank };
    },
    'dear',
  );
  return { ...solved, layers: layersOf(blocks) };
}

/** A mean for each stratum, and a curve of a few pieces for each continuous condition. */
export function* quickDesign(rows: Rows, given: readonly string[]): Search<Design> {
  const pieces = clamp(rows.count / ROWS_PER_COLUMN / (given.length || 1), 1, QUICK_PIECES);
  return yield* additiveDesign(rows, given, pieces);
}

/** Surfaces for pairs of continuous conditions, and curves within strata, in about `columns` columns. */
function* interactions(rows: Rows, given: readonly string[], columns: number): Search<Block[]> {
  const continuous = given.filter((name) => rows.isContinuous(name));
  const categorical = given.filter((name) => !rows.isContinuous(name));
  const pairs = continuous.flatMap((one, i) => continuous.slice(0, i).map((other) => [one, other]));
  const share = columns / (pairs.length + (categorical.length > 0 ? continuous.length : 0));
  const blocks: Block[] = [];
  const pieces = clamp(Math.sqrt(share), 1, 12);
  if (share >= 1 && continuous.length <= MOST_FOR_PRODUCTS) {
    const isSurface = pieces > 1 && continuous.length <= MOST_FOR_SURFACES;
    const products: Float64Array[] = [];
    for (const [one, other] of pairs) {
      if (isSurface)
        blocks.push(surface(yield* splineOf(rows, one, pieces), yield* splineOf(rows, other, pieces)));
      else products.push(multiply((yield* rows.features(one))[0], (yield* rows.features(other))[0]));
      if (products.length === 2) blocks.push(...lines(products.splice(0)));
      yield;
    }
    blocks.push(...lines(products));
  }
  // Where strata are too many to have a curve each, each categorical condition bends the curves on its own.
  const groupings = [yield* strataOf(rows, given)];
  if (groupings[0].counts.length > share) {
    groupings.pop();
    for (const name of categorical) groupings.push(yield* rows.ranks(name));
  }
  for (const grouping of groupings) {
    const perGroup = share / groupings.length / (grouping.counts.length - 1);
    if (grouping.counts.length === 1 || perGroup < 0.5) continue;
    for (const name of continuous) {
      blocks.push(splineByGroup(grouping, yield* splineOf(rows, name, clamp(perGroup, 1, 20))));
      yield;
    }
  }
  return blocks;
}

/**
 * For conditions of which some are continuous. It has far more terms than prediction would want: what a fit misses of
 * both variables looks like dependence, while a needless term costs only one row's worth of power.
 */
export function* thoroughDesign(
  rows: Rows,
  given: readonly string[],
  tested: readonly string[],
): Search<Design> {
  const continuous = given.filter((name) => rows.isContinuous(name));
  const strata = yield* strataOf(rows, given);
  const columns = Math.min((rows.count - strata.counts.length) / ROWS_PER_COLUMN, MOST_COLUMNS);
  const pieces = clamp(Math.min(Math.sqrt(rows.count), (0.4 * columns) / continuous.length), 2, MOST_PIECES);
  const blocks = yield* additive(rows, given, pieces);
  const pilot = yield* additiveDesign(rows, given, pieces);
  blocks.push(...(yield* interactions(rows, given, 0.4 * columns)));

  // A variable is often a curve of a sum of its causes, the more so on the scale of ranks. So sums get curves too.
  const sumPieces = clamp(0.06 * columns, 1, 20);
  const hasSums = given.length > 1 && sumPieces > 1;
  const rests: Float64Array[] = [];
  for (const name of tested) {
    for (const feature of (yield* rows.features(name)).slice(0, MOST_ADAPTED)) {
      const { rest } = yield* residuals(pilot, feature);
      rests.push(rest);
      if (hasSums) blocks.push(spline(standardise(fittedOf(feature, rest)), sumPieces));
    }
  }
  if (hasSums) {
    const raw: Float64Array[] = [];
    for (const name of continuous) raw.push(yield* rows.standardised(name));
    const linear = yield* designOf([cells(strata.places, strata.counts.length), ...lines(raw)]);
    for (const name of tested.filter((each) => rows.isContinuous(each))) {
      const values = yield* rows.standardised(name);
      const sum = fittedOf(values, (yield* residuals(linear, values)).rest);
      blocks.push(spline(yield* rows.scoresOf(yield* ranksOf(rounded(sum))), sumPieces));
    }
  }

  const stepCount = clamp((0.15 * columns) / continuous.length / rests.length, 0, 3);
  for (const name of stepCount > 0 ? continuous : []) {
    const ranks = yield* rows.ranks(name);
    blocks.push(steps(ranks, rests, stepCount, Math.floor(ranks.counts.length / pieces)));
    yield;
  }
  return yield* designOf(blocks);
}
