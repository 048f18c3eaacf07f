// The linear test: Fisher's z of a partial correlation. A column with more than two categories enters as indicators,
// and is tested by Pillai's trace. An invariance is also tested for a change of slope and of spread.
import type { Search } from '../../base/search';
import { hasGaps } from '../gaps';
import { completeRows } from '../linear/complete';
import { CrossProducts, meanOf } from '../linear/cross-products';
import { correlation, NEGLIGIBLE, Regression, vectorsOf, widthOf } from '../linear/regression';
import {
  type Column,
  type Hypothesis,
  type Sample,
  type TestResult,
  type Untestable,
  untestable,
} from '../sample';
import { scaledFTail, Z_95 } from './distributions';

type Estimate = Pick<TestResult, 'effect' | 'low' | 'high' | 'p'>;
type Vectors = readonly Float64Array[];

const MOST_VECTORS = 200;
/** How an invariance's chance of a false alarm is shared out. */
const SHARES = { mean: 3, slope: 1, spread: 1 } as const;

const widthOfAll = (columns: readonly Column[]): number =>
  columns.reduce((sum, column) => sum + widthOf(column), 0);

/** Works out the sums for the tests that use all the rows. */
export function* prepareLinearTests(sample: Sample, hypotheses: readonly Hypothesis[]): Search<void> {
  const groups: Vectors[] = [];
  for (const { a, b, given } of hypotheses) {
    const columns = [a, b, ...given].map((name) => sample.column(name));
    if (!columns.some(hasGaps) && widthOfAll(columns) <= MOST_VECTORS)
      groups.push(columns.flatMap(vectorsOf));
    yield;
  }
  yield* completeRows(sample, []).products.prepare(groups);
}

export function* linearTest(
  sample: Sample,
  hypothesis: Hypothesis,
  tolerance: number,
): Search<TestResult | Untestable> {
  const { a, b, given, isInvariance } = hypothesis;
  const names = [a, b, ...given];
  const complete = completeRows(sample, names);
  const { rows, products } = complete;
  const columns = names.map((name) => complete.column(name));
  const width = widthOfAll(columns);
  if (width > MOST_VECTORS) return untestable('it has too many conditions or categories for the linear test');
  if (rows < width + 2) return untestable(`it needs ${width + 2} complete rows, and has ${rows}`);

  const [left, right, ...rest] = columns.map(vectorsOf);
  const conditions = rest.flat();
  const regression = yield* Regression.of(products, conditions, [...left, ...right]);
  for (const [name, vectors] of [
    [a, left],
    [b, right],
  ] as const) {
    if (regression.directions(vectors).length > 0) continue;
    if (vectors.some((vector) => regression.varies(vector)))
      return untestable(`${name} is an exact linear function of the conditions`);
    return untestable(
      isInvariance && vectors === right ? 'only one regime has complete rows' : `${name} is constant`,
    );
  }
  const mean = estimate(regression, left, right, tolerance);
  if (!mean) return untestable(`${a} and ${b} have an exact linear relation`);
  if (!isInvariance) return { kind: 'tested', rows, aspect: 'mean', ...mean };

  const [regime] = right;
  const shifted = [...conditions, regime];
  const slopes = conditions.map((vector) => {
    const centre = meanOf(vector);
    return vector.map((value, row) => (value - centre) * regime[row]);
  });
  // These vectors serve one test, so their sums are not kept with the sample's.
  const own = new CrossProducts();
  const found: [TestResult['aspect'], Estimate | undefined][] = [['mean', mean]];
  if (slopes.length > 0)
    found.push([
      'slope',
      estimate(yield* Regression.of(own, shifted, [...left, ...slopes]), left, slopes, tolerance),
    ]);
  if (columns[0].type === 'continuous') {
    const sizes = (yield* Regression.of(products, shifted, left)).residuals(left[0]).map(Math.abs);
    found.push([
      'spread',
      estimate(yield* Regression.of(own, conditions, [sizes, regime]), [sizes], right, tolerance),
    ]);
  }
  // Bonferroni's bound, with weights, gives one p-value for all aspects.
  const total = found.reduce((sum, [aspect, each]) => sum + (each ? SHARES[aspect] : 0), 0);
  const [strongest] = found
    .flatMap(([aspect, each]) =>
      each ? [{ ...each, aspect, p: Math.min(1, (each.p * total) / SHARES[aspect]) }] : [],
    )
    .sort((x, y) => x.p - y.p || Math.abs(y.effect) - Math.abs(x.effect));
  return { kind: 'tested', rows, ...strongest };
}

/** With this many degrees of freedom, t is normal to seven places, and a small tail keeps its digits. */
function normalTail(z: number): number {
  const tail = scaledFTail(z * z, 1, 1e7) / 2;
  return z < 0 ? 1 - tail : tail;
}

/** The dependence that the conditions leave between two sets of vectors, unless there is no chance in it to test. */
function estimate(
  regression: Regression,
  left: Vectors,
  right: Vectors,
  tolerance: number,
): Estimate | undefined {
  const [xs, ys] = [regression.directions(left), regression.directions(right)];
  const correlations = xs.flatMap((x) => ys.map((y) => correlation(x, y)));
  const trace = correlations.reduce((sum, r) => sum + r * r, 0);
  const most = Math.min(xs.length, ys.length);
  const free = left[0].length - regression.rank - 1;
  const residualDegrees = most * (free - Math.max(xs.length, ys.length));
  if (free < 3 || residualDegrees < 1 || !(trace < most * (1 - NEGLIGIBLE))) return undefined;

  const error = 1 / Math.sqrt(most * (free - 2));
  const allowed = Math.atanh(tolerance);
  if (correlations.length === 1) {
    const [effect] = correlations;
    const z = Math.atanh(effect);
    const p = normalTail((Math.abs(z) - allowed) / error) + normalTail((Math.abs(z) + allowed) / error);
    return { effect, low: Math.tanh(z - Z_95 * error), high: Math.tanh(z + Z_95 * error), p: Math.min(1, p) };
  }

  // The effect is the root mean square of the canonical correlations, less what chance adds with each degree of freedom.
  const z = Math.atanh(Math.sqrt(trace / most));
  const chance = (correlations.length - 1) * error ** 2;
  const size = (value: number): number => Math.tanh(Math.sqrt(Math.max(0, Math.max(0, value) ** 2 - chance)));
  const p = scaledFTail((residualDegrees * trace) / (most - trace), correlations.length, residualDegrees);
  const beyond = tolerance > 0 ? normalTail((z - Math.sqrt(allowed ** 2 + chance)) / error) : 0;
  return {
    effect: size(z),
    low: size(z - Z_95 * error),
    high: size(Math.max(z, Math.sqrt(chance)) + Z_95 * error),
    p: Math.max(p, beyond),
  };
}
