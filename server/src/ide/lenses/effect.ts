import type { Analysis } from '../../analysis/analysis';
import { assumptionNotes } from '../../analysis/assumptions';
import { answerAdjust } from '../../analysis/claims/adjust';
import { adjustmentAdvice } from '../../analysis/effect/advice';
import { bestAnswer, braced, studyOf } from '../../analysis/effect/best-answer';
import { hasEffect, namesWithRole } from '../../analysis/effect/effect';
import type { JobCache } from '../../base/job-cache';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import type { Search } from '../../base/search';
import { type Lens, type LensContent, afterTheOthers, searchingLens, sentences } from './lens';

const adjustedIn = (graph: DeclaredGraph): string => braced(namesWithRole(graph, 'adjusted'));

/** How the effect can be had, and whether the nodes marked `adjusted` suffice. */
export function effectLenses({ jobs, model }: Analysis, graph: DeclaredGraph): Lens[] {
  if (graph.broken || !hasEffect(graph)) return [];
  const hasAdjusted = graph.nodesWithRole('adjusted').length > 0;
  return [advice(jobs, graph, studyOf(model, graph)), ...(hasAdjusted ? [sufficiency(jobs, graph)] : [])].map(
    (content) => searchingLens(graph.nameSpan.start, openingPaths(graph, content)),
  );
}

function* openingPaths(graph: DeclaredGraph, content: Search<LensContent>): Search<LensContent> {
  return { ...(yield* content), graph: graph.name };
}

function* advice(jobs: JobCache, graph: DeclaredGraph, family: Family): Search<LensContent> {
  yield* afterTheOthers();
  const { line, equation, notes } = yield* bestAnswer(jobs, graph, family);
  return { title: line, tooltip: sentences(equation, ...notes) };
}

function* sufficiency(jobs: JobCache, graph: DeclaredGraph): Search<LensContent> {
  yield* afterTheOthers();
  const [set, exposures, outcomes] = (['adjusted', 'exposure', 'outcome'] as const).map((role) =>
    graph.nodesWithRole(role),
  );
  const { verdict, explanation, brief, assumptions } = answerAdjust({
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
    title: `✗ ${subject} · ${brief}`,
    tooltip: sentences(
      larger.kind === 'sets'
        ? `${braced(larger.sets[0])} would suffice`
        : 'No larger set would suffice either',
    ),
  };
}
