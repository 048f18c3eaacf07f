// The lines of results above graphs, settings and claims.
import type { Analysis } from '../../analysis/analysis';
import { briefly, assumptionNotes, hasSelection, SELECTION_FOLLOWS } from '../../analysis/assumptions';
import type { Verdict } from '../../analysis/claims/answer';
import { describeOpenPath } from '../../analysis/claims/equivalent';
import type { NearMiss } from '../../analysis/compare/comparable';
import { takesExperiments } from '../../model/experiments/experiments';
import { readsUndirectedAsSelection, summarise } from '../../analysis/summary';
import { memo } from '../../base/memo';
import { plural } from '../../base/wording';
import type { Claim, DeclaredGraph, Model } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { fitsAll, claimText } from '../preview/subject';
import { comparisonLenses } from './comparisons';
import { claimWitnessLenses, dataLenses, fitLenses } from './data';
import { designLenses, hasExperiments, mayPlanExperiments } from './design';
import { effectLenses } from './effect';
import { dataLens, type Lens, type LensContent, plainLens, searchingLens, sentences } from './lens';

/**
 * In source order, and on a line the verdicts first, since a narrow editor cuts off the rest. The list is the same for
 * as long as the analysis lives, so a place in it names a lens.
 */
export const lenses = memo((analysis: Analysis): readonly Lens[] => {
  const { graphs, claims } = analysis.model;
  return [
    ...fitLenses(analysis),
    ...graphs.flatMap((graph) => effectLenses(analysis, graph)),
    ...dataLenses(analysis),
    ...settingLenses(analysis),
    ...comparisonLenses(analysis),
    ...designLenses(analysis),
    ...graphs.flatMap((graph) => graphLenses(analysis.model, graph, analysis.nearMiss(graph))),
    ...claims
      .filter(({ question }) => question.kind !== 'error')
      .map((claim) =>
        (isAboutData(claim) ? dataLens : searchingLens)(claim.span.start, claimAnswer(analysis, claim)),
      ),
    ...claimWitnessLenses(analysis),
  ].sort((a, b) => a.offset - b.offset);
});

function graphLenses(model: Model, graph: DeclaredGraph, miss: NearMiss | undefined): Lens[] {
  const offset = graph.nameSpan.start;
  return [
    ...(miss
      ? [
          plainLens(offset, () => ({
            title: describeMiss(miss),
            graph: graph.name,
            picks: { against: miss.other.name },
          })),
        ]
      : []),
    ...(graph.broken ? [] : [plainLens(offset, () => describeGraph(model, graph))]),
    plainLens(offset, () => ({ title: 'Preview', graph: graph.name })),
  ];
}

/** For the settings that have no comparison to click on. */
function settingLenses(analysis: Analysis): Lens[] {
  const { graphs, settings } = analysis.model;
  const compared = new Set(
    analysis.comparisons().items.map(({ source }) => 'setting' in source && source.setting),
  );
  return settings.flatMap((setting) => {
    if (setting.broken || compared.has(setting)) return [];
    const graph = graphs.find((each) => fitsAll([each], setting.experiments))?.name;
    const picks = { setting: formatName(setting.name) };
    return graph === undefined
      ? []
      : plainLens(setting.span.start, () => ({ title: 'Preview', graph, picks }));
  });
}

/** How selection is read is said once in a file, above the first graph that it applies to. */
const readings = memo((model: Model): Map<DeclaredGraph | undefined, string[]> => {
  const whole = model.graphs.filter(({ broken }) => !broken);
  const notes = new Map<DeclaredGraph | undefined, string[]>();
  const note = (graph: DeclaredGraph | undefined, text: string): unknown =>
    notes.set(graph, [...(notes.get(graph) ?? []), text]);
  note(whole.find(readsUndirectedAsSelection), '-- read as selection');
  if (hasExperiments(model) || mayPlanExperiments(whole))
    note(
      whole.find((graph) => takesExperiments(graph) && hasSelection(graph)),
      SELECTION_FOLLOWS,
    );
  return notes;
});

function describeGraph(model: Model, graph: DeclaredGraph): LensContent {
  const { className, nodes, edges } = summarise(graph);
  const notes = hasSelection(graph) ? (readings(model).get(graph) ?? []) : [];
  return { title: [className, plural(nodes, 'node'), plural(edges, 'edge'), ...notes].join(' · ') };
}

function describeMiss({ other, onlyHere, onlyThere }: NearMiss): string {
  const name = formatName(other.name);
  const only = (graph: string, nodes: readonly string[]): string[] =>
    nodes.length > 0 ? [`only ${graph} has ${nodes.map(formatName).join(', ')}`] : [];
  return `not comparable with ${name}: ${[...only('this graph', onlyHere), ...only(name, onlyThere)].join('; ')}`;
}

/** The explanation of an undecided claim starts with that word. */
const VERDICTS: Record<Verdict, string> = {
  true: '✓ true · ',
  false: '✗ false · ',
  undecided: '? ',
  error: '',
};

/** The explanation is about the claim without its `not`, so "true" in front of it would read as the opposite. */
const NEGATED: Record<Verdict, string> = {
  ...VERDICTS,
  true: '✓ as claimed · ',
  false: '✗ not as claimed · ',
};

const isAboutData = ({ question: { kind } }: Claim): boolean => kind === 'fits' || kind === 'data-separated';

function* claimAnswer(analysis: Analysis, claim: Claim): Search<LensContent> {
  const {
    verdict,
    explanation,
    brief,
    why,
    assumptions,
    witness,
    notes = [],
  } = yield* analysis.answer(claim).wait();
  const sign = (claim.negated ? NEGATED : VERDICTS)[verdict];
  const restsOn = verdict === 'undecided' ? [] : assumptions;
  return {
    title: `${sign}${brief ?? explanation}${briefly(restsOn)}`,
    whole: brief && `${sign}${explanation}`,
    tooltip: sentences(
      witness && describeOpenPath(witness),
      why && `Why: ${why}`,
      ...notes,
      ...assumptionNotes(restsOn),
    ),
    graph: claim.graphs.at(0)?.name,
    picks: claim.question.kind === 'fits' ? { data: true } : { claim: claimText(analysis.model, claim) },
  };
}
