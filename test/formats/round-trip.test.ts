import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCgraph } from '../../server/src/formats/cgraph';
import { MATRIX_CONVENTIONS } from '../../server/src/formats/import/sources';
import { format, importGraph, load } from '../../server/src/index';
import { AWKWARD_NAMES } from '../support/drawn-graphs';

const PLAIN = ['a', 'b', 'X1', 'x_2', 'dose', 'Y'];
const EDGE_KINDS = {
  graph: ['->', '<->', '--'],
  mag: ['->', '<->', '--'],
  cpdag: ['->', '--'],
  pag: ['->', '<->', '--', 'o->', 'o-o', 'o--'],
};

const name = fc.oneof(fc.constantFrom(...PLAIN), fc.constantFrom(...AWKWARD_NAMES));
const seldom = (arbitrary, otherwise) =>
  fc.oneof({ arbitrary: fc.constant(otherwise), weight: 9 }, { arbitrary, weight: 1 });
const roles = seldom(
  fc
    .constantFrom('latent', 'selection', 'exposure', 'outcome', 'adjusted', 'untargetable')
    .map((role) => [role]),
  [],
);
const attributes = seldom(
  fc.oneof(fc.constant({ pos: '1.5,-2', cost: '3' }), fc.record({ label: name })),
  undefined,
);

const graphs = fc
  .record({
    kind: fc.constantFrom(...Object.keys(EDGE_KINDS)),
    nodes: fc.uniqueArray(fc.record({ name, roles, attributes }), {
      minLength: 2,
      maxLength: 5,
      selector: (node) => node.name,
    }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), seldom(fc.record({ label: name }), undefined)), {
      minLength: 1,
    }),
    intervene: seldom(fc.constant(true), false),
  })
  .map(({ kind, nodes, links, intervene }) => {
    const edges = new Map();
    for (const [a, k, b, attributes] of links) {
      const from = nodes[a % nodes.length].name;
      const to = nodes[(a + 1 + (b % (nodes.length - 1))) % nodes.length].name;
      const edge = { from, kind: EDGE_KINDS[kind][k % EDGE_KINDS[kind].length], to, attributes };
      edges.set(JSON.stringify([kind === 'graph' && edge.kind, [from, to].sort()]), edge);
    }
    const target = nodes.filter(({ roles }) => !roles.includes('selection')).map((node) => node.name);
    const experiments =
      intervene && kind === 'graph' && target.length > 0 ? [{ target, perfect: true, cost: 2.5 }] : [];
    return writeCgraph({ name: 'G', kind, nodes, edges: [...edges.values()], experiments });
  });

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const ends = ({ from, kind, to }) => (['<->', '--', 'o-o'].includes(kind) ? [from, to].sort() : [from, to]);
/** A label that repeats the node's name says nothing, and DOT files are full of them. */
const entries = ({ name, attributes = {} }) =>
  Object.entries(attributes)
    .filter(([key, value]) => key !== 'label' || value !== name)
    .sort();

function canonical(text) {
  const { kind, nodes, edges, experiments } = load(text).view();
  return {
    kind,
    nodes: sorted(nodes.map((node) => [node.name, node.roles, entries(node)])),
    edges: sorted(edges.map((edge) => [ends(edge), edge.kind, entries(edge)])),
    experiments,
  };
}

const MATRICES = Object.keys(MATRIX_CONVENTIONS);

test.each(['json', 'dagitty', 'dot', 'tetrad', 'csv', 'sif', 'graphml', 'node-link', ...MATRICES])(
  'a graph comes back from %s the same, unless the export says what it drops',
  async (to) => {
    let whole = 0;
    const property = fc.asyncProperty(graphs, async (source) => {
      const notes = [];
      const exported = await load(source)
        .export({ to, onNote: (note) => notes.push(note) })
        .catch((error) => void expect(error).toMatchObject({ code: 'unavailable' }));
      if (exported === undefined) return;
      const { text, from } = await importGraph(exported, {
        from: MATRICES.includes(to) ? to : undefined,
        fileName: to === 'sif' ? 'G.sif' : undefined,
      });
      expect(from, exported).toBe(to);
      expect(format(text)).toBe(text);
      const [before, after] = [canonical(source), canonical(text)];
      // These add hidden nodes, which exported.test.ts checks.
      if (notes.some((note) => /^Each (`--`|feedback loop)/.test(note))) return;
      if (notes.length > 0) return void expect(after.edges, exported).toHaveLength(before.edges.length);
      expect(after, exported).toEqual(before);
      whole++;
    });
    await fc.assert(property, { seed: 1, numRuns: 400, includeErrorInReport: true });
    expect(whole).toBeGreaterThan(to === 'json' ? 399 : to === 'lingam' ? 1 : 10);
  },
);

test.each(['0', '2.5', '"1e-7"', '1e21'])('an experiment keeps the cost %s through JSON', async (cost) => {
  const exported = await load(`a -> b; intervene <a> as u [cost = ${cost}]`).export({ to: 'json' });
  const { text } = await importGraph(exported);
  expect(load(text).view().experiments[0].cost).toBe(Number(cost.replaceAll('"', '')));
  await expect(importGraph(exported.replace('"cost":', '"cost":-1,"was":'))).rejects.toThrow(
    /cost must be a finite number/,
  );
});

test.each(['dagitty', 'mermaid', 'tetrad', 'csv'])('%s says that it drops `untargetable`', async (to) => {
  const notes = [];
  const exported = await load('a -> b; untargetable a').export({ to, onNote: (note) => notes.push(note) });
  expect(exported).not.toContain('untargetable');
  expect(notes.join()).toContain('untargetable');
});
