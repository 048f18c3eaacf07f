import { expect, test } from 'vitest';
import { readModelString } from '../../../server/src/formats/bnlearn/read';
import { looksLikeModelString } from '../../../server/src/formats/detect';
import { edgesOf, refusal } from '../../support/drawn-graphs';

test.each([
  '[A][B][C|A:B]\n',
  '[A] [B]\n[C|A:\n  B]',
  '[1] "[A][B][C|A:B]"',
  'My network\n\n[A][B][C|A:B]',
  's <- "[A][B]"; t <- "[C|A:B]"\ng <- model2network(paste0(s, t))',
  'model2network(paste("[A][B]", "[C|A:B]", sep = ""), debug = TRUE)\nplot(g)',
  '[1] [A][B][C|A:B]',
  '> modelstring(dag)\n[1] "[A][B][C|\nA:B]"',
  '## [1] "[A][B][C|A:B]"',
  `library("bnlearn") # it's\ndag <- model2network(paste0("[A][B]",\n '[C|', "A:", "B]"))`,
  '\n  Random/Generated Bayesian network\n\n  model:\n   [A][B]\n   [C|A:B] \n  nodes:   3 \n  arcs: 2\n',
])('detects and reads %j', (text) => {
  expect(looksLikeModelString(text)).toBe(true);
  expect(edgesOf(readModelString(text))).toEqual(['A -> C', 'B -> C']);
});

test('a node may be called 1', () => expect(edgesOf(readModelString('[1] [2|1]'))).toEqual(['1 -> 2']));

test('names may hold primes', () => {
  expect(edgesOf(readModelString("[A'][B|A'][C'|B]"))).toEqual(["A' -> B", "B -> C'"]);
  expect(edgesOf(readModelString("[A'][B'|A']"))).toEqual(["A' -> B'"]);
});

test('each call is a graph', () => {
  const { graphs } = readModelString('g = model2network("[A][B|A]")\nh <- model2network("[B][A|B]")');
  expect(graphs.map(({ name, edges }) => `${name} ${edges[0].from}`)).toEqual(['g A', 'h B']);
});

test.each([
  ['', /no model string/],
  ['[A][B|A', /at `\[B\|A`/],
  ['[A][B][C|A,B]', /separate parents with `:`/],
  ['[B|A]', /add `\[A\]`/],
  ['model2network(paste0("[A]", rest))', /R variable `rest`/],
  ['model2network(paste0(rest, "[A]"))', /R variable `rest`/],
  ['[A][A]', /two pairs/],
  ['  model:\n    [partially directed graph]\n  nodes: 2', /undirected arcs/],
])('refuses %j', (text, message) => expect(refusal(readModelString, text)).toMatch(message));

test("a script's other strings are no part of its model", () => {
  const { graphs } = readModelString('cat("[start]")\ng <- model2network("[A][B|A]")\ncat("[done]")\n');
  expect(graphs.map(({ nodes }) => nodes.map(({ name }) => name))).toEqual([['A', 'B']]);
});
