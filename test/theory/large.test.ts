// Graphs with a ribbon that are far too large for every conditioning set to be tried.
import { describe, expect, test } from 'vitest';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { finish } from '../../server/src/base/search';
import { isSeparated } from '../../server/src/theory/separation/separation';
import type { Graph, Targets } from '../oracle';
import { graphOf, toIGraph } from '../support/convert';
import { largeGraph, reverseCoveredEdges } from '../support/large-graphs';
import { Random } from '../support/random';

const FIRST = largeGraph(new Random(1), 'uniform', 1000, 0.3);
const { graph: SECOND, reversed } = reverseCoveredEdges(FIRST);

/** The graph with more edges, which may use the new nodes p, q and r. */
const extended = (graph: Graph, text: string): Graph => ({
  ...graph,
  nodes: [...graph.nodes, 'p', 'q', 'r'],
  edges: [...graph.edges, ...graphOf(text).edges],
});

function verdict(g: Graph, h: Graph, targets: Targets = []) {
  const pair = [toIGraph(g, targets), toIGraph(h, targets)] as const;
  const result = finish(compare(pair));
  if (result.kind === 'different') {
    const { holdsIn, a, b, given } = result.witness;
    expect(pair.map(({ graph }) => isSeparated(graph, [a], [b], given))).toEqual([
      holdsIn === 0,
      holdsIn === 1,
    ]);
  }
  return result.kind;
}

const reversedEnds = new Set(reversed.flatMap(([a, , b]) => [a, b]));
const [x, y, z] = FIRST.nodes.filter((v) => !reversedEnds.has(v));

test('the two graphs differ in several edges', () => {
  expect(reversed.length).toBeGreaterThan(3);
});

describe('with a feedback loop', () => {
  const loop = `${x} -> p -> q -> p; ${y} -> q -> ${z}`;

  test('equivalent changes elsewhere keep the graphs equivalent', () => {
    expect(verdict(extended(FIRST, loop), extended(SECOND, loop))).toBe('equivalent');
  });

  test('a missing edge elsewhere is found', () => {
    const fewer = { ...FIRST, edges: FIRST.edges.slice(1) };
    expect(verdict(extended(FIRST, loop), extended(fewer, loop))).toBe('different');
  });

  test('a missing edge is found among equivalent changes', () => {
    const fewer = { ...SECOND, edges: SECOND.edges.slice(1) };
    expect(verdict(extended(FIRST, loop), extended(fewer, loop))).toBe('different');
  });

  test('a target on a reversed edge is found', () => {
    expect(verdict(extended(FIRST, loop), extended(SECOND, loop), [[reversed.at(-1)![0]]])).toBe('different');
  });
});

describe('with a double intervention on an end of --', () => {
  const [selected, caused] = [`p -- q -> ${x}`, `p -> q -> ${x}`];
  const twice = [
    ['p', y],
    ['p', z],
  ];

  test('Example 1 is found among equivalent changes', () => {
    expect(verdict(extended(FIRST, selected), extended(SECOND, caused), twice)).toBe('different');
  });

  test('equivalent changes elsewhere keep the graphs equivalent', () => {
    expect(verdict(extended(FIRST, selected), extended(SECOND, selected), twice)).toBe('equivalent');
  });

  test('so does a change to another -- edge of the same component', () => {
    const [g, h] = ['--', '->'].map((edge) => `p -- q ${edge} r -> ${x}`);
    expect(verdict(extended(FIRST, g), extended(SECOND, h), twice)).toBe('equivalent');
  });
});
