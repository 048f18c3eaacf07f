// What a regression leaves of two variables, and the three aspects in which those rests may be related.
import type { Search } from '../../../base/search';
import type { TestResult } from '../../sample';
import { dot, NOTHING_LEFT, orthonormalise, scale, squares } from './algebra';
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
  /** The fit of its squares, as `coordinates`. */
  readonly variance?: Float64Array;
}

type Tailed = Feature & { readonly kurtosis: number };

export interface Rest {
  /** None if the conditions determine the variable. */
  readonly means: readonly Tailed[];
  /** One for a continuous variable: what the conditions leave of the size of its residual. */
  readonly spreads: readonly Feature[];
  /** The largest share of a feature's variance that the conditions leave. */
  readonly share: number;
}

function kurtosisOf(values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const square = values[i] * values[i];
    sum += square * square;
  }
  return sum / values.length;
}

/** Scales `rest` in place, and fills `sizes` with its absolute values less `lean` times itself. */
function scaleAndFillSizes(rest: Float64Array, factor: number, sizes: Float64Array, lean: number): void {
  for (let i = 0; i < sizes.length; i++) {
    const value = rest[i] * factor;
    rest[i] = value;
    sizes[i] = Math.abs(value) - lean * value;
  }
}

function* featureOf(values: Float64Array, design?: Design): Search<Feature> {
  return { values, variance: design && (yield* coordinates(design, squares(values))) };
}

const valuesOf = (features: readonly Feature[]): Float64Array[] => features.map(({ values }) => values);

export function* restOf(
  rows: Rows,
  name: string,
  design: Design,
  fitsVariance: boolean,
  allocate = (length: number): Float64Array => new Float64Array(length),
): Search<Rest> {
  const varianceDesign = fitsVariance ? design : undefined;
  const features = yield* rows.features(name);
  if (rows.isContinuous(name) && (yield* rows.ranks(name)).counts.length > 2) {
    const { rest, powers } = yield* residuals(design, features[0], allocate(rows.count));
    const share = powers.squares / rows.count;
    if (share < NOTHING_LEFT) return { means: [], spreads: [], share: 0 };
    // The sizes lose their part along the rest now, since the design holds none of that.
    const sizes = allocate(rows.count);
    scaleAndFillSizes(rest, 1 / Math.sqrt(share), sizes, powers.signedSquares / powers.squares);
    const kurtosis = powers.fourths / powers.squares / share;
    const means = [{ ...(yield* featureOf(rest, varianceDesign)), kurtosis }];
    const left = (yield* residuals(design, sizes, sizes)).powers.squares / rows.count;
    if (left < NOTHING_LEFT) return { means, spreads: [], share };
    return { means, spreads: [yield* featureOf(scale(sizes, 1 / Math.sqrt(left)), varianceDesign)], share };
  }
  const means: Tailed[] = [];
  let share = 0;
  for (const feature of features) {
    const { rest } = yield* residuals(design, feature, allocate(rows.count));
    const left = orthonormalise(rest, valuesOf(means));
    if (left > 0) means.push({ ...(yield* featureOf(rest, varianceDesign)), kurtosis: kurtosisOf(rest) });
    share = Math.max(share, left);
  }
  return { means, spreads: [], share };
}

/** The features of the conditions, along which a slope may change. */
function modifiersOf(rows: Rows, given: readonly string[]): Search<Tailed[]> {
  return rows.remember(['modifiers', given.map((name) => rows.featureKey(name))], function* () {
    const modifiers: Tailed[] = [];
    for (const name of given) {
      for (const feature of yield* rows.features(name)) {
        if (modifiers.length === MOST_SLOPES) break;
        const values = feature.slice();
        if (orthonormalise(values, valuesOf(modifiers)) > 0)
          modifiers.push({ values, kurtosis: kurtosisOf(values) });
        yield;
      }
    }
    return modifiers;
  });
}

/** Undefined if the two rests are one and the same. */
export function* testAspects(
  rows: Rows,
  given: readonly string[],
  [a, b]: readonly Rest[],
  freeRows: number,
  tolerance: number,
): Search<TestResult | undefined> {
  const times = (xs: readonly Feature[], ys: readonly Feature[]): Product[] =>
    xs.flatMap((x) =>
      ys.map((y) => ({
        x: x.values,
        y: y.values,
        floor: Math.max(
          LEAST_VARIANCE,
          x.variance && y.variance ? dot(x.variance, y.variance) / rows.count : 0,
        ),
      })),
    );
  const mean = times(a.means, b.means);
  const kurtoses = a.means.flatMap((x) => b.means.map((y) => x.kurtosis * y.kurtosis));
  const spread = [...times(a.spreads, b.means), ...times(a.means, b.spreads), ...times(a.spreads, b.spreads)];
  const slope = (yield* modifiersOf(rows, given))
    .flatMap(({ values, kurtosis }) =>
      mean
        .filter((_, index) => kurtoses[index] * kurtosis * FEWEST_EXPECTED <= rows.count)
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
    if (aspect === 'mean' && mean.length === 1 && 1 - score.effect ** 2 < NOTHING_LEFT) return undefined;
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
