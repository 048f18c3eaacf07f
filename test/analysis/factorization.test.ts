import { describe, expect, test } from 'vitest';
import { causalOrderOf, factorizationOf } from '../../server/src/analysis/factorization';
import { finish } from '../../server/src/base/search';
import { buildModel } from '../../server/src/model/build';
import * as oracle from '../oracle';
import { heads, tail } from '../oracle/factorization';
import { targetsToText, toText } from '../support/convert';
import { ADMGS, DAGS, HIDDEN_ADMGS, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { listed } from './listed';
import { answers } from './support';

const factorized = (graph) => finish(factorizationOf(graph));

const declared = (text) => buildModel(text).graphs[0];
const sorted = (sets) => sets.map((set) => [...set].sort().join()).sort();

describe.each([DAGS, ADMGS, HIDDEN_ADMGS])('in $name', (family) => {
  const generate = (random) => {
    const graph = { ...randomGraph(random, family), selection: [] };
    const nodes = random.chance(0.5) ? random.sample(graph.nodes, 2) : undefined;
    return { graph, nodes, targets: randomTargets(random, [graph]) };
  };

  test('heads, tails and changes are those of the definitions', () => {
    const shares = forAll(150, generate, ({ graph, nodes, targets }) => {
      const { items } = listed('factors', toText(graph, 'G') + targetsToText(targets), { nodes });
      const projection = oracle.latentProjection(graph);
      const within = projection.nodes.filter((v) => oracle.ancestors(graph, nodes ?? graph.nodes).has(v));
      expect(sorted(items.map(({ head }) => head))).toEqual(sorted(heads(projection, within)));
      for (const item of items) {
        expect([...item.tail].sort()).toEqual(tail(projection, item.head));
        const changing = targets.filter(
          (target) => !oracle.separated(oracle.iGraph(graph, [target]), item.head, ['ω0'], item.tail),
        );
        expect(item.changedBy.map((name) => name.replace(/@\d+/, ''))).toEqual(changing.map((t) => `<${t}>`));
      }
      return items.some(({ head }) => head.length > 1) ? 'joint' : 'plain';
    });
    expect(shares[family === DAGS ? 'plain' : 'joint']).toBeGreaterThan(0.1);
  });

  test('districts are those of the projection, and the causal order has ancestors first', () => {
    forAll(60, generate, ({ graph }) => {
      const projection = oracle.latentProjection(graph);
      const expected = new Set(sorted(projection.nodes.map((v) => oracle.district(projection, v))));
      expect(sorted(listed('districts', toText(graph, 'G')).items)).toEqual([...expected]);
      const order = causalOrderOf(declared(toText(graph, 'G')));
      expect([...order].sort()).toEqual(projection.nodes);
      for (const [from, , to] of projection.edges.filter(([, kind]) => kind === '->'))
        expect(order.indexOf(from)).toBeLessThan(order.indexOf(to));
    });
  });
});

test('a target that misses a head but hits its district changes the factor', () => {
  const text = '1 -> 4; 1 <-> 3; 3 <-> 4\nintervene <1>\n';
  expect(listed('factors', text).items).toEqual([
    { head: ['1'], tail: [], changedBy: ['<1>'], latex: 'f(1)' },
    { head: ['4', '3'], tail: ['1'], changedBy: ['<1>'], latex: 'f(4, 3 \\mid 1)' },
  ]);
  expect(answers(`${text}check invariant 3, 4 | 1`)[0]).toMatchObject({
    verdict: 'false',
    explanation: '<1> can change f(3, 4 | 1) under soft <1>: <1> -> 1 <-> 3 is open',
  });
});

test('the factors need not be a chain rule', () => {
  const graph = declared('1; 2; 1 -> 3; 2 -> 4; 1 <-> 4; 2 <-> 3');
  expect(factorized(graph).formula()).toBe('f(2, 3 | 1) f(1, 4 | 2)');
});

test('the causal order is the declared one, but for causes that move up', () => {
  expect(causalOrderOf(declared('a; b; c; d; e; d -> b'))).toEqual(['a', 'd', 'b', 'c', 'e']);
  expect(causalOrderOf(declared('a -> b -> a'))).toBeUndefined();
});

test('an experiment splits the factors, and a long formula is cut with a count', () => {
  const model = buildModel('a -> U -> b -> c -> d; latent U\nintervene <U>');
  const factorization = factorized(model.graphs[0]);
  const { changes, keeps } = factorization.effectOf(model.experiments[0]);
  expect(factorization.formula(2, changes)).toBe('f(b | a)');
  expect(factorization.formula(2, keeps)).toBe('f(a) f(c | b) … (1 more factor)');
});

test('names stay text in LaTeX', () => {
  expect(factorized(declared('"50% $x_1$" -> TNFα -> "a--\\\\{^}"')).latex().split(' \\, ')[2]).toBe(
    String.raw`f(\textrm{a{-}{-}\textbackslash{}\{\textasciicircum{}\}} \mid \textrm{TNF$\alpha$})`,
  );
  expect(factorized(declared('"50% $x_1$"')).latex()).toBe(String.raw`f(\textrm{50\% \$x\_1\$})`);
});

test.each([
  ['a -> S; selection S', 'a selection node'],
  ['a -- b', '`--` edge'],
  ['lmg G { a -> b -> a }', 'a directed cycle'],
])('%s has no factorization', (text, reason) => {
  expect(listed('factors', text).reason).toContain(reason);
});
