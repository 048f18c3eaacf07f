import { expect, test } from 'vitest';
import { languagesOf } from '../../../server/src/formats/detect';

test.each([
  ['// x\nstrict digraph "a b"{a}', ['dot']],
  ['graph G {\n node [shape=box]\n a -- b }', ['dot']],
  ['Creator "x"\nVersion 1\ngraph\n[\n directed 1 ]', ['gml']],
  ['graph[node[id 1]]', ['gml']],
  ['network unknown {\n}\nvariable a {\n type discrete [ 2 ] { x, y };', ['bif']],
  ['graph G { a -- b }', []],
  ['graph [label = "x"]', []],
  ['digraph -> network', []],
  ['dag { a [exposure] }', ['dagitty']],
  ['a\t1\tb\nb\t-1\tc\nd', ['sif']],
  ['a pp b c', ['sif']],
  ['a 1 0\nb 0 1', []],
  ['a\tdirected\tb\nb\tundirected\tc', []],
  ['a\tdirected\tb\tstrong', []],
  ['graph LR\n{ a -> b }', []],
  ['G ~ H\ngraph G { a -> b }', []],
  ['fit <- lm("y ~ x")', []],
  ['[["a", "b"], [0, 1], [0, 0]]', []],
  ['[[0, 1], [0, 0]]', []],
  ['[[0 1]\n [0 0]]', []],
  ['[0 1]\n[0 0]\n[1 0]', []],
])('%j', (text, expected) => {
  expect(languagesOf(text)).toEqual(expected);
});
