import { expect, test } from 'vitest';
import { writeDagitty } from '../../../server/src/formats/dagitty/write';
import { readDagitty } from '../../../server/src/formats/dagitty/read';
import { looksLikeDagitty } from '../../../server/src/formats/dagitty/detect';
import { ImportError } from '../../../server/src/formats/import/reader';

const graphOf = (text) => readDagitty(text).graphs[0];
const edgesOf = (text) => graphOf(text).edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`);
const warningsOf = (text) => readDagitty(text).warnings.map(({ line, message }) => `${line}: ${message}`);

test.each([
  'dag { "a b" [exposure] "a b" -> c }',
  '"a b" [e]\n"a b" -> c',
  'https://example.org/dags.html#\n"a b" [e]\n"a b" -> c',
  'Ann\'s DAG (v2)\n\nDAG\ndag\n{\n"a b" [e] c <- "a b"\n}\nFigure 1.\n',
  'Model: dag { "a b" [e]; "a b" -> c };',
  '/*\ndag { old }\n*/\ndag { # it\'s new\n"a b" [e] // x -> y\n"a b" -> c }',
  'library(dagitty)\n# dagitty("dag{old}")\ng <- dagitty(\'\ndag {\n"a b" [e]\n"a b" -> c\n}\')\nplot(g)',
  'g = dagitty::dagitty(x = "dag {\\n\\"a b\\" [e]\\n\\"a b\\" -> c }")',
  "dagitty(\"'a b' [e] 'a b' -> c\")",
  'dagitty(r"(dag { "a b" [e] "a b" -> c })")',
  'a%20b E\nc 1\n\na%20b c\n',
  'My model\n\na%20b\tE \n\nc 1\n\n\n# edges\na%20b c',
  'a%20b E\nc 1\n\n0 1\n0 0',
])('reads %j as the same model, with no warning', (text) => {
  expect(readDagitty(text)).toMatchObject({
    warnings: [],
    graphs: [
      {
        kind: 'graph',
        nodes: [
          { name: 'a b', roles: ['exposure'] },
          { name: 'c', roles: [] },
        ],
        edges: [{ from: 'a b', kind: '->', to: 'c' }],
      },
    ],
  });
});

test.each([
  ['pdag { a -- b }', 'cpdag', 0],
  ['mag { a -- b }', 'mag', 0],
  ['pag { a -> b }', 'pag', 0],
  ['digraph G { a <-> b }', 'graph', 0],
  ['dag { a -- b }', 'cpdag', 1],
  ['a -- b', 'cpdag', 1],
  ['dag { a -- b c <-> d }', 'graph', 1],
  ['graph { a -- b }', 'graph', 1],
  ['dag { a @-> b }', 'pag', 1],
])('%s is a %s', (text, kind, warnings) => {
  expect(graphOf(text).kind).toBe(kind);
  expect(warningsOf(text)).toHaveLength(warnings);
});

test('groups, attributes and the bounding box', () => {
  expect(edgesOf('dag { a -> {b c -> d} }')).toEqual(['c -> d', 'a -> b', 'a -> c', 'a -> d']);
  const { nodes, edges, notes } = graphOf(
    'dag { bb="0,0,1,1" __proto__ [pos="1, 2" __proto__=x] __proto__ -> {b c} [beta=1e-3] }',
  );
  expect(Object.entries(nodes[0].attributes)).toEqual([
    ['pos', '1,2'],
    ['__proto__', 'x'],
  ]);
  expect(edges.map(({ attributes }) => attributes)).toEqual([{ beta: '1e-3' }, { beta: '1e-3' }]);
  expect(notes).toEqual([expect.stringContaining('0,0,1,1')]);
});

test('the line format spells <-> as an edge each way', () => {
  expect(edgesOf('A 1 @0,1\nB 1 @1,1\nC 1\n\nA B @2,2 C\nB A')).toEqual(['A <-> B', 'A -> C']);
});

test('each model of a script is a graph, named after its variable', () => {
  const text = 'one <- dagitty("dag{a->b}")\ntwo <- dagitty("pdag{a--b}")\nlatents(one) <- "a"';
  expect(readDagitty(text).graphs.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
    'graph one',
    'cpdag two',
  ]);
  expect(warningsOf(text)).toEqual([]);
});

test.each([
  ['dag {\na -> two words\n}', /^2: `two words`/],
  ['dag {\nblood pressure -> y\n}', /^2: `blood pressure`/],
  ['dag {\nblood pressure [exposure]\n}', /^2: `blood pressure`/],
  ['dag {\na <- family income -> b\n}', /^2: `family income`/],
  ['dag { a<-vitamin D->b }', /`vitamin D`/],
  ['dag { a -> family income [outcome] }', /`family income`/],
  ['dag { c -> { a <- family income -> b } }', /`family income`/],
  ['My model\na -> b', /^1: `My model`/],
  ['dag { IL-6 -> y }', /`IL` and `-6`/],
  ['pdag { a---b }', /`-b`/],
  ['dag { x [selcted] }', /`x \[selcted\]` gives no role/],
  ['dag { x [Exposure] }', /lower case/],
  ['dag { x [latent=false] }', /ignores the value/],
  ['dag { x -> y [outcome] }', /after an edge/],
  ['dag { x [pos="left"] }', /not two numbers/],
  ['pag { a o-> b }', /circle/],
  ['pag { a <-o b }', /circle/],
  ['pag { a o-o b }', /`@-@`/],
  ['admg { a -> b }', /`admg` before/],
  ['dag { a -> b }\nb -> c', /^2: `b -> c` is outside/],
  ['dag { title="x" a }', /`title` is dropped/],
  ['A 1\nB 1\n\nA B Z', /^4: `Z` is not among/],
])('warns about %j', (text, warning) => {
  expect(warningsOf(text)).toEqual([expect.stringMatching(warning)]);
});

test.each([
  'dag { a -> b c -> d }',
  'dag { x y z x -> y }',
  'dag { a b c }',
  'dag { smoking -> tar tar -> cancer }',
  'dag { smoking -> tar [beta=1] age -> cancer }',
  'dag { a -> {b c} d [e] }',
  'dag { a -> b; c }',
])('raises no alarm at %j', (text) => expect(warningsOf(text)).toEqual([]));

test.each([
  ['dag {\na -> b', /never closed/, 1],
  ['dag {\n"a -> b\n}', /quote/, 2],
  ['dag {\na ->\n}', /a name after `->`/, 3],
  ['dag {\na [e\n}', /no `]`/, 2],
  ['\ng <- dagitty("dag {\na -> b, c }")', /ambiguous/, 3],
  ['dag { a -> p44/42 }', /double quotes/, 1],
  ['A 1\nB 1\n\n0 1', /need 4/, 4],
  ['A 1\nB S\n\nA B', /a name and a status/, 2],
  ['A\nB 1\n\nA B', /needs a status/, 1],
  ['dag { a --> b }', /an edge is `->`/, 1],
  ['dag { a <-- b }', /an edge is `->`/, 1],
  ['dag { a --- b }', /an edge is `->`/, 1],
  ['dag { a → b }', /an edge is `->`/, 1],
  ['dag { “a b” -> c }', /straight double quotes/, 1],
  ['\n', /no graph/, undefined],
])('refuses %j', (text, message, line) => {
  expect(() => readDagitty(text)).toThrow(ImportError);
  expect(() => readDagitty(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), line }),
  );
});

test('refuses deep nesting and a huge product, and reads a long chain', () => {
  const names = (count) => Array.from({ length: count }, (_, index) => `v${index}`);
  expect(() => readDagitty('{'.repeat(100_000))).toThrow(/limit of 32/);
  const group = `{${names(20_000).join(' ')}}`;
  expect(() => readDagitty(`${group} -> ${group}`)).toThrow(/1,000,000 edges/);
  expect(graphOf(names(50_000).join(' -> ')).edges).toHaveLength(49_999);
});

test('recognises DAGitty, and leaves DOT, tables and .cgraph alone', () => {
  const ours = [
    'dag{a}',
    'pag {\na\n}',
    "dagitty('a->b')",
    'digraph G { a <-> b }',
    'A E\nB O\n\nA B',
    'a @-> b',
  ];
  const others = [
    'a -> b',
    'mag M { a -> b }',
    '// dag { a }',
    'digraph { a -> b [label="<->"] }',
    'A E\nB O\nA B',
    '0 1\n1 0\n',
  ];
  expect([...ours, ...others].filter((text) => looksLikeDagitty(text))).toEqual(ours);
});

test('the writer says what it changes', () => {
  const warnings = [];
  const text = writeDagitty(
    {
      name: 'G',
      kind: 'graph',
      nodes: [
        { name: 'node', roles: ['selection'], attributes: { e: 'x', pos: '1e-7,2' } },
        { name: 'node_', roles: [] },
      ],
      edges: [{ from: 'node', kind: '--', to: 'node_' }],
      experiments: [{ target: ['node_'], perfect: false }],
    },
    (message) => warnings.push(message),
  );
  expect(text).toBe('mag {\nnode__2 [selected,pos="0.0000001,2"]\nnode_\nnode__2 -- node_\n}\n');
  expect(warnings).toEqual(
    [/`mag`/, /experiments/, /"node__2"/, /`e`/].map((part) => expect.stringMatching(part)),
  );
});

test('a comment is no variable of the line format', () => {
  expect(() => readDagitty('# 1\n')).toThrow(/no graph here/);
  expect(readDagitty('# a -> b\na E\nb O\n\na b\n').graphs[0].edges).toEqual([
    { from: 'a', kind: '->', to: 'b' },
  ]);
});
