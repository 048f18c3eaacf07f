import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import { edgesOf } from './helpers';

const FILE = `graph G { // first
  a -> b -> c [w = 1]; latent u; u -> {a, c}
  /* two */ exposure a; b [pos = "1,2"]
}
graph K extends H { remove b; "d e" <-> a }
graph H extends G { remove a -> b; intervene <c> as e # note
}
pag P { a o-> b; b o-o c }
pag Q extends P { c -- d }
mag M { a -> b; latent ab; selection s; c -> s }
setting S { intervene <a> }
intervene <a>
check G ~ H under S
`;
const PIECES = [
  ...'{}\n "<>;#aAxGH',
  '',
  '',
  '/*',
  '*/',
  ' -> ',
  '\ngraph G {}\n',
  '\nselection c\n',
  '\ncheck a\n',
];

const describeGraph = (graph) => ({
  head: [graph.name, graph.kind, graph.span, graph.nameSpan, graph.parent?.name, graph.broken],
  adjacency: graph.structure.graph,
  edges: graph.edges,
  experiments: graph.experiments,
  nodes: graph.structure.names.map((name, v) => [
    name,
    graph.nodeSpan(v),
    graph.rolesOf(v),
    graph.attributesOf(v),
  ]),
});
const describeItem = (item) =>
  item.kind === 'block'
    ? [item.start, item.end, item.header, item.statements, item.digest, item.broken, item.endUnknown]
    : item;

const describeModel = ({ graphs, tree, diagnostics, settings, claims }) =>
  JSON.stringify(
    [
      graphs.toReversed().map(describeGraph),
      tree.items.map(describeItem),
      tree.comments,
      diagnostics.map((each) => [each, each.fixes?.()]),
      settings,
      claims.map(({ span, question }) => [span, question.kind, question.reason]),
    ],
    (_, value) => (value instanceof Map ? [...value] : value),
  );

test('after any edits, the model is the one that a fresh build gives', () => {
  const edit = fc.tuple(fc.nat(999), fc.nat(2), fc.constantFrom(...PIECES), fc.boolean(), fc.boolean());
  const property = fc.property(fc.noBias(fc.array(edit, { minLength: 1, maxLength: 6 })), (edits) => {
    let model = buildModel(FILE);
    for (const [place, length, piece, undo, look] of edits) {
      const text = undo ? FILE : model.text;
      const at = place % text.length;
      model = buildModel(text.slice(0, at) + piece + text.slice(at + length), model);
      if (look) expect(describeModel(model)).toBe(describeModel(buildModel(model.text)));
    }
    expect(describeModel(model)).toBe(describeModel(buildModel(model.text)));
  });
  fc.assert(property, {
    seed: Number(process.env.CGRAPH_SEED ?? 1),
    numRuns: 300 * Number(process.env.CGRAPH_RUNS ?? 1),
  });
});

test('only the edited graph and those that extend it are built again', () => {
  const before = buildModel(FILE);
  const after = buildModel(FILE.replace('remove a -> b', 'remove b -> c'), before);
  const kept = after.graphs.filter((graph, i) => graph['contents'] === before.graphs[i]['contents']);
  expect(kept.map(({ name }) => name)).toEqual(['G', 'P', 'Q']);
});

test('the end of a long chain of unchanged graphs finds its positions', () => {
  const variants = Array.from({ length: 4000 }, (_, i) => `graph G${i + 1} extends G${i} {}\n`);
  const text = `graph G0 { a }\n${variants.join('')}`;
  expect(buildModel(`\n${text}`, buildModel(text)).graphs[4000].nodeSpan(0)).toEqual({ start: 12, end: 13 });
});

test('long names keep their order when nodes are removed and named again', () => {
  const [graph] = buildModel('a_rather_long_name -> b -> "𝒳 another long name"; remove b; c -> b').graphs;
  expect(graph.structure.names).toEqual(['a_rather_long_name', '𝒳 another long name', 'c', 'b']);
  expect(graph.structure.indexOf('b')).toBe(3);
});

test('heirs that add the same names in different orders each keep their own nodes', () => {
  const { graphs } = buildModel(`graph G { a -> b }
    graph H extends G { x -> y }
    graph I extends G { y -> x; z }
    graph J extends G { x -> a; w }
    graph K extends H { remove a; w -> a }
    graph L extends K { remove x -> y; z -> b }`);
  const expected = ['ab', 'abxy', 'abyxz', 'abxw', 'bxywa', 'bxywaz'];
  for (const [i, { structure }] of graphs.entries()) {
    expect(structure.names.join('')).toBe(expected[i]);
    for (const name of 'abwxyz') expect(structure.indexOf(name)).toBe(expected[i].indexOf(name));
  }
  expect(edgesOf(graphs[5])).toEqual(['w -> a', 'z -> b']);
});
