// formula/ turns a formula that is right into one that a person would write.
import type { Search } from '../../../base/search';
import type { Formula, FormulaMethod } from '../../../protocol/formula';
import type { EffectQuestion } from '../question';

/** One treatment of a g-formula, and the covariates that are first adjusted for at it. Those of earlier steps stay. */
export interface Step {
  readonly exposure: number;
  readonly set: readonly number[];
}

export interface ShortFormula {
  /** If `isTooLong` holds of it, it must not be walked or written out. */
  readonly formula: Formula<number>;
  readonly method: FormulaMethod;
  /** Of a g-formula, in the order of time. */
  readonly steps?: readonly Step[];
}

export function* shortestFormula(_question: EffectQuestion, raw: Formula<number>): Search<ShortFormula> {
  yield;
  return { formula: raw, method: 'do-calculus' };
}
