import { expect, test } from 'vitest';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { largeLatents } from '../../server/src/theory/projection/large-latents';
import { magOf } from '../../server/src/theory/projection/mag';
import { finish } from '../../server/src/base/search';
import { edgeKey, equivalent, type Graph, model, observed } from '../oracle';
import { fromEngine, toEngine, toIGraph } from '../support/convert';
import { HIDDEN_ADMGS, nearbyGraph, randomGraph, SELECTED_ADMGS } from '../support/generators';
import { forAll } from '../support/property';

/** Further children of each latent node, which are on no path between other nodes. */
function withItems(graph: Graph, count: number, latents = graph.latent): Graph {
  const edges = latents.flatMap((v) =>
    Array.from({ length: count }, (_, i) => [v, '->', `${v}_${i}`] as const),
  );
  return {
    ...graph,
    nodes: [...graph.nodes, ...edges.map(([, , item]) => item)],
    edges: [...graph.edges, ...edges],
  };
}

test('the MAG beside a latent cause of many nodes has the separations of the graph', () => {
  const shares = forAll(
    300,
    (random) => randomGraph(random, random.pick([HIDDEN_ADMGS, SELECTED_ADMGS])),
    (graph) => {
      const large = withItems(graph, 65);
      const nodes = observed(graph);
      const edges = fromEngine(magOf(toEngine(large)), large.nodes).edges.filter(
        ([a, , b]) => nodes.includes(a) && nodes.includes(b),
      );
      expect(model({ nodes, edges, latent: [], selection: [] })).toEqual(model(graph));
      expect(edges.map(edgeKey).sort()).toEqual(
        fromEngine(magOf(toEngine(graph)), graph.nodes)
          .edges.map(edgeKey)
          .sort(),
      );
      return largeLatents(toEngine(large)).length > 0 ? 'large' : 'none';
    },
  );
  expect(shares.large).toBeGreaterThan(0.15);
});

test('a latent cause of many nodes gives the verdict that a cause of three gives', () => {
  const shares = forAll(
    150,
    (random) => {
      const graph = {
        ...randomGraph(random, HIDDEN_ADMGS, 5),
        latent: ['v0'],
        selection: random.sample(['v1'], random.between(0, 1)),
      };
      return [
        graph,
        { ...nearbyGraph(random, HIDDEN_ADMGS, graph), latent: graph.latent, selection: graph.selection },
      ];
    },
    ([g, h]) => {
      const { kind } = finish(compare([toIGraph(withItems(g, 65), []), toIGraph(withItems(h, 65), [])]));
      expect(kind).toBe(equivalent(withItems(g, 3), withItems(h, 3)) ? 'equivalent' : 'different');
      return kind;
    },
  );
  expect(Math.min(shares.equivalent, shares.different)).toBeGreaterThan(0.07);
});
