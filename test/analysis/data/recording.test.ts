import { expect, test } from 'vitest';
import { sharedStudy } from '../../../server/src/library/share/share';
import { finish } from '../../../server/src/base/search';
import { load, random as randomFile } from '../../../server/src/index';
import { documentOf } from '../../../server/src/library/document';
import { analyseWithFiles, givenFiles } from '../../../server/src/library/files';
import { forAll } from '../../support/property';
import { STUDY, studyTable } from '../../support/small-study';

const share = (text, files = {}) => finish(sharedStudy(analyseWithFiles(text, givenFiles(files))));

/** As the page supplies its files. */
const inPage = (text, { results = {} }, dropped = {}) =>
  analyseWithFiles(text, ({ path }) => {
    if (path in dropped) return { kind: 'text', text: dropped[path] };
    return path in results ? { kind: 'results', results: results[path] } : { kind: 'not-in-page' };
  });

const checkIn = (...page) => documentOf(inPage(...page)).check();
const withoutNotes = (fits) => fits.map((fit) => ({ ...fit, notes: undefined }));

function randomStudy(random) {
  const [seed, nodes] = [random.between(1, 1e6), random.between(4, 5)];
  const [a, b, c, d] = random.shuffle(
    load(randomFile({ nodes, seed }).text)
      .view()
      .nodes.map(({ name }) => name),
  );
  const graphs = randomFile({ nodes, seed, edges: 3, count: 3, latents: random.between(0, 1) }).text;
  const head = `${graphs}\nintervene ${random.pick(['', 'perfect '])}<${a}> as drug\nintervene <${b}> as diet\n`;
  const [header, ...rows] = load(head).simulate({ rows: 40, seed }).csv().trim().split('\n');
  const files = { 'one.csv': [header, ...rows.filter((_, i) => i % 3)].join('\n') };
  files['two.csv'] = [header, ...rows.filter((_, i) => i % 3 === 0), rows[0].replace('control', 'sham')].join(
    '\n',
  );
  const data = Object.keys(files)
    .slice(0, random.between(1, 2))
    .map((name) => `data "${name}" by condition [control = "control", test = "linear"]\n`);
  const text = `${head}${data.join('')}check data: ${a} _||_ ${c} | ${d}\ncheck data: ${c} _||_ drug\n`;
  const [first] = load(head).graphs;
  const edits = [
    ['', '// A comment.\n'],
    [/$/, `graph Copy extends ${first} {}\n`],
    [/$/, `graph More extends ${first} { ${c} <-> ${d} }\n`],
    [/$/, `graph More extends ${first} { ${c} -> condition }\n`],
    [/$/, `graph More extends ${first} { ${c} [type = "categorical"] }\n`],
    [/$/, `graph More extends ${first} { ${c} [column = "${d}"]; ${d} [column = "${c}"] }\n`],
    [/$/, `intervene <${c}>\n`],
    [/$/, `intervene <${c}> as sham\n`],
    [`<${b}> as diet`, `<${c}> as diet`],
    [`intervene <${b}> as diet\n`, ''],
    [/control = "control"/g, 'control = "diet"'],
    [/ by condition \[control = "control", /g, ' ['],
    [/"linear"/g, '"linear", tolerance = 0.1'],
    [/data "two.*\n/, ''],
  ];
  return { text, files, edited: text.replace(...random.pick(edits)) };
}

test('a page answers as the tables do, and after an edit either still does or has no verdict', () => {
  const shares = forAll(60, randomStudy, ({ text, files, edited }) => {
    const shared = share(text, files);
    const [live, replayed] = [load(text, { files }).check(), checkIn(shared.text, shared)];
    expect(live.fits).toHaveLength(3);
    expect(withoutNotes(replayed.fits)).toEqual(withoutNotes(live.fits));
    expect(replayed.claims).toEqual(live.claims);
    expect(replayed.comparisons).toEqual(live.comparisons);
    expect(replayed.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(documentOf(inPage(shared.text, shared)).list('tests').items).toEqual(
      load(text, { files }).list('tests').items,
    );

    const [truth, after] = [load(edited, { files }).check(), checkIn(edited, shared)];
    const unranked = (fit) => fit && { ...fit, notes: undefined, rank: undefined };
    for (const fit of after.fits)
      expect(unranked(fit)).toEqual(unranked(truth.fits.find(({ graph }) => graph === fit.graph)));
    after.claims.forEach(
      (claim, i) => claim.verdict === 'undecided' || expect(claim).toEqual(truth.claims[i]),
    );
    return after.fits.length === truth.fits.length ? 'kept' : 'lost';
  });
  expect(Object.keys(shares).sort()).toEqual(['kept', 'lost']);
});

const FILES = { 'trial.csv': studyTable() };
const CLAIM = 'check Draft fits data\n';

test('a test that was not recorded is undecided until the table is dropped', () => {
  const shared = share(STUDY + CLAIM, FILES);
  const edited = shared.text.replace('  cough\n', '  cough -> dose\n  dose -> marker\n');
  expect(checkIn(edited, shared).claims).toMatchObject([
    { verdict: 'undecided', explanation: expect.stringContaining('drop the table on the page') },
  ]);
  expect(checkIn(edited, shared, FILES).claims).toEqual(load(edited, { files: FILES }).check().claims);
});

test('a page that is saved again keeps its results, and a damaged recording gives no verdict', () => {
  const shared = share(STUDY + CLAIM, FILES);
  expect(finish(sharedStudy(inPage(shared.text, shared))).results).toEqual(shared.results);
  const results = { 'trial.csv': shared.results['trial.csv'].slice(0, -20) };
  expect(checkIn(shared.text, { results }).claims[0].verdict).toBe('undecided');
});

test('no cell, and no header that the text lacks, is recorded', () => {
  const [header, ...rows] = studyTable().trim().split('\n');
  const table = [
    `${header},patient_name`,
    ...rows.map((row, i) => `${row.replaceAll('yes', 'CANARY')},CANARY${i}`),
    'CANARY,no,no,1,2,3,x',
  ].join('\n');
  const shared = JSON.stringify(share(STUDY, { 'trial.csv': table }));
  expect(shared).toContain('marker');
  expect(shared).not.toMatch(/canary|patient/i);
  const faulty = share(STUDY, { 'trial.csv': table.replace(/,[\d.]+,CANARY7\n/, ',<CANARY,x\n') });
  expect(JSON.stringify(faulty.results)).not.toMatch(/canary/i);
});

test.each([
  ['data "/home/ann/study/cells.csv"', 'data "cells.csv"'],
  ['data "C:\\Users\\Ann Lee\\cells.csv" [alpha = 0.01]', 'data "cells.csv" [alpha = 0.01]'],
  ['data "../ann/a.csv"\ndata "bob/A.csv"', 'data "a.csv"\ndata "A-2.csv"'],
  ['// data "ann/cells.csv"', '// data "cells.csv"'],
  ['# graph G from "../ann/pc.txt"', '# graph G from "pc.txt"'],
  ['data "/home/ann/cells.csv', 'data "cells.csv'],
  ['data /home/ann/cells.csv', 'data cells.csv'],
  ['/* made by /Users/Ann Lee/run.R */ a', '/* made by run.R */ a'],
  ['// see ~/ann/notes.txt, D:\\ann\\x.R and \\\\lab\\ann\\y.R', '// see notes.txt, x.R and y.R'],
  ['data ../ann/t.csv', 'data t.csv'],
  ['# data ann/t.csv', '# data t.csv'],
  ['# data "ann/tables"', '# data "…"'],
  ['# /Users/me/OneDrive - Ann of Some Place/Lee, Ann/t.csv is new', '# t.csv is new'],
  ['# path:/home/ann.lee/t.csv, `/home/ann/u.csv`', '# path:t.csv, `u.csv`'],
  ['/* see /home/ann for more */ a', '/* see … for more */ a'],
  ['a [label = "/home/ann/t.csv", column = "/a/b"]', 'a [label = "t.csv", column = "/a/b"]'],
  ['// the data come from A/B tests, and (a + b)/c/d', undefined],
  ['// file:///home/ann/x.R', '// x.R'],
  ['// in mg/dl/day, from "case/control", a / b / c, doi:10.1/x/y, https://example.org/a/b', undefined],
  ['"/a/b/c" -> d [label = "mg/dl"]', undefined],
])('the folders in %j are left out', (text, bare = text) => expect(share(text).text).toBe(bare));

test('graphs from other files are written out, and one that cannot be read stops the page', () => {
  const text = 'graph G from "ann/g.dot"\ngraph H { b -> a }\nassert G ~ H\n';
  const shared = share(text, { 'ann/g.dot': 'digraph { a -> b }' });
  expect(shared.text).not.toMatch(/ann|from/);
  expect(checkIn(shared.text, shared).claims).toMatchObject([{ verdict: 'true' }]);
  expect(share(text)).toEqual({
    kind: 'none',
    reason: 'G has an error, so it cannot be copied from its file',
  });
});

test('a table that is missing costs only the results', () =>
  expect(share(STUDY)).toMatchObject({
    text: STUDY,
    results: undefined,
    notes: [expect.stringContaining('1 error'), expect.stringContaining('no results of tests')],
  }));
