import { expect, test } from 'vitest';
import { format, importGraph, load } from '../../server/src/index';

const json = (nodes, edges = [], rest = {}) =>
  JSON.stringify({
    nodes: nodes.map((node) => (typeof node === 'string' ? { name: node } : node)),
    edges: edges.map(([from, kind, to]) => ({ from, kind, to })),
    ...rest,
  });

test('the content decides the format, and the file names a nameless graph', async () => {
  expect(await importGraph('digraph { a -> b }', { fileName: 'models/my study.csv' })).toEqual({
    text: 'graph my_study {\n  a -> b\n}\n',
    from: 'dot',
    warnings: [],
  });
  expect((await importGraph('digraph G { a -> b }', { fileName: 'x.dot' })).text).toMatch(/^graph G /);
});

test('bare arrows are DAGitty, unless the file is ours', async () => {
  expect(await importGraph('a -> b\nb <- c')).toMatchObject({
    from: 'dagitty',
    text: 'graph main {\n  a -> b\n  c -> b\n}\n',
  });
  await expect(importGraph('a -> b', { fileName: 'x.cgraph' })).rejects.toMatchObject({ code: 'argument' });
});

test('a Markdown fence is no part of the file', async () => {
  expect((await importGraph('```csv\nfrom,to\na,b\n```\n')).text).toBe('graph main {\n  a -> b\n}\n');
});

test('a graph with no nodes gets a warning', async () => {
  expect((await importGraph('from,to\n')).warnings).toContainEqual({ message: 'the graph has no nodes' });
});

test('a matrix needs its convention', async () => {
  const matrix = ',a,b\na,0,1\nb,0,0\n';
  await expect(importGraph(matrix, { fileName: 'm.csv' })).rejects.toMatchObject({
    code: 'argument',
    message: expect.stringMatching(/matrix \(.*pcalg-cpdag.*pcalg-pag.*causal-learn/),
  });
  expect((await importGraph(matrix, { from: 'matrix' })).text).toContain('a -> b');
  expect((await importGraph(matrix, { from: 'pcalg-cpdag' })).text).toContain('b -> a');
});

test('self-loops and repeats go, with warnings at the top', async () => {
  const edges = ['a -> a', 'a <-> b', 'b <-> a', 'a -> b', 'b -> a'].map((edge) => edge.split(' '));
  expect((await importGraph(json([], edges))).text).toBe(
    `// Import warning: dropped self-loops, which a graph cannot have: a -> a
// Import warning: repeated edges count once, with the last value of each attribute: a <-> b

graph main {
  a <-> b
  a -> b
  b -> a
}
`,
  );
});

test('names that would read as one stay apart', async () => {
  const source = json(['a\nb', 'a b', 'e\u0301', '\u00e9', '', 'o\u0308'], [['a\nb', '->', 'a b']]);
  const { text, warnings } = await importGraph(source);
  const { nodes, edges } = load(text).view();
  expect(nodes.map(({ name }) => name)).toEqual(['a b_2', 'a b', 'é_2', 'é', 'unnamed', 'ö']);
  expect(edges).toEqual([{ from: 'a b_2', kind: '->', to: 'a b' }]);
  expect(warnings).toHaveLength(1);
  expect(format(text)).toBe(text);
});

test('a note stays a comment', async () => {
  const { text } = await importGraph(json(['a'], [], { notes: ['x\nassert a -> b'] }));
  expect(text).toBe('// x assert a -> b\ngraph main {\n  a\n}\n');
});

test('a node that is latent and selected is a selection node', async () => {
  const { text, warnings } = await importGraph(json([{ name: 's', roles: ['latent', 'selection'] }]));
  expect(load(text).view().nodes).toEqual([{ name: 's', roles: ['selection'] }]);
  expect(warnings[0].message).toMatch(/cannot also be latent/);
});

test.each(['graph', 'igraph'])('the JSON of the %s view comes back whole', async (view) => {
  const study = load(
    'graph G { a -> b [label = "x"]; latent a; intervene <a,b> as drug; intervene perfect <b> }',
  );
  const { text, warnings } = await importGraph(await study.export({ view, to: 'json' }));
  expect(load(text).view()).toEqual(study.view());
  expect(warnings).toEqual([]);
});

test('members import one at a time, or all at once', async () => {
  const { items } = load('a -> b -> c').list('members');
  expect(load((await importGraph(JSON.stringify(items[1]))).text).view().edges).toHaveLength(2);
  const { text, warnings } = await importGraph(JSON.stringify({ items, complete: false }));
  expect(load(text).check().comparisons[0].classes[0]).toHaveLength(3);
  expect(warnings[0].message).toMatch(/cut short/);
});

test.each([
  [' \n', /it is empty/],
  [json(['a'], [], { version: 2 }), /needs a newer cgraph/],
  [json(['a'], [['a', '=>', 'b']]), /edges\[0\]\.kind must be one of/],
  [json([], [['a', 'o->', 'b']]), /only a pag/],
  [json(['a'], [], { experiments: [{ target: ['z'] }] }), /has an error: .*z/],
  ['{"vertices": [], "arcs": []}', /not cgraph's JSON/],
  ['{"nodes": [', /not valid JSON/],
])('refuses %j', async (source, message) => {
  await expect(importGraph(source)).rejects.toMatchObject({
    code: 'document',
    message: expect.stringMatching(message),
  });
});

test('refuses text past the limit', async () => {
  await expect(importGraph('x'.repeat(30_000_001))).rejects.toThrow(/limit of 30,000,000 characters/);
});

test.each(['latin1', 'utf16le'])(
  'a file in %s is refused, not read with its names merged',
  async (encoding) => {
    const text = Buffer.from('from,to\nMüll,a\nMöll,b\n', encoding).toString('utf8');
    await expect(importGraph(text)).rejects.toThrow(/it is not UTF-8 text\. Save it as UTF-8/);
  },
);

test('DOT warns of a name in two words between two arrows', async () => {
  const { warnings } = await importGraph('digraph { a -> family income -> b; c -> d e -> f }');
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/^read `family income` as two/) }]);
});
