// How the results of tests are put into words.
import { plural } from '../../base/wording';
import type { DataTest } from '../../protocol/data';
import { detectableEffect } from '../../statistics/tests/holm';
import type { TestedStatement } from './findings';

const decimal = (value: number): string => value.toFixed(2).replace(/^-(?=0\.00)/, '');
const pText = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`);

export const refutation = ({ violation, item }: TestedStatement): string =>
  `refuted: ${violation} (r = ${decimal(item.effect)})`;

/** `r = 0.20 [0.13, 0.26], p < 0.001, 853 rows` */
export const figuresOf = (
  { effect, low, high, p, adjusted, rows }: DataTest,
  isOneOfMany = adjusted !== p,
): string =>
  `r = ${decimal(effect)} [${decimal(low)}, ${decimal(high)}], ${isOneOfMany ? 'adjusted ' : ''}${pText(adjusted)}, ${plural(rows, 'row')}`;

/** Below this, a dependence that goes unseen is small. */
const SMALL_EFFECT = 0.2;

/** A clause on what the test with the fewest rows could miss, unless that is little. There is at least one test. */
export function blindSpot(tests: readonly TestedStatement[], alpha: number): string | undefined {
  const rows = tests.reduce((least, { item }) => Math.min(least, item.rows), Infinity);
  const size = detectableEffect(rows, alpha / tests.length);
  if (size < SMALL_EFFECT) return undefined;
  return `with ${plural(rows, 'row')}, a dependence below r = ${decimal(size)} could go unseen`;
}
