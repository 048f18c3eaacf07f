// An identification formula as a textbook prints it, in plain text or in LaTeX.
import { latexName } from '../../base/latex';
import { type Formula, freeNodes, isTooLong } from '../../protocol/formula';
import { formatName } from '../../syntax/text/names';

interface Notation {
  name(name: string, primes: number): string;
  sum(names: readonly string[]): string;
  ratio(above: string, below: string): string;
  group(text: string): string;
  do(names: string): string;
  readonly bar: string;
  readonly times: string;
  /** Whether a ratio is written on one line, and so needs brackets. */
  readonly isFlat: boolean;
}

const TOO_LONG = 'a formula too long to print';

const SUBSCRIPTS = new Map([...'aehijklmnoprstuvx'].map((letter, i) => [letter, 'ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'[i]]));

const TEXT: Notation = {
  name: (name, primes) => formatName(name) + '′'.repeat(primes),
  sum(names) {
    const list = names.join(', ');
    const low = /^.′*$/.test(list) ? SUBSCRIPTS.get(list[0]) : undefined;
    return low ? `Σ${low}${list.slice(1)}` : `Σ_{${list}}`;
  },
  ratio: (above, below) => `${above} / ${below}`,
  group: (text) => `[${text}]`,
  do: (names) => `do(${names})`,
  bar: ' | ',
  times: ' ',
  isFlat: true,
};

const LATEX: Notation = {
  name: (name, primes) => latexName(name) + "'".repeat(primes),
  sum: (names) => `\\sum_{${names.join(', ')}}`,
  ratio: (above, below) => `\\frac{${above}}{${below}}`,
  group: (text) => `\\left[ ${text} \\right]`,
  do: (names) => `\\mathrm{do}(${names})`,
  bar: ' \\mid ',
  times: ' \\, ',
  isFlat: false,
};

/** The factors of a product, however it is nested. */
const factorsOf = (formula: Formula): readonly Formula[] =>
  'product' in formula ? formula.product.flatMap(factorsOf) : [formula];

/** `primes` has each name that is in use around the formula. A sum reaches as far to the right as it can. */
function print(formula: Formula, notation: Notation, primes: ReadonlyMap<string, number>): string {
  const named = (names: readonly string[], scope = primes): string[] =>
    names.map((name) => notation.name(name, scope.get(name) ?? 0));
  const part = (inner: Formula, isGrouped: boolean): string => {
    const text = print(inner, notation, primes);
    return isGrouped ? notation.group(text) : text;
  };
  if ('p' in formula) {
    const target = formula.do ?? [];
    const conditions = named(formula.given.filter((name) => !target.includes(name)));
    if (target.length > 0) conditions.unshift(notation.do(named(target).join(', ')));
    return `P(${named(formula.p).join(', ')}${conditions.length > 0 ? notation.bar : ''}${conditions.join(', ')})`;
  }
  if ('sum' in formula) {
    if (formula.sum.length === 0) return part(formula.of, false);
    const inner = new Map(primes);
    for (const name of formula.sum) {
      let count = (primes.get(name) ?? -1) + 1;
      while (count > 0 && primes.has(name + "'".repeat(count))) count++;
      inner.set(name, count);
    }
    const body = print(formula.of, notation, inner);
    const isGrouped = notation.isFlat && 'ratio' in formula.of;
    return `${notation.sum(named(formula.sum, inner))} ${isGrouped ? notation.group(body) : body}`;
  }
  if ('ratio' in formula) {
    const [above, below] = formula.ratio.map((side) => part(side, notation.isFlat && !('p' in side)));
    return notation.ratio(above, below);
  }
  const factors = factorsOf(formula);
  const isGrouped = (factor: Formula, i: number): boolean =>
    'sum' in factor ? i < factors.length - 1 : 'ratio' in factor && notation.isFlat;
  return factors.map((factor, i) => part(factor, isGrouped(factor, i))).join(notation.times) || '1';
}

const printed = (formula: Formula, notation: Notation, outside: readonly string[]): string =>
  print(formula, notation, new Map([...outside, ...freeNodes(formula)].map((name) => [name, 0])));

/** A bound name gets a prime where it hides another, or one of `outside`: the names on the left of the equation. */
export const formulaText = (formula: Formula, outside: readonly string[] = []): string =>
  isTooLong(formula) ? TOO_LONG : printed(formula, TEXT, outside);

/** The same for maths mode. It needs no package. */
export const formulaLatex = (formula: Formula, outside: readonly string[] = []): string =>
  isTooLong(formula) ? `\\textrm{${TOO_LONG}}` : printed(formula, LATEX, outside);
