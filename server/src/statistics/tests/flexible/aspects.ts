// What a regression leaves of two variables, and the three aspects in which those rests may be related.
import type { Search } from '../../../base/search';
import type { TestResult } from '../../sample';
import { dot, orthonormalise, squares } from './algebra';
import { coordinates, residuals, type Design } from './regression';
import type { Rows } from './rows';
import { scoreTest, type Product, type Score } from './score';

/** The shares of alpha. An aspect that does not apply leaves its share to the others. */
const SHARES = { mean: 0.6, spread: 0.2, slope: 0.2 };
/** Above this p-value no aspect stands out, and the effect reported is that of the mean. */
const NOTABLE = 0.05;
/** The least variance of a product, where independent residuals of constant variance give 1. */
const LEAST_VARIANCE = 0.5;
const MOST_SLOPES = 32;
/** For indicators, the rows over the product of the kurtoses are about the count expected in the rarest cell. */
const FEWEST_EXPECTED = 2;

/** A score from ranks misses the true score with a variance of about this over the rows. */
const RANK_ERROR = 2.5;

interface Feature {
  /** With mean 0 and mean square 1. */
  readonly values: Float64Array;
  readonly kurtosis: number;
  /** The fit of its squares, as `coordinates`. */
  readonly variance?: Float64Array;
}

export interface Rest {
  /** None if the conditions determine the variable. */
  readonly means: readonly Feature[];
  /** One for a continuous variable: what the conditions leave of the size of its residual. */
  readonly spreads: readonly Feature[];
  /** The largest share of a feature's variance that the conditions leave. */
  readonly share: number;
}

function* featureOf(values: Float64Array, design?: Design): Search<Feature> {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i] * values[i] * values[i];
  const variance = design && (yield* coordinates(design, squares(values)));
  return { values, kurtosis: sum / values.length, variance };
}

const valuesOf = (features: readonly Feature[]): Float64Array[] => features.map(({ values }) => values);

export function* restOf(rows: Rows, name: string, design: Design, fitsVariance: boolean): Search<Rest> {
  const varianceDesign = fitsVariance ? design : undefined;
  const means: Feature[] = [];
  const spreads: Feature[] = [];
  let share = 0;
  for (const feature of yield* rows.features(name)) {
    const rest = yield* residuals(design, feature);
    const left = orthonormalise(rest, valuesOf(means));
    if (left > 0) means.push(yield* featureOf(rest, varianceDesign));
    share = Math.max(share, left);
  }
  if (means.length > 0 && rows.isContinuous(name) && (yield* rows.ranks(name)).counts.length > 2) {
    const sizes = means[0].values.slice();
    for (let i = 0; i < sizes.length; i++) sizes[i] = Math.abs(sizes[i]);
    const rest = yield* residuals(design, sizes);
    if (orthonormalise(rest, valuesOf(means)) > 0) spreads.push(yield* featureOf(rest, varianceDesign));
  }
  return { means, spreads, share };
}

/** The features of the conditions, along which a slope may change. */
function modifiersOf(rows: Rows, given: readonly string[]): Search<Feature[]> {
  return rows.remember(['modifiers', given.map((name) => rows.featureKey(name))], function* () {
    const modifiers: Feature[] = [];
    for (const name of given) {
      for (const feature of yield* rows.features(name)) {
        if (modifiers.length === MOST_SLOPES) break;
        const values = feature.slice();
        if (orthonormalise(values, valuesOf(modifiers)) > 0) modifiers.push(yield* featureOf(values));
        yield;
      }
    }
    return modifiers;
  });
}

export function* testAspects(
  rows: Rows,
  given: readonly string[],
  [a, b]: readonly Rest[],
  freeRows: number,
  tolerance: number,
): Search<TestResult> {
  const times = (xs: readonly Feature[], ys: readonly Feature[]): (Product & { kurtosis: number })[] =>
    xs.flatMap((x) =>
      ys.map((y) => ({
        x: x.values,
        y: y.values,
        floor: Math.max(
          LEAST_VARIANCE,
          x.variance && y.variance ? dot(x.variance, y.variance) / rows.count : 0,
        ),
        kurtosis: x.kurtosis * y.kurtosis,
      })),
    );
  const mean = times(a.means, b.means);
  const spread = [...times(a.spreads, b.means), ...times(a.means, b.spreads), ...times(a.spreads, b.spreads)];
  const slope = (yield* modifiersOf(rows, given))
    .flatMap(({ values, kurtosis }) =>
      mean
        .filter((product) => product.kurtosis * kurtosis * FEWEST_EXPECTED <= rows.count)
        .map((product) => ({ ...product, modifier: values })),
    )
    .slice(0, MOST_SLOPES);
  const products = { mean, spread, slope };
  const aspects = (['mean', 'spread', 'slope'] as const).filter((aspect) => products[aspect].length > 0);
  const allShares = aspects.reduce((sum, aspect) => sum + SHARES[aspect], 0);
  const dimension = Math.min(a.means.length, b.means.length);
  const scores: (Score & Pick<TestResult, 'aspect'>)[] = [];
  for (const aspect of aspects) {
    const score = yield* scoreTest(
      products[aspect],
      aspect === 'spread' ? 1 : dimension,
      freeRows,
      tolerance,
    );
    scores.push({ ...score, aspect, p: Math.min(1, (score.p * allShares) / SHARES[aspect]) });
  }
  const [best] = scores.toSorted(
    (one, other) => one.p - other.p || Math.abs(other.effect) - Math.abs(one.effect),
  );
  const shown = best.p <= NOTABLE ? best : scores[0];
  const { effect, aspect } = shown;
  // The error of ranks weakens a correlation, so the limit that is further from 0 moves out by as much.
  const [blurA, blurB] = [a, b].map(
    ({ spreads, share }) => (spreads.length * RANK_ERROR) / (rows.count * share),
  );
  const stretch = Math.sqrt((1 + blurA) * (1 + blurB));
  const limits = shown.interval();
  const low = Math.max(-1, Math.min(limits.low, limits.low * stretch));
  const high = Math.min(1, Math.max(limits.high, limits.high * stretch));
  return { kind: 'tested', rows: rows.count, effect, low, high, p: best.p, aspect };
}
