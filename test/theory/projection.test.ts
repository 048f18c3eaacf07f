import { describe, expect, test } from 'vitest';
import { findProjection } from '../../server/src/theory/projection/latent-projection';
import { magOf } from '../../server/src/theory/projection/mag';
import { finish } from '../../server/src/base/search';
import * as oracle from '../oracle';
import { fromEngine, toEngine } from '../support/convert';
import { edgeKeys } from '../support/expectations';
import {
  ADMGS,
  ARBITRARY,
  FAMILIES,
  type Family,
  HIDDEN_ADMGS,
  HIDDEN_ANCESTRAL,
  HIDDEN_DAGS,
  randomGraph,
} from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

function ribbonless(random: Random, family: Family): oracle.Graph {
  for (;;) {
    const graph = randomGraph(random, family);
    if (oracle.isRibbonless(graph)) return graph;
  }
}

const magFromEngine = (graph: oracle.Graph) => fromEngine(magOf(toEngine(graph)), graph.nodes);

test.each([HIDDEN_DAGS, HIDDEN_ADMGS, HIDDEN_ANCESTRAL, ARBITRARY])(
  'the latent projection follows its definition on ribbonless $name',
  (family) => {
    forAll(
      300,
      (random) => ribbonless(random, family),
      (graph) => {
        const projected = fromEngine(finish(findProjection(toEngine(graph))), graph.nodes);
        expect(edgeKeys(projected)).toEqual(edgeKeys(oracle.latentProjection(graph)));
      },
    );
  },
);

describe('magOf', () => {
  test.each(FAMILIES)('gives a MAG with the same model, for ribbonless $name', (family) => {
    forAll(
      150,
      (random) => ribbonless(random, family),
      (graph) => {
        const mag = magFromEngine(graph);
        expect(oracle.observed(graph)).toEqual(
          expect.arrayContaining(mag.edges.flatMap(([a, , b]) => [a, b])),
        );
        expect(oracle.isMag(mag)).toBe(true);
        expect(oracle.model(mag)).toEqual(oracle.model(graph));
      },
    );
  });

  // Its searches are pruned in ways that only show in graphs too large for all their conditioning sets.
  test.each([ADMGS, HIDDEN_ADMGS])('has an edge for each inducing path, in larger $name', (family) => {
    forAll(
      100,
      (random) => randomGraph(random, family, random.between(9, 12), random.between(12, 18)),
      (graph) => {
        const above = (nodes: string[]) => oracle.ancestors(graph, [...nodes, ...graph.selection]);
        const edges = oracle.pairs(oracle.observed(graph)).flatMap(([a, b]) => {
          const given = oracle.observed(graph).filter((v) => v !== a && v !== b && above([a, b]).has(v));
          if (oracle.separated(graph, [a], [b], given)) return [];
          return [oracle.edgeWithMarks(a, !above([b]).has(a), b, !above([a]).has(b))];
        });
        expect(edgeKeys(magFromEngine(graph))).toEqual(edgeKeys({ ...graph, edges }));
      },
    );
  });
});
