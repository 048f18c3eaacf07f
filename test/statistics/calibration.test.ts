// A quick version of `npm run bench:calibration`. With so few models the limits for one family are wide.
import { expect, test } from 'vitest';
import { STRESSES, TARGETS } from '../../bench/calibration/families';
import { independenceRates, invarianceRates } from '../../bench/calibration/rates';

const MODELS = 30;

test.each([
  ['the target families', TARGETS, 0.95],
  ['harder families', STRESSES, 0.8],
])('in %s, true graphs stand and wrong ones fall', (_, families, leastPower) => {
  for (const measure of [independenceRates, invarianceRates]) {
    const rates = Object.values(families).map((family, seed) => measure(family, 500, MODELS, seed));
    const average = (key: 'error' | 'power') =>
      rates.reduce((sum, each) => sum + each[key], 0) / rates.length;
    expect(Math.max(...rates.map(({ error }) => error))).toBeLessThanOrEqual(0.2);
    expect(average('error')).toBeLessThanOrEqual(0.08);
    expect(average('power')).toBeGreaterThanOrEqual(leastPower);
  }
});
