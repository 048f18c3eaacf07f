// Tests one hypothesis on a sample. holm.ts allows for the number of tests, and evidence.ts has what lies behind one.
import type { Search } from '../../base/search';
import type { Hypothesis, Sample, TestOptions, TestResult, Untestable } from '../sample';
import { flexibleTest } from './flexible/flexible';
import { linearTest, prepareLinearTests } from './linear';

export const testIndependence = (
  sample: Sample,
  hypothesis: Hypothesis,
  { test, tolerance, alpha }: TestOptions,
): Search<TestResult | Untestable> =>
  test === 'linear'
    ? linearTest(sample, hypothesis, tolerance)
    : flexibleTest(sample, hypothesis, tolerance, alpha);

/** Does at once the work that these tests share, which is quicker than in turn. It changes no result. */
export function* prepareTests(
  sample: Sample,
  hypotheses: readonly Hypothesis[],
  { test }: TestOptions,
): Search<void> {
  if (test === 'linear') yield* prepareLinearTests(sample, hypotheses);
}
