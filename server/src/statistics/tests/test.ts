// Tests one hypothesis on a sample. holm.ts allows for the number of tests, and evidence.ts has what lies behind one.
import type { Search } from '../../base/search';
import type { Hypothesis, Sample, TestOptions, TestResult, Untestable } from '../sample';
import { flexibleTest } from './flexible/flexible';

export function* testIndependence(
  sample: Sample,
  hypothesis: Hypothesis,
  { test, tolerance }: TestOptions,
): Search<TestResult | Untestable> {
  if (test === 'linear') return { kind: 'untestable', reason: 'the linear test is not available' };
  return yield* flexibleTest(sample, hypothesis, tolerance);
}
