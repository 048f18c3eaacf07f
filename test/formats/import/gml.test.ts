import { expect, test } from 'vitest';
import { readGml } from '../../../server/src/formats/gml/read';
import { edgesOf, refusal, warningsOf } from '../../support/drawn-graphs';

const AB = 'node [ id 0 label "a" ] node [ id 1 label "b" ]';
const edge = (more = '') => `edge [ source 0 target 1 ${more} ]`;

test.each([
  [
    `graph [ directed 1 node [id 0 label "" LabelGraphics [] LabelGraphics [text "t"]] node [id 1] ${edge()} ]`,
    ['t -> 1'],
  ],
  [`# a comment\ngraph [ ${edge('weight -1.5E+3')} ${AB} directed 1 ]`, ['a -> b']],
  ['graph[directed 1node[ id "x"]node[ id "y" label "Y"]edge[source "x" target "y"]]', ['x -> Y']],
  [`graph [ directed 1 node [id 0 label "&#214;&amp;&auml; #"] node [id 1] ${edge()} ]`, ['Ö&ä # -> 1']],
  [`Creator "igraph" graph [ directed 1 node [id 0 name "n" label "l"] node [id 1] ${edge()} ]`, ['n -> 1']],
  [`graph [ directed 1 node [id 0 label "a"] node [id 1 label "a"] ${edge()} ]`, ['a -> a_1']],
  [
    `Creator "yFiles" graph [ directed 1 ${AB} ${edge('graphics [ sourceArrow "standard" ]')} ${edge()} ]`,
    ['b -> a', 'a -- b'],
  ],
  [`graph [ ${AB} ${edge('directed 1')} ${edge('directed 0')} ]`, ['a -> b', 'a -- b']],
])('reads %s', (text, edges) => expect(edgesOf(readGml(text))).toEqual(edges));

test('a node without edges needs no id', () => {
  const { nodes } = readGml('graph [ node [ label "a" ] node [ label "a" ] ]').graphs[0];
  expect(nodes.map(({ name }) => name)).toEqual(['a', 'a_2']);
});

test('an undirected edge is not selection', () => {
  expect(readGml(`graph [ directed 0 ${AB} ${edge()} ]`).graphs[0].kind).toBe('cpdag');
  expect(warningsOf(readGml(`graph [ ${AB} ${edge()} ]`))).toContain('add `directed 1`');
});

test('keeps roles, positions and plain attributes', () => {
  const reading = readGml('graph [ node [ id 0 observed "no" unit "kg" v 1 v 2 graphics [ x 1.0 y -2 ] ] ]');
  expect(reading.graphs[0].nodes).toEqual([
    { name: '0', roles: ['latent'], attributes: { unit: 'kg', pos: '1,-2' } },
  ]);
  expect(warningsOf(reading)).toContain('dropped `v`');
});

test.each([
  ['', /no `graph/],
  [`graph [\n${edge()} ]`, /^2: .*no node has that id/],
  [`graph [ ${AB} ${AB} ]`, /two nodes have the id `0`/],
  [`graph [\n${AB}`, /^1: .*never closed/],
  ['a ['.repeat(100_000), /limit of 32/],
])('refuses bad input %#', (text, message) => expect(refusal(readGml, text)).toMatch(message));
