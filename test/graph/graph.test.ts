import { describe, expect, test } from 'vitest';
import { filterEdges, GraphBuilder, renumber } from '../../server/src/graph/builder';
import { cycleLabels, directedCycles } from '../../server/src/graph/cycles';
import { CHILD, PARENT, SPOUSE } from '../../server/src/graph/mixed-graph';
import { isAcyclic, topologicalOrder } from '../../server/src/graph/order';
import { ancestors, anteriors, descendants, district } from '../../server/src/graph/reachability';
import * as oracle from '../oracle';
import { fromEngine, namesOf, toEngine } from '../support/convert';
import { edgeKeys, expectPathIn } from '../support/expectations';
import { ARBITRARY, randomGraph } from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

const anyGraph = (random: Random) => randomGraph(random, ARBITRARY, random.between(3, 10));

describe('building', () => {
  test('keeps each edge once, whatever their order', () => {
    forAll(200, anyGraph, (graph) => {
      const built = toEngine(graph);
      expect(built.equals(toEngine({ ...graph, edges: [...graph.edges.toReversed(), ...graph.edges] }))).toBe(
        true,
      );
      expect(built.edgeCount).toBe(graph.edges.length);
      expect(edgeKeys(fromEngine(built, graph.nodes))).toEqual(edgeKeys(graph));
      for (const [a, b] of oracle.pairs([...graph.nodes.keys()])) {
        expect(built.adjacent(a, b)).toBe(oracle.adjacent(graph, graph.nodes[a], graph.nodes[b]));
      }
    });
  });

  test('filters and renumbers edges', () => {
    forAll(100, anyGraph, (graph) => {
      const built = toEngine(graph);
      const bidirected = fromEngine(
        filterEdges(built, (_, relation) => relation === SPOUSE),
        graph.nodes,
      );
      expect(edgeKeys(bidirected)).toEqual(edgeKeys(graph).filter((key) => key.includes('<->')));
      const shifted = renumber(
        built,
        Int32Array.from(graph.nodes, (_, i) => i - 1),
        built.status.slice(1),
      );
      expect(edgeKeys(fromEngine(shifted, graph.nodes.slice(1)))).toEqual(
        edgeKeys(graph).filter((key) => !key.includes('v0')),
      );
    });
  });

  test('sorts long lists of relatives by number', () => {
    const builder = new GraphBuilder();
    for (let parent = 200; parent > 0; parent--) builder.add(parent, CHILD, 0);
    expect([...builder.build(new Uint8Array(201)).related(0, PARENT)]).toEqual(
      Array.from({ length: 200 }, (_, i) => i + 1),
    );
  });
});

test('ancestors, descendants, anteriors and districts follow their definitions', () => {
  forAll(200, anyGraph, (graph) => {
    const built = toEngine(graph);
    graph.nodes.forEach((name, node) => {
      const found = (relatives: typeof ancestors) => new Set(namesOf(graph, relatives(built, [node])));
      expect(found(ancestors)).toEqual(oracle.ancestors(graph, [name]));
      expect(found(descendants)).toEqual(oracle.descendants(graph, [name]));
      expect(found(anteriors)).toEqual(oracle.anteriors(graph, [name]));
      expect(found(district)).toEqual(oracle.district(graph, name));
    });
  });
});

test('each strongly connected component gets one label and one real cycle', () => {
  const shares = forAll(400, anyGraph, (graph) => {
    const built = toEngine(graph);
    const labels = cycleLabels(built);
    const above = graph.nodes.map((v) => oracle.ancestors(graph, [v]));
    expect(Array.from(labels, (label) => label >= 0)).toEqual(
      graph.nodes.map((v) => oracle.onDirectedCycle(graph, v)),
    );
    for (const [a, b] of oracle.pairs([...graph.nodes.keys()])) {
      expect(labels[a] >= 0 && labels[a] === labels[b]).toBe(
        above[a].has(graph.nodes[b]) && above[b].has(graph.nodes[a]),
      );
    }
    const cycles = directedCycles(built);
    expect(cycles.map(({ nodes }) => labels[nodes[0]]).sort()).toEqual(
      [...new Set(labels)].filter((label) => label >= 0).sort(),
    );
    for (const cycle of cycles) {
      expectPathIn(graph, cycle, 'closed');
      expect(new Set(cycle.steps)).toEqual(new Set([CHILD]));
    }
    expect(isAcyclic(built)).toBe(oracle.isAcyclic(graph));
    return isAcyclic(built) ? 'acyclic' : 'cyclic';
  });
  expect(Math.min(shares.acyclic, shares.cyclic)).toBeGreaterThan(0.1);
});

test('the topological order puts parents first, outside the ancestors of cycles', () => {
  forAll(200, anyGraph, (graph) => {
    const built = toEngine(graph);
    const { nodes, rank, cyclic } = topologicalOrder(built);
    const onCycles = graph.nodes.filter((v) => oracle.onDirectedCycle(graph, v));
    expect(new Set(namesOf(graph, nodes.subarray(0, cyclic)))).toEqual(oracle.ancestors(graph, onCycles));
    built.forEachEdge((from, relation, to) => {
      if (relation === CHILD && rank[to] >= cyclic) expect(rank[from]).toBeLessThan(rank[to]);
    });
  });
});

test('a cycle through 50,000 nodes does not overflow the stack', () => {
  const builder = new GraphBuilder();
  for (let node = 0; node < 50_000; node++) builder.add(node, CHILD, (node + 1) % 50_000);
  expect(directedCycles(builder.build(new Uint8Array(50_000)))[0].steps).toHaveLength(50_000);
});
