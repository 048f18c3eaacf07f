// The formulas that have a name. Each is given only where every step of its derivation is a rule that applies.
import type { Search } from '../../../base/search';
import { ancestors, descendants } from '../../../graph/reachability';
import type { Formula, FormulaMethod } from '../../../protocol/formula';
import { reduceCausalModel } from '../../adjustment/reduction';
import { asCausalModel } from '../../reading/causal-graph';
import { minimalSeparator } from '../../separation/minimal-separator';
import type { EffectQuestion } from '../question';
import { type List, type Rules, union, without } from './rules';

/** One treatment of a g-formula, and the covariates that are first adjusted for at it. Those of earlier steps stay. */
export interface Step {
  readonly exposure: number;
  readonly set: List;
}

export interface ShortFormula {
  /** If `isTooLong` holds of it, it must not be walked or written out. */
  readonly formula: Formula<number>;
  readonly method: FormulaMethod;
  /** Of a g-formula, in the order of time. */
  readonly steps?: readonly Step[];
}

export type Effect = Pick<EffectQuestion, 'exposures' | 'outcomes' | 'given'>;

type Term = Extract<Formula<number>, { p: unknown }>;

function summed(nodes: List, ...factors: Formula<number>[]): Formula<number> {
  const product = factors.filter((factor) => !('p' in factor) || factor.p.length > 0);
  const of = product.length === 1 ? product[0] : { product };
  return nodes.length > 0 ? { sum: nodes, of } : of;
}

const areUnbiased = (rules: Rules, terms: readonly Term[]): boolean =>
  terms.every(({ p, given }) => rules.isUnbiased(p, given));

/** A valid set by the criterion that `adjust` claims use, or the covariates of a single step. */
function adjustmentSet(rules: Rules, effect: Effect): List | undefined {
  const { exposures, outcomes, given } = effect;
  if (given.length > 0) return stepSets(rules, effect, [exposures])?.[0];
  const criterion = reduceCausalModel(asCausalModel(rules.graph), { kind: 'total', exposures, outcomes });
  if (criterion.kind !== 'criterion') return undefined;
  const bounds = { allowed: (node: number) => criterion.forbidden[node] === 0 };
  const first = minimalSeparator(criterion.backDoor, outcomes, exposures, bounds);
  const second = first && minimalSeparator(criterion.backDoor, exposures, outcomes, bounds);
  return second && second.length < first.length ? second : first;
}

function adjustment(rules: Rules, effect: Effect): ShortFormula | undefined {
  const { exposures, outcomes, given } = effect;
  const set = adjustmentSet(rules, effect);
  if (!set) return undefined;
  const outcome = { p: outcomes, given: union(exposures, set, given) };
  return { formula: summed(set, outcome, { p: set, given }), method: 'adjustment' };
}

/** The sequential back door (Pearl and Robins 1995): the covariates to add before each group of exposures. */
function stepSets(rules: Rules, { outcomes, given }: Effect, groups: readonly List[]): List[] | undefined {
  const sets: List[] = [];
  let history = given;
  for (const [i, group] of groups.entries()) {
    const later = groups.slice(i + 1).flat();
    const left = union(group, later);
    const affected = new Set(descendants(rules.graph, left));
    const set = rules.covariates(
      outcomes,
      group,
      union(history, group),
      later,
      (node) => !affected.has(node),
    );
    if (!set || !rules.isInvariant(set, left, history) || !rules.isUnbiased(set, history)) return undefined;
    sets.push(set);
    history = union(history, set, group);
  }
  return sets;
}

function gFormula(rules: Rules, effect: Effect): ShortFormula | undefined {
  const exposures = rules.inOrder(effect.exposures);
  const groups = exposures.map((node) => [node]);
  const sets = groups.length > 1 ? stepSets(rules, effect, groups) : undefined;
  if (!sets) return undefined;
  const terms = [...sets, effect.outcomes].map((p, i): Term => {
    const past =
      p.length > 0 ? rules.inOrder(union(effect.given, exposures.slice(0, i), ...sets.slice(0, i))) : [];
    return { p, given: rules.pruned(past, (kept) => rules.ignores(p, past, kept, [])) };
  });
  return {
    formula: summed(sets.flat(), ...terms.reverse()),
    method: 'g-formula',
    steps: exposures.map((exposure, i) => ({ exposure, set: sets[i] })),
  };
}

/** The front door through the mediators, within the strata of the covariates, if it holds. */
function throughMediators(
  rules: Rules,
  effect: Effect,
  mediators: List,
  covariates: List,
): Formula<number> | undefined {
  const { exposures: x, outcomes: y } = effect;
  const strata = union(covariates, effect.given);
  const terms = [
    { p: covariates, given: effect.given },
    { p: mediators, given: union(x, strata) },
    { p: y, given: union(x, mediators, strata) },
    { p: x, given: strata },
  ];
  const holds =
    mediators.length > 0 &&
    rules.isInvariant(y, x, strata, mediators) &&
    rules.isInvariant(covariates, x, effect.given) &&
    rules.isInvariant(mediators, x, terms[1].given) &&
    rules.isInvariant(y, mediators, terms[2].given) &&
    rules.isInvariant(y, mediators, terms[2].given, x) &&
    rules.isInvariant(x, mediators, strata) &&
    areUnbiased(rules, terms);
  if (!holds) return undefined;
  return summed(union(covariates, mediators), terms[0], terms[1], summed(x, terms[2], terms[3]));
}

/** The largest set with no back door from the exposures, and none to the outcomes (Jeong, Tian and Bareinboim 2022). */
function unconfounded(
  rules: Rules,
  { exposures, outcomes, given }: Effect,
  nodes: List,
  covariates: List,
): List {
  const known = union(exposures, covariates, given);
  let kept = without(nodes, known).filter((node) => rules.isInvariant([node], exposures, known));
  for (let size = Infinity; kept.length < size;) {
    size = kept.length;
    const all = union(known, kept);
    kept = kept.filter((node) => rules.isInvariant(outcomes, [node], all));
  }
  return kept;
}

function frontDoor(rules: Rules, effect: Effect): ShortFormula | undefined {
  const { exposures, outcomes, given } = effect;
  const causes = rules.inOrder(
    without(rules.observed(ancestors(rules.graph, outcomes)), exposures, outcomes, given),
  );
  for (const baseline of [[], without(causes, descendants(rules.graph, exposures))]) {
    const most = unconfounded(rules, effect, causes, baseline);
    let formula = throughMediators(rules, effect, most, baseline);
    if (!formula) continue;
    const holds = (mediators: List, covariates: List): boolean => {
      const shorter = throughMediators(rules, effect, mediators, covariates);
      formula = shorter ?? formula;
      return shorter !== undefined;
    };
    const mediators = rules.pruned(most, (kept) => holds(kept, baseline));
    rules.pruned(baseline, (kept) => holds(mediators, kept));
    return { formula, method: 'front-door' };
  }
  return undefined;
}

/** P(outcomes | given) in the sample, where that is the effect. */
export function noEffect(rules: Rules, { exposures, outcomes, given }: Effect): Formula<number> | undefined {
  return rules.isInvariant(outcomes, exposures, given) && rules.isUnbiased(outcomes, given)
    ? { p: outcomes, given }
    : undefined;
}

/** From observational data: adjustment, or else the front door, or else the g-formula. */
export function* namedFormula(rules: Rules, effect: Effect): Search<ShortFormula | undefined> {
  for (const method of [adjustment, frontDoor, gFormula]) {
    const found = method(rules, effect);
    if (found) return found;
    yield;
  }
  return undefined;
}
