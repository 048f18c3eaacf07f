// What a plot shows of one test: the two variables, less what the conditions explain of each.
import type { Search } from '../../base/search';
import type { Evidence } from '../../protocol/data';
import { completeRows } from '../linear/complete';
import { CrossProducts, meanOf } from '../linear/cross-products';
import { indicator, Regression, vectorsOf, widthOf } from '../linear/regression';
import type { Column, Hypothesis, Sample } from '../sample';

const MOST_POINTS = 1500;
const MOST_BINS = 30;
/** The most regressors that one condition gives. */
const WIDEST = 60;
/** The share of rows at each end that may fall outside the bins. They count in the outermost ones. */
const OUTLYING = 0.005;

export function* evidenceOf(sample: Sample, { a, b, given }: Hypothesis): Search<Evidence> {
  const complete = completeRows(sample, [a, b, ...given]);
  const [x, y, ...conditions] = [a, b, ...given].map((name) => complete.column(name));
  const regressors = regressorsOf(conditions, complete.rows);
  const products = new CrossProducts();
  function* leftOf(values: Float64Array): Search<Float64Array> {
    return given.length === 0
      ? values
      : (yield* Regression.of(products, regressors, [values])).residuals(values);
  }

  if (x.type === 'continuous' && y.type === 'continuous')
    return { kind: 'residuals', x: thinned(yield* leftOf(x.values)), y: thinned(yield* leftOf(y.values)) };
  if (x.type === 'continuous') return distributions('a', yield* leftOf(x.values), y);
  if (y.type === 'continuous') return distributions('b', yield* leftOf(y.values), x);

  const observed = x.levels.map(() => y.levels.map(() => 0));
  x.values.forEach((level, row) => observed[level][y.values[row]]++);
  const expected: number[][] = [];
  for (const level of x.levels.keys()) {
    // Each row adds its chance of this level, given its conditions, to the category of `b` that it has.
    const has = indicator(x.values, level);
    const residuals = (yield* Regression.of(products, regressors, [has])).residuals(has);
    const sums = y.levels.map(() => 0);
    y.values.forEach((other, row) => (sums[other] += has[row] - residuals[row]));
    expected.push(sums.map((sum) => Math.max(0, sum)));
  }
  return { kind: 'counts', levels: [x.levels, y.levels], observed, expected };
}

/** Rows at even steps, so that the same table gives the same picture. */
function thinned(values: Float64Array): number[] {
  const length = Math.min(MOST_POINTS, values.length);
  return Array.from({ length }, (_, i) => values[Math.floor((i * values.length) / length)]);
}

function quantiles(values: Float64Array, shares: readonly number[]): number[] {
  const sorted = thinned(values).sort((p, q) => p - q);
  return shares.map((share) => sorted[Math.round(share * (sorted.length - 1))] ?? 0);
}

/** Cells of the categorical conditions, and a line that may bend at each quartile of a continuous one. */
function regressorsOf(conditions: readonly Column[], rows: number): Float64Array[] {
  const categorical = conditions.filter(
    (column) => column.type === 'categorical' && widthOf(column) <= WIDEST,
  );
  const cells = categorical.reduce((count, { levels }) => count * levels.length, 1);
  const regressors: Float64Array[] = [];
  if (cells > Math.min(WIDEST, rows / 5)) regressors.push(...categorical.flatMap(vectorsOf));
  else {
    const cellOf = new Float64Array(rows).map((_, row) =>
      categorical.reduce((cell, { levels, values }) => cell * levels.length + values[row], 0),
    );
    for (let cell = 1; cell < cells; cell++) regressors.push(indicator(cellOf, cell));
  }
  for (const { values } of conditions.filter(({ type }) => type === 'continuous')) {
    const bends = rows >= 40 * conditions.length ? quantiles(values, [0.25, 0.5, 0.75]) : [];
    regressors.push(values, ...bends.map((bend) => values.map((value) => Math.max(0, value - bend))));
  }
  return regressors;
}

function distributions(of: 'a' | 'b', values: Float64Array, by: Column): Evidence {
  const bins = Math.min(MOST_BINS, Math.max(5, Math.round(2 * Math.cbrt(values.length))));
  const [low, high] = quantiles(values, [OUTLYING, 1 - OUTLYING]);
  const step = (high - low || Math.abs(meanOf(values)) || 1) / bins;
  const counts = by.levels.map(() => new Array<number>(bins).fill(0));
  values.forEach((value, row) => {
    counts[by.values[row]][Math.max(0, Math.min(bins - 1, Math.floor((value - low) / step)))]++;
  });
  const groups = by.levels.flatMap((level, place) => {
    const rows = counts[place].reduce((sum, count) => sum + count);
    return rows > 0 ? [{ level, rows, shares: counts[place].map((count) => count / rows) }] : [];
  });
  return {
    kind: 'distributions',
    of,
    edges: Array.from({ length: bins + 1 }, (_, i) => low + i * step),
    groups,
  };
}
