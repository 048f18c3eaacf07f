import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { load } from '../../server/src/index';
import type { Column } from '../../server/src/statistics/sample';
import { linearTest } from '../../server/src/statistics/tests/linear';
import { type Graph, observed, pairs } from '../oracle';
import { sigmaSeparated } from '../oracle/sigma';
import { graphOf, toText } from '../support/convert';

const subsets = (items: string[]): string[][] =>
  items.reduce((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]] as string[][]);

/** The partial correlations of the rows of one regime. */
function correlations(text: string, regime?: string) {
  const [header, ...all] = load(text)
    .simulate({ rows: 10_000 })
    .csv()
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const rows = all.filter((row) => regime === undefined || row.at(-1) === regime);
  const columns = header.map((_, i): Column => ({
    type: 'continuous',
    levels: [],
    values: Float64Array.from(rows, (row) => +row[i]),
  }));
  const sample = { rows: rows.length, column: (name: string) => columns[header.indexOf(name)] };
  return (a: string, b: string, given: string[]): number =>
    Math.abs(finish(linearTest(sample, { a, b, given, isInvariance: false }, 0))['effect']);
}

function expectFaithful(graph: Graph, size: ReturnType<typeof correlations>): void {
  const nodes = observed(graph);
  for (const [a, b] of pairs(nodes)) {
    for (const given of subsets(nodes.filter((node) => node !== a && node !== b))) {
      const isSeparated = sigmaSeparated(graph, a, b, [...given, ...graph.selection]);
      expect(size(a, b, given) < 0.035, `${a}, ${b} | ${given}: ${size(a, b, given)}`).toBe(isSeparated);
    }
  }
}

test.each<[string, Partial<Graph>?]>([
  ['a -> b; b -> c; a -> c; c -> d'],
  ['a -> b; b <-> c; d -> c'],
  ['a -- b; b -- c; c -> d'],
  ['a -> b; b -> c; c -> b; c -> d'],
  ['u -> a; u -> b; b -> s; c -> s; s -> d', { latent: ['u'], selection: ['s'] }],
])('the rows of %s have its separations and no others', (edges, roles = {}) => {
  const graph = { ...graphOf(edges), ...roles };
  expectFaithful(graph, correlations(toText(graph, 'G', 'graph')));
});

test('a perfect experiment cuts its target off, also from a loop or a hidden cause', () => {
  const text = 'a -> b -> c -> b; b <-> d; intervene perfect <b>';
  expectFaithful({ ...graphOf('b -> c'), nodes: [...'abcd'] }, correlations(text, 'b'));
});

test('the seed decides the table', () => {
  const csv = (seed?: number) => load('a -> b').simulate({ rows: 5, seed }).csv();
  expect(csv()).toBe(csv(1));
  expect(csv(2)).not.toBe(csv(1));
});

test('columns have their names and types, and no formula', () => {
  const simulation = load(
    'x -> "=y" -> condition; x [column = "Mek, nM", type = "categorical"]; intervene <x> as control',
  ).simulate({ rows: 2 });
  const lines = simulation.csv().split('\n');
  expect(lines[0]).toBe(`"Mek, nM","'=y",condition,condition_`);
  expect(lines[4]).toMatch(/^(yes|no),[-\d.]+,[-\d.]+,control$/);
  expect(simulation.statement('f.csv')).toBe('data "f.csv" by condition_ [control = "control_"]');
});

test.each([
  ['cpdag C { a -- b }', /class of graphs/],
  ['lmg L { a -> b -> a }', /no causal model/],
  ['a -> b; a [column = "b"]', /two nodes have the column/],
  [Array.from({ length: 60 }, (_, i) => `x${i}`).join(' -- '), /so much selection/],
])('what cannot be simulated is refused, case %#', (text, message) => {
  expect(() => load(text).simulate({ rows: 5 })).toThrow(message);
});

test('listed claims name their parts', () => {
  const document = load('"IL-6" -> b -> c; d; intervene <b> as drug, <c,d>');
  expect(document.list('independencies').items).toContainEqual(
    expect.objectContaining({ a: ['c'], b: expect.arrayContaining(['IL-6']), given: ['b'] }),
  );
  expect(document.list('invariances').items).toContainEqual(
    expect.objectContaining({ a: ['IL-6'], b: ['drug', '<c,d>'], given: [] }),
  );
});

test.each([
  'a -> b -> c -> d; intervene <b> as drug; intervene perfect <c>',
  'latent u -> {a, b}; c -> b -> d; a -> e; intervene <u>, <b>, <b>',
  'a -- b -> c <-> d; e -> d; intervene <a>; intervene perfect <c> as knockout',
  'a -> b -> c -> b; c -> d; intervene perfect <c>',
  '"IL-6" -> "% fat" -> 3; "% fat" [type = "categorical"]; 3 [column = "x;y"]',
])('%s fits its own rows', (text) => {
  const simulation = load(text).simulate({ rows: 400 });
  const study = load(`${text}\n${simulation.statement('f.csv')} `, { files: { 'f.csv': simulation.csv() } });
  expect(study.check().diagnostics.filter(({ severity }) => severity !== 'information')).toEqual([]);
  expect(study.ask('main fits data').verdict).toBe('true');
});
