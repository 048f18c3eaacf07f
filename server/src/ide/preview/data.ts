// What the preview shows of a file's data: the worst violations on each graph, the forest, and one test in detail.
import type { Analysis } from '../../analysis/analysis';
import { negate } from '../../analysis/claims/answer';
import type { PairVerdict } from '../../analysis/compare/pair';
import type { DataFit, TestedStatement } from '../../analysis/data/findings';
import { dataFitJob, testWitness } from '../../analysis/data/fit';
import type { Job } from '../../base/job';
import { sentence } from '../../base/wording';
import { pairFamily } from '../../model/experiments/families';
import type { Claim, DeclaredGraph, Model } from '../../model/model';
import type { DataTest } from '../../protocol/data';
import type { Emphasis, Violation } from '../../protocol/emphasis';
import type { Picks, Plots, Remark } from '../../protocol/preview';
import type { GraphData } from '../../protocol/protocol';
import { formatName } from '../../syntax/text/names';
import { marked } from './marks';
import { detailJob, forestOf } from './plots';
import { plain } from './remarks';
import { claimText } from './subject';

export interface DataView {
  /** By pane. */
  readonly fits: readonly (DataFit | undefined)[];
  readonly picked?: TestedStatement;
  readonly marks?: Emphasis;
  readonly remarks: readonly Remark[];
  readonly plots?: Plots;
  readonly pending?: Job<unknown>;
}

const MOST_VIOLATIONS = 5;
const RUNNING = 'Running tests…';
const TONES = { true: 'yes', false: 'no', undecided: 'plain', error: 'plain' } as const;

/** The picked claim, if it is about data. */
export const dataClaimOf = (model: Model, picks: Picks): Claim | undefined =>
  model.claims.find(
    (claim) =>
      (claim.question.kind === 'fits' || claim.question.kind === 'data-separated') &&
      claimText(model, claim) === picks.claim,
  );

/** It runs no test. The plots are of the picked graph. */
export function dataView(
  analysis: Analysis,
  graphs: readonly DeclaredGraph[],
  picks: Picks,
  claim?: Claim,
): DataView {
  const jobs = graphs.map((graph) => dataFitJob(analysis, graph));
  const fits = jobs.map(({ result }) => (result?.kind === 'fit' ? result : undefined));
  const remarks = jobs.flatMap(({ result }, i): Remark[] => {
    const name = formatName(graphs[i].name);
    if (!result) return [plain(`Testing ${name} against the data…`)];
    if (result.kind === 'none') return [plain(`${name} is not tested: ${result.reason}.`)];
    const tone = TONES[result.verdict];
    return [
      { tone, text: graphs.length > 1 ? `${name}: ${result.explanation}.` : sentence(result.explanation) },
    ];
  });
  const own = claim?.question.kind === 'data-separated' ? analysis.answer(claim) : undefined;
  const unfinished = [own, ...jobs].find((job) => job && !job.done);
  if (unfinished) return { fits, remarks, plots: { running: RUNNING }, pending: unfinished };

  const place = graphs.findIndex(({ name }) => name === picks.graph);
  const [graph, fit] = [graphs[place], fits[place]];
  const forest = fit && forestOf(analysis.model, graph, fit);
  if (claim && own?.result) {
    const { verdict, explanation, tested } = own.result;
    // The explanation is about the claim without its `not`, and so is the tone.
    const tone = TONES[claim.negated ? negate(own.result).verdict : verdict];
    const text = sentence(explanation);
    const shown = tested ? inDetail(analysis.model, tested, 1, forest) : { plots: forest && { forest } };
    return { fits: [], remarks: [{ tone, text }], ...shown };
  }
  const picked = pickedTest(analysis, graph, fit, picks);
  if (!picked) return { fits, remarks, plots: forest && { forest } };
  if (!('item' in picked)) return { fits, remarks, plots: { forest, running: RUNNING }, pending: picked };
  const among = fit?.tests.includes(picked) ? fit.tests.length : 1;
  // The graph's verdict, right under the plot, would be taken for that of the test.
  return { fits, picked, remarks: [], ...inDetail(analysis.model, picked, among, forest) };
}

/** The plot behind one of `among` tests. */
function inDetail(
  model: Model,
  tested: TestedStatement,
  among: number,
  forest: Plots['forest'],
): Pick<DataView, 'marks' | 'plots' | 'pending'> {
  const job = detailJob(model, tested, among);
  return {
    marks: markTest(tested.item),
    ...(job.done
      ? { plots: { forest, detail: job.result } }
      : { plots: { forest, running: 'Plotting…' }, pending: job }),
  };
}

/** One of the graph's own tests, or else that of a witness which a lens has found against a rival. */
function pickedTest(
  analysis: Analysis,
  graph: DeclaredGraph,
  fit: DataFit | undefined,
  { test, regime }: Picks,
): TestedStatement | Job<unknown> | undefined {
  if (test === undefined) return undefined;
  const isPicked = ({ item }: TestedStatement): boolean =>
    item.claim === test && (regime === undefined || item.regime === regime);
  const own = fit?.tests.find(isPicked);
  if (own) return own;
  for (const verdict of pairVerdicts(analysis, graph)) {
    if (verdict?.kind !== 'different' || verdict.witness.holdsIn !== graph.name) continue;
    const job = testWitness(analysis, verdict.witness);
    if (!job.result) return job;
    if ('item' in job.result && isPicked(job.result)) return job.result;
  }
  return undefined;
}

function* pairVerdicts(analysis: Analysis, { name }: DeclaredGraph): Generator<PairVerdict | undefined> {
  const { model } = analysis;
  for (const { question } of model.claims)
    if (question.kind === 'equivalent' && [question.left.name, question.right.name].includes(name))
      yield analysis.compare(question.left, question.right, question.family).result;
  for (const { source, graphs, family } of analysis.comparisons().items) {
    const place = graphs.findIndex((graph) => graph.name === name);
    for (let other = 0; place >= 0 && other < graphs.length; other++) {
      if (other === place) continue;
      const [left, right] = [graphs[Math.min(place, other)], graphs[Math.max(place, other)]];
      yield analysis.compare(left, right, family).result;
      if (source.kind === 'observational' && !left.memberOf && !right.memberOf && !model.brokenExperiments)
        yield analysis.compare(left, right, pairFamily(model, left, right)).result;
    }
  }
}

/** The picked test's ends and conditions, marked as a question's are. */
const markTest = ({ a, b, given }: DataTest): Emphasis => ({
  nodes: [...marked([a, b], 'end'), ...marked(given, 'given')],
});

/** The worst few pairs that the picture has, or only the picked test's, and a remark on any that are left out. */
export function violationsOf(
  picture: GraphData,
  fit: DataFit | undefined,
  picked?: TestedStatement,
): { readonly violations: Violation[]; readonly remark?: string } {
  const refuted = (picked ? [picked] : (fit?.tests ?? [])).filter(({ item }) => item.refuted);
  const pairs = new Map(refuted.map(({ item: { a, b } }) => [JSON.stringify([a, b].sort()), { a, b }]));
  const names = new Set(picture.nodes.map(({ name }) => name));
  const present = [...pairs.values()].filter(({ a, b }) => names.has(a) && names.has(b));
  const violations = present.slice(0, MOST_VIOLATIONS);
  if (picked || violations.length === pairs.size) return { violations };
  const absent = pairs.size - present.length;
  const remark =
    absent === 0
      ? `the zigzags join the worst ${violations.length} of ${pairs.size} refuted pairs`
      : `the zigzags join ${violations.length} of ${pairs.size} refuted pairs. This picture lacks a node or an experiment of ${absent}`;
  return { violations, remark };
}
