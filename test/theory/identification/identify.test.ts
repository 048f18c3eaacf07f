import { expect, test } from 'vitest';
import { finish } from '../../../server/src/base/search';
import { identify, isIdentifiable } from '../../../server/src/theory/identification/identify';
import type { EffectQuestion } from '../../../server/src/theory/identification/question';
import { ancestors, type Edge, type Graph, isAcyclic, latentProjection, observed, pairs } from '../../oracle';
import { DiscreteModel, type Effect, withNames } from '../../oracle/discrete';
import { FeedbackModel } from '../../oracle/feedback';
import { isHedge, unidentifiedDistricts } from '../../oracle/identification';
import { graphOf, namesOf, numbersOf, toEngine } from '../../support/convert';
import { graphFromEdges } from '../../support/large-graphs';
import { forAll } from '../../support/property';
import { Random } from '../../support/random';

const questionOf = (graph: Graph, effect: Effect): EffectQuestion => ({
  graph: toEngine(graph),
  exposures: numbersOf(graph, effect.exposures),
  outcomes: numbersOf(graph, effect.outcomes),
  given: numbersOf(graph, effect.given),
  experiments: effect.experiments.map((target) => numbersOf(graph, target)),
});

const X_ON_Y: Effect = { exposures: ['x'], outcomes: ['y'], given: [], experiments: [] };

interface Shape {
  readonly size: number;
  readonly confounded: number;
  readonly selected?: boolean;
  readonly backward?: number;
}

function randomCase(random: Random, { size, confounded, selected, backward = 0 }: Shape) {
  const order = Array.from({ length: random.between(4, size) }, (_, i) => `v${i}`);
  const all = pairs(order);
  const edges = [
    ...all.filter(() => random.chance(0.45)).map(([a, b]): Edge => [a, '->', b]),
    ...random.sample(all, backward).map(([a, b]): Edge => [b, '->', a]),
    ...random.sample(all, random.between(0, confounded)).map(([a, b]): Edge => [a, '<->', b]),
  ];
  const selection = selected ? random.sample(order.slice(random.between(0, 3)), random.pick([1, 1, 2])) : [];
  const rest = order.filter((v) => !selection.includes(v));
  const latent = random.sample(rest, Math.min(random.between(0, 2), rest.length - 2));
  const graph: Graph = { nodes: random.shuffle(order), edges, latent, selection };
  const seen = observed(graph);
  const left = random.chance(0.7) ? seen.toSorted() : random.shuffle(seen);
  const outcomes = left.splice(left.length > 3 && random.chance(0.2) ? -2 : -1);
  const exposures = random.sample(left, random.between(1, 2));
  const others = left.filter((v) => !exposures.includes(v));
  const given = random.sample(others, random.pick([0, 0, 1, 2]));
  const experiments = Array.from({ length: random.pick([0, 0, 1, 2]) }, () =>
    random.sample(seen, random.between(1, 2)),
  );
  return { graph, effect: { exposures, outcomes, given, experiments }, seed: random.between(0, 1e9) };
}

/** Checks the hedge of a "no" against its definition. Selection nodes count as measured. */
function checked(graph: Graph, effect: Effect) {
  const answer = finish(identify(questionOf(graph, effect)));
  const plain = latentProjection({ ...graph, selection: [] });
  if (answer.kind === 'not-identifiable') {
    const [inner, outer] = [namesOf(graph, answer.hedge.inner), namesOf(graph, answer.hedge.outer)];
    expect(isHedge(plain, inner, outer)).toBe(true);
    expect(effect.exposures.some((x) => outer.includes(x))).toBe(true);
    const edges = plain.edges.filter(([from]) => !effect.exposures.includes(from));
    const causes = ancestors({ ...plain, edges }, [...effect.outcomes, ...effect.given]);
    expect(inner.every((v) => causes.has(v))).toBe(true);
    if (isAcyclic(graph)) expect(unidentifiedDistricts(plain, effect)).toContainEqual(inner.sort());
  }
  return { answer, plain };
}

test('without selection and loops, the verdict is that of a search through all hedges', () => {
  const shares = forAll(
    300,
    (random) => randomCase(random, { size: 7, confounded: 8 }),
    ({ graph, effect }) => {
      const { answer, plain } = checked(graph, effect);
      expect(answer.kind).toBe(
        unidentifiedDistricts(plain, effect).length ? 'not-identifiable' : 'identifiable',
      );
      return answer.kind;
    },
  );
  expect(shares.identifiable).toBeGreaterThan(0.1);
  expect(shares['not-identifiable']).toBeGreaterThan(0.1);
});

test.each([false, true])('each formula gives the effect in a random model (selection: %s)', (selected) => {
  const shares = forAll(
    600,
    (random) => randomCase(random, { size: 7, confounded: 5, selected }),
    ({ graph, effect, seed }) => {
      const { answer, plain } = checked(graph, effect);
      expect(answer.kind === 'not-identifiable').toBe(unidentifiedDistricts(plain, effect).length > 0);
      if (answer.kind === 'identifiable') {
        const model = new DiscreteModel(graph, new Random(seed));
        expect(model.error(withNames(answer.formula, graph.nodes), effect)).toBeLessThan(1e-10);
      }
      return answer.kind;
    },
  );
  expect(shares.identifiable).toBeGreaterThan(0.07);
  expect('undecided' in shares).toBe(selected);
});

test('with loops, the verdict is "yes" where the criterion of Forré and Mooij holds', () => {
  const shares = forAll(
    500,
    (random) => randomCase(random, { size: 7, confounded: 3, backward: 2 }),
    ({ graph, effect: conditional }) => {
      const effect = { ...conditional, given: [] };
      const { answer, plain } = checked(graph, effect);
      expect(answer.kind === 'identifiable').toBe(unidentifiedDistricts(plain, effect).length === 0);
      return answer.kind;
    },
  );
  for (const kind of ['identifiable', 'not-identifiable', 'undecided'])
    expect(shares[kind]).toBeGreaterThan(0);
});

test('each formula gives the effect in a random model with feedback', () => {
  const shares = forAll(
    300,
    (random) => randomCase(random, { size: 6, confounded: 0, backward: 2, selected: random.chance(0.3) }),
    ({ graph, effect, seed }) => {
      const { answer } = checked(graph, effect);
      if (answer.kind !== 'identifiable' || isAcyclic(graph)) return 'skipped';
      const random = new Random(seed);
      const values = Object.fromEntries(graph.nodes.map((v) => [v, random.between(0, 2)]));
      const formula = withNames(answer.formula, graph.nodes);
      expect(new FeedbackModel(graph, random).error(formula, effect, values)).toBeLessThan(1e-10);
      return 'evaluated';
    },
  );
  expect(shares.evaluated).toBeGreaterThan(0.1);
});

test.each<[string, string, Partial<Effect>, boolean | undefined]>([
  ['the bow', 'x -> y; x <-> y', {}, false],
  ['the front door', 'x -> m -> y; x <-> y', {}, true],
  ['the napkin', 'w -> z -> x -> y; x <-> w <-> y', {}, true],
  ['a surrogate', 'z -> x -> y; x <-> z <-> y', {}, false],
  ['a surrogate experiment', 'z -> x -> y; x <-> z <-> y', { experiments: [['z']] }, true],
  [
    'factors that part only one by one',
    'x -> y; w -> a; x <-> a; w <-> y; x <-> w',
    { exposures: ['x', 'w'], outcomes: ['y', 'a'] },
    true,
  ],
  ['selection on the exposure', 's <- x -> y; selection s', {}, true],
  ['selection on a cause of the exposure', 's <- w -> x -> m -> y; x <-> y; selection s', {}, true],
  ['selection beside a confounder', 's <- w -> x -> y <- z -> x; selection s', {}, true],
  ['selection beside a mediator', 's <- x -> m -> y; m <-> y; selection s', {}, true],
  ['selection on the outcome', 'x -> y -> s; selection s', {}, undefined],
  ['selection on a given effect of the outcome', 'x -> y -> c -> s; selection s', { given: ['c'] }, true],
  ['a bow under selection', 'x -> y -> s; x <-> y; selection s', {}, false],
  ['-- at a confounder', 'w -- z -> x -> y <- z', {}, undefined],
  ['-- at a given confounder', 'w -- z -> x -> y <- z', { given: ['z'] }, true],
  ['a loop of mediators', 'x -> a -> b -> a; b -> y; x <-> y', {}, true],
  ['a loop through the exposure', 'x -> y -> x', {}, undefined],
  ['an experiment that opens the loop', 'x -> y -> w -> x', { experiments: [['w']] }, true],
  ['a bow on a loop', 'x -> y -> x; x <-> y', {}, false],
  ['an experiment on a latent node', 'x -> y <- u -> x; latent u', { experiments: [['u']] }, undefined],
  ['a latent outcome', 'x -> y; latent y', {}, undefined],
])('%s', (_, text, changes, expected) => {
  const [graph, effect] = [graphOf(text), { ...X_ON_Y, ...changes }];
  expect(isIdentifiable(questionOf(graph, effect))).toBe(expected);
  const answer = finish(identify(questionOf(graph, effect)));
  if (answer.kind !== 'identifiable' || !isAcyclic(graph)) return;
  const model = new DiscreteModel(graph, new Random(1));
  expect(model.error(withNames(answer.formula, graph.nodes), effect)).toBeLessThan(1e-10);
});

test('a front door with 20,000 confounded mediators has a verdict and a formula', () => {
  const edges: Edge[] = [
    ['x', '->', 'm0'],
    ['m20000', '->', 'y'],
    ['x', '<->', 'y'],
  ];
  for (let i = 0; i < 20_000; i++) edges.push([`m${i}`, '->', `m${i + 1}`], ['u', '->', `m${i}`]);
  const answer = finish(identify(questionOf({ ...graphFromEdges(edges), latent: ['u'] }, X_ON_Y)));
  expect(answer.kind === 'identifiable' && 'sum' in answer.formula && answer.formula.sum.length).toBe(20_001);
});
