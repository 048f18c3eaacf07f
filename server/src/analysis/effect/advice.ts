import type { JobCache } from '../../base/job-cache';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import type { Search } from '../../base/search';
import { type AdjustmentSummary, minimalSetsDiffer, summariseAdjustment } from './summary';
import { effectKey, hasEffect, withRoles } from './effect';
import { listOf } from '../lists/lists';

// Each is about the total effect that a graph's roles ask about.

const MOST_INSTRUMENTS = 20;

export const adjustmentAdvice = (jobs: JobCache, graph: DeclaredGraph): Search<AdjustmentSummary> =>
  jobs.job(['adjustment', effectKey(graph)], () => summariseAdjustment(graph)).wait();

/** As if no node were marked `adjusted`. */
export const freeAdvice = (jobs: JobCache, graph: DeclaredGraph): Search<AdjustmentSummary> =>
  adjustmentAdvice(jobs, withRoles(graph, { adjusted: [] }));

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

const endsOf = (graph: DeclaredGraph): string =>
  JSON.stringify(
    (['exposure', 'outcome'] as const).map((role) =>
      graph
        .nodesWithRole(role)
        .map((node) => graph.structure.names[node])
        .sort(),
    ),
  );

export const shareEffect = (a: DeclaredGraph, b: DeclaredGraph): boolean =>
  hasEffect(a) && endsOf(a) === endsOf(b);

/** Whether two graphs that share their effect are known to have different minimal sets. */
export function* adviceDiffers(jobs: JobCache, a: DeclaredGraph, b: DeclaredGraph): Search<boolean> {
  return minimalSetsDiffer(yield* freeAdvice(jobs, a), yield* freeAdvice(jobs, b)) === true;
}
