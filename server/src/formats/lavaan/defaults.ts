/** The covariances that lavaan frees although the model does not write them. */
import type { Row } from './syntax';

/** Each is a set of variables of which all pairs covary. */
export interface Covarying {
  /** Observed predictors that nothing explains, and whose variance, covariance or mean is not written. */
  readonly predictors: readonly string[];
  /** Factors that nothing explains. */
  readonly factors: readonly string[];
  /** Variables that are regressed on others, and are neither predictors nor indicators. */
  readonly outcomes: readonly string[];
}

export const latentsOf = (rows: readonly Row[]): Set<string> =>
  new Set(rows.filter(({ operator }) => operator === '=~' || operator === '<~').map(({ left }) => left));

/** A path that is fixed to zero counts here, as it does for lavaan. */
export function covarying(rows: readonly Row[]): Covarying {
  const names = (side: 'left' | 'right', ...operators: Row['operator'][]): Set<string> =>
    new Set(rows.filter((row) => operators.includes(row.operator)).flatMap((row) => row[side].split(':')));
  const without = (kept: Iterable<string>, ...others: Set<string>[]): string[] =>
    [...kept].filter((name) => !others.some((other) => other.has(name)));
  const [latents, indicators] = [latentsOf(rows), names('right', '=~')];
  const [explained, explaining] = [names('left', '~'), names('right', '~', '<~')];
  const modelled = [names('left', '~~', '~1'), names('right', '~~')];
  const composites = names('left', '<~');
  // A composite has no error of its own, so it covaries through its parts.
  const parts = rows.filter(({ operator, left }) => operator === '<~' && !explained.has(left));
  return {
    predictors: without(explaining, latents, indicators, explained, ...modelled),
    factors: without(
      new Set([...latents, ...parts.flatMap(({ right }) => right.split(':'))]),
      indicators,
      explained,
      composites,
    ),
    outcomes: without(explained, indicators, explaining),
  };
}

export const pairCount = ({ length }: readonly string[]): number => (length * (length - 1)) / 2;

export function* pairsOf(names: readonly string[]): Generator<[string, string]> {
  for (let first = 0; first < names.length; first++)
    for (let second = first + 1; second < names.length; second++) yield [names[first], names[second]];
}
