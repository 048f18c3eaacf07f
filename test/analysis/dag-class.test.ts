import { describe, expect, test } from 'vitest';
import { countEquivalentDags, edgeStatus } from '../../server/src/analysis/classes/dag-class';
import { type ListName, listOf } from '../../server/src/analysis/lists/lists';
import { viewOf } from '../../server/src/analysis/views/views';
import { defaultFamily, parseFamily } from '../../server/src/model/experiments/families';
import { finish } from '../../server/src/base/search';
import { analyse } from './support';

function request(text: string, under?: string) {
  const { model } = analyse(text);
  const [graph] = model.graphs;
  if (under === undefined) return { graph, family: defaultFamily(model, graph) };
  const parsed = parseFamily(model, graph, under);
  if (parsed.kind === 'error') throw new Error(parsed.message);
  return { graph, family: parsed.family };
}

function essential(text: string, under?: string) {
  const { graph, family } = request(text, under);
  const view = viewOf(graph, 'essential', family);
  if (view.kind === 'none') return view.reason;
  expect(view.data.kind).toBe('cpdag');
  return view.data.edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`).join('; ');
}

const list = (name: ListName, text: string, limit = 100) => finish(listOf(name, request(text), limit));
const texts = (...each: string[]) => each.map((text) => ({ text }));

describe('the essential view', () => {
  test.each(['soft', 'controlled', 'perfect'])('keeps the arrows that %s targets settle', (mode) => {
    expect(essential('a -> b -> c -> d -> e', `${mode} <c,d>, <e>`)).toBe('a -- b; b -> c; c -> d; d -> e');
  });

  test.each([
    ['a -> b <-> c', 'a -> b; c -> b'],
    ['latent u -> {a, b}', 'a -- b'],
    ['a -> s <- b; selection s', 'a -- b'],
    ['a -> b -> a', 'a -- b'],
  ])('of %s is that of its equivalent DAGs', (text, edges) => {
    expect(essential(text)).toBe(edges);
  });

  test.each([
    ['a -> b <-> c <- d', '<>', 'an arrowhead at both ends of the edge between b and c'],
    ['a -- b -- c -- d -- a; d -- e', '<>', 'the edges among a, b, c, d cannot be oriented'],
    ['x -> y; x <-> y', '<x>', 'nothing separates <x> from y, which it does not target'],
    ['latent u -> {a, b}', '<u>', 'an experiment targets u, which is not observed'],
    ['a -- b', 'perfect <a,b>', 'a ⊥ b do <a,b> fails here, but holds in every DAG'],
  ])('says why no DAG is equivalent to %s under %s', (text, under, reason) => {
    expect(essential(text, under)).toMatch(/^no DAG is equivalent to it /);
    expect(essential(text, under)).toContain(reason);
  });

  test('is undecided, not wrong, on a large graph with a ribbon', () => {
    const chain = Array.from({ length: 2000 }, (_, i) => `v${i}`).join(' -> ');
    expect(essential(`lmg G { a -> b -- c; c -> ${chain}; d -> b }`)).toMatch(/^it is undecided whether/);
  });
});

describe('the members of a DAG', () => {
  test('start with the DAG itself', () => {
    expect(list('members', 'a -> b -> "c 1"')).toMatchObject({
      entries: texts('a -> b; b -> "c 1"', 'b -> a; b -> "c 1"', 'b -> a; "c 1" -> b'),
      complete: true,
      count: 3n,
    });
  });

  test('are counted when the list is cut short', () => {
    const text = 'a -> {b, c, d, e}; b -> {c, d, e}; c -> {d, e}; d -> e; intervene <a>';
    expect(list('members', text, 2)).toMatchObject({ entries: [{}, {}], complete: false, count: 24n });
  });

  test('of a cpdag block have its arrows', () => {
    expect(list('members', 'cpdag C { a -- b -- c }')).toMatchObject({ count: 3n, notes: [] });
    expect(list('members', 'cpdag C { a -- b -> c }')).toMatchObject({
      count: 2n,
      notes: expect.arrayContaining([expect.stringContaining('marks of the block')]),
    });
  });
});

describe('the fewest experiments', () => {
  test('count the given targets as done', () => {
    expect(list('experiments', 'a -> b; c -> d')).toMatchObject({
      entries: [{ item: ['a'] }, { item: ['c'] }],
    });
    expect(list('experiments', 'a -> b; c -> d; intervene <b>')).toMatchObject({ entries: texts('<c>') });
    expect(list('experiments', 'a -> b <- c')).toMatchObject({ entries: [], complete: true });
  });

  test.each([
    ['a <-> b', 'is not a DAG'],
    ['latent u -> a', 'latent or selection nodes'],
    ['mag M { a -> b }', 'may hide confounding'],
  ])('are refused for %s', (text, reason) => {
    expect(list('experiments', text)).toEqual({ kind: 'none', reason: expect.stringContaining(reason) });
  });
});

test('equivalent DAGs are counted for a graph that is not one', () => {
  const { graph, family } = request('a <-> b; c -- d -- e');
  expect(finish(countEquivalentDags(graph.structure, family))).toEqual({ kind: 'count', count: 6n });
});

test('an edge is compelled by observation, by experiments, or not yet', () => {
  const { graph, family } = request('a -> b -> c -> d -> e <- f; p -> q -> r -> s; intervene <q>');
  const status = (from: string, to: string) =>
    edgeStatus(graph, family, graph.structure.indexOf(from), graph.structure.indexOf(to));
  expect(status('d', 'e')).toEqual({ kind: 'observation' });
  expect(status('p', 'q')).toEqual({ kind: 'experiments', targets: ['<q>'] });
  expect(status('r', 's')).toEqual({ kind: 'experiments', targets: [] });
  expect(status('b', 'c')).toEqual({ kind: 'reversible', targets: ['<b>', '<c>'] });
});
