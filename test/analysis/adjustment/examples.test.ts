import { expect, test } from 'vitest';
import { minimalSetsDiffer, summariseAdjustment } from '../../../server/src/analysis/effect/summary';
import { Analysis } from '../../../server/src/analysis/analysis';
import { load } from '../../../server/src/index';
import { finish } from '../../../server/src/base/search';

const block = (edges, kind = 'graph') => `${kind} G { exposure x; outcome y; ${edges} }`;
const summary = (edges, kind?) =>
  finish(summariseAdjustment(new Analysis(block(edges, kind)).model.graphs[0]));
const manyPaths = Array.from({ length: 25 }, (_, i) => `x <- a${i} -> b${i} -> y`).join('; ');

test.each([
  ['graph', 'x <- z -> y; x -> y', '', 'x <- z -> y is open'],
  ['graph', 'x -> m -> y', 'm', 'm must not be adjusted for, as it is a mediator'],
  ['graph', 'x -> m -> {y, d}', 'd', 'it is a descendant of the mediator m'],
  ['graph', 'x -> y -> d', 'd', 'it is a descendant of the outcome y'],
  ['graph', 'latent u -> {x, y}', 'u', 'u is latent'],
  ['graph', 'x -> y', 'x', 'x is an exposure'],
  ['graph', 'x -> y -> s; selection s', '', 'selection on s depends on the outcome y, as y -> s is open'],
  ['graph', 'x -- y', '', 'the selection that y -- x stands for depends on the outcome y'],
  ['graph', 'z -- c -> y <- x', '', 'that c -- z stands for depends on the outcome y, as y <- c is open'],
  ['graph', 'z -- x <-> c -> y', '', 'depends on the outcome y, as y <- c <-> x is open'],
  ['graph', 'z -- w; x <-> c -> y', '', 'x <-> c -> y is open'],
  ['mag', 'x -> y', '', 'not amenable, as x -> y is not visible'],
  ['pag', 'x o-o y', '', 'not amenable, as x o-o y may start a causal path'],
  ['cpdag', 'x -- m -- y', '', 'not amenable, as x -- m may start a causal path'],
])('%s { %s } says why {%s} is not valid', (kind, edges, set, why) => {
  const answer = load(block(edges, kind)).ask(`adjust {${set}} for x -> y`);
  expect(answer).toMatchObject({ verdict: 'false', explanation: expect.stringContaining(why) });
});

test.each([
  ['lmg', 'x -> y -> z -> x', 'is a directed cycle'],
  ['lmg', 'a -> x <- b; z -- x -> y', 'would open a -> x <- b'],
  ['mag', 'z -- x -> y', 'x -- z stands for selection'],
  ['pag', 'z o-- x -> y', 'z o-- x stands for selection'],
  ['mag', 'x -> y; x <-> y', 'it is not a MAG'],
  ['mag', 'x -> y -> s; selection s', 's is a selection node'],
  ['cpdag', 'a -> x -- y <- b', 'no DAG fits G'],
  // {c} is valid with x <- c -> y, and {} with x <-> c <-> y.
  ['pag', 'i o-> x -> y; c o-> {x, y}', 'not exactly a PAG'],
])('%s { %s } has no answer', (kind, edges, why) => {
  const document = load(`${block(edges, kind)}\ncheck not adjust {} for x -> y`);
  const { claims, diagnostics } = document.check();
  expect(claims).toMatchObject([{ verdict: 'error', explanation: expect.stringContaining(why) }]);
  expect(diagnostics.map(({ code }) => code)).toContain('unanswerable');
  expect(() => document.list('adjustments')).toThrow(why);
});

test.each([
  ['latent u -> {x, y}', 'x <- u -> y is open, and u is latent'],
  ['x -> y; x <-> y', 'x <-> y is open, and nothing on it can block it'],
  ['x -> m -> y; m <-> x', 'x <-> m -> y is open, and m must not be adjusted for'],
  [
    'x <-> z <-> y; z -> {x, y}',
    'blocking the other biasing paths would open x <-> z <-> y at the collider z',
  ],
  ['x <-> z <-> y; adjusted z', 'z is marked as adjusted; without the `adjusted` roles, a set exists'],
  ['x -> m -> y; adjusted m', 'yet it is marked as adjusted; without the `adjusted` roles, a set exists'],
  [
    'x -> y; x -> s <- c -> y; selection s',
    '{c} would do, with data on its distribution in the whole population',
  ],
])('%s says why no set exists', (edges, why) => {
  expect(summary(edges)).toMatchObject({ kind: 'no-set', reason: expect.stringContaining(why) });
});

test('marks beyond a PAG, or circles that no separation depends on, leave an answer', () => {
  const sets = (edges) => load(block(edges, 'pag')).list('adjustments').items;
  expect(sets('i o-> x -> y; c -> {x, y}')).toEqual([['c']]);
  expect(sets('i o-> x -> y; c <-> {x, y}')).toEqual([[]]);
  expect(sets('i o-> x -> y; c o-> x; c -> y; {a, b} o-> d o-> e')).toEqual([['c']]);
});

test('a direct effect can be had where a path runs through --', () => {
  const document = load(block('x -- c -> y <- x'));
  expect(document.list('adjustments', { effect: 'direct' }).items).toEqual([['c']]);
  expect(document.ask('adjust {} for direct x -> y')).toMatchObject({
    path: { nodes: ['x', 'c', 'y'], arrows: ['--', '->'] },
    assumptions: expect.arrayContaining([expect.stringContaining('each `--` is selection')]),
  });
});

test('an answer for a latent exposure says that it needs data on it', () => {
  expect(summary('latent x; x <- c -> y <- x')).toMatchObject({
    sets: [['c']],
    assumptions: [{ clause: 'there are data on the latent x' }],
  });
});

test('a missing role is an error', () => {
  expect(() => load('exposure x -> y').list('adjustments')).toThrow('no outcome');
});

test('25 confounders give the first few of their 2²⁵ sets, and the optimal one', () => {
  const { sets, complete, optimal } = summary(`x -> y; ${manyPaths}`);
  expect([sets[0].length, complete]).toEqual([25, false]);
  expect(optimal.set).toEqual(Array.from({ length: 25 }, (_, i) => `b${i}`));
});

test.each([
  ['x <- z -> y; x -> y', 'z -> {y, x}', false],
  ['x <- z -> y', 'x -> z -> y', true],
  ['x <-> y', 'x -> y', true],
  [manyPaths, 'x -> y', true],
  [manyPaths, `${manyPaths}; x <- z -> y`, undefined],
  ['x -> y -> x', 'x -> y', undefined, 'lmg'],
  ['x -> y -> x', 'x -> y', true],
])(
  'minimal sets are said to differ only where that is known: %#',
  (first, second, differ, kind = 'graph') => {
    expect(minimalSetsDiffer(summary(first, kind), summary(second))).toBe(differ);
  },
);
