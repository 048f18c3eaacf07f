import { guarded } from '../../base/job';
import type { DeclaredGraph, Estimand } from '../../model/model';
import type { Effect } from '../../theory/adjustment/criterion';
import type { Search } from '../../base/search';
import { type None, none } from '../../base/none';
import { adjustmentAssumptions, type Assumption } from '../assumptions';
import { adjustmentOf, minimalSets, type NoSet, type OptimalAdjustment, optimalAdjustment } from './sets';

/** There can be exponentially many minimal sets. */
const MOST_SETS = 32;

export type AdjustmentSummary =
  | {
      readonly kind: 'sets';
      /** The smallest first. `[[]]` is "adjust for nothing". */
      readonly sets: readonly (readonly string[])[];
      /** Whether these are all the minimal sets. */
      readonly complete: boolean;
      readonly optimal: OptimalAdjustment;
      readonly assumptions: readonly Assumption[];
    }
  | NoSet
  | None;

/** It depends on the graph's structure, and on its `exposure`, `outcome` and `adjusted` roles. */
export const summariseAdjustment = (
  declared: DeclaredGraph,
  kind: Effect['kind'] = 'total',
  estimand: Estimand = 'population',
): Search<AdjustmentSummary> => guarded(summarise(declared, kind, estimand), none);

function* summarise(
  declared: DeclaredGraph,
  kind: Effect['kind'],
  estimand: Estimand,
): Search<AdjustmentSummary> {
  const found = adjustmentOf(declared, kind, estimand);
  if (found.kind !== 'solvable') return found;
  const sets: string[][] = [];
  const search = minimalSets(declared, found);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (step.value && sets.push(step.value) > MOST_SETS) break;
    yield;
  }
  if (step.done && step.value && sets.length === 0) return none(step.value);
  return {
    kind: 'sets',
    complete: step.done === true && step.value === undefined,
    sets: sets.sort((a, b) => a.length - b.length).slice(0, MOST_SETS),
    optimal: optimalAdjustment(declared, found),
    assumptions: adjustmentAssumptions(declared, found.criterion.effect),
  };
}

/** Whether two graphs have different minimal sets, or undefined where their summaries do not settle it. */
export function minimalSetsDiffer(a: AdjustmentSummary, b: AdjustmentSummary): boolean | undefined {
  if (a.kind === 'none' || b.kind === 'none') return undefined;
  if (a.kind === 'no-set' || b.kind === 'no-set') return a.kind !== b.kind;
  if (!a.complete || !b.complete)
    return a.complete !== b.complete && (a.complete ? b : a).sets.length === MOST_SETS ? true : undefined;
  const [first, second] = [a, b].map(({ sets }) =>
    sets
      .map((set) => JSON.stringify([...set].sort()))
      .sort()
      .join(),
  );
  return first !== second;
}
