import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { cutsAgree } from '../../server/src/theory/equivalence/cuts';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { intervene } from '../../server/src/theory/intervention/i-graph';
import { sameCuts } from '../../server/src/theory/equivalence/same-cuts';
import { asCausalModel, resized } from '../../server/src/theory/reading/causal-graph';
import type { Graph, Targets } from '../oracle';
import { cut } from '../oracle/regimes';
import { causalModels, selectionDrawn, sigmaModel } from '../oracle/sigma';
import { graphOf, numbersOf, toEngine } from '../support/convert';
import {
  CYCLIC,
  FAMILIES,
  HIDDEN_CYCLIC,
  nearbyGraph,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';

function read(g: Graph, h: Graph) {
  const graphs = [g, h].map((graph) => asCausalModel(toEngine(graph)));
  return graphs.map((graph) => resized(graph, Math.max(graphs[0].size, graphs[1].size)));
}

function spared(g: Graph, h: Graph, targets: Targets): Targets {
  const [a, b] = read(g, h);
  const isSame = sameCuts([a, b]);
  return targets.filter((target) => finish(isSame(numbersOf(g, target))));
}

test('a target is spared only if its cuts have the same separations', () => {
  const shares = forAll(
    600,
    (random) => {
      const family = random.pick([...FAMILIES, CYCLIC, CYCLIC, HIDDEN_CYCLIC]);
      const g = randomGraph(random, family, random.between(4, 6));
      const targets = [[], ...g.nodes.map((v) => [v]), random.sample(g.nodes, 2)];
      return { g, h: nearbyGraph(random, family, g), targets };
    },
    ({ g, h, targets }) => {
      const same = spared(g, h, targets);
      for (const target of same) {
        const [ours, theirs] = [g, h].map((graph) => sigmaModel(selectionDrawn(cut(graph, target))));
        expect(ours).toEqual(theirs);
      }
      return same.length === 0 ? 'none' : same.length < targets.length ? 'some' : 'all';
    },
  );
  expect(shares.some).toBeGreaterThan(0.1);
  expect(shares.none).toBeGreaterThan(0.04);
});

test('perfect targets are taken to add nothing only where they do not', () => {
  const shares = forAll(
    3000,
    (random) => {
      const family = random.pick([...FAMILIES, CYCLIC, HIDDEN_CYCLIC]);
      const g = randomGraph(random, family, random.between(4, 6));
      const h = nearbyGraph(random, family, g);
      return { g, h, targets: randomTargets(random, [g, h], random.between(1, 2)) };
    },
    ({ g, h, targets }) => {
      const [a, b] = read(g, h).map((base) =>
        intervene(
          base,
          targets.map((target) => numbersOf(g, target)),
        ),
      );
      if (toEngine(g).equals(toEngine(h)) || finish(compare([a, b])).kind !== 'equivalent') return;
      if (!finish(cutsAgree([a, b]))) return 'unknown';
      const trials = targets.map((target) => ({ target, perfect: true }));
      expect(causalModels(g, trials)).toEqual(causalModels(h, trials));
      return toEngine(g).hasHidden ? 'hidden' : 'observed';
    },
  );
  expect(Object.keys(shares).sort()).toEqual(['hidden', 'observed', 'unknown']);
});

test.each([
  ['an arrow below a loop', 'a -> b -> a; a -> c -> d; a -> d', 'a -> b -> a; a -> d -> c; a -> c', 'a b'],
  ['a chord', 'a -> b -> c -> a; c -> d -> a', 'a -> b -> c -> a; c -> d -> a; a -> c', 'd'],
  ['selection between two roots', 'a -> b -> c -> d', 'a -- b -> c -> d', 'a c d'],
  ['a way into selection', 'a -> c <- b; c -> s; selection s', 'a -> c <- b; s; selection s', 'c s'],
])('spares the targets that are away from %s', (_, first, second, expected) => {
  const g = graphOf(first);
  expect(
    spared(
      g,
      graphOf(second),
      g.nodes.map((v) => [v]),
    ).join(' '),
  ).toBe(expected);
});
