import fc from 'fast-check';
import { Random } from './random';

/** `CGRAPH_RUNS=50 npx vitest run test/theory` tries fifty times as many cases. */
const SCALE = Number(process.env.CGRAPH_RUNS ?? 1);
const SEED = Number(process.env.CGRAPH_SEED ?? 1);

/**
 * Runs `check` on cases drawn by `generate`; a failure prints its case. `check` may return a label, and the result
 * is each label's share of the runs, so that a test can show that it met every outcome. Ask for half the usual share
 * at most, and for any share of a rare outcome, so that other seeds pass too.
 */
export function forAll<Case>(
  runs: number,
  generate: (random: Random) => Case,
  check: (testCase: Case) => string | void,
): Record<string, number> {
  const numRuns = Math.ceil(runs * SCALE);
  const shares: Record<string, number> = {};
  const cases = fc.noShrink(fc.noBias(fc.integer())).map((seed) => generate(new Random(seed)));
  const property = fc.property(cases, (testCase) => {
    const label = check(testCase);
    if (label) shares[label] = (shares[label] ?? 0) + 1 / numRuns;
  });
  fc.assert(property, { numRuns, seed: SEED, includeErrorInReport: true });
  return shares;
}
