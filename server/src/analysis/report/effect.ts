// The estimand, and what identifies it.
import type { Search } from '../../base/search';
import { OBSERVED } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import type { Analysis } from '../analysis';
import { hasSelection } from '../assumptions';
import { answerAdjust } from '../claims/adjust';
import type { Answer } from '../claims/answer';
import { freeAdvice } from '../effect/advice';
import { bestAnswer } from '../effect/best-answer';
import { namesWithRole } from '../effect/effect';
import { describeOptimal } from '../effect/sets';
import { INSTRUMENT_NOTE } from '../effect/remedies';
import type { AdjustmentSummary } from '../effect/summary';
import type { FormulaItem } from '../lists/formulas';
import type { InstrumentItem } from '../lists/instruments';
import { collect, LISTS } from '../lists/lists';
import { setText } from '../wording';
import { inWords, namesInWords, type Writer } from './writer';

const MOST_SETS = 10;
const MOST_INSTRUMENTS = 10;

const hasFeedback = ({ structure }: DeclaredGraph): boolean => !isAcyclic(structure.graph);

/** What a variable is good or bad for, in estimating the effect. */
export type Uses = (node: number) => string[];

export function* writeEffect(
  out: Writer,
  analysis: Analysis,
  graph: DeclaredGraph,
  family: Family,
): Search<Uses> {
  const [exposures, outcomes] = [namesWithRole(graph, 'exposure'), namesWithRole(graph, 'outcome')];
  out.heading('The effect');
  const estimand = `The estimand is the total causal effect of ${namesInWords(exposures)} on ${namesInWords(outcomes)}`;
  const found = yield* freeAdvice(analysis.jobs, graph);
  if (found.kind === 'none') {
    out.paragraph(estimand, `cgraph cannot say what identifies it, as ${found.reason}`);
    return () => [];
  }
  const criterion = out.cite(
    'adjustment',
    ...(hasSelection(graph) ? ['selectedAdjustment' as const] : []),
    ...(hasFeedback(graph) ? ['feedbackEffects' as const] : []),
  );
  if (found.kind === 'sets') {
    out.paragraph(estimand, `By the adjustment criterion ${criterion}, ${describeSets(found)}`);
    yield* writeSets(out, analysis, graph, found);
  } else {
    out.paragraph(
      estimand,
      `No set of measured variables meets the adjustment criterion ${criterion}: ${found.reason}`,
    );
    yield* writeFormula(out, analysis, graph, family);
    if (hasSelection(graph)) yield* writeOtherEstimands(out, analysis, graph);
  }
  writeAdjusted(out, graph);
  const instruments = yield* writeInstruments(out, analysis, graph);
  const sets = found.kind === 'sets' ? found.sets : [];
  return (node) => {
    const name = graph.structure.names[node];
    const isMember = sets.some((set) => set.includes(name));
    const isHarmful =
      sets.length > 0 &&
      !isMember &&
      graph.structure.graph.status[node] === OBSERVED &&
      adjusting(graph, [...graph.structure.indicesOf(sets[0]), node]).verdict === 'false';
    return [
      ...(isMember ? ['in a minimal set'] : []),
      ...(isHarmful ? [sets.length > 1 ? 'adds bias to the first set' : 'adjusting for it adds bias'] : []),
      ...(instruments.includes(name) ? ['instrument'] : []),
    ];
  };
}

function adjusting(graph: DeclaredGraph, set: readonly number[]): Answer {
  const [exposures, outcomes] = [graph.nodesWithRole('exposure'), graph.nodesWithRole('outcome')];
  const question = {
    kind: 'adjust',
    effect: 'total',
    estimand: 'population',
    family: OBSERVATIONAL,
  } as const;
  return answerAdjust({ ...question, graph, exposures, outcomes, set });
}

type Sets = Extract<AdjustmentSummary, { kind: 'sets' }>;

function describeSets({ sets, complete }: Sets): string {
  if (sets[0].length === 0) return 'it is identified with no adjustment';
  if (sets.length === 1 && complete)
    return `it is identified by adjusting for ${setText(sets[0])}, the only minimal set`;
  const extent =
    complete && sets.length <= MOST_SETS
      ? 'these minimal sets'
      : 'these minimal sets, of which there are more';
  return `it is identified by adjusting for any one of ${extent}:`;
}

function* writeSets(out: Writer, { jobs }: Analysis, graph: DeclaredGraph, found: Sets): Search<void> {
  const { sets, complete, optimal, assumptions } = found;
  out.assume(assumptions);
  const isListed = sets[0].length > 0 && (sets.length > 1 || !complete);
  if (isListed) out.list(sets.slice(0, MOST_SETS).map((set) => [setText(set)]));
  const { equation } = yield* bestAnswer(jobs, graph, OBSERVATIONAL);
  if (equation && isListed) out.paragraph('With the first of them, the formula is:');
  if (equation) out.formula(equation);
  if (optimal.kind === 'set') out.paragraph(`${describeOptimal(optimal, setText)} ${out.cite('optimal')}`);
}

function* writeFormula(out: Writer, analysis: Analysis, graph: DeclaredGraph, family: Family): Search<void> {
  const found = yield* collect(LISTS.formulas, { graph, family }, 1, analysis);
  if (found.kind === 'none') return out.paragraph(`No other formula is given, as ${found.reason}`);
  const [headline, ...notes] = out.withoutAssumptions(found.notes);
  const source = out.cite(
    hasFeedback(graph)
      ? 'feedbackEffects'
      : hasSelection(graph)
        ? 'selectedIdentification'
        : 'identification',
    ...(family.experiments.some(({ perfect }) => perfect) ? ['surrogates' as const] : []),
  );
  out.paragraph(`${headline.slice(0, -1)} ${source}`, ...notes);
  for (const { item, text } of found.entries) {
    out.formula(text);
    out.paragraph('In LaTeX:');
    out.code((item as FormulaItem).latex);
  }
}

function* writeOtherEstimands(out: Writer, analysis: Analysis, graph: DeclaredGraph): Search<void> {
  for (const [estimand, subject] of OTHER_ESTIMANDS) {
    const other = yield* freeAdvice(analysis.jobs, graph, estimand);
    if (other.kind !== 'sets') continue;
    const [set] = other.sets;
    out.paragraph(
      `${subject} is identified ${set.length > 0 ? `by adjusting for ${setText(set)}` : 'with no adjustment'}`,
    );
    out.assume(other.assumptions);
  }
}

const OTHER_ESTIMANDS = [
  ['odds-ratio', 'The causal odds ratio'],
  ['sample', 'The effect in the selected sample'],
] as const;

function writeAdjusted(out: Writer, graph: DeclaredGraph): void {
  const set = graph.nodesWithRole('adjusted');
  if (set.length === 0) return;
  const { verdict, explanation } = adjusting(graph, set);
  const chosen = `The analysis adjusts for ${setText(namesWithRole(graph, 'adjusted'))}`;
  out.paragraph(
    verdict === 'true' ? `${chosen}, which is a valid set` : `${chosen}, but that is ${explanation}`,
  );
}

function* writeInstruments(out: Writer, analysis: Analysis, graph: DeclaredGraph): Search<string[]> {
  const found = yield* collect(
    LISTS.instruments,
    { graph, family: OBSERVATIONAL },
    MOST_INSTRUMENTS,
    analysis,
  );
  if (found.kind === 'none' || found.entries.length === 0) return [];
  const texts = found.entries.map(({ text }) => text);
  const lead =
    texts.length === 1 && found.complete
      ? 'The one instrument is'
      : `Instruments ${found.complete ? 'are' : 'include'}`;
  out.paragraph(
    `${lead} ${inWords(texts)} ${out.cite('instruments')}`,
    INSTRUMENT_NOTE,
    ...out.withoutAssumptions(found.notes),
  );
  return found.entries.map(({ item }) => (item as InstrumentItem).instrument);
}
