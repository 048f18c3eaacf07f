import { describe, expect, it } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import { columnOf } from '../../server/src/model/data/data';
import { codes, edgesOf, fixed, underlined } from './helpers';

const G = 'graph G { a -> b -> c }\nintervene <a> as drug\n';
const dataOf = (line) => {
  const model = buildModel(G + line);
  expect(model.diagnostics).toEqual([]);
  return model.data;
};
const questionOf = (text) => {
  const model = buildModel(text);
  expect(model.diagnostics).toEqual([]);
  return model.claims[0].question;
};

describe('a data statement', () => {
  it.each([
    ['data "f.csv"', { kind: 'observational' }],
    ['data "f.csv" under <>', { kind: 'observational' }],
    ['DATA "f.csv" Under drug', { kind: 'under', experiment: { alias: { name: 'drug' } } }],
    ['data "f.csv" under <a>', { kind: 'under', experiment: { alias: { name: 'drug' } } }],
    ['data "f.csv" by by', { kind: 'by', column: { name: 'by' }, control: 'none' }],
    ['data "f.csv" by "the arm" [control = 0]', { kind: 'by', column: { name: 'the arm' }, control: '0' }],
  ])('reads %s', (line, rows) => {
    expect(dataOf(line).sources).toMatchObject([{ name: 'f.csv', rows }]);
  });

  it('shares its options with the file', () => {
    expect(dataOf('data "f.csv"').options).toEqual({ test: 'flexible', alpha: 0.05, tolerance: 0 });
    expect(
      dataOf('data "f.csv" [test = linear, alpha = 1e-3]\ndata "g.csv" [alpha = .001, tolerance = 0.1]')
        .options,
    ).toEqual({ test: 'linear', alpha: 0.001, tolerance: 0.1 });
  });

  it.each([String.raw`C:\new\table.csv`, String.raw`..\\runs\u0126.csv`])('keeps the path %s', (path) => {
    expect(dataOf(`data "${path}"`).sources[0].name).toBe(path);
  });

  it.each([
    ['data "f.csv" [alpha = 5]', 'bad-data: 5'],
    ['data "f.csv" [test = chi]', 'bad-data: chi'],
    ['data "f.csv" [control = x]', 'bad-data: control'],
    ['data "f.csv" [alpha = 0.1]; data "g.csv" [alpha = 0.2]', 'bad-data: 0.2'],
    ['data "f.csv" under other', 'unknown-setting: other'],
    ['data "f.csv" by arm under drug', 'syntax: under'],
  ])('refuses %s, and then tests nothing', (line, fault) => {
    expect(underlined(G + line)).toEqual([fault]);
    expect(buildModel(G + line).data.broken).toBe(true);
  });

  it.each([
    ['data cells.csv', 'data "cells.csv"'],
    ['data my/cells.csv by arm', 'data "my/cells.csv" by arm'],
    ['data = "f.csv"', 'data "f.csv"'],
    ['data "f.csv" under a', 'data "f.csv" under <a>'],
    ['data "f.csv"; check G fit data', 'data "f.csv"; check G fits data'],
  ])('mends %s', (line, mended) => {
    expect(fixed(G + line)[0]).toBe(G + mended);
  });

  it('takes a column and its type from a node, and leaves other types alone', () => {
    const { graphs, diagnostics } = buildModel(
      'a [column = "A (nM)", type = categorical]; b [type = "protein"]; a -> b\ndata "f.csv"',
    );
    expect(diagnostics).toEqual([]);
    expect([0, 1].map((node) => columnOf(graphs[0], node))).toEqual([
      { column: 'A (nM)', type: 'categorical' },
      {},
    ]);
  });
});

describe('a claim about data', () => {
  it.each(['check G fits data', 'check fits data', 'assert not G FITS Data'])('reads %s', (claim) => {
    expect(questionOf(`${G}data "f.csv"\n${claim}`)).toMatchObject({ kind: 'fits', graph: { name: 'G' } });
  });

  it('names nodes, other columns and experiments', () => {
    expect(questionOf(`${G}data "f.csv"\ncheck data: a _||_ drug | age`)).toMatchObject({
      kind: 'data-separated',
      a: [{ kind: 'column', name: 'a' }],
      b: [{ kind: 'experiment', name: 'drug' }],
      given: [{ kind: 'column', name: 'age' }],
      under: undefined,
    });
    expect(questionOf(`${G}data "f.csv"\ncheck data: a _||_ c under drug`)).toMatchObject({
      under: { alias: { name: 'drug' } },
    });
  });

  it.each([
    ['check G fits data', 'bad-data'],
    ['data "f.csv"; check G fits data under drug', 'syntax'],
    ['data "f.csv"; check data: a _||_ b | a', 'overlapping-sets'],
    ['data "f.csv"; check data: a _||_ b under <a>, <b>', 'syntax'],
  ])('refuses %s', (line, code) => expect(codes(G + line)).toEqual([code]));
});

describe.each(['data', 'by', 'fits'])('the name %s', (name) => {
  it.each([
    ['N -> x\nx -> y\nN\nN [label = "l"]\nN, x\nexposure N', ['N -> x', 'x -> y']],
    ['x ->\nN\n{y,\nN\n} -> z', ['x -> N', 'y -> z', 'N -> z']],
    ['pag P { N o-> x\nN o-o y }', ['N o-> x', 'N o-o y']],
  ])('stays a node in %j', (text, edges) => {
    const { graphs, diagnostics } = buildModel(text.replaceAll('N', name));
    expect(diagnostics).toEqual([]);
    expect(edgesOf(graphs[0])).toEqual(edges.map((edge) => edge.replace('N', name)));
  });

  it.each([
    ['graph N { a; b }; check N: a _||_ b', 'separated'],
    ['graph N { a; b }; data "f.csv"; check N: a _||_ b', 'separated'],
    ['graph N { a }; graph H extends N {}; check N ~ H', 'equivalent'],
    ['graph N { a }; check not N is dag', 'is'],
    ['graph N { a }; data "f.csv"; check N fits data', 'fits'],
    ['N; a; b; check N _||_ a | b', 'separated'],
    ['N; a; b; check a _||_ b | N under <a>', 'separated'],
    ['N; a; b; check a _||_ b,\nN under <a>', 'separated'],
    ['N; a; b; check a _||_ b,\nN do <a>', 'separated'],
    ['N; a; b; check invariant a | b,\nN between <>, <b> under <b>', 'invariant'],
    ['a -> b; intervene <a> as N; check a _||_ b under N', 'separated'],
    ['a -> b; setting N { intervene <a> }; check main ~ main under N', 'equivalent'],
  ])('keeps its meaning in %j', (text, kind) => {
    expect(questionOf(text.replaceAll('N', name))).toMatchObject({ kind });
  });
});
