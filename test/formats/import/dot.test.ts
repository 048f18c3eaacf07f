import { expect, test } from 'vitest';
import { writeDot } from '../../../server/src/formats/dot/write';
import { readDot } from '../../../server/src/formats/dot/read';
import { numbering } from '../../../server/src/formats/view-data';
import { awkwardView, edgesOf, namesOf, refusal, warningsOf } from '../../support/drawn-graphs';
import { forAll } from '../../support/property';

test.each([
  ['digraph{a->b->c}', 'a -> b; b -> c'],
  ['/* x */ DiGraph "G" {\n# 1\n a // b\n -> /* c */ d };', 'a -> d'],
  ['digraph { {a -> b} -> subgraph s { c {d} } }', 'a -> b; a -> c; a -> d; b -> c; b -> d'],
  ['digraph { subgraph s {a} subgraph s {b} -> c }', 'a -> c; b -> c'],
  ['digraph { a, b -> c:p:n }', 'a -> c; b -> c'],
  ['digraph { "a" + "b" -> <<i>c</i>> -> "d\\\ne\\"" }', 'ab -> <i>c</i>; <i>c</i> -> de"'],
  ["digraph { 'a b' -> nodes -> Größe }", 'a b -> nodes; nodes -> Größe'],
  ['digraph { a -> b [dir=both]; c -> d [dir=back]; e -> f [dir=none] }', 'a <-> b; d -> c; e -- f'],
  ['digraph { a -> b; { edge [dir=both]; c -> d; {e -> f} } g -> h }', 'a -> b; c <-> d; e <-> f; g -> h'],
  ['digraph { subgraph s { edge [dir=back] } subgraph s { a -> b } }', 'b -> a'],
  ['strict digraph { a -> b; a -> b [dir=both]; b -> a }', 'a <-> b; b -> a'],
  ['strict graph { a -- b; b -- a }', 'a -- b'],
  ['graph { a -- b [dir=forward] }', 'a -> b'],
  ['digraph { edge [dir=both] a -> b [arrowtail=odot]; c -> d [arrowhead=odot] }', 'a o-> b; d o-> c'],
  ['digraph { a -> b [arrowtail=none, arrowhead=odot]; c -> d [arrowhead=none] }', 'b o-- a; c -- d'],
  ['digraph { 0 [label=X]; 1 [label="Y\\nZ"]; 0 -> 1 [dir=both, arrowtail=none] }', 'X -> Y Z'],
  ['digraph { node [label="\\N"]; 0 -> 1 }', '0 -> 1'],
])('reads %s', (text, edges) => expect(edgesOf(readDot(text)).join('; ')).toBe(edges));

test.each([
  ['a -> b', 'graph', /^$/],
  ['a -> b -> a', 'graph', /as feedback/],
  ['a -> b [dir=none]', 'cpdag', /not oriented/],
  ['a -> b [dir=none]; c -> d [dir=both]', 'graph', /read as selection/],
  ['a -> b [arrowhead=odot]', 'pag', /^$/],
])('decides the kind of %s', (body, kind, warning) => {
  const reading = readDot(`digraph { ${body} }`);
  expect(reading.graphs[0].kind).toBe(kind);
  expect(warningsOf(reading)).toMatch(warning);
});

test.each([
  ['IL-6 -> a', ['IL', '-6', 'a'], '`IL-6` as two nodes'],
  ['a -> two words', ['a', 'two', 'words'], '`two words` as two nodes'],
  ['x [style=invis]; a -> x [style=invis]', ['a'], 'invisible edges `a -> x`'],
  ['0 [label=a]; 1 [label=a]', ['0', '1'], 'share a label'],
  ['a -> b [arrowtail=odot]', ['a', 'b'], 'add `dir=both`'],
  ['a -> b [arrowhead=diamond]', ['a', 'b'], '`diamond`'],
  ['subgraph cluster_1 { a [color=red] }', ['a'], 'styling (`color`)'],
  ['u [style=dashed]', ['u'], 'as observed'],
])('warns about %s', (body, names, warning) => {
  const reading = readDot(`digraph { ${body} }`);
  expect(namesOf(reading)).toEqual(names);
  expect(warningsOf(reading)).toContain(warning);
});

test('keeps roles, labels and positions; a default reaches only later nodes', () => {
  const text = `digraph { a [pos="1,2!", label=<A<br/>&amp; <b>B</b>>]; U [label="Unobserved Confounders"]
    node [observed="no"]; a -> h }`;
  expect(readDot(text).graphs[0].nodes).toEqual([
    { name: 'a', roles: [], attributes: { pos: '1,-2', label: 'A & B' } },
    { name: 'U', roles: ['latent'], attributes: { label: 'Unobserved Confounders' } },
    { name: 'h', roles: ['latent'] },
  ]);
});

const group = (prefix) => `{${Array.from({ length: 1001 }, (_, i) => prefix + i).join(' ')}}`;

test.each([
  ['', /^1: expected `digraph`/],
  ['digraph {\na -- b }', /^2: .*dir=none/],
  ['digraph {\na <-> b }', /^2: .*dir=both/],
  ['graph { a -> b }', /write `digraph`/],
  ['digraph {\na -> b', /^1: .*never closed/],
  ['digraph {\n\n"a -> b }', /^3: .*never closed/],
  ['digraph { a -> node }', /needs quotes/],
  ['digraph { a-b -> c }', /needs quotes/],
  [`digraph ${'{'.repeat(100_000)}`, /limit of 32/],
  [`digraph { ${group('a')} -> ${group('b')} }`, /limit of 1,000,000 edges/],
])('refuses bad input %#', (text, message) => expect(refusal(readDot, text)).toMatch(message));

test('numbers the edges that it turns round, past the nodes that it drops', () => {
  const [{ nodes, edges, numbers }] = readDot(
    'digraph { x [style=invis]; a -> b [dir=back]; b -> c }',
  ).graphs;
  expect(numbers).toEqual(numbering(nodes, edges));
});

test('reads what was written', () => {
  forAll(400, awkwardView, (view) => {
    expect(readDot(writeDot(view, () => {}))).toEqual({
      graphs: [{ ...view, numbers: numbering(view.nodes, view.edges) }],
      warnings: [],
    });
  });
});

test('the writer flips positions, and says that it drops experiments', () => {
  const warnings: string[] = [];
  const nodes = [{ name: 'a', roles: [], attributes: { pos: '1,2' } }];
  const experiments = [{ target: ['a'], perfect: false }];
  const text = writeDot({ name: 'G', kind: 'graph', nodes, edges: [], experiments }, (w) => warnings.push(w));
  expect(text).toContain('a [pos="1,-2"]');
  expect(warnings).toEqual([expect.stringContaining('experiments')]);
});
