/**
 * report/ writes up one graph of a study as Markdown for a methods section. Each section words what the other folders
 * of analysis/ find. writer.ts collects the text, and the assumptions and references that it rests on.
 */
import { version } from '../../../../package.json';
import type { Search } from '../../base/search';
import { plural } from '../../base/wording';
import { LATENT, OBSERVED } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { subjectOffset } from '../../model/claims/claims';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { Claim, DeclaredGraph, Family, GraphKind } from '../../model/model';
import type { StudyReport } from '../../protocol/report';
import type { Analysis } from '../analysis';
import { assumptions } from '../assumptions';
import { negate } from '../claims/answer';
import { dataFitJob } from '../data/fit';
import { studyOf } from '../effect/best-answer';
import { hasEffect } from '../effect/effect';
import { describeFamily } from '../regime';
import { slicedView } from '../views/views';
import { writeEffect } from './effect';
import { REFERENCES } from './references';
import { MOST_EXPERIMENTS, writeRivals } from './rivals';
import { writeImplications, writeTests } from './tests';
import { writeVariables } from './variables';
import { inWords, namesInWords, titleOf, Writer } from './writer';

/** A figure of more could not be read on a page. */
const MOST_DRAWN = 150;
const MOST_CLAIMS = 30;

const KINDS: Record<GraphKind, string> = {
  graph: 'a causal graph',
  lmg: 'a loopless mixed graph, read by m-separation,',
  mag: 'a maximal ancestral graph',
  cpdag: 'a CPDAG, which stands for a class of equivalent DAGs,',
  pag: 'a partial ancestral graph, which stands for a class of equivalent graphs,',
};

/** The first that the data do not refute, or else the first. */
export function* leadingGraph(analysis: Analysis): Search<DeclaredGraph | undefined> {
  const { graphs, data } = analysis.model;
  for (const graph of data.sources.length > 0 ? graphs : []) {
    const fit = yield* dataFitJob(analysis, graph).wait();
    if (fit.kind === 'fit' && fit.verdict !== 'false') return graph;
  }
  return graphs.at(0);
}

/** The graph has no error. */
export function* writeReport(analysis: Analysis, graph: DeclaredGraph): Search<StudyReport> {
  const { model } = analysis;
  const family = studyOf(model, graph);
  const out = new Writer();
  out.heading(graph.name === 'main' ? 'Causal analysis' : `Causal analysis: ${graph.name}`, 1);
  const errors = model.diagnostics.filter(({ severity }) => severity === 'error').length;
  const unmet = new Set<Claim>();
  for (const claim of model.claims)
    if (claim.keyword === 'assert' && (yield* analysis.answer(claim).wait()).verdict !== 'true')
      unmet.add(claim);
  const fit = model.data.sources.length > 0 ? yield* dataFitJob(analysis, graph).wait() : undefined;
  out.paragraph(
    errors > 0 && `The study's text has ${plural(errors, 'error')}, so this report may be incomplete`,
    unmet.size > 0 &&
      `The study asserts ${plural(unmet.size, 'claim')} that could not be confirmed, marked below`,
    fit?.kind === 'fit' &&
      fit.verdict === 'false' &&
      'The data refute this graph, so what follows from it is in doubt',
  );
  const picture = yield* writeGraph(out, graph, family);
  const uses = hasEffect(graph) ? yield* writeEffect(out, analysis, graph, family) : undefined;
  yield* writeVariables(out, graph, family, uses);
  yield* writeRivals(out, analysis, graph);
  yield* fit ? writeTests(out, analysis, graph) : writeImplications(out, graph);
  yield* writeClaims(out, analysis, unmet);
  writeAssumptions(out, graph, model.graphs.length > 1);
  out.paragraph(`The analyses were made with cgraph ${version}`);
  if (out.cited.size > 0) out.heading('References');
  out.list(
    [...out.cited].map((source) => [REFERENCES[source][1]]).sort(([a], [b]) => a.localeCompare(b, 'en')),
  );
  return { kind: 'report', graph: graph.name, markdown: out.markdown, picture };
}

function* writeGraph(out: Writer, declared: DeclaredGraph, family: Family): Search<StudyReport['picture']> {
  const { graph } = declared.structure;
  const count = (status: number): number => graph.status.filter((each) => each === status).length;
  const hasLoop = declared.kind === 'graph' && !isAcyclic(graph);
  const isDag = declared.kind === 'graph' && !hasLoop && !graph.hasBidirected && !graph.hasUndirected;
  const nodes = [
    plural(count(OBSERVED), 'measured variable'),
    count(LATENT) > 0 && plural(count(LATENT), 'unmeasured variable'),
    graph.selection.length > 0 && plural(graph.selection.length, 'selection variable'),
    plural(declared.edges.length, 'edge'),
  ].filter((each) => each !== false);
  const experiments = family.experiments.map(
    (each) =>
      `${each.alias ? `${labelOf(each)}, ` : ''}a ${each.perfect ? 'perfect' : 'soft'} experiment on ${namesInWords(targetOf(each))}`,
  );
  const modes = new Set(family.experiments.map(({ perfect }) => perfect));
  out.assume(assumptions([declared], family));
  out.heading('The graph');
  out.paragraph(
    `${titleOf(declared)} is ${isDag ? 'a directed acyclic graph' : KINDS[declared.kind]} with ${inWords(nodes)}`,
    hasLoop && `Its feedback loops are read by σ-separation ${out.cite('feedback')}`,
    experiments.length > 0 &&
      `The study has ${experiments.length > 4 ? plural(experiments.length, 'experiment') : experiments.join('; ')}`,
    modes.has(false) && "A soft experiment changes its target's mechanism, and leaves its causes in place",
    modes.has(true) && 'A perfect experiment cuts its target off from its causes',
  );
  const view =
    graph.size <= MOST_DRAWN &&
    (yield* slicedView(declared, experiments.length > 0 ? 'igraph' : 'graph', family));
  if (!view || view.kind === 'none') return void out.paragraph('It is too large for a figure');
  out.figure();
  return view.data;
}

const VERDICTS = { true: 'holds', false: 'does not hold', undecided: 'undecided', error: 'has an error' };
const ON_DATA = { ...VERDICTS, true: 'not refuted', false: 'refuted' };

function* writeClaims(out: Writer, analysis: Analysis, unmet: ReadonlySet<Claim>): Search<void> {
  const { text } = analysis.model;
  // The section on the data has said which graphs fit them.
  const claims = [
    ...unmet,
    ...analysis.model.claims.filter((each) => !unmet.has(each) && each.question.kind !== 'fits'),
  ];
  if (claims.length === 0) return;
  const rows: string[][] = [];
  for (const claim of claims.slice(0, MOST_CLAIMS)) {
    const answer = yield* analysis.answer(claim).wait();
    // A double negative is hard to read, so each claim is given without its `not`.
    const { verdict, explanation, assumptions: assumed = [] } = claim.negated ? negate(answer) : answer;
    const { start, end } = claim.span;
    const keyword = { end: start + claim.keyword.length };
    const asked = text.slice(subjectOffset(text, { keyword, negated: claim.negated, end }), end).trim();
    const isOnData = claim.question.kind === 'fits' || claim.question.kind === 'data-separated';
    const family = 'family' in claim.question ? claim.question.family : OBSERVATIONAL;
    const reason = explanation.replace(describeFamily(family), () =>
      describeFamily(family, MOST_EXPERIMENTS),
    );
    rows.push([
      asked.replace(/\s+/g, ' '),
      (isOnData ? ON_DATA : VERDICTS)[verdict] +
        (claim.keyword !== 'assert'
          ? ''
          : unmet.has(claim)
            ? ', against the assertion'
            : ', so the assertion passes'),
      [reason, ...assumed.map(({ clause }) => clause)].join(', assuming that '),
    ]);
  }
  out.heading('Further claims');
  out.table(['Claim', 'Verdict', 'Reason'], rows);
  out.paragraph(
    claims.some(({ question }) => question.kind === 'equivalent') && 'The sign ~ reads "is equivalent to"',
    claims.length > MOST_CLAIMS && `These are the first ${MOST_CLAIMS} of ${claims.length} claims`,
  );
}

function writeAssumptions(out: Writer, graph: DeclaredGraph, hasRivals: boolean): void {
  out.heading('Assumptions');
  out.paragraph('These results assume that:');
  const clauses = [
    'the graph leaves out no direct cause, common cause or selection among its variables',
    ...(hasEffect(graph)
      ? ['each combination of values that the formula conditions on can occur (positivity)']
      : []),
    ...(hasRivals
      ? [
          'the distribution is faithful to the graph, wherever the lack of a dependence is counted against a rival',
        ]
      : []),
    ...out.assumed,
  ];
  out.list(clauses.map((clause) => [clause]));
}
