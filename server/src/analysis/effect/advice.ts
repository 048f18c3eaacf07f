import type { JobCache } from '../../base/job-cache';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Estimand } from '../../model/model';
import type { Search } from '../../base/search';
import { type AdjustmentSummary, summariseAdjustment } from './summary';
import { effectKey, withRoles } from './effect';
import { listOf } from '../lists/lists';

// Each is about the total effect that a graph's roles ask about.

const MOST_INSTRUMENTS = 20;

export const adjustmentAdvice = (
  jobs: JobCache,
  graph: DeclaredGraph,
  estimand: Estimand = 'population',
): Search<AdjustmentSummary> =>
  jobs
    .job(['adjustment', estimand, effectKey(graph)], () => summariseAdjustment(graph, 'total', estimand))
    .wait();

/** As if no node were marked `adjusted`. */
export const freeAdvice = (
  jobs: JobCache,
  graph: DeclaredGraph,
  estimand?: Estimand,
): Search<AdjustmentSummary> => adjustmentAdvice(jobs, withRoles(graph, { adjusted: [] }), estimand);

/** Of the first few, the one that is shortest to write. */
export function* anInstrument(jobs: JobCache, graph: DeclaredGraph): Search<string | undefined> {
  const request = { graph, family: OBSERVATIONAL };
  const found = yield* jobs
    .job(['instruments', effectKey(graph)], () => listOf('instruments', request, MOST_INSTRUMENTS))
    .wait();
  if (found.kind === 'none') return undefined;
  return found.entries
    .map(({ text }) => text)
    .sort((a, b) => a.length - b.length)
    .at(0);
}
