import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import type { Column, Sample } from '../../server/src/statistics/sample';
import { seeded } from '../../server/src/statistics/simulate/random';
import { evidenceOf } from '../../server/src/statistics/tests/evidence';
import { linearTest } from '../../server/src/statistics/tests/linear';

const { normal, uniform } = seeded(1);
const many = (length: number, each: (row: number) => number) => Array.from({ length }, (_, row) => each(row));

/** `levels` gives the number of categories of the columns that have them. */
function sampleOf(data: Record<string, number[]>, levels: Record<string, number> = {}): Sample {
  const columns = new Map<string, Column>();
  for (const [name, values] of Object.entries(data)) {
    const type = name in levels ? 'categorical' : 'continuous';
    columns.set(name, {
      type,
      values: Float64Array.from(values),
      levels: many(levels[name] ?? 0, (i) => i).map(String),
    });
  }
  return { rows: data.a.length, column: (name) => columns.get(name)! };
}

const about = (given: string[], isInvariance = false) => ({ a: 'a', b: 'b', given, isInvariance });
const run = (sample: Sample, given: string[] = [], isInvariance = false, tolerance = 0) =>
  finish(linearTest(sample, about(given, isInvariance), tolerance));
function tested(...args: Parameters<typeof run>) {
  const result = run(...args);
  if (result.kind !== 'tested') throw new Error(result.reason);
  return result;
}

/** The textbook recursion. */
function partial(data: Record<string, number[]>, a: string, b: string, [c, ...rest]: string[]): number {
  if (c === undefined) {
    const [x, y] = [data[a], data[b]].map((v) =>
      v.map((each) => each - v.reduce((p, q) => p + q) / v.length),
    );
    const dot = (p: number[], q: number[]) => p.reduce((sum, each, i) => sum + each * q[i], 0);
    return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
  }
  const [ab, ac, bc] = [partial(data, a, b, rest), partial(data, a, c, rest), partial(data, b, c, rest)];
  return (ab - ac * bc) / Math.sqrt((1 - ac * ac) * (1 - bc * bc));
}

test('the effect is the partial correlation of the complete rows, however large the means are', () => {
  const common = many(60, normal);
  const data = Object.fromEntries([...'abcdef'].map((name) => [name, common.map((v) => 1e6 + v + normal())]));
  const gapped = Object.fromEntries(
    Object.entries(data).map(([name, v]) => [name, [...v, name === 'c' ? NaN : 0]]),
  );
  const sample = sampleOf(gapped);
  for (const given of [['c'], ['f', 'c'], ['c', 'd', 'e', 'f']]) {
    const { effect, rows, high } = tested(sample, given);
    expect(rows).toBe(60);
    expect(effect).toBeCloseTo(partial(data, 'a', 'b', given), 8);
    expect(high).toBeCloseTo(Math.tanh(Math.atanh(effect) + 1.959964 / Math.sqrt(57 - given.length)), 6);
  }
  expect(tested(sample).rows).toBe(61);
});

test('constant columns, exact relations and too few rows cannot be tested', () => {
  const [x, y] = [many(30, normal), many(30, normal)];
  const twice = x.map((v) => 2 * v + 0.1);
  const reason = (data: Record<string, number[]>, given: string[] = []) =>
    run(sampleOf(data), given)['reason'];
  expect(reason({ a: x.map(() => 0.1), b: y })).toBe('a is constant');
  expect(reason({ a: x, b: twice })).toMatch(/exact linear relation/);
  expect(reason({ a: x, b: y, c: twice }, ['c'])).toMatch(/exact linear function/);
  expect(reason({ a: [1, 2, 4], b: [3, 1, 2] })).toBe('it needs 4 complete rows, and has 3');
  const redundant = sampleOf({ a: many(30, normal), b: y, c: x, d: twice });
  expect(tested(redundant, ['c', 'd']).p).toBeCloseTo(tested(redundant, ['c']).p, 9);
});

test('a dependence within the tolerance is not rejected', () => {
  const a = many(5000, normal);
  const sample = sampleOf({ a, b: a.map((v) => 0.1 * v + normal()) });
  expect(tested(sample).p).toBeLessThan(1e-6);
  expect(tested(sample, [], false, 0.15).p).toBeGreaterThan(0.5);
});

test('categories have no order', () => {
  const b = many(300, (row) => row % 3);
  expect(tested(sampleOf({ a: b.map((v) => Number(v === 1) + normal()), b }, { b: 3 })).p).toBeLessThan(1e-6);
});

const regimes = many(400, (row) => Number(row >= 200));
function invariance(value: (c: number, regime: number) => number, shift = 0) {
  const c = regimes.map((regime) => normal() + shift * regime);
  return tested(
    sampleOf({ a: c.map((v, row) => value(v, regimes[row])), b: regimes, c }, { b: 2 }),
    ['c'],
    true,
  );
}

test.each([
  ['mean', (c: number, regime: number) => c + regime + normal()],
  ['slope', (c: number, regime: number) => c * regime + normal()],
  ['spread', (c: number, regime: number) => c + (1 + regime) * normal()],
])('an invariance sees a change of %s alone', (aspect, value) => {
  const result = invariance(value);
  expect(result.aspect).toBe(aspect);
  expect(result.p).toBeLessThan(1e-6);
});

test('true statements are rejected about one time in twenty', () => {
  const category = (levels: number) => many(200, () => Math.floor(uniform() * levels));
  for (const p of [
    () => invariance((c) => c + normal(), 1).p,
    () => tested(sampleOf({ a: category(3), b: category(4), c: category(3) }, { a: 3, b: 4, c: 3 }), ['c']).p,
  ]) {
    const rate = many(1000, p).filter((each) => each < 0.05).length / 1000;
    expect(rate).toBeGreaterThan(0.025);
    expect(rate).toBeLessThan(0.075);
  }
});

test('evidence shows what the conditions leave', () => {
  const c = many(4000, normal);
  const data = { a: c.map((v) => v + normal()), b: c.map((v) => v + normal()), c };
  const { x, y } = finish(evidenceOf(sampleOf(data), about(['c']))) as never as Record<string, number[]>;
  expect(x).toHaveLength(1500);
  expect(Math.abs(partial({ x, y }, 'x', 'y', []))).toBeLessThan(0.1);

  const binary = sampleOf({ a: [0, 0, 1, 1], b: [0, 0, 1, 1] }, { a: 2, b: 2 });
  expect(finish(evidenceOf(binary, about([])))).toMatchObject({
    observed: [
      [2, 0],
      [0, 2],
    ],
    expected: [
      [1, 1],
      [1, 1],
    ],
  });
  expect(
    finish(evidenceOf(sampleOf({ a: [0, 0, 5, 5], b: [0, 0, 1, 1] }, { b: 2 }), about([]))),
  ).toMatchObject({
    of: 'a',
    groups: [
      { rows: 2, shares: [1, 0, 0, 0, 0] },
      { rows: 2, shares: [0, 0, 0, 0, 1] },
    ],
  });
});
