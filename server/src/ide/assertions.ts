import type { Analysis } from '../analysis/analysis';
import type { Job } from '../base/job';
import type { Claim } from '../model/model';
import type { Search } from '../base/search';

/** A claim is quick if it visits about this many nodes and edges, or takes no more than `QUICK_STEPS`. */
const QUICK_WORK = 60_000;
const QUICK_STEPS = 64;

function quickSteps({ graphs }: Claim): number {
  const size = graphs.reduce((sum, { structure: { graph } }) => sum + graph.size + graph.edgeCount, 1);
  return Math.max(QUICK_STEPS, QUICK_WORK / size);
}

/** Answers each assertion that needs no long search. It counts steps, so they are the same on every machine. */
export function* answerQuickAssertions(analysis: Analysis): Search<void> {
  for (const claim of analysis.model.claims) {
    if (claim.keyword !== 'assert') continue;
    const job = analysis.answer(claim);
    for (let steps = quickSteps(claim); steps > 0 && !job.done; steps--) {
      job.advance(1);
      yield;
    }
  }
}

/** Advances the jobs by turns, so that a hard one holds up no other. There must be at least one. */
export function* untilOneEnds(jobs: readonly Job<unknown>[]): Search<void> {
  for (let turn = 0; !jobs[turn % jobs.length].advance(1); turn++) yield;
}
