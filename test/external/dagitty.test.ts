import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadDagitty } from '../../bench/dagitty';
import { writeDagitty } from '../../server/src/formats/dagitty/write';
import { readDagitty } from '../../server/src/formats/dagitty/read';
import { load } from '../../server/src/index';
import { forAll } from '../support/property';

const CORPUS = resolve(import.meta.dirname, '../../../shared/corpus');
const dagitty = loadDagitty();

const KINDS = { dag: 'graph', digraph: 'graph', graph: 'graph', pdag: 'cpdag', mag: 'mag', pag: 'pag' };
const ROLE_TESTS = {
  exposure: 'isSource',
  outcome: 'isTarget',
  adjusted: 'isAdjustedNode',
  latent: 'isLatentNode',
  selection: 'isSelectedNode',
};

const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const ends = ({ from, kind, to }) => (['<->', '--', 'o-o'].includes(kind) ? [from, to].sort() : [from, to]);
const entries = ({ attributes = {} }) =>
  Object.entries(attributes)
    .map(([key, value]) => [key, key === 'pos' ? value.split(',').map(Number) : value])
    .sort();
const canonical = ({ nodes, edges }) => ({
  nodes: sorted(nodes.map((node) => [node.name, [...node.roles].sort(), entries(node)])),
  edges: sorted(edges.map((edge) => [ends(edge), edge.kind, entries(edge)])),
});

function theirs(text) {
  const graph = dagitty.GraphParser.parseGuess(text);
  const attributesOf = ({ attributes, layout_pos_x: x, layout_pos_y: y }, label) => ({
    ...attributes,
    ...(label && { label }),
    ...(x !== undefined && { pos: `${x},${y}` }),
  });
  return {
    kind: KINDS[graph.getType()],
    nodes: graph.getVertices().map((vertex) => ({
      name: vertex.id,
      roles: Object.keys(ROLE_TESTS).filter((role) => graph[ROLE_TESTS[role]](vertex)),
      attributes: attributesOf(vertex, vertex.label),
    })),
    edges: graph.getEdges().map((edge) => ({
      from: edge.v1.id,
      kind: dagitty.Graph.Edgetype.Symbol[edge.directed].replaceAll('@', 'o'),
      to: edge.v2.id,
      attributes: attributesOf(edge, edge.id),
    })),
  };
}

/** The kind may differ only with a warning, as for `--` in a `dag`. */
function expectSameReading(text, forThem = text) {
  const [{ graphs, warnings }, expected] = [readDagitty(text), theirs(forThem)];
  expect(graphs.map(canonical), text).toEqual([canonical(expected)]);
  if (!warnings.some(({ message }) => /`(cpdag|pag)`/.test(message)))
    expect(graphs[0].kind, text).toBe(expected.kind);
}

function randomText(random) {
  const some = (most, make) => Array.from({ length: random.between(1, most) }, make);
  const space = () => random.pick(['', ' ', ' ', '\n', '\t']);
  const name = () =>
    random.pick(['a', 'b', 'o', 'X_1', '2', '.5', '-c', 'dag', 'bb', '"a"', '"x y"', '"é\\"{"', '"\\n #"']);
  const role = () =>
    random.pick(['e', 'o', 'a', 'l', 'u', 's', 'source', 'target', 'unobserved', 'selected']);
  const pair = () => random.pick(['pos="1.5,-2"', 'pos = "0, .5"', 'beta=-.3', 'label="a -> b"']);
  const brackets = (item) => `${space()}[${some(3, item).join(random.pick([',', ' ', ';', ' , ']))}]`;
  const arrow = () =>
    space() + random.pick(['->', '<-', '<->', '--', '@->', '<-@', '@-@', '@--', '--@']) + space();
  const operand = (depth) => (depth < 2 && random.chance(0.25) ? `{${statements(depth + 1)}}` : name());
  const statement = (depth) => {
    if (random.chance(0.3))
      return name() + (random.chance(0.6) ? brackets(() => random.pick([role, pair])()) : '');
    if (random.chance(0.2)) return name() + arrow() + name() + brackets(pair);
    return operand(depth) + some(2, () => arrow() + operand(depth)).join('');
  };
  const statements = (depth) => some(4 - depth, () => statement(depth)).join(random.pick([' ', ';', '\n']));
  return `${random.pick(Object.keys(KINDS))}${random.pick(['', ' ', ' G '])}{${space()}${statements(0)}${space()}}`;
}

function randomLineFormat(random) {
  const names = random.sample(['A', 'E', 'b', 'x%20y', 'IL-6', '%C3%A9', 'v.1'], random.between(2, 6));
  const variable = (name) =>
    `${name} ${random.pick(['1', 'E', 'O', 'A', 'U', 'EO'])}${random.pick(['', ' @-1.5,2'])}`;
  const children = (name) =>
    [name, ...names.filter((other) => other !== name && random.chance(0.4))].join(' ');
  const row = () => names.map(() => random.between(0, 1)).join(' ');
  // DAGitty fails on a matrix whose variables have encoded names.
  const asMatrix = !names.join().includes('%') && random.chance(0.7);
  return `${names.map(variable).join('\n')}\n\n${names.map(asMatrix ? row : children).join('\n')}`;
}

function randomGraph(random) {
  const pieces = [
    'a',
    'B',
    '1',
    '-',
    ' ',
    '"',
    '\\',
    "'",
    '“',
    '->',
    '{',
    '}',
    '#',
    '//',
    ';',
    '%20',
    'é',
    '年',
    'dag',
    '\n',
  ];
  const text = () => Array.from({ length: random.between(1, 3) }, () => random.pick(pieces)).join('');
  const names = [
    ...new Set([text(), text(), text(), random.pick(['x', 'bb', 'edge', 'node', 'graph', '__proto__'])]),
  ];
  const kind = random.pick(['graph', 'mag', 'cpdag', 'pag']);
  const marks = [
    '->',
    '<->',
    ...(kind === 'graph' ? [] : ['--']),
    ...(kind === 'pag' ? ['o->', 'o-o', 'o--'] : []),
  ];
  const attributes = () => random.pick([{}, { pos: '1e-7,-2' }, { label: text().replaceAll('\n', ' ') }]);
  const roles = () => random.sample(Object.keys(ROLE_TESTS), random.between(0, 2));
  return {
    name: 'G',
    kind,
    nodes: names.map((name) => ({ name, roles: roles(), attributes: attributes() })),
    edges: names
      .slice(1)
      .map((to, index) => ({ from: names[index], kind: random.pick(marks), to, attributes: attributes() })),
    experiments: [],
  };
}

describe.skipIf(!dagitty)('the DAGitty library', () => {
  test.skipIf(!existsSync(CORPUS))('reads the models beside the repository as we do', () => {
    const files = ['dagitty', 'dagitty-legacy'].flatMap((folder) =>
      readdirSync(join(CORPUS, folder)).map((file) => readFileSync(join(CORPUS, folder, file), 'utf8')),
    );
    const suite = JSON.parse(readFileSync(join(CORPUS, 'dagitty-suite.json'), 'utf8')).map(
      ({ graph }) => graph,
    );
    expect(Math.min(files.length, suite.length)).toBeGreaterThan(20);
    const warnings = [];
    for (const text of [...files, ...suite].map((text) => text.replaceAll('\r\n', '\n'))) {
      expectSameReading(text, text.replace(/^https:.*/, ''));
      warnings.push(...readDagitty(text).warnings.map(({ message }) => message));
    }
    // One model has two edges on a line with only a space between, which could as well be a name in two words.
    expect(warnings).toEqual([expect.stringContaining('is read as two nodes')]);
  });

  test('reads random texts as we do', () => {
    forAll(600, randomText, (text) => expectSameReading(text));
    forAll(200, randomLineFormat, (text) => expectSameReading(text));
  });

  test('answers about an exported `--` or loop as the graph means it', async () => {
    const exported = async (text) =>
      dagitty.GraphParser.parseGuess(await load(text).export({ to: 'dagitty' }));
    const selected = await exported('exposure x; outcome y; x -> y; a -- b');
    expect(dagitty.GraphAnalyzer.listMsasTotalEffect(selected)).toEqual([[]]);
    const loop = await exported('x -> z; y -> w; z -> w; w -> z');
    const [x, y, z, w] = [...'xyzw'].map((name) => loop.getVertex(name));
    const connected = (given) => dagitty.GraphAnalyzer.dConnected(loop, [x], [y], given);
    expect([connected([]), connected([z, w])]).toEqual([false, true]);
  });

  test('reads our exports as the graphs that they were written from', () => {
    const shares = forAll(600, randomGraph, (graph) => {
      const warnings = [];
      const text = writeDagitty(graph, (message) => warnings.push(message));
      expectSameReading(text);
      const renamings = warnings.map((message) =>
        /the name (".*"), which is written as (".*")/.exec(message).slice(1),
      );
      const renamed = new Map(renamings.map((pair) => pair.map((name) => JSON.parse(name))));
      const rename = (name) => renamed.get(name) ?? name;
      const nodes = graph.nodes.map((node) => ({ ...node, name: rename(node.name) }));
      const edges = graph.edges.map((edge) => ({ ...edge, from: rename(edge.from), to: rename(edge.to) }));
      const read = theirs(text);
      expect([read.kind, canonical(read)], text).toEqual([graph.kind, canonical({ nodes, edges })]);
      return renamed.size > 0 ? 'renamed' : 'whole';
    });
    expect(Math.min(shares.renamed, shares.whole)).toBeGreaterThan(0.1);
  });
});
