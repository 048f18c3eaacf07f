import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeCgraph } from '../../server/src/formats/cgraph';
import { load } from '../../server/src/index';

const NAMES = [
  ...[
    'a',
    '1',
    '01',
    "Y'",
    'Größe',
    '年齢',
    'IL-6',
    'age at entry',
    'a..b',
    'x_||_y',
    '<1,4>',
    '"',
    '\\',
    '#',
    '//',
  ],
  ...[
    'graph',
    'mag',
    'setting',
    'extends',
    'latent',
    'exposure',
    'remove',
    'intervene',
    'perfect',
    'as',
    'not',
  ],
  ...['assert', 'check', 'o', '__proto__', 'constructor', ' ', '\t', '\x1b', '}', ';'],
];
const name = fc.constantFrom(...NAMES);
const attributes = fc
  .array(fc.tuple(name, fc.constantFrom('', '-1.5,2', ...NAMES)), { maxLength: 2 })
  .map((entries) => (entries.length > 0 ? { attributes: Object.fromEntries(entries) } : {}));
const roles = fc.constantFrom([], [], ['latent'], ['selection'], ['exposure'], ['outcome'], ['adjusted']);

const views = fc
  .record({
    name,
    kind: fc.constantFrom('graph', 'pag'),
    nodes: fc.uniqueArray(fc.tuple(name, roles, attributes), { minLength: 2, selector: ([each]) => each }),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(5), fc.nat(), attributes)),
    targets: fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.boolean()), { maxLength: 3 }),
  })
  .map(({ name, kind, nodes: rows, links, targets }) => {
    const nodes = rows.map(([name, roles, rest]) => ({ name, roles, ...rest }));
    const kinds = ['->', '<->', '--', 'o->', 'o-o', 'o--'].slice(0, kind === 'pag' ? 6 : 3);
    const edges = new Map();
    for (const [a, k, b, rest] of links) {
      const [from, to] = [a, b].map((i) => nodes[i % nodes.length].name);
      const edge = { from, kind: kinds[k % kinds.length], to, ...rest };
      if (from !== to) edges.set(JSON.stringify([kind === 'pag' || edge.kind, [from, to].sort()]), edge);
    }
    const free = kind === 'pag' ? [] : nodes.filter(({ roles }) => !roles.includes('selection'));
    const experiments = targets.slice(0, free.length).map(([i, perfect, named], count) => ({
      target: [free[i % free.length].name],
      perfect,
      ...(named && { alias: `drug ${count}` }),
    }));
    return { name, kind, nodes, edges: [...edges.values()], experiments };
  });

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const undirected = ({ from, kind, to, attributes }) => [
  ['<->', '--', 'o-o'].includes(kind) ? [from, to].sort() : [from, to],
  kind,
  attributes,
];
const canonical = (view) => ({
  ...view,
  nodes: sorted(view.nodes),
  edges: sorted(view.edges.map(undirected)),
});

test('cgraph text reads back as the same graph, whatever its names', () => {
  const property = fc.property(views, (view) => {
    expect(canonical(load(writeCgraph(view)).view())).toEqual(canonical(view));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

const STUDY = `U -> {X, Y}; X -> Y [label = "effect"]; "IL-6"; X [pos = "0,1"]; latent U; exposure X
  intervene <X,Y> as drug; intervene perfect <X>`;

test('cgraph text is tidy', async () => {
  expect(await load(STUDY).export()).toBe(`graph main {
  U -> {X, Y}
  X -> Y [label = "effect"]

  "IL-6"
  latent U
  exposure X

  intervene <X,Y> as drug
  intervene perfect <X>
}

layout main {
  X at 0, 1
}
`);
});

test('a long group goes on in further statements', async () => {
  const document = load(`hub -> {${Array.from({ length: 300 }, (_, i) => `node${i}`)}}`);
  const text = await document.export();
  expect(text).not.toMatch(/.{100}/);
  expect(load(text).view()).toEqual(document.view());
});

test('ω nodes read back as plain nodes, apart from a declared node of the same name', async () => {
  const text = await load('"<a>" -> a; intervene <a>, <a>').export({ view: 'igraph' });
  expect(
    load(text)
      .view()
      .edges.map(({ from }) => from),
  ).toEqual(['<a>', "<a>'", '<a>@2']);
});

test('JSON holds roles, attributes and experiments', async () => {
  expect(JSON.parse(await load(STUDY).export({ to: 'json' }))).toEqual({
    version: 1,
    name: 'main',
    kind: 'graph',
    nodes: [
      { name: 'U', roles: ['latent'] },
      { name: 'X', roles: ['exposure'], attributes: { pos: '0,1' } },
      { name: 'Y', roles: [] },
      { name: 'IL-6', roles: [] },
    ],
    edges: [
      { from: 'U', kind: '->', to: 'X' },
      { from: 'U', kind: '->', to: 'Y' },
      { from: 'X', kind: '->', to: 'Y', attributes: { label: 'effect' } },
    ],
    experiments: [
      { target: ['X', 'Y'], perfect: false, alias: 'drug' },
      { target: ['X'], perfect: true },
    ],
  });
});

test('a graph too large to draw is refused', async () => {
  const document = load(`hub -> {${Array.from({ length: 2500 }, (_, i) => i)}}`);
  await expect(document.export({ to: 'svg' })).rejects.toMatchObject({
    name: 'CgraphError',
    code: 'unavailable',
  });
});

test('DAGitty and DOT get every position that the picture can read', async () => {
  const document = load('a [pos = "1;2"]');
  expect(await document.export({ to: 'dagitty' })).toContain('pos="1,2"');
  expect(await document.export({ to: 'dot' })).toContain('pos="1,-2"');
});
