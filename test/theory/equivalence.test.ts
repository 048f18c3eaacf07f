import { describe, expect, test } from 'vitest';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { fingerprint } from '../../server/src/theory/equivalence/fingerprint';
import { finish } from '../../server/src/base/search';
import * as oracle from '../oracle';
import { toEngine, toIGraph } from '../support/convert';
import { edgeKeys, expectWitness } from '../support/expectations';
import {
  ADMGS,
  ANCESTRAL,
  ARBITRARY,
  CYCLIC,
  FAMILIES,
  type Family,
  HIDDEN_ANCESTRAL,
  HIDDEN_CYCLIC,
  nearbyGraph,
  randomGraph,
  randomTargets,
  SELECTED_ADMGS,
} from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

interface Case {
  readonly g: oracle.Graph;
  readonly h: oracle.Graph;
  readonly targets: oracle.Targets;
}

/** Two graphs that differ, but little. Most are Markov equivalent, so that the targets decide. */
function nearPair(
  random: Random,
  family: Family,
  g = randomGraph(random, family, random.between(4, 5)),
): Case {
  const model = oracle.model(g).join();
  for (let tries = random.between(1, 12); ; tries--) {
    const h = nearbyGraph(random, family, g);
    if (edgeKeys(h).join() === edgeKeys(g).join() && tries > -20) continue;
    if (tries <= 1 || oracle.model(h).join() === model)
      return { g, h, targets: randomTargets(random, [g, h]) };
  }
}

const compared = ({ g, h, targets }: Case) => finish(compare([toIGraph(g, targets), toIGraph(h, targets)]));

function expectRightVerdict(testCase: Case) {
  const { g, h, targets } = testCase;
  const result = compared(testCase);
  expect(result.kind).toBe(oracle.equivalent(g, h, targets) ? 'equivalent' : 'different');
  if (result.kind === 'different')
    expectWitness(
      [g, h].map((graph) => oracle.iGraph(graph, targets)),
      result.witness,
    );
  return result.kind;
}

function expectBothVerdicts(shares: Record<string, number>) {
  expect(Math.min(shares.equivalent, shares.different)).toBeGreaterThan(0.04);
}

describe('compare', () => {
  test.each(FAMILIES)('agrees with the definition on $name', (family) => {
    expectBothVerdicts(forAll(100, (random) => nearPair(random, family), expectRightVerdict));
  });

  test.each([ANCESTRAL, HIDDEN_ANCESTRAL, SELECTED_ADMGS])(
    'agrees with it on $name, doubly intervened on an end of --',
    (family) => {
      const doublyIntervened = (random: Random): Case => {
        for (;;) {
          const { g, h } = nearPair(random, family, randomGraph(random, family, 5));
          const targets = randomTargets(random, [g, h], 2);
          if (!oracle.isRibbonless(oracle.iGraph(g, targets))) return { g, h, targets };
        }
      };
      expectBothVerdicts(forAll(80, doublyIntervened, expectRightVerdict));
    },
  );

  test.each([SELECTED_ADMGS, ARBITRARY])(
    'agrees with it on $name that differ next to a doubly-intervened --',
    (base) => {
      const family = { ...base, kinds: ['--', '--', '--', '->', '->', '<->'] };
      const undirected = (graph) => edgeKeys(graph).filter((key) => key.includes('--'));
      const differsNearby = (random: Random): Case => {
        for (;;) {
          const g = randomGraph(random, family, random.between(5, 6));
          const h = nearbyGraph(random, family, g);
          const [ofG, ofH] = [g, h].map(undirected);
          const shared = ofG.filter((key) => ofH.includes(key));
          const changed = [...ofG, ...ofH].filter((key) => !shared.includes(key)).join(' ');
          const edge = shared.find((key) => key.split(' -- ').some((v) => changed.includes(v)));
          const hit = edge?.split(' -- ').find((v) => !changed.includes(v));
          if (!hit || g.selection.length + h.selection.length > 0) continue;
          if (random.chance(0.9) && !oracle.equivalent(g, h)) continue;
          const target = () => [...new Set([hit, ...random.sample(g.nodes, random.between(0, 2))])];
          return { g, h, targets: [target(), target()] };
        }
      };
      expectBothVerdicts(forAll(40, differsNearby, expectRightVerdict));
    },
  );

  test('agrees with it on graphs that have a ribbon at a directed cycle', () => {
    const withRibbon = (random: Random): Case => {
      for (;;) {
        const g = randomGraph(random, HIDDEN_CYCLIC, 6);
        if (!oracle.isRibbonless(g)) return nearPair(random, HIDDEN_CYCLIC, g);
      }
    };
    expectBothVerdicts(forAll(60, withRibbon, expectRightVerdict));
  });

  test('agrees with it on ADMGs large enough for long discriminating paths', () => {
    const observational = (random: Random): Case => {
      const g = randomGraph(random, ADMGS, 7, random.between(8, 12));
      return { g, h: nearbyGraph(random, ADMGS, g), targets: [] };
    };
    expectBothVerdicts(forAll(100, observational, expectRightVerdict));
  });

  test.each([ANCESTRAL, CYCLIC, ARBITRARY])('is never undecided on 16 nodes, for $name', (family) => {
    const large = (random: Random): Case => {
      const g = randomGraph(random, family, 13, random.between(12, 20));
      const h = nearbyGraph(random, family, g);
      return { g, h, targets: randomTargets(random, [g, h], 3) };
    };
    forAll(15, large, (testCase) => {
      const result = compared(testCase);
      expect(result.kind).not.toBe('undecided');
      const iGraphs = [testCase.g, testCase.h].map((graph) => oracle.iGraph(graph, testCase.targets));
      if (result.kind === 'different') expectWitness(iGraphs, result.witness);
    });
  });
});

test('equivalent graphs share a fingerprint, and most others do not', () => {
  const shares = forAll(
    400,
    (random) => nearPair(random, random.pick(FAMILIES)),
    ({ g, h }) => {
      const [first, second] = [g, h].map((graph) =>
        finish(fingerprint(toEngine(graph), Int32Array.from(graph.nodes.keys()))),
      );
      expect(first === undefined).toBe(!oracle.isRibbonless(g));
      if (first === undefined || second === undefined) return 'ribbon';
      if (!oracle.equivalent(g, h)) return first === second ? 'missed' : 'toldApart';
      expect(first).toBe(second);
      return 'equivalent';
    },
  );
  expect(shares.equivalent).toBeGreaterThan(0.1);
  expect(shares.toldApart).toBeGreaterThan(10 * (shares.missed ?? 0));
});
