import { expect, test } from 'vitest';
import { load, random } from '../../server/src/index';
import { buildModel } from '../../server/src/model/build';
import { isAcyclic } from '../../server/src/graph/order';

const MIXED = { nodes: 8, edges: 9, bidirected: 2, latents: 2, selection: 1, experiments: 3, targetSize: 2 };

test('the text opens cleanly, has what was asked for, and can be simulated', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { text } = random({ ...MIXED, perfect: seed % 2 === 0, seed });
    const { graphs, diagnostics } = buildModel(text);
    expect(diagnostics).toEqual([]);
    const { graph } = graphs[0].structure;
    expect([graph.size, graph.edgeCount, graph.latent.length, graph.selection.length]).toEqual([
      11, 17, 2, 1,
    ]);
    expect(isAcyclic(graph)).toBe(true);
    expect(graphs[0].experiments.map(({ target }) => target.length)).toEqual([2, 2, 2]);
    expect(load(text).simulate({ rows: 2 }).csv()).toMatch(/^x1,x2,x3,x4,x5,x6,x7,x8,/);
  }
});

test('a seed fixes the text', () => {
  expect(random({ nodes: 4, latents: 1, experiments: 1, seed: 7 }).text).toMatchInlineSnapshot(`
    "// cgraph random --nodes 4 --edges 4 --latents 1 --experiments 1 --seed 7
    graph G {
      {x1, x2, x3, x4}
      x1 -> x3
      x2 -> x1
      x2 -> x3
      x2 -> x4
      latent u1 -> {x2, x3}
      intervene <x2>
    }
    "
  `);
  const { text, seed } = random(MIXED);
  expect(random({ ...MIXED, seed }).text).toBe(text);
});

test('each arrow is as likely as any other, so names say nothing of the order', () => {
  const counts = new Map<string, number>();
  for (const [edge] of random({ nodes: 4, edges: 2, count: 3000, seed: 1 }).text.matchAll(/x\d -> x\d/g))
    counts.set(edge, (counts.get(edge) ?? 0) + 1);
  expect(counts.size).toBe(12);
  for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(80);
});

test('a large graph opens', () => {
  const { graphs, diagnostics } = buildModel(random({ nodes: 100_000, seed: 1 }).text);
  expect([graphs[0].structure.graph.edgeCount, diagnostics.length]).toEqual([100_000, 0]);
}, 30_000);

test.each([
  [{ nodes: 0 }, '1 or more'],
  [{ nodes: 4, edges: 7 }, 'room for 6 edges'],
  [{ nodes: 4, edges: 1, degree: 1 }, 'not both'],
  [{ nodes: 4, degree: 3.5 }, 'from 0 to 3'],
  [{ nodes: 1, latents: 1 }, 'room for 0 latent'],
  [{ nodes: 4, experiments: 7, targetSize: 2 }, 'room for 6 experiments'],
  [{ nodes: 4, perfect: true }, 'number of experiments'],
  [{ nodes: 1e12 }, 'at most 500,000 nodes'],
  [{ nodes: 1000, count: 5000 }, 'names and symbols'],
  [{ nodes: 4, seed: -1 }, 'The seed'],
])('refuses %j', (options, message) => expect(() => random(options)).toThrow(message));
