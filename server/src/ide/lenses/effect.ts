import { assumptionNotes } from '../../analysis/assumptions';
import { describeOptimal } from '../../analysis/effect/sets';
import { answerAdjust } from '../../analysis/claims/adjust';
import { hasEffect } from '../../analysis/effect/effect';
import {
  adjustmentAdvice,
  adviceDiffers,
  anInstrument,
  freeAdvice,
  shareEffect,
} from '../../analysis/effect/advice';
import type { JobCache } from '../../base/job-cache';
import { listed, plural } from '../../base/wording';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { type Lens, type LensContent, afterTheOthers, searchingLens, sentences } from './lens';

const braced = (names: readonly string[]): string => `{${listed(names.map(formatName))}}`;

const adjustedIn = (graph: DeclaredGraph): string =>
  braced(graph.nodesWithRole('adjusted').map((node) => graph.structure.names[node]));

/** What to adjust for, and whether the nodes marked `adjusted` suffice. */
export function effectLenses(jobs: JobCache, graph: DeclaredGraph): Lens[] {
  if (graph.broken || !hasEffect(graph)) return [];
  const hasAdjusted = graph.nodesWithRole('adjusted').length > 0;
  return [advice(jobs, graph), ...(hasAdjusted ? [sufficiency(jobs, graph)] : [])].map((content) =>
    searchingLens(graph.nameSpan.start, openingPaths(graph, content)),
  );
}

function* openingPaths(graph: DeclaredGraph, content: Search<LensContent>): Search<LensContent> {
  return { ...(yield* content), graph: graph.name };
}

/** It leaves the `adjusted` roles to the lens beside it, so that the advice stands still while sets are tried. */
function* advice(jobs: JobCache, graph: DeclaredGraph): Search<LensContent> {
  yield* afterTheOthers();
  const found = yield* freeAdvice(jobs, graph);
  if (found.kind === 'none') return { title: `no answer: ${found.reason}` };
  if (found.kind === 'no-set') {
    const instrument = yield* anInstrument(jobs, graph);
    return {
      title: `no adjustment set exists${instrument ? ` · instrument: ${instrument}` : ''}`,
      tooltip: sentences(
        `Why: ${found.reason}`,
        instrument && 'An instrument gives the effect only under further assumptions, such as a linear model',
      ),
    };
  }
  const { sets, complete, optimal, assumptions } = found;
  const others = sets.length - 1;
  const choice = others === 0 ? '' : ` · ${complete ? '' : 'over '}${plural(others, 'other set')}`;
  const isNeeded = sets[0].length > 0;
  return {
    title: isNeeded ? `adjust for ${braced(sets[0])}${choice}` : 'no adjustment needed',
    tooltip: sentences(
      isNeeded
        ? `Minimal for the total effect: ${listed(sets.map(braced))}`
        : 'With no adjustment, no biasing path is open',
      optimal.kind === 'set' ? describeOptimal(optimal, braced) : undefined,
      ...assumptionNotes(assumptions),
    ),
  };
}

function* sufficiency(jobs: JobCache, graph: DeclaredGraph): Search<LensContent> {
  yield* afterTheOthers();
  const [set, exposures, outcomes] = (['adjusted', 'exposure', 'outcome'] as const).map((role) =>
    graph.nodesWithRole(role),
  );
  const { verdict, explanation, assumptions } = answerAdjust({
    kind: 'adjust',
    family: OBSERVATIONAL,
    graph,
    effect: 'total',
    estimand: 'population',
    set,
    exposures,
    outcomes,
  });
  const subject = `adjusted ${adjustedIn(graph)}`;
  if (verdict === 'true')
    return { title: `✓ ${subject} suffices`, tooltip: sentences(...assumptionNotes(assumptions)) };
  if (verdict !== 'false') return { title: `? ${subject}`, tooltip: sentences(`No answer: ${explanation}`) };
  const larger = yield* adjustmentAdvice(jobs, graph);
  return {
    title: `✗ ${subject} · ${explanation}`,
    tooltip: sentences(
      larger.kind === 'sets'
        ? `${braced(larger.sets[0])} would suffice`
        : 'No larger set would suffice either',
    ),
  };
}

/** What to add to "equivalent": no data tell the two apart, yet they call for different analyses. */
export function* describeDispute(jobs: JobCache, pair: readonly DeclaredGraph[]): Search<string> {
  const [a, b] = pair.map((graph) => graph.memberOf ?? graph);
  if (!shareEffect(a, b)) return '';
  yield* afterTheOthers();
  return (yield* adviceDiffers(jobs, a, b)) ? ' · their adjustment sets differ' : '';
}
