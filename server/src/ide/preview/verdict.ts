import type { Analysis } from '../../analysis/analysis';
import { assumptions, assumptionNotes } from '../../analysis/assumptions';
import type { Answer } from '../../analysis/claims/answer';
import { answerEquivalent, describeOpenPath } from '../../analysis/claims/equivalent';
import { fitJob } from '../../analysis/compare/fit';
import { anyMember } from '../../analysis/classes/member';
import type { NamedWitness } from '../../analysis/compare/pair';
import type { Job } from '../../base/job';
import { sentence } from '../../base/wording';
import type { DeclaredGraph } from '../../model/model';
import type { GraphData } from '../../protocol/protocol';
import type { Emphasis } from '../../protocol/emphasis';
import type { Remark } from '../../protocol/preview';
import { formatName } from '../../syntax/text/names';
import { finish } from '../../base/search';
import { marked, markPair, markStatement, withHedge } from './marks';
import { plain } from './remarks';
import { type Sheet, sheetsOf } from './sheet';
import type { Subject } from './subject';

export type Finding =
  | { readonly kind: 'nothing' }
  | { readonly kind: 'pending'; readonly job: Job<unknown> }
  | { readonly kind: 'answer'; readonly answer: Answer };

/** The graphs over the same observed nodes as this one, with a member in the place of each class. */
export const comparableWith = (analysis: Analysis, { name }: DeclaredGraph): readonly DeclaredGraph[] =>
  analysis
    .comparisons()
    .items.find(
      ({ source, graphs }) => source.kind === 'observational' && graphs.some((each) => each.name === name),
    )?.graphs ?? [];

/** The answer to the subject's claim, or the verdict on its pair. It starts no search. */
export function findingOf(analysis: Analysis, { claim, graphs, family }: Subject): Finding {
  if (claim) {
    const job = analysis.answer(claim);
    return job.result ? { kind: 'answer', answer: job.result } : { kind: 'pending', job };
  }
  if (graphs.length < 2) return { kind: 'nothing' };
  const refuse = (explanation: string): Finding => ({
    kind: 'answer',
    answer: { verdict: 'error', explanation: `not comparable: ${explanation}` },
  });
  const [left, right] = graphs.map(anyMember);
  if ('reason' in left) return refuse(left.reason);
  if ('reason' in right) return refuse(right.reason);
  if (!comparableWith(analysis, left).includes(right)) return refuse('their observed nodes differ');
  const job = analysis.compare(left, right, family);
  if (!job.done) return { kind: 'pending', job };
  const marks = job.result?.kind === 'equivalent' ? fitJob(analysis.jobs, [left, right]) : undefined;
  if (marks && !marks.done) return { kind: 'pending', job: marks };
  const answer = finish(answerEquivalent(job, family, marks));
  return { kind: 'answer', answer: { ...answer, assumptions: assumptions([left, right], family) } };
}

export const sheetsFor = (subject: Subject, finding: Finding): Sheet[] =>
  sheetsOf(subject, finding.kind === 'answer' ? finding.answer.witness?.about : undefined);

export function describeAnswer({ claim, marks, family, view }: Subject, answer: Answer): Remark[] {
  const { verdict, explanation, why, witness, notes = [] } = answer;
  if (verdict === 'undecided' || verdict === 'error') return [plain(sentence(explanation))];
  // The explanation is about the claim without its `not`, and so is the tone.
  const holds = (verdict === 'true') !== (claim?.negated ?? false);
  const details = [
    witness && describeOpenPath(witness),
    why && `Why: ${why}`,
    witness && whereDrawn(witness, family.experiments.length > 0, view),
  ]
    .filter((each) => each !== undefined)
    .map(sentence)
    .concat(notes, assumptionNotes(answer.assumptions));
  const text = marks?.isFormula ? `${explanation}.` : sentence(explanation);
  return [{ tone: holds ? 'yes' : 'no', text }, ...(details.length > 0 ? [plain(details.join(' '))] : [])];
}

function whereDrawn({ about }: NamedWitness, hasTargets: boolean, view: Subject['view']): string | undefined {
  if (!isDrawn(about.kind, view)) return 'The I-graph view draws this';
  if (view !== 'igraph') return undefined;
  if ('label' in about)
    return `Both are drawn as ${about.label} leaves them, without the arrowheads into its target`;
  return about.kind === 'graphs' && hasTargets ? 'This takes no experiment, so none is drawn' : undefined;
}

const isDrawn = (about: NamedWitness['about']['kind'], view: Subject['view']): boolean =>
  view === 'igraph' || (view === 'graph' && about === 'graphs');

export function markAnswer(
  { claim, marks }: Subject,
  answer: Answer,
  sheet: Sheet,
  picture: GraphData,
): Emphasis {
  const { witness, path, misfit, hedge } = answer;
  if (misfit) return markPair(picture, misfit.nodes);
  if (witness) {
    if (!isDrawn(witness.about.kind, sheet.view)) return {};
    const { a, b, given, failsIn } = witness;
    return markStatement(picture, {
      ends: [a, b],
      given,
      path: failsIn === sheet.graph.name ? path : undefined,
    });
  }
  if (!claim || claim.graphs[0] !== sheet.graph) return {};
  const sets = marks?.sets;
  if (sets && hedge) return withHedge(markStatement(picture, sets), hedge);
  // What keeps a graph out of a class is a path, but not an open one.
  return sets ? markStatement(picture, { ...sets, path }) : { nodes: marked(path?.nodes ?? [], 'path') };
}

export const pairName = (graphs: readonly DeclaredGraph[]): string =>
  graphs.map(({ name }) => formatName(name)).join(' and ');
