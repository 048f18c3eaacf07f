// formula/ turns a formula that is right into one that a person would write: one with a name (named.ts), or else the
// same with less in it (simplify.ts). rules.ts holds the separations that allow each step.
import type { Search } from '../../../base/search';
import { type Formula, isTooLong, nameCount } from '../../../protocol/formula';
import type { EffectQuestion } from '../question';
import { type Effect, namedFormula, noEffect, type ShortFormula } from './named';
import { type List, meets, Rules, union, without } from './rules';
import { simplified } from './simplify';

export type { ShortFormula, Step } from './named';

/** How many experiments are tried for a formula of their own. */
const MOST_EXPERIMENTS = 16;

/** The formula with each distribution taken from the experiment. */
function under(target: List, formula: Formula<number>): Formula<number> {
  const moved = (part: Formula<number>): Formula<number> => under(target, part);
  if ('p' in formula) return { p: formula.p, given: without(formula.given, target), do: target };
  if ('sum' in formula) return { sum: formula.sum, of: moved(formula.of) };
  if ('product' in formula) return { product: formula.product.map(moved) };
  return { ratio: [moved(formula.ratio[0]), moved(formula.ratio[1])] };
}

/** A formula from the data of one experiment, or with no target from observation, for the exposures that matter. */
function* withinRegime(rules: Rules, question: Effect, target: List): Search<Formula<number> | undefined> {
  const { outcomes, given } = question;
  const isUsable =
    rules.affords(rules.graph.size) &&
    rules.observed(target).length === target.length &&
    !meets(target, union(outcomes, given)) &&
    rules.isInvariant(outcomes, without(target, question.exposures), given, question.exposures);
  if (!isUsable) return undefined;
  const within = rules.within(target);
  const known = union(given, target);
  const left = without(question.exposures, target);
  const exposures = rules.pruned(left, (kept) =>
    within.isInvariant(outcomes, without(left, kept), known, kept),
  );
  const effect = { exposures, outcomes, given: known };
  const formula =
    exposures.length > 0 ? (yield* namedFormula(within, effect))?.formula : noEffect(within, effect);
  if (!formula || target.length === 0 || isTooLong(formula)) return formula;
  return under(target, formula);
}

/** `raw` is a right formula for the question. The work is bounded, so in a large graph it may come back as it is. */
export function* shortestFormula(question: EffectQuestion, raw: Formula<number>): Search<ShortFormula> {
  const rules = new Rules(question.graph);
  const missed = (target: List): number => without(question.exposures, target).length;
  const targets = question.experiments
    .filter((target) => target.length > 0)
    .sort((a, b) => missed(a) - missed(b) || a.length - b.length)
    .slice(0, MOST_EXPERIMENTS);

  const candidates: Formula<number>[] = [];
  for (const target of targets.filter((each) => missed(each) === 0)) {
    const formula = yield* withinRegime(rules, question, target);
    if (formula) return { formula, method: 'experiment' };
    yield;
  }
  const unchanged = noEffect(rules, question);
  if (unchanged) return { formula: yield* simplified(rules, unchanged), method: 'do-calculus' };
  const named = yield* namedFormula(rules, question);
  // Where the work ran out, a named formula may have kept far more than it needs.
  if (named && (!rules.isSpent || nameCount(named.formula) <= nameCount(raw))) return named;

  for (const target of [[], ...targets.filter((each) => missed(each) > 0)]) {
    const formula = yield* withinRegime(rules, question, target);
    if (formula) candidates.push(formula);
    yield;
  }
  const simplifying = new Rules(question.graph);
  let best: Formula<number> | undefined;
  for (const candidate of [...candidates, raw]) {
    const formula = yield* simplified(simplifying, candidate);
    if (!best || nameCount(formula) < nameCount(best)) best = formula;
  }
  const formula = best ?? raw;
  return { formula, method: 'p' in formula && formula.do ? 'experiment' : 'do-calculus' };
}
