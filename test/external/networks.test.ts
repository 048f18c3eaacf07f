import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { readGraphml } from '../../server/src/formats/graphml/read';
import { readJson } from '../../server/src/formats/json/read';
import { TEXT_FORMATS } from '../../server/src/formats/text-formats';
import type { ViewData } from '../../server/src/formats/view-data';
import { python, rscript } from '../support/interpreters';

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

it('bnlearn reads our matrix', async () => {
  const input = await TEXT_FORMATS.matrix.write({ ...view, edges: [view.edges[0]] }, () => {});
  const code =
    'm <- as.matrix(read.csv(file("stdin"), row.names = 1, check.names = FALSE)); g <- bnlearn::empty.graph(rownames(m)); ' +
    'bnlearn::amat(g) <- m; cat(bnlearn::arcs(g), sep = "|")';
  expect(execFileSync(rscript(), ['-e', code], { input, encoding: 'utf8' })).toBe('a <&> "b"|c');
});
