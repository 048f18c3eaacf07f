import { expect, test } from 'vitest';
import { withLoopNodes } from '../../server/src/analysis/hidden-nodes';
import { importGraph, load } from '../../server/src/index';
import { forAll } from '../support/property';

test('`--` in a graph becomes a selection node with a name of its own', async () => {
  const document = load('S1 -> y; a -- b');
  expect(await document.export({ to: 'dagitty' })).toBe(
    'dag {\nS1\ny\na\nb\nS1_2 [selected]\nS1 -> y\na -> S1_2\nb -> S1_2\n}\n',
  );
  expect(await document.export({ to: 'tetrad' })).toBe(
    'Graph Nodes:\nS1;y;a;b;[S1_2]\n\nGraph Edges:\n1. S1 --> y\n2. a --> S1_2\n3. b --> S1_2\n',
  );
});

test.each([
  ['mag M { a -- b }', 'graph'],
  ['cpdag C { a -- b }', 'graph'],
  ['a -> b', 'skeleton'],
  ['a -> b', 'moral'],
])('%s keeps `--` in its %s view', async (text, view) => {
  expect(await load(text).export({ to: 'dagitty', view })).toContain('a -- b');
});

test('Tetrad gets no bracket inside the brackets of a role', async () => {
  const text = 'latent "log(u)"; selection "s[1]"; "log(u)" -> "f(x)" -> "s[1]"';
  expect(await load(text).export({ to: 'tetrad' })).toMatch(
    /\(log_u_\)[^]*\n1\. log_u_ --> f\(x\)\n2\. f\(x\) --> s_1_\n/,
  );
});

test('CSV starts with the two ends, and the older order still imports', async () => {
  const csv = await load('a -> b; b <-> c').export({ to: 'csv' });
  expect(csv).toBe('from,to,kind\na,b,directed\nb,c,bidirected\n');
  expect(await importGraph('from,kind,to\na,directed,b\nb,bidirected,c\n')).toEqual(await importGraph(csv));
});

test('a loop gets a latent node', async () => {
  const text = await load('x -> z; y -> w; z -> w; w -> z').export({ to: 'dagitty' });
  expect(text).toMatch(/Loop1 \[latent\][^]*w -> z[^]*x -> Loop1\ny -> Loop1\nLoop1 -> z\nLoop1 -> w/);
});

/** Tries every path. Under σ, a given non-collider blocks only by an arrow that leaves its loop. */
function connected(edges, x, y, given, sigma) {
  const below = (node) => {
    const found = new Set([node]);
    for (const each of found)
      for (const { from, kind, to } of edges) if (kind === '->' && from === each) found.add(to);
    return found;
  };
  const steps = edges.flatMap(({ from, kind, to }) => [
    { from, to, near: kind === '<->', far: true },
    { from: to, to: from, near: true, far: kind === '<->' },
  ]);
  const passes = (into, out) => {
    const node = into.to;
    if (into.far && out.near) return given.some((each) => below(node).has(each));
    const children = [...(into.far ? [] : [into.from]), ...(out.near ? [] : [out.to])];
    return !given.includes(node) || (sigma && children.every((child) => below(child).has(node)));
  };
  const walk = (path, last) =>
    path.at(-1) === y ||
    steps.some(
      (step) =>
        step.from === path.at(-1) &&
        !path.includes(step.to) &&
        (!last || passes(last, step)) &&
        walk([...path, step.to], step),
    );
  return walk([x]);
}

test('with the loop nodes, d-separation gives the σ-separations', () => {
  const names = [...'abcdef'];
  const draw = (random) => ({
    edges: Array.from({ length: random.between(4, 9) }, () => {
      const [from, to] = random.sample(names, 2);
      return { from, kind: random.chance(0.15) ? '<->' : '->', to };
    }),
    given: names.slice(2).filter(() => random.chance(0.7)),
  });
  const nodes = names.map((name) => ({ name, roles: [] }));
  const shares = forAll(3000, draw, ({ edges, given }) => {
    const expected = connected(edges, 'a', 'b', given, true);
    const written = withLoopNodes({ nodes, edges }, (name) => name);
    expect(connected(written.edges, 'a', 'b', given, false)).toBe(expected);
    return expected === connected(edges, 'a', 'b', given, false) ? String(expected) : 'differs';
  });
  expect(Object.keys(shares).sort()).toEqual(['differs', 'false', 'true']);
});
