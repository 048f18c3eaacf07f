// Whether an effect follows from the study's data, by name and for a block as the user wrote it.
import { guarded } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import type { Key } from '../../base/memo';
import { type None, none } from '../../base/none';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { LATENT, OBSERVED } from '../../graph/mixed-graph';
import { perfectTargets } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { type Formula, type FormulaMethod, isTooLong } from '../../protocol/formula';
import { shortestFormula } from '../../theory/identification/formula/shortest';
import { identify } from '../../theory/identification/identify';
import type { EffectQuestion, Hedge, Identification } from '../../theory/identification/question';
import { iGraphOf } from '../named-i-graph';
import { declaredEffect, problemOf } from './problem';

type Ends = Pick<EffectQuestion, 'exposures' | 'outcomes' | 'given'>;

const NOT_ONE_MODEL: Partial<Record<DeclaredGraph['kind'], string>> = {
  cpdag: 'the DAGs that a `cpdag` stands for may disagree about an effect',
  pag: 'the graphs that a `pag` stands for may disagree about an effect',
  mag: 'an arrow of a `mag` may hide confounding',
};

/** The question as the theory takes it, or why it has no answer. Soft experiments add nothing to it. */
export function effectQuestion(
  declared: DeclaredGraph,
  family: Family,
  { exposures, outcomes, given }: Ends,
): EffectQuestion | None {
  const doubt = NOT_ONE_MODEL[declared.kind];
  if (doubt) return none(`${doubt}, so draw the model as a \`graph\`, or ask what to adjust for`);
  const problem = problemOf(declared, { kind: 'total', exposures, outcomes });
  if (problem.kind === 'none') return problem;
  const { structure } = declared;
  const { graph } = structure;
  const named = iGraphOf(structure);
  const ends = new Set([...exposures, ...outcomes]);
  const twice = given.find((node) => ends.has(node));
  if (twice !== undefined) return none(`${named.text(twice)} is both given and an end of the effect`);
  const hidden = [...ends, ...given].find((node) => graph.status[node] !== OBSERVED);
  if (hidden !== undefined) {
    const why =
      graph.status[hidden] === LATENT
        ? 'latent, so there are no data on it'
        : 'selected on, so it does not vary in the data';
    return none(`${named.text(hidden)} is ${why}`);
  }
  const experiments = perfectTargets(family).map((target) => [...structure.indicesOf(target)]);
  return { graph, exposures, outcomes, given, experiments };
}

/** The question that the graph's `exposure` and `outcome` roles ask. */
export function declaredQuestion(declared: DeclaredGraph, family: Family): EffectQuestion | None {
  const effect = declaredEffect(declared, 'total');
  return effect.kind === 'none' ? effect : effectQuestion(declared, family, { ...effect, given: [] });
}

export const questionKey = (
  { structure }: DeclaredGraph,
  { exposures, outcomes, given, experiments }: EffectQuestion,
): Key => [structure, JSON.stringify([exposures, outcomes, given, experiments])];

/** The verdict, with no work spent on a short formula. */
export const identification = (
  jobs: JobCache,
  declared: DeclaredGraph,
  question: EffectQuestion,
): Search<Identification> =>
  jobs.job(['identify', questionKey(declared, question)], () => guarded(identify(question), gaveUp)).wait();

export interface Identified {
  readonly kind: 'identifiable';
  /** P(outcomes | do exposures, given), which the formula equals. */
  readonly effect: Formula;
  readonly formula: Formula;
  readonly method: FormulaMethod;
  /** For the g-formula: what to adjust for at each exposure, in order. */
  readonly steps?: readonly { readonly exposure: string; readonly set: readonly string[] }[];
}

export type EffectAnswer =
  | Identified
  /** It is identifiable, but its formula cannot be written out. */
  | { readonly kind: 'too-long' }
  | { readonly kind: 'not-identifiable'; readonly hedge: Hedge }
  | Undecided;

export const bestFormula = (
  jobs: JobCache,
  declared: DeclaredGraph,
  question: EffectQuestion,
): Search<EffectAnswer> =>
  jobs
    .job(['formula', questionKey(declared, question)], () =>
      guarded(findFormula(jobs, declared, question), gaveUp),
    )
    .wait();

function* findFormula(
  jobs: JobCache,
  declared: DeclaredGraph,
  question: EffectQuestion,
): Search<EffectAnswer> {
  const found = yield* identification(jobs, declared, question);
  if (found.kind !== 'identifiable') return found;
  const { formula, method, steps } = yield* shortestFormula(question, found.formula);
  if (isTooLong(formula)) return { kind: 'too-long' };
  const { names } = declared.structure;
  return {
    kind: 'identifiable',
    effect: byName({ p: question.outcomes, given: question.given, do: question.exposures }, names),
    formula: byName(formula, names),
    method,
    ...(steps && {
      steps: steps.map(({ exposure, set }) => ({
        exposure: names[exposure],
        set: set.map((node) => names[node]),
      })),
    }),
  };
}

function byName(formula: Formula<number>, names: readonly string[]): Formula {
  const all = (nodes: readonly number[]): string[] => nodes.map((node) => names[node]);
  if ('sum' in formula) return { sum: all(formula.sum), of: byName(formula.of, names) };
  if ('product' in formula) return { product: formula.product.map((each) => byName(each, names)) };
  if ('ratio' in formula)
    return { ratio: [byName(formula.ratio[0], names), byName(formula.ratio[1], names)] };
  return { p: all(formula.p), given: all(formula.given), ...(formula.do && { do: all(formula.do) }) };
}
