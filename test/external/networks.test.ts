import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readGraphml } from '../../server/src/formats/graphml/read';
import { readJson } from '../../server/src/formats/json/read';
import { TEXT_FORMATS } from '../../server/src/formats/text-formats';
import type { ViewData } from '../../server/src/formats/view-data';
import { AWKWARD_NAMES } from '../support/drawn-graphs';
import { python } from '../support/interpreters';

const view: ViewData = {
  name: 'G',
  kind: 'graph',
  nodes: [
    { name: 'a <&> "b"', roles: ['exposure'] },
    { name: 'c', roles: [], attributes: { pos: '1,2' } },
  ],
  edges: [
    { from: 'a <&> "b"', kind: '->', to: 'c', attributes: { sign: '-' } },
    { from: 'a <&> "b"', kind: '<->', to: 'c' },
  ],
  experiments: [],
};

it.each([
  ['graphml', readGraphml, 'nx.write_graphml(nx.read_graphml(sys.stdin.buffer), sys.stdout.buffer)'],
  [
    'node-link',
    readJson,
    'print(json.dumps(nx.node_link_data(nx.node_link_graph(json.load(sys.stdin), edges="edges"), edges="links")))',
  ],
] as const)('NetworkX reads our %s, and we read what it writes', async (format, read, code) => {
  const input = await TEXT_FORMATS[format].write(view, () => {});
  const text = execFileSync(python(), ['-c', `import sys, json, networkx as nx; ${code}`], {
    input,
    encoding: 'utf8',
  });
  expect(read(text).graphs).toEqual([view]);
});

const READ_MATRIX = 'import sys, pandas as pd; m = pd.read_csv(sys.stdin, index_col=0)';

it.each([
  [
    'matrix',
    'import networkx as nx; print(*nx.from_pandas_adjacency(m, create_using=nx.DiGraph).edges)',
    `('a <&> "b"', 'c')`,
  ],
  [
    'causal-learn',
    'from causallearn.graph.GeneralGraph import GeneralGraph; from causallearn.graph.GraphNode import GraphNode; ' +
      'g = GeneralGraph([GraphNode(name) for name in m]); g.graph = m.values; print(*g.get_graph_edges())',
    'a <&> "b" --> c',
  ],
] as const)('Python reads our %s', async (format, code, expected) => {
  const input = await TEXT_FORMATS[format].write({ ...view, edges: [view.edges[0]] }, () => {});
  const printed = execFileSync(python(), ['-c', `${READ_MATRIX}; ${code}`], { input, encoding: 'utf8' });
  expect(printed.trim()).toBe(expected);
});

it.each([
  ['graphml', 'nx.read_graphml(sys.stdin.buffer)'],
  ['node-link', 'nx.node_link_graph(json.load(sys.stdin), edges="edges")'],
] as const)('NetworkX finds awkward names whole in our %s', async (format, graph) => {
  const nodes = AWKWARD_NAMES.map((name) => ({ name, roles: [] }));
  const input = await TEXT_FORMATS[format].write({ ...view, nodes, edges: [] }, () => {});
  const code = `import sys, json, networkx as nx; print(json.dumps(list(${graph})))`;
  expect(JSON.parse(execFileSync(python(), ['-c', code], { input, encoding: 'utf8' }))).toEqual(
    AWKWARD_NAMES,
  );
});
