import { describe, expect, test } from 'vitest';
import { doubleInterventions } from '../../server/src/theory/intervention/i-graph';
import {
  findClassViolation,
  type GraphClass,
  type ClassViolation,
} from '../../server/src/theory/kinds/graph-class';
import { ribbons } from '../../server/src/theory/kinds/ribbon';
import { finish } from '../../server/src/base/search';
import * as oracle from '../oracle';
import { graphOf, namedPath, namesOf, numbersOf, toEngine } from '../support/convert';
import { expectPathIn } from '../support/expectations';
import { ARBITRARY, FAMILIES, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';

function expectObstacle(graph: oracle.Graph, { kind, path }: ClassViolation) {
  const isParallel = kind === 'arrowhead-at-undirected' && path.nodes[0] === path.nodes[2];
  expectPathIn(graph, path, kind.endsWith('cycle') || isParallel ? 'closed' : 'open-ended');
  const { nodes, edges } = namedPath(graph, path);
  const kinds = edges.map((edge) => edge[1]).join(' ');
  const [first, last] = [nodes[0], nodes.at(-1)!];
  if (kind === 'undirected-edge') expect(kinds).toBe('--');
  if (kind === 'bidirected-edge') expect(kinds).toBe('<->');
  if (kind === 'directed-cycle') expect(kinds).toMatch(/^->( ->)+$/);
  if (kind === 'almost-directed-cycle') expect(kinds).toMatch(/^(-> )+<->$/);
  if (kind === 'arrowhead-at-undirected')
    expect([oracle.hasArrowheadAt(edges[0], nodes[1]), edges[1][1]]).toEqual([true, '--']);
  if (kind === 'ribbon')
    expect(oracle.ribbons(graph).flatMap((r) => [r, r.toReversed()])).toContainEqual(nodes);
  if (kind === 'inducing-path') {
    expect(oracle.adjacent(graph, first, last)).toBe(false);
    expect(oracle.separable(oracle.allObserved(graph), first, last)).toBe(false);
  }
}

describe('findClassViolation', () => {
  test.each(FAMILIES)('agrees with the definitions on $name', (family) => {
    forAll(
      200,
      (random) => randomGraph(random, family),
      (graph) => {
        for (const [graphClass, definition] of Object.entries(oracle.CLASSES)) {
          const found = finish(findClassViolation(toEngine(graph), graphClass as GraphClass));
          expect(found === undefined, graphClass).toBe(definition(graph));
          expect(found?.kind).not.toBe('undecided');
          if (found && found.kind !== 'undecided') expectObstacle(graph, found);
        }
      },
    );
  });

  test('finds the inducing path of the smallest ancestral graph that is not maximal', () => {
    const graph = graphOf('a <-> b <-> c <-> d; b -> d; c -> a');
    expect(finish(findClassViolation(toEngine(graph), 'ancestral'))).toBeUndefined();
    expect(finish(findClassViolation(toEngine(graph), 'mag'))).toMatchObject({
      kind: 'inducing-path',
      path: { nodes: [0, 1, 2, 3] },
    });
  });
});

test('ribbons lists every ribbon', () => {
  const key = ([i, j, k]: string[]) => `${j}: ${[i, k].sort()}`;
  forAll(
    300,
    (random) => randomGraph(random, ARBITRARY),
    (graph) => {
      const found = [...ribbons(toEngine(graph))].map(({ nodes }) => key(namesOf(graph, nodes)));
      expect(found.sort()).toEqual(oracle.ribbons(graph).map(key).sort());
    },
  );
});

test('doubleInterventions lists each later hit on a selection-adjacent node', () => {
  const shares = forAll(
    400,
    (random) => {
      const graph = randomGraph(random, ARBITRARY);
      return { graph, targets: randomTargets(random, [graph]) };
    },
    ({ graph, targets }) => {
      const expected = targets.flatMap((target, later) =>
        target
          .filter((v) => oracle.selectionAdjacent(graph).includes(v))
          .map((v) => ({
            node: graph.nodes.indexOf(v),
            first: targets.findIndex((t) => t.includes(v)),
            later,
          }))
          .filter(({ first }) => first < later),
      );
      expect(
        doubleInterventions(
          toEngine(graph),
          targets.map((t) => numbersOf(graph, t)),
        ),
      ).toEqual(expected);
      return expected.length > 0 ? 'double' : 'single';
    },
  );
  expect(shares.double).toBeGreaterThan(0.04);
});
