// Graphs as they stand in scripts, consoles and documents.
import { expect, test } from 'vitest';
import { importGraph, load } from '../../../server/src/index';

async function viewOf(source, options = {}) {
  const { from, text, warnings } = await importGraph(source, options);
  const { nodes, edges } = load(text).view();
  return { from, nodes, warnings, edges: edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`).sort() };
}

const GML =
  'graph [ directed 1 node [ id "a" ] node [ id "b" ] node [ id "c" ] edge [ source "a" target "b" ] edge [ source "b" target "c" ] ]';

test.each([
  ['dagitty', '## dag {\n## a -> b\n##\n## b -> c\n## }'],
  ['dagitty', '> g <- dagitty("dag {\n+ a -> b -> c\n+ }")\n> '],
  ['dagitty', "library(ggdag)\n# dagify(x ~ y)\ng <- ggdag::dagify(b ~ a, # it's (1\n c ~ b,\n) |> plot()"],
  ['dagitty', 'dagitty(paste("dag {", "a -> b # x", \'b -> c\', "}", sep = "\\n"))'],
  ['dagitty', 'dagitty(paste("a -> b", "b -> c"))'],
  ['dagitty', 'dagitty(paste0("dag { a -", "> b -> c }"))'],
  ['dagitty', '> dagify(b ~ a, c ~ b)\ndag {\na -> b\nb -> c\n}'],
  ['dagitty', 'g <- dagitty("dag { a -> b -> c }")\ngrViz("\ndigraph { x }")'],
  ['dot', 'import dowhy\n# g = "digraph { x }"\ngraph = """digraph {\n"a" -> b; b -> c\n}"""\nf(graph)'],
  ['dot', 'grViz("\ndigraph G {\n  node [shape = \'box\']\n  \\"a\\" -> b -> c\n}\n")'],
  ['dot', "# Model\nAnn's model:\n```dot\ndigraph { a -> b -> c }\n```\nThe end."],
  ['dot', 'digraph { /* from dagitty("x") */ a -> b -> c; "d" [style=invis, label="digraph {"] }'],
  ['dot', 'digraph { 0 [name=a]; 1 [name=b]; 2 [name=c]; 0 -> 1 -> 2; "\\n" }'],
  ['dot', 'g = "digraph { a -> b\\n// x -> y\\n\\u0062 -> c\\n}"'],
  ['dot', 'Graph of the study\n```dot\ndigraph { a -> b -> c }\n```\n'],
  ['gml', `graph = """\n${GML}\n"""`],
  ['gml', JSON.stringify(GML.replaceAll('] ', ']\n'))],
  ['tetrad', 'a --> b\nb --> c'],
  ['tetrad', "['a --> b', 'b --> c']"],
  ['tetrad', '[1] "a --> b"\n[2] "b --> c"'],
  ['tetrad', 'Graph Nodes:\na;b;c\n\nGraph Edges:\n1.a --> b\n2.b --> c'],
  ['csv', '##      from to\n## [1,] "a"  "b"\n## [2,] "b"  "c"'],
])('finds %s in %j', async (from, source) => {
  const nodes = [...'abc'].map((name) => ({ name }));
  expect(await viewOf(source)).toMatchObject({ from, nodes, edges: ['a -> b', 'b -> c'] });
});

test.each([
  '##   a b\n## a 0 1\n## b 0 0',
  'a;b\nFALSCH;WAHR\nFALSCH;FALSCH',
  'to    a  b\nfrom      \na     0  1\nb     0  0',
  '# A tibble: 2 × 2\n      a     b\n  <int> <int>\n1     0     1\n2     0     0',
])('finds a matrix in %j', async (source) => {
  expect((await viewOf(source, { from: 'matrix' })).edges).toEqual(['a -> b']);
});

test.each([
  'A = np.array([[0, 1], [0, 0]])',
  'The graph:\n[[0 1]\n [0 0]]',
  'Out[4]:\narray([[0, 1],\n [0, 0]])',
])("finds NumPy's matrix in %j", async (source) => {
  await expect(importGraph(source)).rejects.toThrow(/looks like a matrix/);
  expect((await viewOf(source, { from: 'matrix' })).edges).toEqual(['X1 -> X2']);
});

test("reads dagify's roles, labels and positions", async () => {
  const { nodes, edges, warnings } = await viewOf(`dagify(y ~ x + \`my u\`, x ~~ y,
    exposure = "x", outcome = c('y'), latent = "my u", labels = c("x" = "Pack\\nyears, all"),
    coords = list(x = c(x = 1, y = -2), y = c(y = 3, x = 0)))`);
  expect(warnings).toEqual([]);
  expect(edges.map((edge) => edge.replace('y <-> x', 'x <-> y')).sort()).toEqual([
    'my u -> y',
    'x -> y',
    'x <-> y',
  ]);
  expect(Object.fromEntries(nodes.map(({ name, ...rest }) => [name, rest]))).toEqual({
    x: { roles: ['exposure'], attributes: { label: 'Pack years, all', pos: '1,0' } },
    y: { roles: ['outcome'], attributes: { pos: '-2,-3' } },
    'my u': { roles: ['latent'] },
  });
});

test('finds each graph of a document that starts and ends with a fence', async () => {
  const { text } = await importGraph(
    '```dot\ndigraph A { a -> b }\n```\nOr:\n```dot\ngraph B { a -- b }\n```',
  );
  expect(load(text).graphs).toEqual(['A', 'B']);
});

test('reads a first edge from exposure to outcome', async () => {
  expect((await viewOf('exposure -> outcome\na -> b')).edges).toEqual(['a -> b', 'exposure -> outcome']);
});

const rolesOf = ({ nodes }) =>
  nodes.flatMap(({ name, roles }) => roles.map((role) => `${role} ${name}`)).sort();
const SCRIPT = 'g <- dagitty("dag { a [exposure]; a -> b -> c }")\n';

test.each([
  ['outcomes(g) <- "c" # why\ndagitty::latents( g ) = c(\'b\')', ['exposure a', 'latent b', 'outcome c']],
  ['exposures(g) <- "c"\nexposures(g) <-\n  list("b")', ['exposure b']],
  ['exposures(g) <- NULL\nadjustedNodes(g) <- c("a",\n "b")', ['adjusted a', 'adjusted b']],
  ['h <- dagify(b ~ a)\noutcomes(h) <- "b"\n# outcomes(g) <- "b"', ['exposure a']],
])("applies R's setters in %j", async (code, roles) => {
  const { text, warnings } = await importGraph(SCRIPT + code);
  expect([rolesOf(load(text).view({ graph: 'g' })), warnings]).toEqual([roles, []]);
});

test.each([
  'outcomes(g) <- y',
  'outcomes(g) <- "z"',
  'outcomes(g) <- c("b", "c")[1]',
  'outcomes(h) <- "c"',
  'if (late) {\n  outcomes(g) <- "c"\n}',
  'g <- other\noutcomes(g) <- "c"',
  'g |> control_for("b")',
])('only warns of the setter in %j', async (code) => {
  const view = await viewOf(SCRIPT + code);
  expect(rolesOf(view)).toEqual(['exposure a']);
  expect(view.warnings).toMatchObject([{ message: expect.stringContaining('sets is dropped') }]);
});

test('says which R code it did not run', async () => {
  const { warnings } = await viewOf(
    'dagify(y ~ x, latent = hidden)\ndagify(y ~ x, more)\nf(); dagitty::latents(g) <- "x"',
  );
  expect(warnings.map(({ line, message }) => `${line}: ${message}`)).toEqual(
    [/^1: `latent`/, /^2: `more`/, /^3: .*`latents\(\)`/].map((part) => expect.stringMatching(part)),
  );
});

test.each([
  ['dagify(y ~ a * b)', /no formula/],
  ['dagitty(paste("dag {", edges, "}"))', /part of the model is code/],
  ['dagify(y ~ x', /never closed/],
  ['g = f"""digraph {{ {cause} -> y }}"""', /not recognised/],
  ['x = 1\ng = """digraph { a -> b;""" + rest + "}"', /line 2: code is not run/],
  ['dagitty(glue("dag {{ {cause} -> y }}"))', /part of the model is code/],
  ['dagitty(paste(c("dag {", "a -> b", "}"), collapse = " "))', /part of the model is code/],
  ['dagify(y ~ x + .)', /no formula/],
  ['{"nodes": [{"id": "a"}], "adjacency": [[]]}', /not cgraph's JSON/],
])('refuses %j', (source, message) => expect(importGraph(source)).rejects.toThrow(message));

test('no graph of a script is lost in silence', async () => {
  const { text } = await importGraph(
    'g <- dagitty("dag { a -> b }")\nh <- dagitty(paste("c -> d", "d -> e"))',
  );
  expect(text).toMatch(/graph g {\s+a -> b\s+}\s+graph h {\s+c -> d\s+d -> e\s+}/);
  const warnings = async (call) =>
    (await importGraph(`dagitty("dag { a -> b }")\n${call}("digraph { c -> d }")`)).warnings
      .map((w) => w.message)
      .join();
  expect(await warnings('grViz')).toMatch(/also holds DOT/);
  expect(await warnings('dagitty')).not.toMatch(/also holds DOT/);
});
