// The best that can be said of the total effect that a graph's roles ask about.
import type { JobCache } from '../../base/job-cache';
import type { Search } from '../../base/search';
import { listed, plural } from '../../base/wording';
import { defaultFamily, OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph, Family, Model } from '../../model/model';
import type { Formula } from '../../protocol/formula';
import { formatName } from '../../syntax/text/names';
import { assumptionNotes, hasSelection } from '../assumptions';
import { answerIdentifiable } from '../claims/identifiable';
import { isClass } from '../classes/member';
import { anInstrument, freeAdvice } from './advice';
import { namesWithRole } from './effect';
import { declaredQuestion } from './identification';
import { describeMethod, equationText } from './identified-text';
import { firstRemedy, INSTRUMENT_NOTE } from './remedies';
import { describeOptimal } from './sets';
import type { AdjustmentSummary } from './summary';

export interface BestAnswer {
  readonly line: string;
  readonly equation?: string;
  /** Sentences, with or without their full stops. */
  readonly notes: readonly string[];
}

type Sets = Extract<AdjustmentSummary, { kind: 'sets' }>;

/** The formula for a larger set would fill a tooltip. */
const MOST_SUMMED = 8;

const OTHER_ESTIMANDS = [
  ['odds-ratio', 'odds ratio', 'the causal odds ratio'],
  ['sample', 'in the sample', 'the effect in the sample'],
] as const;

export const braced = (names: readonly string[]): string => `{${listed(names.map(formatName))}}`;

const toAdjustFor = ([first]: Sets['sets']): string =>
  first.length > 0 ? `adjust for ${braced(first)}` : 'no adjustment needed';

/** The experiments that the study has for this graph. */
export const studyOf = (model: Model, graph: DeclaredGraph): Family =>
  model.brokenExperiments || isClass(graph) ? OBSERVATIONAL : defaultFamily(model, graph);

/** It ignores the `adjusted` roles, so that the advice stands still while sets are tried. */
export function* bestAnswer(jobs: JobCache, graph: DeclaredGraph, family: Family): Search<BestAnswer> {
  const found = yield* freeAdvice(jobs, graph);
  if (found.kind === 'none') return { line: `no answer: ${found.reason}`, notes: [] };
  if (found.kind === 'sets') return byAdjustment(graph, found);
  const answer = yield* withoutAdjustment(jobs, graph, family, found.reason);
  let { line, notes } = answer;
  for (const [estimand, label, subject] of hasSelection(graph) ? OTHER_ESTIMANDS : []) {
    const other = yield* freeAdvice(jobs, graph, estimand);
    if (other.kind !== 'sets') continue;
    line += ` · ${label}: ${toAdjustFor(other.sets)}`;
    notes = [
      ...notes,
      `Minimal for ${subject}: ${listed(other.sets.map(braced))}`,
      ...assumptionNotes(other.assumptions),
    ];
  }
  return { ...answer, line, notes: [...new Set(notes)] };
}

function byAdjustment(graph: DeclaredGraph, { sets, complete, optimal, assumptions }: Sets): BestAnswer {
  const [set] = sets;
  const others = sets.length - 1;
  const choice = others === 0 ? '' : ` · ${complete ? '' : 'over '}${plural(others, 'other set')}`;
  const [x, y] = (['exposure', 'outcome'] as const).map((role) => namesWithRole(graph, role));
  const stratum: Formula = { p: y, given: [...x, ...set] };
  const formula = set.length > 0 ? { sum: set, of: { product: [stratum, { p: set, given: [] }] } } : stratum;
  return {
    line: toAdjustFor(sets) + choice,
    ...(set.length <= MOST_SUMMED && {
      equation: equationText({ effect: { p: y, given: [], do: x }, formula }),
    }),
    notes: [
      set.length > 0
        ? `Minimal for the total effect: ${listed(sets.map(braced))}`
        : 'With no adjustment, no biasing path is open',
      ...(optimal.kind === 'set' ? [describeOptimal(optimal, braced)] : []),
      ...assumptionNotes(assumptions),
    ],
  };
}

function* withoutAdjustment(
  jobs: JobCache,
  graph: DeclaredGraph,
  family: Family,
  reason: string,
): Search<BestAnswer> {
  const question = declaredQuestion(graph, family);
  const answer =
    'reason' in question ? undefined : yield* answerIdentifiable({ ...question, graph, family }, { jobs });
  const notes = [
    ...(answer?.notes ?? []),
    `No adjustment set exists: ${reason}`,
    ...assumptionNotes(answer?.assumptions),
  ];
  if (answer?.identified)
    return { line: describeMethod(answer.identified), equation: equationText(answer.identified), notes };
  if (answer?.verdict === 'true') return { line: answer.explanation, notes };
  if (answer?.remedies) {
    const remedy = firstRemedy(answer.remedies);
    return {
      line: `not identifiable${remedy ? ` · ${remedy}` : ''}`,
      notes: [`The effect is ${answer.explanation}`, ...notes],
    };
  }
  const instrument = yield* anInstrument(jobs, graph);
  return {
    line: `no adjustment set exists${instrument ? ` · instrument: ${instrument}` : ''}`,
    notes: [
      `Why: ${reason}`,
      ...(answer ? [`Whether another formula gives the effect is ${answer.explanation}`] : []),
      ...(instrument ? [INSTRUMENT_NOTE] : []),
    ],
  };
}
