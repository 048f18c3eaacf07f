import { expect, test } from 'vitest';
import { Budget } from '../../server/src/base/budget';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { factorize } from '../../server/src/theory/factorization/factors';
import { isIMap } from '../../server/src/theory/imap/imap';
import { findAlmostDirectedCycle } from '../../server/src/theory/kinds/ancestral';
import { findMag, magOf } from '../../server/src/theory/projection/mag';
import { finish, memoSearch } from '../../server/src/base/search';
import * as oracle from '../oracle';
import { tail } from '../oracle/factorization';
import { pairwiseSeparations, separatedByWalks } from '../oracle/walks';
import { fromEngine, namesOf, toEngine, toIGraph } from '../support/convert';
import { edgeKeys } from '../support/expectations';
import { HIDDEN_ADMGS, nearbyGraph } from '../support/generators';
import { graphFromEdges } from '../support/large-graphs';
import { forAll } from '../support/property';
import { deepAdmg } from '../support/shapes';

const someGraph = (random) => deepAdmg(random, random.between(16, 30));

test('the MAG of a deep graph joins the pairs that their ancestors do not separate', () => {
  forAll(30, someGraph, (graph) => {
    const apart = new Set(pairwiseSeparations(graph).map(([a, b]) => `${a} ${b}`));
    const isHeadAt = (a, b) => !oracle.ancestors(graph, [b, ...graph.selection]).has(a);
    const edges = oracle
      .pairs(oracle.observed(graph))
      .filter(([a, b]) => !apart.has(`${a} ${b}`))
      .map(([a, b]) => oracle.edgeWithMarks(a, isHeadAt(a, b), b, isHeadAt(b, a)));
    expect(edgeKeys(fromEngine(magOf(toEngine(graph)), graph.nodes))).toEqual(edgeKeys({ ...graph, edges }));
  });
});

test('a deep graph is an I-map exactly when its pairwise statements hold', () => {
  const shares = forAll(
    40,
    (random) => {
      const g = someGraph(random);
      const mag = fromEngine(magOf(toEngine(g)), g.nodes);
      const near = nearbyGraph(random, HIDDEN_ADMGS, g);
      return { g, h: mag.edges.some(([, kind]) => kind === '--') || random.chance(0.6) ? near : mag };
    },
    ({ g, h }) => {
      const holds = pairwiseSeparations(g).every((each) => separatedByWalks(h, ...each));
      const { kind } = finish(isIMap([toIGraph(g, []), toIGraph(h, [])]));
      expect(kind).toBe(holds ? 'imap' : 'not-imap');
      return kind;
    },
  );
  expect(Math.min(shares['imap'], shares['not-imap'])).toBeGreaterThan(0.04);
});

test('the heads of a deep graph hold each node once, and no ancestor of their own', () => {
  forAll(30, someGraph, (drawn) => {
    const graph = oracle.allObserved(drawn);
    const { factors } = finish(factorize(toEngine(graph)));
    expect(factors.flatMap(({ head }) => head).sort((a, b) => a - b)).toEqual([...graph.nodes.keys()]);
    for (const factor of factors) {
      const head = namesOf(graph, factor.head);
      const above = oracle.ancestors(
        graph,
        head.flatMap((v) => oracle.parents(graph, v)),
      );
      expect(head.filter((v) => above.has(v))).toEqual([]);
      expect(namesOf(graph, factor.tail)).toEqual(tail(graph, head));
    }
    expect(finish(findAlmostDirectedCycle(toEngine(graph))) === undefined).toBe(oracle.isAncestral(graph));
  });
});

/** Each node's district within its ancestors is all that comes before it. */
const LONG = graphFromEdges(
  Array.from({ length: 700 }, (_, i) => ['->', '<->'].map((kind) => [`v${i}`, kind, `v${i + 1}`])).flat(),
);

test.each([
  ['a MAG', findMag, (mag) => mag.edgeCount],
  ['factors', factorize, ({ factors }) => factors.reduce((sum, { tailLength }) => sum + tailLength, 0)],
])('the search for %s pauses, and other work may come between', (_, start, sizeOf) => {
  const graph = toEngine(LONG);
  const paused = start(graph);
  expect(paused.next().done).toBe(false);
  const results = [start(toEngine(LONG)), start(graph), paused].map(finish);
  expect(results.map(sizeOf)).toEqual(Array(3).fill((701 * 700) / 2));
  expect(results[2]).toBe(results[1]);
});

test('a budget pays the same for a comparison whether or not the MAGs are known', () => {
  const pair = [toIGraph(LONG, []), toIGraph({ ...LONG, edges: LONG.edges.slice(2) }, [])];
  const left = [0, 1].map(() => {
    const budget = new Budget(10);
    expect(finish(budget.run(compare(pair), 1))?.kind).toBe('different');
    return budget.left;
  });
  expect(left).toEqual([9, 9]);
});

test('a remembered search that fails does so for all who wait on it', () => {
  const failing = memoSearch(function* () {
    yield;
    throw new Error('too large');
  });
  const searches = [failing(LONG), failing(LONG)];
  searches[0].next();
  for (const search of searches.reverse()) expect(() => finish(search)).toThrow('too large');
});
