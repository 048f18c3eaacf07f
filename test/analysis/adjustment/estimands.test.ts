// The odds ratio and the effect in the sample, against exact distributions.
import { expect, test } from 'vitest';
import { Analysis } from '../../../server/src/analysis/analysis';
import { summariseAdjustment } from '../../../server/src/analysis/effect/summary';
import { finish } from '../../../server/src/base/search';
import { load } from '../../../server/src/index';
import { descendants, observed, subsets } from '../../oracle';
import { assignments, DiscreteModel } from '../../oracle/discrete';
import { toText } from '../../support/convert';
import { ADMGS, DAGS, randomGraph } from '../../support/generators';
import { forAll } from '../../support/property';
import { loadWithRoles, randomEffect, spell } from './blocks';

function sampled(random) {
  const size = random.between(5, 7);
  const plain = randomGraph(
    random,
    random.chance(0.3) ? ADMGS : DAGS,
    size,
    random.between(size - 1, size + 2),
  );
  const effect = randomEffect(random, plain, false);
  const named = [...effect.exposures, ...effect.outcomes, ...effect.adjusted];
  const rest = random.shuffle(plain.nodes.filter((v) => !named.includes(v)));
  const inner = rest.splice(0, random.chance(0.3) ? random.between(1, 2) : 0);
  const added = ['s1', 's2'].slice(0, random.between(inner.length > 0 ? 0 : 1, 2));
  const arrows = added.flatMap((s) =>
    random.sample(plain.nodes, random.between(1, 2)).map((v) => [v, '->', s]),
  );
  const graph = {
    nodes: [...plain.nodes, ...added],
    edges: [...plain.edges, ...arrows],
    latent: rest.slice(0, random.chance(0.2) ? 1 : 0),
    selection: [...inner, ...added],
  };
  return { graph, effect, random };
}

const logOddsRatio = (chance) => Math.log((chance(1) * (1 - chance(0))) / (chance(0) * (1 - chance(1))));

const ESTIMANDS = {
  'odds ratio': {
    claim: (x, y) => `odds ratio ${x} -> ${y}`,
    options: { oddsRatio: true },
    // Strata are by the values that the set has anyway, so a copy of x, `dose`, takes over the arrows that lead to y.
    modelled: (graph, x, carriers) => ({
      ...graph,
      nodes: [...graph.nodes, 'dose'],
      edges: graph.edges.map(([from, kind, to]) => [
        from === x && kind === '->' && carriers.includes(to) ? 'dose' : from,
        kind,
        to,
      ]),
    }),
    errors: (model, x, y, set) =>
      assignments(set).map((stratum) => {
        const of = (given, inSample) =>
          logOddsRatio((value) =>
            model.probability(
              [y],
              given,
              ['dose'],
              { ...stratum, [x]: value, dose: value, [y]: 1 },
              inSample,
            ),
          );
        return of([x, ...set], true) - of(set, false);
      }),
  },
  'effect in the sample': {
    claim: (x, y) => `${x} -> ${y} in sample`,
    options: { inSample: true },
    modelled: (graph) => graph,
    errors: (model, x, y, set) =>
      assignments([x, y]).map((values) => {
        const product = [
          { p: [y], given: [x, ...set] },
          { p: set, given: [] },
        ];
        return (
          model.evaluate({ sum: set, of: { product } }, values, []) -
          model.probability([y], [], [x], values, true)
        );
      }),
  },
};

test.each(Object.keys(ESTIMANDS))('the sets for the %s are those that give it exactly', (name) => {
  const { claim, options, modelled, errors } = ESTIMANDS[name];
  const shares = forAll(200, sampled, ({ graph, effect, random }) => {
    const [[x], [y]] = [effect.exposures, effect.outcomes];
    const text = toText(graph, 'G');
    const document = loadWithRoles(text, effect);
    const below = descendants(graph, [x]);
    if (options.inSample && graph.selection.some((s) => below.has(s))) {
      expect(() => document.list('adjustments', options)).toThrow('descends from the exposure');
      return 'no answer';
    }
    const carriers = [...below].filter((v) => v !== x && descendants(graph, [v]).has(y));
    const forbidden = descendants(graph, carriers);
    const models = [0, 1].map(() => new DiscreteModel(modelled(graph, x, carriers), random));
    const valid = subsets(observed(graph).filter((v) => v !== x && v !== y)).filter((set) => {
      const isExact =
        !set.some((v) => forbidden.has(v)) &&
        models.every((model) => errors(model, x, y, set).every((error) => Math.abs(error) < 1e-12));
      const { verdict, explanation } = document.ask(`adjust {${set}} for ${claim(x, y)}`);
      expect(verdict, `${text} {${set}} ${explanation}`).toBe(String(isExact));
      return isExact && effect.adjusted.every((v) => set.includes(v));
    });
    const minimal = valid.filter(
      (set) => !valid.some((other) => other !== set && other.every((v) => set.includes(v))),
    );
    const { items, complete } = document.list('adjustments', options);
    expect([spell(items), complete], text).toEqual([spell(minimal), true]);
    if (minimal.length === 0) return 'no set';
    return document.list('adjustments').items.length === 0 ? 'only this estimand' : undefined;
  });
  expect(shares['no set']).toBeGreaterThan(0);
  expect(shares['only this estimand']).toBeGreaterThan(0.01);
});

const block = (edges, kind = 'graph') => `${kind} G { exposure x; outcome y; x -> y; ${edges} }`;

test.each([
  [
    'a -> {x, y, s}; y -> s; selection s',
    '{a} for odds ratio x -> y',
    'true',
    'selection leaves the odds ratio',
  ],
  [
    'x -> s; y -> t; selection s, t',
    '{} for odds ratio x -> y',
    'true',
    'valid for the causal odds ratio of x on y',
  ],
  [
    '{x, y} -> s; selection s',
    '{} for odds ratio x -> y',
    'false',
    'selection on s depends on both x and y, as x -> s is open given y and y -> s is open given x',
  ],
  [
    'a -> {y, s}; y -> s; selection s',
    '{} for odds ratio x -> y',
    'false',
    'x -> y <- a -> s is open given y',
  ],
  ['y -- a', '{} for odds ratio x -> y', 'true', 'no biasing path is open'],
  ['x -- y', '{} for odds ratio x -> y', 'false', 'x -- y stands for depends on both x and y'],
  ['y -> w -> y; w -> s; selection s', '{} for odds ratio x -> y', 'false', 'depends on both x and y'],
  ['a -> {y, s}; selection s', '{} for x -> y in sample', 'true', 'the total effect of x on y in the sample'],
  ['x <- a -> s <- b -> y; selection s', '{} for x -> y in sample', 'false', 'x <- a -> s <- b -> y is open'],
  ['x -> s; selection s', '{} for x -> y in sample', 'error', 'selection on s descends from the exposure'],
  [
    'x -> s -> x; selection s',
    '{} for x -> y in sample',
    'error',
    'selection on s descends from the exposure',
  ],
  ['y -- a', '{} for x -> y in sample', 'error', 'y -- a stands for descends from the exposure'],
  ['w -> y -> s; selection s', '{} for odds ratio {x, w} -> y', 'error', 'one exposure and one outcome'],
])('in { x -> y; %s }, adjust %s is %s', (edges, claim, verdict, why) => {
  expect(load(`${block(edges)}\ncheck adjust ${claim}`).check().claims).toMatchObject([
    { verdict, explanation: expect.stringContaining(why) },
  ]);
});

test('the effect in the sample has no answer if selection descends from the exposure in some member', () => {
  const document = load(block('w -> y; x -- s; selection s', 'cpdag'));
  expect(() => document.list('adjustments', { inSample: true })).toThrow('may descend');
});

test('the effect in the sample is not said to be that in the population', () => {
  const { notes } = load(block('a -> {y, s}; selection s')).list('adjustments', { inSample: true });
  expect(notes).toEqual([expect.stringMatching(/^The optimal set.*\{a\}/)]);
});

test.each([
  { oddsRatio: true, inSample: true },
  { oddsRatio: true, effect: 'direct' },
  { inSample: true, effect: 'direct' },
])('%o asks two questions at once', (options) => {
  expect(() => load(block('')).list('adjustments', options)).toThrow(/one at a time|not a direct one/);
});

test('a summary of very many sets for an odds ratio is cut short', () => {
  const paths = Array.from({ length: 25 }, (_, i) => `x <- a${i} -> b${i} -> y`).join('; ');
  const summary = (edges) =>
    finish(
      summariseAdjustment(
        new Analysis(block(`${paths}; selection s; ${edges}`)).model.graphs[0],
        'total',
        'odds-ratio',
      ),
    );
  expect(summary('y -> s')).toMatchObject({ kind: 'sets', complete: false, sets: { length: 32 } });
  expect(summary('y -> s; x <-> y')).toMatchObject({
    kind: 'no-set',
    reason: expect.stringContaining('x <-> y is open'),
  });
});
