// The words and numbers of the plots, each under a key that lasts for as long as they do.
import type { DataFit, TestedStatement } from '../../analysis/data/findings';
import { type Job, memoJob } from '../../base/job';
import { recentMemo } from '../../base/memo';
import { plural, sentence, shortened } from '../../base/wording';
import type { DeclaredGraph, Model } from '../../model/model';
import { type Forest, formatEffect, type PlottedTest, type TestDetail } from '../../protocol/data';
import type { Keyed } from '../../protocol/preview';
import { formatName } from '../../syntax/text/names';

/** About as many as a figure in TeX holds. */
const MOST_ROWS = 500;
const MOST_UNTESTED = 5;

/** A panel outlives a restart of the server, whose new keys must not be those that it holds. */
const RUN = Math.random().toString(36).slice(2);
const recent = recentMemo<Keyed<unknown>>();
let made = 0;

/** An edit that changes no result, such as a move of a node, gives the same key. */
const keyed = <Content>(content: Content): Keyed<Content> =>
  recent(keyed, JSON.stringify(content), () => ({ key: `${RUN} ${made++}`, content })) as Keyed<Content>;

const hasRegimes = ({ data }: Model): boolean => data.experiments.length > 0;

const plotted = ({ item, statement }: TestedStatement, withRegimes: boolean): PlottedTest => ({
  ...item,
  statement,
  rowsOf: item.regime !== '<>' ? item.regime : withRegimes ? 'control' : '',
});

const forests = recentMemo<Keyed<Forest>>();

export function forestOf(model: Model, { name }: DeclaredGraph, fit: DataFit): Keyed<Forest> {
  const { tolerance } = model.data.options;
  return forests(fit, [name, tolerance, hasRegimes(model)], () => {
    const { tests, untested } = fit;
    const refuted = tests.filter(({ item }) => item.refuted).length;
    const { shown } = shortened(untested, MOST_UNTESTED);
    const notes = [
      tests.length > MOST_ROWS &&
        `These are the worst ${MOST_ROWS} of ${plural(tests.length, 'test')}. The command “cgraph list tests” gives all.`,
      tests.length > 0 &&
        'The effect r is a partial correlation or its like. Each interval is that of one test, but the verdicts are corrected for the number of tests.',
      tests.some(({ kind }) => kind === 'invariance') &&
        'A test of a change compares the rows of its experiment with the control rows.',
      ...fit.notes,
      ...shown.map(({ claim, reason }) => `Not tested: ${claim}, as ${reason}.`),
      shown.length < untested.length &&
        `Not tested either: ${plural(untested.length - shown.length, 'more statement')}.`,
    ];
    return keyed({
      title: `${plural(tests.length, 'test')} of ${formatName(name)}, ${refuted || 'none'} refuted`,
      verdict: sentence(fit.explanation),
      tests: tests.slice(0, MOST_ROWS).map((test) => plotted(test, hasRegimes(model))),
      tolerance,
      notes: notes.filter((note) => note !== false),
    });
  });
}

const details = memoJob<Keyed<TestDetail>>();

/** `among` is the number of tests that its p-value was corrected for. */
export function detailJob(model: Model, test: TestedStatement, among: number): Job<Keyed<TestDetail>> {
  const withRegimes = hasRegimes(model);
  return details(test, [among, withRegimes], function* () {
    return keyed({
      test: plotted(test, withRegimes),
      isInvariance: test.kind === 'invariance',
      result: resultOf(test, among, withRegimes),
      evidence: yield* test.evidence(),
    });
  });
}

function resultOf({ item, kind, violation }: TestedStatement, among: number, withRegimes: boolean): string {
  const { refuted, effect, low, high, adjusted, regime } = item;
  const p = adjusted < 0.001 ? 'p < 0.001' : `p = ${adjusted.toPrecision(2)}`;
  const rows =
    regime === '<>'
      ? plural(item.rows, withRegimes ? 'control row' : 'row')
      : `${plural(item.rows, 'row')} of ${kind === 'invariance' ? 'control and ' : ''}${regime}`;
  return (
    `${refuted ? `Refuted: ${violation}` : 'Not refuted'}. ` +
    `r = ${formatEffect(effect)} (95% interval ${formatEffect(low)} to ${formatEffect(high)}) in ${rows}; ` +
    `${p}${among > 1 ? `, corrected for ${plural(among, 'test')}` : ''}.`
  );
}
