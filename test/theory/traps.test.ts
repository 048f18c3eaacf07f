// Small graphs on which a plausible shortcut gives the wrong answer.
import { expect, test } from 'vitest';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { magDifference } from '../../server/src/theory/equivalence/mag-difference';
import { cutInto } from '../../server/src/theory/intervention/perfect';
import { ancestors, descendants } from '../../server/src/graph/reachability';
import { isRibbonless } from '../../server/src/theory/kinds/ribbon';
import { magOf } from '../../server/src/theory/projection/mag';
import { finish } from '../../server/src/base/search';
import { isSeparated, openPath } from '../../server/src/theory/separation/separation';
import * as oracle from '../oracle';
import { fromEngine, graphOf, namesOf, numbersOf, toEngine, toIGraph } from '../support/convert';
import { edgeKeys, expectWitness } from '../support/expectations';

/** The engine's verdict, once the oracle has confirmed it. Each target is its nodes, separated by spaces. */
function verdict(first: string, second: string, ...targetTexts: string[]) {
  const [g, h] = [graphOf(first), graphOf(second)];
  const targets = targetTexts.map((text) => text.split(' '));
  const result = finish(compare([toIGraph(g, targets), toIGraph(h, targets)]));
  expect(result.kind === 'equivalent').toBe(oracle.equivalent(g, h, targets));
  if (result.kind === 'different')
    expectWitness(
      [g, h].map((graph) => oracle.iGraph(graph, targets)),
      result.witness,
    );
  return result.kind;
}

function pathBetween(text: string, a: string, b: string) {
  const graph = graphOf(text);
  const path = openPath(toEngine(graph), numbersOf(graph, [a]), numbersOf(graph, [b]), []);
  return path && namesOf(graph, path.nodes).join(' ');
}

const SELECTED = '1 -- 2 -> 3 -> 4; 3 -> 5';
const CAUSED = '1 -> 2 -> 3 -> 4; 3 -> 5';

test('a walk that turns round at a ribbon is not a path', () => {
  expect(pathBetween('w1 -> a <- w2; a -- b', 'w1', 'w2')).toBeUndefined();
  expect(pathBetween('w1 -> a <- w2; a -- b -- c -- a', 'w1', 'w2')).toBeUndefined();
});

test('a real path is found where a shorter walk turns round', () => {
  expect(pathBetween('w1 -> a <- w2; a -- b -- c -- d -- e <- w2', 'w1', 'w2')).toBe('w1 a b c d e w2');
});

test('the ω nodes are added before the MAG is taken', () => {
  expect(magOf(toEngine(graphOf('X -> Y; X <-> Y'))).equals(toEngine(graphOf('X -> Y')))).toBe(true);
  expect(verdict('X -> Y; X <-> Y', 'X -> Y')).toBe('equivalent');
  expect(verdict('X -> Y; X <-> Y', 'X -> Y', 'X')).toBe('different');
  expect(verdict('X -> Y; X <- u -> Y; latent u', 'X -> Y; latent u', 'X')).toBe('different');
});

test('a factor changes when a target hits its district, though it misses its head', () => {
  const { graph } = toIGraph(graphOf('1 -> 4; 1 <-> 3 <-> 4'), [['1']]);
  const [one, three, four, omega] = [0, 1, 2, 3];
  expect(isSeparated(graph, [three, four], [omega], [one])).toBe(false);
});

test('passing each target alone is not enough when there is a ribbon', () => {
  expect(verdict(SELECTED, CAUSED, '1 4')).toBe('equivalent');
  expect(verdict(SELECTED, CAUSED, '1 5')).toBe('equivalent');
  expect(verdict(SELECTED, CAUSED, '1 4', '1 5')).toBe('different');
});

test('passing each target alone is not enough when there is a selection node', () => {
  const [sampled, caused] = ['1 -> S <- 2; selection S', '1 -> 2; latent S'];
  expect(verdict(sampled, caused, '1')).toBe('equivalent');
  expect(verdict(sampled, caused, '1', '1')).toBe('different');
});

test('targets are a multiset', () => {
  expect(verdict(SELECTED, CAUSED, '1')).toBe('equivalent');
  expect(verdict(SELECTED, CAUSED, '1', '1')).toBe('different');
});

test('shared -- edges cannot be deleted once a node is selected on or latent', () => {
  expect(verdict('a -- b; a -> s <- b; selection s', 'a -- b -> s; selection s', 'b', 'b')).toBe(
    'equivalent',
  );
  expect(verdict('a -- u -> c; b; latent u', 'a -- u -> c <- a; b; latent u', 'a c', 'a b')).toBe(
    'equivalent',
  );
});

test('a discriminating path starts at a node that is not adjacent to its last', () => {
  const start = 'a -> b <-> c <-> d; b -> e <- c';
  const mags = [`${start}; d <-> e`, `${start}; d -> e`];
  expect(verdict(mags[0], mags[1])).toBe('different');
  expect(magDifference([toEngine(graphOf(mags[0])), toEngine(graphOf(mags[1]))])).toEqual({
    kind: 'collider',
    onlyIn: 0,
    nodes: [0, 1, 2, 3, 4],
  });
  expect(verdict('a -> b <-> c <-> d; a -> d <- b', 'a -> b <-> c -> d; a -> d <- b')).toBe('equivalent');
});

test('an ω node can start a discriminating path', () => {
  const pair = ['1 <-> 2 <-> 3; 1 -> 3', '1 <-> 2 -> 3; 1 -> 3'] as const;
  expect(verdict(...pair)).toBe('equivalent');
  expect(verdict(...pair, '1')).toBe('different');
});

test('descendants go beyond children, and a node is its own ancestor', () => {
  const chain = toEngine(graphOf('a -> b -> c'));
  expect(descendants(chain, [0])).toEqual([0, 1, 2]);
  expect(ancestors(chain, [0])).toEqual([0]);
  expect(isRibbonless(toEngine(graphOf('a -> j <- b; j -> c -> d -- e')))).toBe(false);
});

test('a perfect intervention cuts arrowheads into its target, and leaves --', () => {
  const graph = graphOf('a -> t <-> b; c -- t -> d');
  const cut = cutInto(toEngine(graph), numbersOf(graph, ['t']));
  expect(edgeKeys(fromEngine(cut, graph.nodes))).toEqual(['c -- t', 't -> d']);
});
