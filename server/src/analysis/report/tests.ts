// What the data say of the graphs or, with no data, what could be tested.
import { none } from '../../base/none';
import type { Search } from '../../base/search';
import { plural } from '../../base/wording';
import { OBSERVATIONAL } from '../../model/experiments/families';
import type { DeclaredGraph } from '../../model/model';
import { formatEffect } from '../../protocol/data';
import { formatName } from '../../syntax/text/names';
import type { Analysis } from '../analysis';
import type { DataFit } from '../data/findings';
import { dataFitJob } from '../data/fit';
import { tallyOf } from '../data/rank';
import type { Prediction } from '../lists/independencies';
import { listOf } from '../lists/lists';
import { hasHugeMag } from '../named-i-graph';
import { namesInWords, titleOf, type Writer } from './writer';

const MOST_GRAPHS = 20;
const MOST_TESTS = 15;
const MOST_IMPLIED = 10;

export function* writeImplications(out: Writer, graph: DeclaredGraph): Search<void> {
  const found = hasHugeMag(graph.structure)
    ? none('hidden causes join too many of the variables')
    : yield* listOf('independencies', { graph, family: OBSERVATIONAL }, MOST_IMPLIED);
  const name = titleOf(graph);
  out.heading('Testable implications');
  if (found.kind === 'none') return out.paragraph(`They were not listed, as ${found.reason}`);
  if (found.entries.length === 0 && found.complete)
    return out.paragraph(`${name} implies no conditional independence among the measured variables`);
  out.paragraph(
    `${name} has not been tested against data`,
    `It implies ${found.complete ? '' : 'among others '}that:`,
  );
  out.list(
    found.entries.map(({ item }) => {
      const { a, b, given } = item as Prediction;
      return [
        `${namesInWords(a)} is independent of ${namesInWords(b)}${given.length > 0 ? `, given ${namesInWords(given)}` : ''}`,
      ];
    }),
  );
}

export function* writeTests(out: Writer, analysis: Analysis, graph: DeclaredGraph): Search<void> {
  const { graphs, data } = analysis.model;
  const { test, alpha, tolerance } = data.options;
  const name = titleOf(graph);
  out.heading('Tests against the data');
  const fit = yield* dataFitJob(analysis, graph).wait();
  if (fit.kind === 'none') return out.paragraph(`${name} was not tested, as ${fit.reason}`);
  const method =
    test === 'linear'
      ? 'tests of partial correlation'
      : `a generalised covariance measure ${out.cite('covariance')} for changes of mean, spread and slope`;
  const hasInvariances = fit.tests.some(({ kind }) => kind === 'invariance');
  out.paragraph(
    `The conditional independencies${hasInvariances ? ' and invariances' : ''} that a graph implies were tested with ${method}`,
    `Holm's procedure ${out.cite('holm')} held the family-wise error rate of each graph at ${alpha}`,
    tolerance > 0 && `Only the part of an effect beyond ${tolerance} counted`,
    'The effect r is the correlation of the two variables, given the conditions; for categories, spread or slope it runs from 0 to 1',
    'A graph that is not refuted is not thereby confirmed, as every equivalent graph passes the same tests',
  );
  const rows: string[][] = [];
  for (const each of [graph, ...graphs.filter((other) => other !== graph)].slice(0, MOST_GRAPHS)) {
    const own = yield* dataFitJob(analysis, each).wait();
    const tally = own.kind === 'fit' ? tallyOf(own) : undefined;
    const verdict = own.kind === 'fit' ? own.explanation : `not tested, as ${own.reason}`;
    rows.push([formatName(each.name), `${tally?.tests ?? ''}`, `${tally?.refuted ?? ''}`, verdict]);
  }
  out.table(['Graph', 'Tests', 'Refuted', 'Verdict'], rows);
  out.paragraph(graphs.length > MOST_GRAPHS && `These are ${MOST_GRAPHS} of ${graphs.length} graphs`);
  writeEachTest(out, name, fit);
  out.paragraph(...out.withoutAssumptions(fit.notes));
  out.assume([
    {
      clause: 'the rows of the data are independent, and values that are missing are so completely at random',
    },
  ]);
  if (test === 'linear') out.assume([{ clause: 'the mechanisms are linear, with noise of constant spread' }]);
}

function writeEachTest(out: Writer, name: string, { tests }: DataFit): void {
  if (tests.length === 0) return;
  out.paragraph(
    tests.length > MOST_TESTS
      ? `The worst ${MOST_TESTS} of the ${plural(tests.length, 'test')} of ${name} follow`
      : `The tests of ${name} follow, the worst first`,
    'The sign ⊥ reads "is independent of", and | reads "given"',
  );
  out.table(
    ['Statement', 'Rows', 'r (95% interval)', 'Adjusted p', 'Result'],
    tests
      .slice(0, MOST_TESTS)
      .map(({ statement, aspect, item: { rows, effect, low, high, adjusted, refuted } }) => [
        statement,
        rows.toLocaleString('en'),
        `${formatEffect(effect)} (${formatEffect(low)} to ${formatEffect(high)})${aspect === 'mean' ? '' : `, in ${aspect}`}`,
        adjusted < 0.001 ? '< 0.001' : adjusted.toFixed(3),
        refuted ? 'refuted' : 'not refuted',
      ]),
  );
}
