import { expect, test } from 'vitest';
import { readPython } from '../../../server/src/formats/python/read';
import { importGraph } from '../../../server/src/index';
import { refusal } from '../../support/drawn-graphs';
import { detected } from './read';

const G = 'g = nx.DiGraph([("a", "b")])\n';

test.each([
  ["OutEdgeView([('a', 'b'), ('b', 'c')])", 'a->b b->c'],
  ['edges = [\n  ("a", "b"), # c\n  ("b", "c"),\n]', 'a->b b->c'],
  ["[(0, 1), (np.int64(1), np.str_('\\xe9'))]", '0->1 1->é'],
  ['e = [["a", "b"]]\nm = BayesianNetwork(ebunch=e)\nm.add_cpds(c)', 'a->b'],
  [
    `${G}g.add_edge("b", "c"); g.add_weighted_edges_from([("c", "d", .5)])\nfor n in g: print(n)`,
    'a->b b->c c->d',
  ],
  ["('a', 'b')\n('b', 'c')", 'a->b b->c'],
  ['[["a", "b"], ["b", "c"]]', 'a->b b->c'],
  [`${G}g.fit(data, inplace=True)`, 'a->b'],
  ['G.add_edges_from([("a", "b")])', 'a->b'],
  [`${G}g = DAG([("c", "d")])`, 'a->b | c->d'],
  ['def make():\n    x = "a"\n    return CausalInference(DAG([(x, "b")]))', 'a->b'],
  [">>> g = DAG([('a', 'b'),\n...   ('b', 'c')])\n>>> g.edges", 'a->b b->c'],
  ['CausalGraphicalModel(nodes=["a", "b"], edges=[("a", "b")], latent_edges=[("a", "b")])', 'a->b a<->b'],
  ['m = DynamicBayesianNetwork([(("D", 0), ("D", 1))])', 'D_0->D_1'],
])('reads %j with no warning', (text, edges) => {
  expect(detected(text)).toMatchObject({ from: 'python', edges, said: '' });
});

test('reads latents, attributes and undirected graphs', async () => {
  const [{ nodes, edges }] = detected(
    'm = DAG([("u", "a", {"weight": -2, "label": "x"})], latents={"u"})\nm.add_node("v", latent=True)',
  ).graphs;
  expect(nodes.map(({ name, roles }) => name + roles.join())).toEqual(['ulatent', 'a', 'vlatent']);
  expect(edges[0].attributes).toEqual({ weight: '-2', label: 'x' });
  expect(detected('nx.Graph([(1, 2)])')).toMatchObject({
    edges: '1--2',
    said: expect.stringMatching(/cpdag/),
  });
  expect(detected(`${G}other = [(1, 2)]`)).toMatchObject({
    edges: 'a->b',
    said: expect.stringMatching(/`other`/),
  });
  expect((await importGraph("[('a', 'b')]", { from: 'csv' })).text).toContain('a -> b');
});

test.each([
  [`${G}for x in xs:\n    g.add_edge("a", "c")`, /^3: .*loop/],
  [`${G}if flag: g.add_edge("a", "c")`, /^2: .*condition/],
  [`${G}g.remove_edge("a", "b")`, /`remove_edge` changes/],
  [`${G}h = g\nh.clear()`, /`clear` changes/],
  [`${G}nx.add_path(g, "bcd")`, /`add_path` changes/],
  [`${G}nx.relabel_nodes(g, m, copy=False)`, /`relabel_nodes` changes/],
  [`${G}g = g.reverse()`, /changes `g`/],
  [`${G}g.latents.add("a")`, /changes `latents`/],
  [`${G}g.add_edge(u, "b")`, /not written out/],
  [`${G}g.add_edge(f"x{i}", "b")`, /not written out/],
  [`${G}def link(g):\n    g.add_edge("b", "c")`, /function/],
  [`${G}g |= h`, /changes `g`/],
  [`${G}g.nodes["a"]["observed"] = "no"`, /which nodes are latent/],
  [`${G}nx.set_node_attributes(g, "no", "observed")`, /which nodes are latent/],
  ['g = load()\ng.add_edge("a", "b")', /other code made/],
  ['DAG([("a", "b")] + more)', /not written out/],
  ['DAG([("a", "b")]).reverse()', /`reverse` changes/],
  ['DAG([("a", x) for x in xs])', /not written out/],
  ['DAG([("a", "b")], latents=hidden)', /not written out/],
  ['edges = [("a", "b")]\nedges.append(("b", "c"))', /^2: .*changes `edges`/],
  ['edges = [("a", "b")]\nedges += [("b", "c")]\nDAG(edges)', /not written out/],
  ['edges = [("a", "b")]\nedges += [("b", "c")]', /changes `edges`/],
  ['[("a", "b"), ..., ("y", "z")]', /leaves out/],
  ['[("a", "b") ("b", "c")]', /not written out/],
  ['[("a", "b", "c")]', /two names/],
  ['[(1, "1")]', /two nodes/],
  ['[("a", "b"),', /never closed/],
])('refuses %j', (text, message) => expect(refusal(readPython, text)).toMatch(message));
