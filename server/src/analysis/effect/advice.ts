import { guarded } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Estimand } from '../../model/model';
import type { Search } from '../../base/search';
import { type AdjustmentSummary, summariseAdjustment } from './summary';
import { effectKey, withRoles } from './effect';
import { instrumentsList } from '../lists/instruments';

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
export const anInstrument = (jobs: JobCache, graph: DeclaredGraph): Search<string | undefined> =>
  jobs
    .job(['instrument', effectKey(graph)], () => guarded(shortestInstrument(graph), () => undefined))
    .wait();

// The table of lists imports this file, so the list is run directly.
function* shortestInstrument(graph: DeclaredGraph): Search<string | undefined> {
  const started = instrumentsList.run({ graph, family: OBSERVATIONAL });
  const found = 'next' in started ? yield* started : started;
  if (found.kind === 'none') return undefined;
  const texts: string[] = [];
  for (const entry of found.entries) {
    if (entry && texts.push(entry.text) === MOST_INSTRUMENTS) break;
    yield;
  }
  return texts.sort((a, b) => a.length - b.length).at(0);
}
