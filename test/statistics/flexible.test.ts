import { describe, expect, test } from 'vitest';
import { normal } from '../../bench/calibration/families';
import { finish } from '../../server/src/base/search';
import type { Column, Sample, TestResult } from '../../server/src/statistics/sample';
import { restOf } from '../../server/src/statistics/tests/flexible/aspects';
import { quickDesign } from '../../server/src/statistics/tests/flexible/designs';
import { missesLittle } from '../../server/src/statistics/tests/flexible/misfit';
import { Rows } from '../../server/src/statistics/tests/flexible/rows';
import { detectableEffect, holm } from '../../server/src/statistics/tests/holm';
import { testIndependence } from '../../server/src/statistics/tests/test';
import { covarianceMeasure, normalScores } from '../oracle/covariance-measure';
import { Random } from '../support/random';

type Row = Record<string, number>;

function rowsOf(
  count: number,
  seed: number,
  row: (noise: () => number, index: number, random: Random) => Row,
): Row[] {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => row(() => normal(random), index, random));
}

/** A column with a capital name is categorical. */
function sampleOf(rows: readonly Row[]): Sample {
  const columns = new Map<string, Column>();
  for (const name of Object.keys(rows[0])) {
    const values = Float64Array.from(rows, (row) => row[name]);
    const levels = /^[A-Z]/.test(name) ? [...new Set(values.toSorted())].map(String) : [];
    columns.set(name, { type: levels.length > 0 ? 'categorical' : 'continuous', values, levels });
  }
  return { rows: rows.length, column: (name) => columns.get(name)! };
}

/** `names` are the two variables and then the conditions. */
function run(rows: readonly Row[], names: string, tolerance = 0) {
  const [a, b, ...given] = names.split(' ');
  const hypothesis = { a, b, given, isInvariance: b === 'W' };
  return finish(testIndependence(sampleOf(rows), hypothesis, { test: 'flexible', tolerance }));
}

function tested(...args: Parameters<typeof run>): TestResult {
  const result = run(...args);
  if (result.kind !== 'tested') throw new Error(result.reason);
  return result;
}

const seeds = (count: number) => [...Array(count).keys()];
const shareOf = (count: number, holds: (seed: number) => boolean) =>
  seeds(count).filter(holds).length / count;

describe('against the definition', () => {
  test.each(seeds(5))('two binary columns, seed %i', (seed) => {
    const rows = rowsOf(200, seed, (noise) => {
      const shared = 0.6 * noise();
      return { A: +(shared + noise() > 0.7), B: +(shared + noise() > 0) };
    });
    const [A, B] = ['A', 'B'].map((name) => rows.map((row) => row[name]));
    const { r, p } = covarianceMeasure(A, B, Array(200).fill(0));
    expect(tested(rows, 'A B').effect).toBeCloseTo(r, 9);
    expect(tested(rows, 'A B').p / p).toBeCloseTo(1, 4);
  });

  test.each(seeds(5))('skewed and tied columns within strata, seed %i', (seed) => {
    const rows = rowsOf(150, seed, (noise, index) => {
      const [Z, x] = [index % 3, noise()];
      return { Z, a: Math.exp(Z + x), b: Math.round(2 * (noise() - x - Z)) };
    });
    const [a, b, Z] = ['a', 'b', 'Z'].map((name) => rows.map((row) => row[name]));
    const { r, p } = covarianceMeasure(normalScores(a), normalScores(b), Z);
    const result = tested(rows, 'a b Z');
    expect(result.effect).toBeCloseTo(r, 5);
    // The mean has three fifths of alpha.
    expect(result.p / p).toBeCloseTo(5 / 3, 3);
  });
});

describe('order and gaps', () => {
  const rows = rowsOf(600, 1, (noise, index) => {
    const [y, z, C, shared] = [noise(), Math.round(3 * noise()), index % 3, noise()];
    const a = y * z + C + shared + noise();
    return { y, z, C, a, b: Math.abs(y) + z + shared + noise(), B: +(shared > 0) + +(noise() > y) };
  });
  const expectSame = (one: TestResult, other: TestResult) => {
    for (const key of ['rows', 'effect', 'low', 'high'] as const) expect(one[key]).toBeCloseTo(other[key], 6);
    expect(Math.log(one.p)).toBeCloseTo(Math.log(other.p), 4);
  };

  test.each(['b', 'B'])('the order of rows, variables and conditions does not matter, with %s', (b) => {
    expectSame(tested(new Random(2).shuffle(rows), `${b} a C z y`), tested(rows, `a ${b} y z C`));
  });

  test('a row with a gap is left out only where the gap matters', () => {
    const gapped = rows.map((row, index) => (index % 4 ? row : { ...row, y: NaN }));
    const complete = rows.filter((_, index) => index % 4);
    expectSame(tested(gapped, 'a b y z'), tested(complete, 'a b y z'));
    expect(tested(gapped, 'a b z').rows).toBe(600);
  });

  test('a constant or repeated condition changes nothing', () => {
    const wider = rows.map((row) => ({ ...row, k: 7 }));
    expectSame(tested(wider, 'a b y k y'), tested(rows, 'a b y'));
  });
});

describe('what cannot be tested', () => {
  const rows = rowsOf(300, 1, (noise, index) => {
    const [y, z, e, Z] = [Math.exp(noise()), noise(), noise(), index % 2];
    const categories = {
      Z,
      Id: index,
      Copy: 1 - Z,
      Rare: +(index < 2),
      U: Z * +(y > 1),
      V: (1 - Z) * +(z > 0),
    };
    const exact = { sum: y + 2 * z, cube: z ** 3, Step: +(z > 0.3) };
    return { y, z, e, k: 0.1, gone: NaN, near: +(z > 0.3) * 9 + e, ...exact, ...categories };
  });
  test.each([
    ['k y', 'k is constant'],
    ['gone y', 'no row is complete'],
    ['sum e y z', 'sum is determined by y, z'],
    ['sum y z', 'y is determined by z, sum'],
    ['cube z', 'z is determined by cube'],
    ['cube y z', 'cube is determined by z'],
    ['Step near z', 'Step is determined by z'],
    ['Copy y Z', 'Copy is determined by Z'],
    ['Rare y', 'Rare has no two categories of 5 rows or more'],
    ['y z Id', '300 complete rows are too few'],
    ['U V Z', 'U and V never both vary within one value of Z'],
  ])('%s', (names, reason) => expect(run(rows, names)).toEqual({ kind: 'untestable', reason }));

  test('any small table gives a reason or proper numbers', () => {
    for (const seed of seeds(600)) {
      const random = new Random(seed);
      const small = rowsOf(random.between(1, 70), seed, (noise) => {
        const [x, A] = [noise(), random.between(0, 2)];
        const odd = { big: 1e300 * noise(), tied: Math.round(x / 3), gap: x > 1 ? NaN : noise() };
        return { x, A, y: x + noise(), B: +(x > 1), C: A * random.between(0, 1), ...odd };
      });
      const result = run(small, random.sample(Object.keys(small[0]), random.between(2, 6)).join(' '));
      if (result.kind === 'untestable') continue;
      const { low, effect, high, p } = result;
      expect([-1 <= low, low <= effect, effect <= high, high <= 1, 0 <= p, p <= 1], `${seed}`).not.toContain(
        false,
      );
    }
  });
});

describe('size of effect', () => {
  const related = (count: number, seed: number, r: number) =>
    rowsOf(count, seed, (noise) => {
      const [z, x] = [noise(), noise()];
      return { z, a: z + x, b: r * x + Math.sqrt(1 - r * r) * noise() - z };
    });

  test.each([0, -0.3, 0.8])('the interval covers a partial correlation of %d', (r) => {
    const coverage = shareOf(200, (seed) => {
      const { low, high } = tested(related(300, seed, r), 'a b z');
      return low <= r && r <= high;
    });
    expect(coverage).toBeGreaterThan(0.89);
    expect(coverage).toBeLessThan(0.99);
  });

  test('a tolerance excuses a smaller effect, and not a larger one', () => {
    const rows = related(5000, 1, 0.15);
    expect(tested(rows, 'a b z', 0.05).p).toBeLessThan(1e-6);
    expect(tested(rows, 'a b z', 0.2).p).toBe(1);
  });

  test('tiny p-values keep their order', () => {
    const [weak, strong] = [0.3, 0.5].map((r) => tested(related(5000, 1, r), 'a b z').p);
    expect([0 < strong, strong < weak, weak < 1e-50]).toEqual([true, true, true]);
  });

  test.each([
    ['mean', (z: number, e: number) => z + e + 1],
    ['spread', (z: number, e: number) => z + 2 * e],
    ['slope', (z: number, e: number) => e - z],
  ])('an experiment that changes only the %s', (aspect, changed) => {
    const rows = rowsOf(500, 1, (noise, index) => {
      const [z, e, W] = [noise(), noise(), index % 2];
      return { z, W, a: W ? changed(z, e) : z + e };
    });
    const result = tested(rows, 'a W z');
    expect(result.aspect).toBe(aspect);
    expect(result.p).toBeLessThan(1e-6);
  });
});

type Draw = Parameters<typeof rowsOf>[2];
test.each<[string, string, number, Draw]>([
  ['few rows', 'a b z', 25, (e, _, __, z = e()) => ({ z, a: z + e(), b: z + e() })],
  [
    'a shared threshold',
    'a b z',
    1000,
    (e, _, __, z = e()) => ({ z, a: 8 * +(z > 0.4) + e(), b: 8 * +(z > 0.4) + e() }),
  ],
  [
    'two shared causes with heavy tails',
    'a b y z',
    1000,
    (e, _, __, y = e() / e(), z = e() / e()) => ({ y, z, a: y + z + e(), b: y + z + e() }),
  ],
  [
    'a shared spread',
    'a b z',
    1000,
    (e, _, __, z = e()) => ({ z, a: Math.exp(z) * e(), b: Math.exp(z) * e() }),
  ],
  [
    'events that are rare, and confined to one stratum',
    'A B Z',
    1000,
    (e, index, __, Z = +(index < 100)) => ({ Z, A: Z * +(e() > 1.1), B: Z * +(e() > 1.1) }),
  ],
  [
    'regimes that barely overlap',
    'a W z',
    1000,
    (e, index, __, W = +(index < 100), z = e() + 4 * W) => ({ z, W, a: z * z + e() }),
  ],
])('a true statement stands with %s', (_, names, count, row) => {
  const rejected = shareOf(150, (seed) => {
    const result = run(rowsOf(count, seed, row), names);
    return result.kind === 'untestable' || result.p <= 0.05;
  });
  expect(rejected).toBeLessThanOrEqual(0.09);
});

test('a quick fit stands only where cells show that it misses little', () => {
  const verdicts = (count: number, given: string[], shared: (row: Row) => number) =>
    seeds(4).map((seed) => {
      const table = rowsOf(count, seed, (noise) => {
        const z = { u: noise(), v: noise(), w: noise() };
        return { ...z, a: shared(z) + noise(), b: shared(z) + noise() };
      });
      const rows = finish(Rows.completeFor(sampleOf(table), ['a', 'b', ...given]));
      const design = finish(quickDesign(rows, given));
      const rests = ['a', 'b'].map((name) => finish(restOf(rows, name, design, false)));
      return finish(missesLittle(rows, given, rests, design.rank));
    });
  expect(verdicts(40_000, ['u'], ({ u }) => u / 2)).not.toContain(false);
  // Each of these moves the statistic by about one standard error.
  expect(verdicts(20_000, ['u'], ({ u }) => 0.12 * Math.sin(8 * u))).not.toContain(true);
  expect(verdicts(20_000, ['u', 'v'], ({ u, v }) => 0.085 * u * v)).not.toContain(true);
  expect(verdicts(20_000, ['u', 'v', 'w'], ({ u, v, w }) => 0.085 * u * v * w)).not.toContain(true);
});

test("Holm's correction", () => {
  expect(holm([0.25, 0.01, 0.6, 0.02, 0.02]).map((p) => +p.toFixed(9))).toEqual([0.5, 0.05, 0.6, 0.08, 0.08]);
  expect(holm([0.7, 0.6])).toEqual([1, 1]);
});

test('85 rows can show a correlation of 0.3', () => {
  expect(detectableEffect(85, 0.05)).toBeCloseTo(0.3, 2);
  expect(detectableEffect(2, 0.05)).toBe(1);
});

describe('the names of categories', () => {
  const figures = (rows: readonly Row[], names: string) => {
    const { effect, low, high, p } = tested(rows, names);
    return [effect, low, high, p].map((value) => expect.closeTo(value, 5));
  };

  test.each([3, 4, 15])('change nothing among %i equally common ones', (levels) => {
    for (const seed of seeds(4)) {
      const rows = rowsOf(levels * 60, seed, (noise, index) => {
        const G = index % levels;
        return { G, H: Math.floor(index / levels) % 3, B: +(noise() > 0), x: noise() * (1 + G), z: noise() };
      });
      const order = new Random(seed).sample(seeds(levels), levels);
      const renamed = rows.map((row) => ({ ...row, G: order[row.G], H: (row.H + 1) % 3 })).reverse();
      for (const names of ['G x', 'G B', 'G x z', 'G x H', 'G B H', 'G H B', 'G H x z']) {
        const { effect, low, high, p } = tested(renamed, names);
        expect([effect, low, high, p], names).toEqual(figures(rows, names));
      }
    }
  });

  test('do not hide an exact relation', () => {
    const rows = rowsOf(200, 1, (noise, index) => {
      const z = noise();
      return { G: index % 3, z, total: z + [5, 1, 2][index % 3], y: noise() };
    });
    expect(run(rows, 'total y G z')).toEqual({ kind: 'untestable', reason: 'total is determined by G, z' });
  });
});
