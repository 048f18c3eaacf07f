import { expect, test } from 'vitest';
import { ImportError } from '../../../server/src/formats/import/reader';
import { looksLikeTetrad } from '../../../server/src/formats/tetrad/detect';
import { readTetrad } from '../../../server/src/formats/tetrad/read';
import { writeTetrad } from '../../../server/src/formats/tetrad/write';

const listing = (nodes, ...edges) =>
  `Graph Nodes:\n${nodes}\n\nGraph Edges:\n${edges.map((edge, index) => `${index + 1}. ${edge}\n`).join('')}`;
const graphOf = (text) => readTetrad(text).graphs[0];

test.each([
  listing('a;b;(L)', 'a --> b', 'L --> b'),
  listing('a, b, (L),', 'b <-- a', '(L)-->b'),
  listing('a b (L) ', 'a  -->\tb', 'L --> b'),
  'Start search: Tue\nalpha: 0.01\n=====\nGraph Nodes: a; b; (L)\nGraph Edges: \na --> b\n\nL --> b',
  `[1] ${JSON.stringify(listing('a;b;(L)', 'a --> b', 'L --> b'))}`,
])('reads %j as the same graph', (text) => {
  expect(looksLikeTetrad(text)).toBe(true);
  expect(readTetrad(text)).toMatchObject({
    warnings: [],
    graphs: [
      {
        kind: 'graph',
        nodes: [{ name: 'a' }, { name: 'b' }, { name: 'L', roles: ['latent'] }],
        edges: [
          { from: 'a', kind: '->', to: 'b' },
          { from: 'L', kind: '->', to: 'b' },
        ],
      },
    ],
  });
});

test.each([
  [['a o-> b', 'b --- c'], 'pag', 0],
  [['a --> b dd nl'], 'pag', 0],
  [['a --> b', 'b --- c'], 'cpdag', 0],
  [['a --- b', 'b --> c'], 'cpdag', 1],
  [['a --- b', 'c <-> d'], 'mag', 1],
  [['a --- b', 'b <-> c'], 'cpdag', 1],
  [['a --> b', 'b <-> c'], 'graph', 1],
])('%j is a %s', (edges, kind, doubts) => {
  const { graphs, warnings } = readTetrad(listing('a;b;c;d', ...edges));
  expect([graphs[0].kind, warnings.length]).toEqual([kind, doubts]);
});

test('names with spaces, annotations and bootstrap frequencies', () => {
  const bootstrap = '[a b --> c dd nl]:0.8000;[no edge]:0.2000;';
  const edges = [
    `a b --> c ${bootstrap} dd nl`,
    `c <-o x pd pd pl ${bootstrap}`,
    'a b --o x pd',
    `c o-o a b ${bootstrap}pl`,
  ];
  expect(graphOf(listing('a b;c;x pd', ...edges)).edges).toEqual([
    { from: 'a b', kind: '->', to: 'c', attributes: { tetrad: 'dd nl', bootstrap } },
    { from: 'x pd', kind: 'o->', to: 'c', attributes: { tetrad: 'pd pl', bootstrap } },
    { from: 'x pd', kind: 'o--', to: 'a b' },
    { from: 'c', kind: 'o-o', to: 'a b', attributes: { tetrad: 'pl', bootstrap } },
  ]);
});

test('says what it drops or adds', () => {
  const sections =
    '\nGraph Attributes:\nBIC: -1.5\n\nGraph Node Attributes:\nBIC: [a: -1;b: -2]\n\nAmbiguous triples (i.e. unclear):\n<a, b, c>\n';
  expect(readTetrad(listing('a;b', 'a --> b', 'c --> b') + sections).warnings).toEqual([
    { line: 8, message: 'the section `Graph Attributes` is dropped' },
    { line: 11, message: 'the section `Graph Node Attributes` is dropped' },
    { line: 14, message: 'the section `Ambiguous triples` is dropped' },
    { line: 6, message: expect.stringContaining('`c` is not under') },
  ]);
});

test('reads several graphs, and edges without a heading', () => {
  expect(
    readTetrad(listing('a;b', 'a --> b') + listing('c')).graphs.map(({ nodes }) => nodes.length),
  ).toEqual([2, 1]);
  expect(graphOf('1. a o-o b\n').edges).toEqual([{ from: 'a', kind: 'o-o', to: 'b' }]);
});

test.each(['a -> b', 'a -->', '--> b', 'a b', 'a --> b --> c', 'a --> b dd 0.5'])(
  'refuses the edge %j',
  (edge) => {
    expect(() => readTetrad(listing('a;b;c', edge))).toThrow(ImportError);
  },
);

test('the writer keeps latent nodes and annotations, and says what it changes', () => {
  const text = listing('a;(L)', 'L o-> a [no edge]:0.1; pd nl');
  expect(writeTetrad(graphOf(text), (message) => expect.fail(message))).toBe(text);
  const warnings = [];
  const nodes = [
    { name: 'a b', roles: ['exposure'], attributes: { pos: '1,2' } },
    { name: 'a_b', roles: [] },
  ];
  const edges = [{ from: 'a b', kind: '--', to: 'a_b' }];
  const written = writeTetrad({ name: 'G', kind: 'graph', nodes, edges, experiments: [] }, (message) =>
    warnings.push(message),
  );
  expect(written).toBe(listing('a_b_2;a_b', 'a_b_2 --- a_b'));
  expect(warnings).toEqual(
    [/not oriented/, /exposure/, /pos/, /"a_b_2"/].map((part) => expect.stringMatching(part)),
  );
});

test('square brackets mark a selection node, unless the edges have them too', () => {
  const text = listing('a;[S]', 'a --> S');
  expect(graphOf(text).nodes[1]).toEqual({ name: 'S', roles: ['selection'] });
  expect(writeTetrad(graphOf(text), (message) => expect.fail(message))).toBe(text);
  expect(graphOf(listing('a;[Ca]', '[Ca] --> a')).nodes[1]).toEqual({ name: '[Ca]', roles: [] });
});

test.each(['...', '.-.'])('a bootstrap pair joined by %s has no edge', (mark) => {
  const { graphs, warnings } = readTetrad(listing('a;b', `a ${mark} b [no edge]:0.9;[a --> b]:0.1;`));
  expect([graphs[0].nodes.length, graphs[0].edges]).toEqual([2, []]);
  expect(warnings).toEqual([{ line: 5, message: expect.stringContaining('means no edge') }]);
});

test('background knowledge is no part of a graph', () => {
  const knowledge = '/knowledge\naddtemporal\n1 a\n2 b\n\nrequiredirect\na b\n';
  expect(readTetrad(listing('a;b') + knowledge)).toMatchObject({
    graphs: [{ edges: [] }],
    warnings: [{ message: 'the section `/knowledge` is dropped' }],
  });
  expect(() => readTetrad(knowledge)).toThrow(/background knowledge/);
});
