import { describe, expect, test } from 'vitest';
import { type ViewName, viewOf } from '../../server/src/analysis/views/views';
import { writeCgraph } from '../../server/src/formats/cgraph';
import { buildModel } from '../../server/src/model/build';
import { defaultFamily } from '../../server/src/model/experiments/families';
import * as oracle from '../oracle';
import { anteriorGraph, moralGraph } from '../oracle/transforms';
import { fromEngine, targetsToText, toText } from '../support/convert';
import { edgeKeys } from '../support/expectations';
import {
  ACYCLIC,
  ARBITRARY,
  HIDDEN_ADMGS,
  HIDDEN_ANCESTRAL,
  HIDDEN_CYCLIC,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';
import { errors } from './support';

/** The view as its exported text reads back. */
function view(text: string, name: ViewName) {
  const model = buildModel(text);
  const result = viewOf(model.graphs[0], name, defaultFamily(model, model.graphs[0]));
  if (result.kind === 'none') return { reason: result.reason, notes: [] };
  const exported = writeCgraph({ ...result.data, experiments: [] });
  const { graph, names } = buildModel(exported).graphs[0].structure;
  return { graph: fromEngine(graph, names), data: result.data, exported, notes: result.notes ?? [] };
}

const edgesOf = (text: string, name: ViewName) => edgeKeys(view(text, name).graph!);

describe.each([HIDDEN_ADMGS, HIDDEN_ANCESTRAL, HIDDEN_CYCLIC, ACYCLIC, ARBITRARY])('$name', (family) => {
  /** A view keeps the separations, under the targets too, unless it refuses or says otherwise for a ribbon. */
  function holds(
    name: ViewName,
    check: (graph: oracle.Graph, result: oracle.Graph, notes: readonly string[]) => void,
  ) {
    const shares = forAll(
      50,
      (random) => {
        const size = random.between(4, 6);
        const graph = randomGraph(random, family, size, random.between(size - 2, size + 2));
        return {
          graph,
          targets: randomTargets(random, [{ ...graph, nodes: oracle.observed(graph) }], random.between(0, 2)),
        };
      },
      ({ graph, targets }) => {
        const { graph: result, notes, reason } = view(toText(graph, 'G') + targetsToText(targets), name);
        if (result === undefined) {
          expect(reason).toMatch(
            oracle.isRibbonless(graph) ? /directed cycle/ : /is a ribbon|directed cycle/,
          );
          return;
        }
        check(graph, result, notes);
        const warned = notes.some((note) => note.includes('may differ'));
        if (warned) expect(oracle.isRibbonless(oracle.iGraph(graph, targets))).toBe(false);
        else expect(oracle.equivalent(graph, result, targets)).toBe(true);
        if (oracle.isRibbonless(graph)) expect(oracle.equivalent(graph, result)).toBe(true);
        return 'given';
      },
    );
    expect(shares.given).toBeGreaterThan(0.04);
  }

  test('maximal', () =>
    holds('maximal', (graph, result, notes) => {
      expect(oracle.isMaximal(result)).toBe(true);
      expect(edgeKeys(result)).toEqual(expect.arrayContaining(edgeKeys(graph)));
      expect(notes.filter((note) => note.includes('is added'))).toHaveLength(
        result.edges.length - graph.edges.length,
      );
      expect(oracle.isAncestral(result)).toBe(oracle.isAncestral(graph));
    }));

  test('projection', () =>
    holds('projection', (graph, result) => {
      expect(edgeKeys(result)).toEqual(edgeKeys(oracle.latentProjection(graph)));
      expect(result.latent).toEqual([]);
    }));

  test('anterior', () =>
    holds('anterior', (graph, result) => expect(edgeKeys(result)).toEqual(edgeKeys(anteriorGraph(graph)))));

  test('canonical', () =>
    holds('canonical', (graph, result) => {
      const count = (kind: string) => graph.edges.filter((edge) => edge[1] === kind).length;
      expect(oracle.isDag(result)).toBe(true);
      expect(result.latent).toHaveLength(graph.latent.length + count('<->'));
      expect(result.selection).toHaveLength(graph.selection.length + count('--'));
    }));

  test('moral and skeleton', () => {
    forAll(
      50,
      (random) => randomGraph(random, family),
      (graph) => {
        expect(edgesOf(toText(graph, 'G'), 'moral')).toEqual(edgeKeys(moralGraph(graph)));
        const edges = oracle.distinctEdges(graph.edges.map(([a, , b]) => [a, '--', b]));
        expect(edgesOf(toText(graph, 'G'), 'skeleton')).toEqual(edgeKeys({ ...graph, edges }));
      },
    );
  });
});

test('Figure 7: the maximal extension names its inducing path', () => {
  const { graph, notes } = view('1 <-> 2 <-> 3 <-> 4; 2 -> 4; 3 -> 1', 'maximal');
  expect(oracle.isMag(graph!)).toBe(true);
  expect(notes).toEqual(['1 <-> 4 is added for the inducing path 1 <-> 2 <-> 3 <-> 4.']);
});

test('a graph that is not ancestral gets the edge that its MAG has', () => {
  expect(edgesOf('Z -> X -> Y; X <-> Y', 'maximal')).toEqual(['X -> Y', 'X <-> Y', 'Z -> X', 'Z -> Y']);
});

test('the projection of a ribbon is refused only where it could change the separations', () => {
  expect(view('lmg G { {x, y} -> u -> {a, b}; a -- b; latent u }', 'projection').reason).toContain(
    'x -> u <- y is a ribbon',
  );
  expect(edgesOf('lmg G { {x, y} -> a -- b -> u -> c; latent u }', 'projection')).toContain('b -> c');
});

test('a selection node is no stand-in for -- under a double intervention', () => {
  expect(view('a -- b; intervene <a>, <a>', 'canonical').notes).toEqual([
    "Its separations under these targets may differ from the graph's, as <a> -> a <- <a>@2 is a ribbon.",
  ]);
});

test('invented names are new in any letter case', () => {
  const { graph, exported } = view('U1 <-> u2; S1 -- __proto__', 'canonical');
  expect(graph).toMatchObject({ latent: ['U3'], selection: ['S2'] });
  expect(errors(exported!)).toEqual([]);
});

test.each(['mag', 'maximal', 'projection', 'anterior', 'canonical', 'moral', 'skeleton'] as const)(
  '%s keeps roles and attributes',
  (name) => {
    const { data } = view(
      'exposure a; a [pos = "1,2"]; a -> b [label = "dose"]; a <-> c; b <-> a [note = "x"]',
      name,
    );
    expect(data!.nodes[0]).toEqual({ name: 'a', roles: ['exposure'], attributes: { pos: '1,2' } });
    expect(data!.edges.filter(({ attributes }) => attributes?.label === 'dose')).toMatchObject([
      { from: 'a', to: 'b' },
    ]);
  },
);

test('an edge that loses its arrowhead keeps its label', () => {
  expect(view('a -> b [label = "x"]; b -- c', 'anterior').exported).toContain('a -- b [label = "x"]');
});

test.each(['cpdag C { a -- b -> c <- d }', 'pag P { a o-o b o-> c <-o d }'])('the skeleton of %s', (text) => {
  expect(edgesOf(text, 'skeleton')).toEqual(['a -- b', 'b -- c', 'c -- d']);
  expect(view(text, 'skeleton').data!.kind).toBe('graph');
});
