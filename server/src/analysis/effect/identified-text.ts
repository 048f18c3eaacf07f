// How an effect that has a formula is put in words.
import { listed } from '../../base/wording';
import { type Formula, type FormulaMethod, freeNodes, partsOf } from '../../protocol/formula';
import { formatName, formatTarget } from '../../syntax/text/names';
import { setText } from '../wording';
import { formulaLatex, formulaText } from './formula-text';
import type { Identified } from './identification';

type Equation = Pick<Identified, 'effect' | 'formula'>;

/** An experiment may give the very distribution that was asked for, which is then written once. */
function equation({ effect, formula }: Equation, write: typeof formulaText): string {
  const [left, right] = [write(effect), write(formula, [...freeNodes(effect)])];
  return left === right ? left : `${left} = ${right}`;
}

export const equationText = (sides: Equation): string => equation(sides, formulaText);

export const equationLatex = (sides: Equation): string => equation(sides, formulaLatex);

const targetsIn = (formula: Formula): string[] =>
  'p' in formula
    ? formula.do?.length
      ? [formatTarget(formula.do)]
      : []
    : partsOf(formula).flatMap(targetsIn);

const METHODS: Record<Exclude<FormulaMethod, 'experiment'>, string> = {
  adjustment: 'adjustment',
  'front-door': 'the front door',
  'g-formula': 'the g-formula',
  'do-calculus': 'do-calculus',
};

/** `identifiable by the front door`, with the experiments that it takes. */
export function describeMethod({ method, formula }: Identified): string {
  const targets = [...new Set(targetsIn(formula))];
  const source =
    targets.length > 0 ? ` from the experiment${targets.length > 1 ? 's' : ''} ${listed(targets)}` : '';
  return `identifiable${method === 'experiment' ? '' : ` by ${METHODS[method]}`}${source}`;
}

/** Sentences that a reader needs beside the formula. */
export function formulaNotes({ effect, formula, steps = [] }: Identified): string[] {
  const asked = new Set(freeNodes(effect));
  const spare = [...freeNodes(formula)].filter((name) => !asked.has(name)).map(formatName);
  const sets = steps.map(({ exposure, set }) => `${setText(set)} at ${formatName(exposure)}`);
  return [
    ...(sets.length > 0 ? [`Adjust for ${sets.join(', then also for ')}.`] : []),
    ...(spare.length > 0 ? [`Any value of ${listed(spare)} gives the same result.`] : []),
  ];
}
