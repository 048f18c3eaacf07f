import { expect, test } from 'vitest';
import { Ancestors } from '../../server/src/graph/ancestry';
import { GraphBuilder } from '../../server/src/graph/builder';
import { CHILD } from '../../server/src/graph/mixed-graph';
import { NodeSet } from '../../server/src/graph/node-set';
import { Random } from '../support/random';

const NODES = [0, 1, 2, 3, 4];
const PAIRS = NODES.flatMap((b) => NODES.slice(0, b).map((a) => [a, b]));

test.each([[[0, 1, 2, 3, 4]], [[3, 0, 4, 2, 1]]])(
  'ancestry is right in every DAG with the order %j',
  (order) => {
    const wrong: string[] = [];
    for (let bits = 0; bits < 2 ** PAIRS.length; bits++) {
      const edges = PAIRS.filter((_, i) => bits & (1 << i)).map(([a, b]) => [order[a], order[b]]);
      const builder = new GraphBuilder();
      for (const [from, to] of edges) builder.add(from, CHILD, to);
      const graph = builder.build(new Uint8Array(NODES.length));
      const leadsTo = (node: number, ends: number[]): boolean =>
        edges.some(([from, to]) => from === node && (ends.includes(to) || leadsTo(to, ends)));
      const above = new Ancestors(graph, new NodeSet());
      for (const ends of [...PAIRS, ...NODES.map((node) => [node])]) {
        const proper = NODES.filter((node) => leadsTo(node, ends));
        above.reset();
        for (const end of ends) above.add(end);
        if (!NODES.every((node) => above.has(node) === (proper.includes(node) || ends.includes(node))))
          wrong.push(JSON.stringify({ edges, ends }));
      }
    }
    expect(wrong).toEqual([]);
  },
);

test('in a deep graph with long arrows, questions about far ancestors cost about its size in all', () => {
  const [size, random, builder] = [20_000, new Random(1), new GraphBuilder()];
  for (let node = 1; node < size; node++) {
    builder.add(node - 1, CHILD, node);
    if (random.chance(0.3)) builder.add(random.between(0, node - 1), CHILD, node);
  }
  const graph = builder.build(new Uint8Array(size));
  const above = new Ancestors(graph, new NodeSet());
  for (let node = 1; node < size; node++)
    expect(
      above
        .reset()
        .add(node)
        .has(random.between(0, node - 1)),
    ).toBe(true);
  expect(above.steps).toBeLessThan(4 * graph.edgeCount);
});
