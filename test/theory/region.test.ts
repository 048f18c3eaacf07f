import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { differingRegion, edgesInto } from '../../server/src/theory/equivalence/region';
import { isRibbonless } from '../../server/src/theory/kinds/ribbon';
import { type Edge, equivalent, type Graph } from '../oracle';
import { fromEngine, graphOf, toEngine, toIGraph } from '../support/convert';
import { FAMILIES, nearbyGraph, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';

const named = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => prefix + i);

/** Only large graphs are compared by their region first. */
const padded = (graph: Graph): Graph => ({ ...graph, nodes: [...graph.nodes, ...named('alone', 70)] });

const verdictOf = (g: Graph, h: Graph, targets = []) =>
  finish(compare([toIGraph(g, targets), toIGraph(h, targets)])).kind;

test.each(FAMILIES)('$name among many other nodes get the verdict of the definition', (family) => {
  const shares = forAll(
    80,
    (random) => {
      const g = randomGraph(random, family, random.between(5, 6), random.between(4, 7));
      const h = nearbyGraph(random, family, g);
      return { g, h, targets: randomTargets(random, [g, h], random.between(0, 1)) };
    },
    ({ g, h, targets }) => {
      const verdict = verdictOf(padded(g), padded(h), targets);
      const hasRibbon = [g, h].some((graph) => !isRibbonless(toIGraph(graph, targets).graph));
      if (!hasRibbon || verdict !== 'undecided')
        expect(verdict).toBe(equivalent(g, h, targets) ? 'equivalent' : 'different');
      return verdict;
    },
  );
  expect(Math.min(shares.equivalent, shares.different)).toBeGreaterThan(0.02);
});

test('the region takes spouses and the other effects of a latent cause, and its edges bring in their parents', () => {
  const shared = 'b <-> c; l -> c; l -> d; latent l; p -> d; p <-> q; d -> z';
  const [g, h] = [graphOf(`a -> b; ${shared}`), graphOf(`a <-> b; ${shared}`)];
  const graphs = [toEngine(g), toEngine(h)] as const;
  const region = differingRegion(graphs);
  const names = [...region].map((node) => g.nodes[node]);
  expect(names).toEqual(['a', 'b', 'c', 'l', 'd']);
  const { edges } = fromEngine(edgesInto(graphs, region)[0], [...names, 'p']);
  expect(edges.map((edge) => edge.join(' ')).sort()).toEqual([
    'a -> b',
    'b <-> c',
    'l -> c',
    'l -> d',
    'p -> d',
  ]);
  expect(differingRegion(graphs, 4)).toBeUndefined();
});

test('a change beside a district whose MAG would be too large to build is decided', () => {
  const waves = named('w', 4000);
  const edges = waves.slice(1).flatMap((wave, i): Edge[] => [
    [waves[i], '->', wave],
    [waves[i], '<->', wave],
  ]);
  const withEdge = (edge: Edge): Graph => ({
    nodes: ['a', 'b', ...waves],
    edges: [edge, ['a', '->', 'w0'], ['b', '->', 'w0'], ...edges],
    latent: [],
    selection: [],
  });
  for (const other of [['b', '->', 'a'] as const, ['a', '<->', 'b'] as const])
    expect(verdictOf(withEdge(['a', '->', 'b']), withEdge(other))).toBe('equivalent');
});
