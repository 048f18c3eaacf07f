import { describe, expect, test } from 'vitest';
import { augmentingPath } from '../../server/src/theory/separation/augmenting-path';
import { minimalSeparator } from '../../server/src/theory/separation/minimal-separator';
import { openPath } from '../../server/src/theory/separation/separation';
import { gates, REACHED } from '../../server/src/theory/separation/gates';
import * as oracle from '../oracle';
import { namesOf, numbersOf, toEngine } from '../support/convert';
import { expectConnecting } from '../support/expectations';
import {
  ADMGS,
  ANCESTRAL,
  ARBITRARY,
  DAGS,
  FAMILIES,
  HIDDEN_ADMGS,
  HIDDEN_ANCESTRAL,
  HIDDEN_DAGS,
  type Query,
  randomGraph,
  randomQuery,
} from '../support/generators';
import { forAll } from '../support/property';

function ask(graph: oracle.Graph, { a, b, given }: Query) {
  return openPath(toEngine(graph), numbersOf(graph, a), numbersOf(graph, b), numbersOf(graph, given));
}

describe('openPath', () => {
  test.each(FAMILIES)('agrees with path enumeration on $name', (family) => {
    const shares = forAll(
      500,
      (random) => {
        const graph = randomGraph(random, family, random.between(4, 9));
        return { graph, query: randomQuery(random, graph) };
      },
      ({ graph, query }) => {
        const path = ask(graph, query);
        expect(path === undefined).toBe(oracle.separated(graph, query.a, query.b, query.given));
        if (path) expectConnecting(graph, path, query);
        return path ? 'connected' : 'separated';
      },
    );
    expect(Math.min(shares.connected, shares.separated)).toBeGreaterThan(0.04);
  });

  // Few queries get past the walk to the blossom search, so here it answers them all.
  test('the blossom search alone agrees with path enumeration', () => {
    const shares = forAll(
      2000,
      (random) => {
        const size = random.between(8, 14);
        const drawn = randomGraph(random, ARBITRARY, size, random.between(size, size + 7));
        // Ends that are far apart make long paths, and so nested blossoms.
        const [a, b] = random.sample(drawn.nodes, 2);
        const edges: oracle.Edge[] = [...drawn.edges, ['a', '->', a], ['b', '->', b]];
        const given = random.sample(oracle.observed(drawn), random.between(0, 1));
        return {
          graph: { ...drawn, nodes: [...drawn.nodes, 'a', 'b'], edges },
          query: { a: ['a'], b: ['b'], given },
        };
      },
      ({ graph, query }) => {
        const separated = oracle.separated(graph, query.a, query.b, query.given);
        expect(ask(graph, query) === undefined).toBe(separated);
        const walkArrived = (gates.flags[graph.nodes.indexOf('b')] & REACHED) !== 0;
        const path = augmentingPath(toEngine(graph), numbersOf(graph, query.a));
        expect(path === undefined).toBe(separated);
        if (path) expectConnecting(graph, path, query);
        return path ? 'path' : walkArrived ? 'walkOnly' : 'neither';
      },
    );
    expect(shares.path).toBeGreaterThan(0.1);
    expect(shares.walkOnly).toBeGreaterThan(0.01);
  });
});

describe('minimalSeparator', () => {
  test.each([DAGS, ADMGS, ANCESTRAL, HIDDEN_DAGS, HIDDEN_ADMGS, HIDDEN_ANCESTRAL])(
    'finds one exactly where one exists, in $name',
    (family) => {
      const shares = forAll(
        300,
        (random) => {
          const graph = randomGraph(random, family, random.between(5, 8));
          return { graph, ...randomQuery(random, graph) };
        },
        ({ graph, a, b }) => {
          const found = minimalSeparator(toEngine(graph), numbersOf(graph, a), numbersOf(graph, b));
          const rest = oracle.observed(graph).filter((v) => !a.includes(v) && !b.includes(v));
          if (found === undefined) {
            expect(oracle.subsets(rest).some((given) => oracle.separated(graph, a, b, given))).toBe(false);
            return 'none';
          }
          expect(rest).toEqual(expect.arrayContaining(namesOf(graph, found)));
          expect(oracle.isMinimalSeparator(graph, a, b, namesOf(graph, found))).toBe(true);
          return found.length > 0 ? 'some' : 'empty';
        },
      );
      expect(Math.min(shares.none, shares.some)).toBeGreaterThan(0.01);
    },
  );
});
