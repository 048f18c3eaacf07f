// The default test: a generalised covariance measure (Shah and Peters 2020). Each variable is regressed on the
// conditions (designs.ts), and products of the residuals (aspects.ts) are tested for a mean of 0 (score.ts).
import { keyText } from '../../../base/memo';
import type { Search } from '../../../base/search';
import { type Hypothesis, type Sample, type TestResult, type Untestable, untestable } from '../../sample';
import { cholesky, dot, NOTHING_LEFT, squares, triangle } from './algebra';
import { restOf, testAspects, type Rest } from './aspects';
import { quickDesign, strataOf, thoroughDesign } from './designs';
import { missesLittle } from './misfit';
import { FEWEST_IN_CATEGORY, Rows } from './rows';
import { Scratch } from './scratch';

/** Beyond the terms of the regression. */
const FEWEST_FREE_ROWS = 10;
const MOST_STRATA = 1500;
/** A p-value of the quick regression up to this, or up to alpha, is replaced by that of the thorough one, unless it misses little. */
const SUSPECT = 0.05;
/** One up to this is always replaced, since it may refute a graph that has many tests. */
const STRONG = 0.001;
/** If the conditions leave less than this share of both variables, the rests may be only the errors of the two fits. */
const LEAST_SHARE = 1e-3;

const determined = (name: string, given: readonly string[]): Untestable =>
  untestable(`${name} is determined by ${given.join(', ')}`);
const tooFew = ({ count }: Rows): Untestable =>
  untestable(
    count === 0 ? 'no row is complete' : `${count} complete ${count === 1 ? 'row is' : 'rows are'} too few`,
  );

/** Ranks would hide a linear relation among three or more columns, so this looks at the values. */
function* exactRelation(
  rows: Rows,
  given: readonly string[],
  tested: readonly string[],
): Search<Untestable | undefined> {
  // The codes of three or more categories mean nothing, so such a column enters as indicators, and is not judged here.
  const nominal: string[] = [];
  for (const name of [...given, ...tested])
    if (!rows.isContinuous(name) && (yield* rows.ranks(name)).counts.length > 2) nominal.push(name);
  const judged = tested.filter((name) => !nominal.includes(name));
  const vectors: { name: string; key: string; index: number }[] = [];
  for (const name of [...given, ...tested.filter((each) => nominal.includes(each)), ...judged]) {
    const width = nominal.includes(name) ? (yield* rows.features(name)).length : 1;
    for (let index = 0; index < width; index++)
      vectors.push({ name, index, key: keyText([rows.featureKey(name), index]) });
  }
  function* valuesOf({ name, index }: (typeof vectors)[number]): Search<Float64Array> {
    return nominal.includes(name) ? (yield* rows.features(name))[index] : yield* rows.standardised(name);
  }
  const correlations = triangle(vectors.length);
  for (const [i, row] of correlations.entries()) {
    for (let j = 0; j <= i; j++) {
      row[j] = yield* rows.remember(
        ['correlation', [vectors[i].key, vectors[j].key].sort()],
        function* () {
          yield;
          return dot(yield* valuesOf(vectors[i]), yield* valuesOf(vectors[j])) / rows.count;
        },
        'dear',
      );
    }
  }
  const factor = yield* cholesky(correlations);
  // A column that is all but constant has no correlations, and its ranks can still be tested.
  const exact = factor.findIndex(
    (row, i) => judged.includes(vectors[i].name) && row[i] === 0 && dot(row, row) > 0,
  );
  if (exact < 0) return undefined;
  const other = vectors.find(
    ({ name }, i) => i < exact && tested.includes(name) && factor[exact][i] ** 2 > NOTHING_LEFT,
  );
  return determined(vectors[exact].name, other ? [...given, other.name] : given);
}

function* obstacle(
  rows: Rows,
  given: readonly string[],
  tested: readonly string[],
): Search<Untestable | undefined> {
  if (rows.count <= FEWEST_FREE_ROWS) return tooFew(rows);
  for (const name of tested) {
    const { counts } = yield* rows.ranks(name);
    if (counts.length === 1) return untestable(`${name} is constant`);
    if ((yield* rows.features(name)).length === 0) {
      return untestable(`${name} has no two categories of ${FEWEST_IN_CATEGORY} rows or more`);
    }
  }
  const strata = (yield* strataOf(rows, given)).counts.length;
  if (strata > MOST_STRATA) {
    return untestable(
      `the conditions have ${strata} combinations of categories, and the limit is ${MOST_STRATA}`,
    );
  }
  if (rows.count - strata < FEWEST_FREE_ROWS) return tooFew(rows);
  return yield* exactRelation(rows, given, tested);
}

/** Most fits serve one test, so a fit is kept only when it is asked for again. */
function* quickFit(
  rows: Rows,
  name: string,
  given: readonly string[],
  isExact: boolean,
  scratch: Scratch,
): Search<{ rest: Rest; rank: number }> {
  function* fit(allocate?: Scratch['take']): ReturnType<typeof quickFit> {
    const design = yield* quickDesign(rows, given);
    return { rest: yield* restOf(rows, name, design, isExact, allocate), rank: design.rank };
  }
  const key = [rows.featureKey(name), given];
  const asked = yield* rows.remember(['asked', key], function* () {
    yield;
    return { times: 0 };
  });
  return yield* asked.times++ === 0 ? fit(scratch.take) : rows.remember(['rest', key], () => fit());
}

export function* flexibleTest(
  sample: Sample,
  hypothesis: Hypothesis,
  tolerance: number,
  alpha = SUSPECT,
): Search<TestResult | Untestable> {
  const tested = [hypothesis.a, hypothesis.b].sort();
  const conditions = [...new Set(hypothesis.given)].sort();
  const rows = yield* Rows.completeFor(sample, [...tested, ...conditions]);
  const given: string[] = [];
  for (const name of conditions) {
    if ((yield* rows.ranks(name)).counts.length > 1) given.push(name);
  }
  const reason = yield* obstacle(rows, given, tested);
  if (reason) return reason;

  function* judge(rests: readonly Rest[], rank: number): Search<TestResult | Untestable> {
    if (rows.count - rank < FEWEST_FREE_ROWS) return tooFew(rows);
    const shares = rests.map(({ share }) => share);
    if (shares.includes(0) || Math.max(...shares) < LEAST_SHARE) {
      return determined(tested[shares.indexOf(Math.min(...shares))], given);
    }
    const [xs, ys] = rests.map(({ means }) => means.map(({ values }) => values));
    const vary = (x: Float64Array): boolean =>
      ys.some((y) => dot(squares(x), squares(y)) > NOTHING_LEFT * rows.count);
    if (isExact && given.length > 0 && !xs.some(vary)) {
      return untestable(`${tested.join(' and ')} never both vary within one value of ${given.join(', ')}`);
    }
    const result = yield* testAspects(rows, given, rests, rows.count - rank, tolerance);
    return result ?? determined(tested[1], [...given, tested[0]]);
  }

  // With no continuous condition, the quick regression misses nothing.
  const isExact = !given.some((name) => rows.isContinuous(name));
  const scratch = new Scratch(sample);
  const fits: { rest: Rest; rank: number }[] = [];
  for (const name of tested) fits.push(yield* quickFit(rows, name, given, isExact, scratch));
  const quick = fits.map(({ rest }) => rest);
  const first = yield* judge(quick, fits[0].rank);
  const stands =
    isExact ||
    first.kind === 'untestable' ||
    first.p > Math.max(SUSPECT, alpha) ||
    (first.p > STRONG && (yield* missesLittle(rows, given, quick, fits[0].rank)));
  scratch.release();
  if (stands) return first;

  const thorough = yield* thoroughDesign(rows, given, tested);
  const rests: Rest[] = [];
  for (const name of tested) rests.push(yield* restOf(rows, name, thorough, true, scratch.take));
  const second = yield* judge(rests, thorough.rank);
  scratch.release();
  return second;
}
