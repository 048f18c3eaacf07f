import { expect, test } from 'vitest';
import { normal } from '../../bench/calibration/families';
import { finish } from '../../server/src/base/search';
import type { Sample } from '../../server/src/statistics/sample';
import { flexibleTest } from '../../server/src/statistics/tests/flexible/flexible';
import { cells, lines, spline, surface } from '../../server/src/statistics/tests/flexible/blocks';
import { CHUNK_ROWS } from '../../server/src/statistics/tests/flexible/layers';
import { designOf, residuals } from '../../server/src/statistics/tests/flexible/regression';
import { type Factors, momentsOf } from '../../server/src/statistics/tests/flexible/moments';
import { ranksOf } from '../../server/src/statistics/tests/flexible/ranks';
import { Random } from '../support/random';

const random = new Random(1);
/** Two whole chunks and part of a third. */
const rows = 2 * CHUNK_ROWS + 400;
const noise = (rows: number) => Float64Array.from({ length: rows }, () => normal(random));

test('ranks are places among the distinct values', () => {
  const odd = [0, -0, 5e-324, -5e-324, 1e308, -1e308, 1, 1 + 2 ** -52, -1, -1 - 2 ** -52];
  const close = [...noise(300)].map((value) => 1e9 + value);
  for (const values of [[], close, [...odd, ...noise(300), ...noise(900).map(Math.round)], [3, 1, 2, 1]]) {
    const distinct = [...new Set(values)].sort((x, y) => x - y);
    const { places, counts } = finish(ranksOf(Float64Array.from(values)));
    expect([...places]).toEqual(values.map((value) => distinct.indexOf(value)));
    expect([...counts]).toEqual(distinct.map((value) => values.filter((each) => each === value).length));
  }
});

test.each([4, 3, 2, 1])('the moments of %i products count every row', (count) => {
  const mean = (values: Float64Array) => expect.closeTo(values.reduce((sum, value) => sum + value) / rows, 9);
  const [x, y, u, v] = Array.from({ length: 4 }, () => noise(rows));
  const several = (make: () => Factors) => Array.from({ length: count }, make);
  for (const factors of [
    several(() => ({ x: noise(rows), y: noise(rows) })),
    several(() => ({ x: noise(rows), y: noise(rows), modifier: u })),
    several(() => ({ x, y, modifier: noise(rows) })),
    [
      { x: u, y },
      { x, y: v },
      { x: u, y: v },
      { x, y },
    ].slice(0, count) as Factors[],
  ]) {
    const products = factors.map(({ x, y, modifier }) =>
      x.map((value, i) => value * y[i] * (modifier?.[i] ?? 1)),
    );
    const { means, moments } = finish(momentsOf(factors));
    expect([...means]).toEqual(products.map(mean));
    expect(moments.map((row) => [...row])).toEqual(
      products.map((one, j) =>
        products.slice(0, j + 1).map((other) => mean(one.map((value, i) => value * other[i]))),
      ),
    );
  }
});

test('residuals are orthogonal to every column, however many pairs of columns two blocks have', () => {
  const [y, z, w] = [noise(rows), noise(rows), noise(rows)];
  const groups = (count: number) =>
    cells(
      Array.from(y, () => Math.floor(random.fraction() * count)),
      count,
    );
  const blocks = [groups(400), groups(200), spline(z, 9), surface(spline(z, 3), spline(w, 3)), ...lines([w])];
  const { rest, powers } = finish(residuals(finish(designOf(blocks)), y));
  for (const { size, layers } of blocks) {
    const sums = new Float64Array(size);
    for (const { at, first, second } of layers)
      rest.forEach((value, i) => {
        sums[at[i]] += first[i] * value;
        sums[at[i] + 1] += second[i] * value;
      });
    expect(Math.max(...sums.map(Math.abs))).toBeLessThan(1e-4);
  }
  expect(powers.squares).toBeCloseTo(
    rest.reduce((sum, value, i) => sum + value * y[i], 0),
    3,
  );
  expect(powers.squares).toBeGreaterThan(0.8 * rows);
});

test('tests that take turns, or are repeated, give what each gives alone', () => {
  const z = noise(rows);
  const columns = Object.fromEntries(
    [...'abcd'].map((name) => [name, noise(rows).map((e, i) => e + z[i] ** 2)]),
  );
  const sampleOf = (): Sample => ({
    rows,
    column: (name) => ({ type: 'continuous', values: columns[name] ?? z, levels: [] }),
  });
  const hypotheses = ['abz', 'cdz', 'acd', 'abz', 'bdcz', 'abz'].map(([a, b, ...given]) => ({
    a,
    b,
    given,
    isInvariance: false,
  }));
  const alone = hypotheses.map((hypothesis) => finish(flexibleTest(sampleOf(), hypothesis, 0)));
  const shared = sampleOf();
  for (let round = 0; round < 2; round++) {
    const searches = hypotheses.map((hypothesis) => flexibleTest(shared, hypothesis, 0));
    let steps = searches.map((search) => search.next());
    while (steps.some(({ done }) => !done))
      steps = steps.map((step, i) => (step.done ? step : searches[i].next()));
    expect(steps.map(({ value }) => value)).toEqual(alone);
  }
});
