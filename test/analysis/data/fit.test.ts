import { describe, expect, test, vi } from 'vitest';
import { Analysis } from '../../../server/src/analysis/analysis';
import { dataFitJob } from '../../../server/src/analysis/data/fit';
import { load } from '../../../server/src/index';
import { analyseWithFiles, givenFiles } from '../../../server/src/library/files';
import { applyEdits } from '../../../server/src/model/edits/apply';
import * as statistics from '../../../server/src/statistics/tests/test';
import { Random } from '../../support/random';
import { chain, csv, normal, rowsOf, study } from './support';

const random = new Random(1);
const CHAIN = 'graph G { a -> b -> c }\n';
const control = rowsOf(400, () => chain(random));
const treated = rowsOf(300, () => chain(random, 0, 3));
const labelled = (...groups: [typeof control, Record<string, string | number>][]) =>
  groups.flatMap(([rows, label]) => rows.map((row) => ({ ...row, ...label })));
const byArm = labelled([control, { arm: 'none' }], [treated, { arm: 'drug' }]);

describe('regimes', () => {
  const DRUG = `${CHAIN}intervene <b> as drug\n`;
  const reference = () => study(`${DRUG}data "d.csv" by arm`, { 'd.csv': byArm }).list('tests').items;

  test('each regime is tested alone, and an invariance with the control rows', () => {
    expect(Object.fromEntries(reference().map(({ claim, rows }) => [claim, rows]))).toEqual({
      'a _||_ c | b': 400,
      'a _||_ c | b under drug': 300,
      'a _||_ drug': 700,
      'c _||_ drug | b': 700,
    });
  });

  test.each([
    ['data "d.csv"', { 'd.csv': labelled([control, { drug: 'FALSE' }], [treated, { drug: 'TRUE' }]) }],
    [
      'data "d.csv" by arm [control = "0"]',
      { 'd.csv': labelled([control, { arm: 0 }], [treated, { arm: 'B' }]) },
    ],
    [
      'data "d.csv" by arm [control = ""]',
      { 'd.csv': labelled([control, { arm: '' }], [treated, { arm: 'drug' }]) },
    ],
    [
      'data "1.csv"\ndata "t.csv" under drug\ndata "2.csv"',
      {
        '1.csv': control.slice(0, 99),
        '2.csv': control.slice(99),
        't.csv': treated.map(({ a, b, c }) => ({ C: c, b, a })),
      },
    ],
  ])('%s gives the same tests', (statements, files) => {
    const brief = (tests: ReturnType<typeof reference>) =>
      tests.map(({ claim, rows, p }) => [claim, rows, p.toFixed(6)]);
    expect(brief(study(DRUG + statements, files).list('tests').items)).toEqual(brief(reference()));
  });

  test('a drug that shifts two nodes does not relate them', () => {
    const rows = ['none', 'drug'].flatMap((arm, shift) =>
      rowsOf(300, () => ({ a: normal(random) + 3 * shift, b: normal(random) + 3 * shift, arm })),
    );
    const document = study('a; b\nintervene <a,b> as drug\ndata "d.csv" by arm', { 'd.csv': rows });
    for (const claim of [
      'main fits data',
      'data: a _||_ b',
      'data: a _||_ b | drug',
      'not data: a _||_ drug',
    ])
      expect(document.ask(claim).verdict, claim).toBe('true');
  });

  test('rivals give a drug their own targets, and the data take a side', () => {
    const text =
      'graph G { a -> b -> c; intervene <b> as drug }\ngraph H { a -> b -> c; intervene <a> as drug }\n';
    const { fits, comparisons } = study(`${text}data "d.csv" by arm`, { 'd.csv': byArm }).check();
    expect(fits!.map(({ graph, verdict, rank }) => [graph, verdict, rank])).toEqual([
      ['G', 'true', 1],
      ['H', 'false', 2],
    ]);
    expect(comparisons.flatMap(({ witnesses }) => witnesses.map(({ data }) => data!.sidesWith))).toEqual([
      'G',
    ]);
  });

  test('a class is tested on the observational rows', () => {
    const document = study(`cpdag C { a -- b -- c }\n${DRUG}data "d.csv" by arm`, { 'd.csv': byArm });
    expect(document.list('tests').items.map(({ claim, rows }) => [claim, rows])).toEqual([
      ['a _||_ c | b', 400],
    ]);
  });

  test('a category is the same in files that lack some of its levels', () => {
    const file = (levels: string[]) =>
      rowsOf(200, (i) => ({ a: levels[i % 2], b: normal(random), c: normal(random) }));
    const document = study(`${DRUG}data "1.csv"\ndata "2.csv" under drug`, {
      '1.csv': file(['high', 'low']),
      '2.csv': file(['low', 'mid']),
    });
    expect(document.ask('data: a _||_ drug').verdict).toBe('false');
  });
});

describe('two experiments', () => {
  const TWO = 'a; b -> c\nintervene <a> as e\nintervene <a> as f\nintervene <b> as g\ndata "d.csv"';
  const design = (sizes: number[], other: 'f' | 'g') =>
    sizes.flatMap((size, cell) =>
      rowsOf(size, () => {
        const [e, on] = [cell & 1, cell >> 1];
        const b = normal(random) + (other === 'g' ? 2 * on : 0);
        return {
          a: normal(random) + 2 * e + (other === 'f' ? 2 * on : 0),
          b,
          c: b + normal(random),
          e,
          [other]: on,
        };
      }),
    );
  const ask = (sizes: number[], other: 'f' | 'g') =>
    study(TWO, { 'd.csv': design(sizes, other) }).ask(`data: e _||_ ${other} | a`);

  test('need rows with both', () =>
    expect(ask([200, 200, 200, 0], 'g').explanation).toMatch(/undecided.*no rows with both e and g/));
  test('are not related by an unbalanced design', () =>
    expect(ask([900, 150, 150, 400], 'g').verdict).toBe('true'));
  test('are related by a common effect', () => expect(ask([900, 150, 150, 400], 'f').verdict).toBe('false'));
});

describe('diagnostics', () => {
  const analysed = (text: string, table: string) => {
    const analysis = analyseWithFiles(text, givenFiles({ 'd.csv': table }));
    analysis.checkData().finish();
    return analysis;
  };

  test.each([
    ['unknown-regime', `${CHAIN}data "d.csv" by arm`, byArm],
    ['unknown-regime', `${CHAIN}data "d.csv" by arm`, labelled([control, { arm: 'Control' }])],
    ['unknown-regime', `${CHAIN}data "d.csv" by arm [control = "x"]`, labelled([control, { arm: 'wt' }])],
    ['unknown-regime', `${CHAIN}intervene <b> as drug\ndata "d.csv"`, byArm],
    ['bad-data', `${CHAIN}data "d.csv" by groups`, labelled([control, { group: 'none' }])],
    ['no-column', `${CHAIN}data "d.csv"`, control.map(({ a, b, c }) => ({ a, b, 'C (nM)': c }))],
  ])('%s has a fix that ends it', (code, text, rows) => {
    const found = analysed(text, csv(rows)).diagnostics();
    expect(found.map((each) => each.code)).toEqual([code]);
    expect(analysed(applyEdits(text, found[0].fixes!()[0].edits)!, csv(rows)).diagnostics()).toEqual([]);
  });

  test('a stray word is reported once, with its line, and other answers stand', () => {
    const rows = control.with(7, { a: 1.5, b: 'oops', c: 123.456 });
    const text = `${CHAIN}data "d.csv"\nassert G fits data\nassert G: a _||_ c | b\ncheck data: a _||_ c`;
    const { diagnostics, claims } = study(text, { 'd.csv': rows }).check();
    expect(diagnostics).toMatchObject([
      { code: 'bad-data', line: 2, message: expect.stringMatching(/line 9.*oops/) },
    ]);
    expect(JSON.stringify(diagnostics)).not.toContain('123.456');
    expect(claims.map(({ verdict }) => verdict)).toEqual(['error', 'true', 'false']);
  });

  test('a dose in the column of an experiment is not pooled', () => {
    const rows = labelled([control, { drug: 0 }], [treated, { drug: 2 }]);
    const { diagnostics } = study(`${CHAIN}intervene <b> as drug\ndata "d.csv"`, { 'd.csv': rows }).check();
    expect(diagnostics).toMatchObject([{ code: 'bad-data', message: expect.stringContaining('line 402') }]);
  });

  test('nothing is an error while a file is being read', () => {
    const analysis = new Analysis(`${CHAIN}data "d.csv"\nassert G fits data\nassert data: a _||_ z`);
    for (const job of analysis.pendingAssertions()) job.finish();
    expect(analysis.diagnostics()).toEqual([]);
  });
});

test('an edit tests only new statements', () => {
  const rows = control.map((row) => ({ ...row, d: normal(random) }));
  const text = (more: string): string => `graph G { a -> b -> c; ${more} }\ndata "d.csv"`;
  const fit = (analysis: Analysis) => dataFitJob(analysis, analysis.model.graphs[0]).finish();
  const first = analyseWithFiles(text('d'), givenFiles({ 'd.csv': csv(rows) }));
  fit(first);
  const spy = vi.spyOn(statistics, 'testIndependence');
  expect(fit(new Analysis(text('a -> d'), first))).toMatchObject({ tests: { length: 3 } });
  expect(spy.mock.calls.map(([, { a, b, given }]) => `${a} ${b} ${given.join()}`).sort()).toEqual([
    'b d a',
    'c d a',
  ]);
  spy.mockRestore();
});

test('few rows say what could go unseen', () => {
  const { explanation } = study(`${CHAIN}data "d.csv"`, { 'd.csv': control.slice(0, 40) }).ask('G fits data');
  expect(explanation).toBe(
    'not refuted by 1 test; with 40 rows, a dependence below r = 0.43 could go unseen',
  );
});

test('a graph that is too large to test in full is not called unrefuted', () => {
  const names = Array.from({ length: 210 }, (_, i) => `v${i}`);
  const table = csv(rowsOf(12, () => Object.fromEntries(names.map((name) => [name, normal(random)]))));
  const text = `${names.join('\n')}\ndata "d.csv" [test = "linear", alpha = 1e-9]`;
  expect(load(text, { files: { 'd.csv': table } }).ask('main fits data')).toMatchObject({
    verdict: 'undecided',
    explanation: 'undecided: not refuted by 20,000 tests, with 1,945 pairs of nodes left out',
  });
});
