import { expect, test } from 'vitest';
import { balanced } from '../../../server/src/analysis/data/balance';
import { GROUP, SECOND_GROUP } from '../../../server/src/analysis/data/tables';
import type { Column } from '../../../server/src/statistics/sample';
import { useCommand } from '../../cli/command';
import { Random } from '../../support/random';
import { chain, csv, type Row, rowsOf, study } from './support';

const random = new Random(3);
const control = rowsOf(300, () => chain(random));
const treated = rowsOf(300, () => chain(random, 0, 3));
const marked = (rows: Row[], label: Row): Row[] => rows.map((row) => ({ ...row, ...label }));
const DRUG = 'a -> b -> c\nintervene <b> as k\n';
const TWO = 'data "o.csv"\ndata "t.csv" under k\n';
const both = { 'o.csv': control, 't.csv': treated };
const { folder, run } = useCommand();

function cgraph(text: string, files: Record<string, Row[]>) {
  const document = study(text, files);
  const { diagnostics, claims, fits } = document.check();
  return {
    warnings: diagnostics.map(({ message }) => message),
    answers: claims.map(({ explanation }) => explanation),
    notes: () => fits![0].notes,
    claims: () =>
      document
        .list('tests')
        .items.map(({ claim }) => claim)
        .sort(),
  };
}

test.each([
  [TWO, { ...both, 't.csv': treated.map(({ a, b, c }) => ({ a, b, cc: c })) }, 'in "t.csv"'],
  [TWO, { ...both, 't.csv': marked(treated, { c: 'NA' }) }, 'in "t.csv"'],
  [
    'data "d.csv"\n',
    { 'd.csv': [...marked(control, { k: 0 }), ...marked(treated, { k: 1, c: '' })] },
    'under k',
  ],
])('a node with no value in a file or a regime is named (%#)', (data, files, place) => {
  const { warnings, notes, answers } = cgraph(`${DRUG}${data}check data: c _||_ k | b`, files);
  expect(warnings).toEqual([`there is no value of c ${place}, so those rows test nothing about it`]);
  expect(notes()).toContain(`There is no value of c ${place}, so those rows test nothing about it.`);
  expect(answers).toEqual(['undecided: it cannot be tested, as there is no value of c under k']);
});

test('an experiment that only a setting names splits the rows', () => {
  const { claims } = cgraph('graph G { a -> b -> c }\nsetting S { intervene <b> as k }\ndata "d.csv"', {
    'd.csv': [...marked(control, { k: 0 }), ...marked(treated, { k: 1 })],
  });
  expect(claims()).toEqual(['a _||_ c | b', 'a _||_ c | b under k', 'a _||_ k', 'c _||_ k | b']);
});

test.each([
  ['<a,c>', '"<a,c>"'],
  ['<b>', 'b'],
])('a forgotten `by` gets a warning with %s', (target, arm) => {
  const { warnings } = cgraph(`a -> b -> c\nintervene ${target}\ndata "d.csv"`, {
    'd.csv': [...marked(control, { arm: 'none' }), ...marked(treated, { arm })],
  });
  expect(warnings).toEqual([expect.stringContaining('all the rows are taken as observational')]);
});

test('`under` the experiment that varies adds nothing', () => {
  const { answers } = cgraph(`${DRUG}${TWO}check data: c _||_ k under k\ncheck data: c _||_ k`, both);
  expect(answers[0]).toMatch(/^refuted: c changes under k/);
  expect(answers[0]).toBe(answers[1]);
});

test('a test names an experiment that its rows lack', () => {
  const { answers } = cgraph(`${DRUG}intervene <a> as j\n${TWO}check data: b _||_ c | j under k`, both);
  expect(answers[0]).toContain('b and c are related under k without j');
});

test('a mistyped column is named, and so are two nodes on one column', () => {
  expect(cgraph('a -> b -> c\na [column = "Q"]\ndata "o.csv"', both).warnings[0]).toContain(
    'a (column = "Q")',
  );
  expect(cgraph('a -> b -> c\nc [column = "a"]\ndata "o.csv"', both).warnings).toEqual([
    '"o.csv": a, c take the same column, "a"',
  ]);
});

test('renaming a category leaves the same rows in a balanced design', () => {
  const size = 200;
  const draw = (value: () => number) => Float64Array.from({ length: size }, value);
  const categorical = (values: Float64Array): Column => ({
    type: 'categorical',
    values,
    levels: ['x', 'y', 'z'],
  });
  const first = draw(() => +(random.fraction() < 0.5));
  const second = first.map((value) => (random.fraction() < 0.7 ? value : 1 - value));
  const codes = draw(() => Math.floor(random.fraction() * 3));
  const x: Column = { type: 'continuous', values: draw(() => random.fraction()), levels: [] };
  const kept = (g: Float64Array) => {
    const columns = {
      [GROUP]: categorical(first),
      [SECOND_GROUP]: categorical(second),
      g: categorical(g),
      x,
    };
    return balanced({ rows: size, column: (name) => columns[name] }, ['g', 'x']).column('x').values;
  };
  expect(kept(codes).length).toBeLessThan(size);
  expect(kept(codes.map((code) => (code + 1) % 3))).toEqual(kept(codes));
});

test('a witness is tested with the target that a graph borrows from its rival', () => {
  const text = `graph G { a -> b -> c; intervene <b> as k }\ngraph H { a <- b <- c }\n${TWO}`;
  const witnesses = study(text, both)
    .check()
    .comparisons.flatMap((each) => each.witnesses);
  expect(witnesses.map(({ data }) => data?.sidesWith)).toEqual(['G']);
});

test('a list of tests says when an effect is of spread, and calls every p adjusted', () => {
  const cwd = folder({
    'g.cgraph': `a; b\nintervene <b> as k\n${TWO}`,
    'o.csv': csv(control.map(({ a }, i) => ({ a, b: treated[i].a }))),
    't.csv': csv(treated.map(({ a }, i) => ({ a: 4 * Number(a), b: control[299 - i].a }))),
  });
  const rows = run(['list', 'tests', 'g.cgraph'], { cwd }).stdout.trim().split('\n');
  expect(rows[0]).toMatch(/^refuted +a _\|\|_ k .*; the effect is of spread$/);
  expect(rows.map((row) => row.includes('adjusted p'))).toEqual([true, true, true]);
});

test('a witness that lists several experiments is tested against the control rows', () => {
  const { answers } = cgraph(
    `${DRUG}intervene <a> as j\n${TWO}check data: c _||_ k under j, k\ncheck data: c _||_ k`,
    both,
  );
  expect(answers[0]).toMatch(/^refuted: c changes under k/);
  expect(answers[0]).toBe(answers[1]);
});

test('an experiment that only a claim names splits the rows', () => {
  const text = 'graph G { a -> b -> c }\ndata "d.csv"\ncheck G: a _||_ k under <b> as k';
  const rows = [...marked(control, { k: 0 }), ...marked(treated, { k: 1 })];
  expect(
    study(text, { 'd.csv': rows })
      .list('tests')
      .items.map((item) => item.rows),
  ).toEqual([300]);
});
