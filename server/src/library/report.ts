import type { Analysis } from '../analysis/analysis';
import { assumptions, assumptionsField } from '../analysis/assumptions';
import type { Answer as Finding } from '../analysis/claims/answer';
import type { Comparison as PendingComparison } from '../analysis/compare/comparisons';
import { fitJob } from '../analysis/compare/fit';
import { groupingOf } from '../analysis/compare/grouping';
import type { NamedWitness } from '../analysis/compare/pair';
import { disputesIn } from '../analysis/effect/disputes';
import { formulaItem } from '../analysis/lists/formulas';
import { describeFamily } from '../analysis/regime';
import { Job } from '../base/job';
import { foldPasted } from '../formats/pasted';
import { formatFamily } from '../model/experiments/families';
import type { DeclaredGraph } from '../model/model';
import { copy } from './copy';
import { copyOfTest, fitsField, sideField } from './data';
import { Locator } from './locate';
import type { Answer, ClaimResult, Comparison, Report, Witness } from './types';

/** The pairs of 14 classes, and a few more. Their number grows with the square of the classes. */
const MAX_WITNESSES = 100;

export function reportOn(analysis: Analysis): Report {
  const { text } = analysis.model;
  const locator = new Locator(text);
  const claims = analysis.model.claims.map((claim): ClaimResult => {
    const finding = analysis.answer(claim).finish();
    return {
      ...locator.location(claim.span),
      keyword: claim.keyword,
      text: text.slice(claim.span.start, claim.span.end),
      verdict: finding.verdict,
      ...evidenceOf(finding),
    };
  });
  analysis.checkData().finish();
  const { items, complete } = analysis.comparisons();
  return {
    diagnostics: foldPasted(analysis.model, analysis.diagnostics()).map((diagnostic) =>
      locator.diagnostic(diagnostic),
    ),
    claims,
    comparisons: items.map((item) => comparisonOf(analysis, item)),
    comparisonsComplete: complete,
    ...fitsField(analysis),
  };
}

/** Copies, so that a caller who changes an answer cannot change what is cached. */
export function evidenceOf({
  explanation,
  why,
  assumptions,
  witness,
  path,
  tested,
  notes = [],
  identified,
  hedge,
  remedies,
}: Finding): Omit<Answer, 'verdict'> {
  return {
    explanation,
    ...(why !== undefined && { why }),
    ...assumptionsField(assumptions),
    ...(witness && { witness: witnessOf(witness) }),
    ...(path && { path: { nodes: [...path.nodes], arrows: [...path.arrows] } }),
    ...(tested && { test: copyOfTest(tested.item) }),
    ...(identified && copy(formulaItem(identified))),
    ...(hedge && { hedge: { inner: [...hedge.inner], outer: [...hedge.outer] } }),
    ...(remedies && { remedies: copy(remedies) }),
    ...(notes.length > 0 && { notes: [...notes] }),
  };
}

export const witnessOf = ({ holdsIn, failsIn, claim, difference }: NamedWitness): Witness => ({
  holdsIn,
  failsIn,
  claim,
  why: difference.text,
});

function comparisonOf(analysis: Analysis, comparison: PendingComparison): Comparison {
  const { source, family, graphs } = comparison;
  const { classes, undecided, overlaps } = groupingOf(comparison).finish();
  const differing = (classes.length * (classes.length - 1)) / 2 - undecided.length;
  const witnesses: Witness[] = [];
  const marks: NonNullable<Comparison['marks']>[number][] = [];
  let tried = 0;
  for (const [left, right] of pairsOf(classes.map(([first]) => first))) {
    if (tried++ === MAX_WITNESSES) break;
    const verdict = analysis.compare(left, right, family).finish();
    if (verdict.kind === 'different')
      witnesses.push({ ...witnessOf(verdict.witness), ...sideField(analysis, verdict.witness) });
    const fit = verdict.kind === 'equivalent' ? fitJob(analysis.jobs, [left, right])?.finish() : undefined;
    if (fit?.kind === 'misfit') marks.push({ graphs: [left.name, right.name], why: fit.why });
  }
  const disputes =
    source.kind === 'observational'
      ? classes.flatMap((members) => new Job(disputesIn(analysis.jobs, members)).finish())
      : [];
  return {
    under: family.experiments.length === 0 ? '<>' : formatFamily(family),
    ...(source.kind === 'setting' && { setting: source.setting.name }),
    description: describeFamily(family),
    ...assumptionsField(assumptions(graphs, family)),
    classes: classes.map(namesOf),
    undecided: undecided.map(({ graphs: [left, right], reason }) => ({
      graphs: [left.name, right.name],
      reason,
    })),
    ...(marks.length > 0 && { marks }),
    ...(disputes.length > 0 && { disputes }),
    ...(overlaps.length > 0 && {
      overlaps: overlaps.map(({ graph, fits, undecided }) => ({
        graph: graph.name,
        fits: namesOf(fits),
        undecided: namesOf(undecided),
      })),
    }),
    witnesses,
    witnessesComplete: witnesses.length + marks.length === differing,
  };
}

const namesOf = (graphs: readonly DeclaredGraph[]): string[] => graphs.map(({ name }) => name);

function* pairsOf(graphs: readonly DeclaredGraph[]): Generator<[DeclaredGraph, DeclaredGraph]> {
  for (let i = 0; i < graphs.length; i++) {
    for (let j = i + 1; j < graphs.length; j++) yield [graphs[i], graphs[j]];
  }
}
