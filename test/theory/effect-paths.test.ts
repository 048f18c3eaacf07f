import { expect, test } from 'vitest';
import { instruments } from '../../server/src/theory/adjustment/instruments';
import { pathEdges } from '../../server/src/theory/paths/path-edges';
import { effectPaths } from '../../server/src/theory/paths/paths';
import { finish } from '../../server/src/base/search';
import { edgeKey, observed } from '../oracle';
import { instrumentalSets, pathsByKind } from '../oracle/effect-paths';
import { completeDag } from '../support/chordal';
import { fromEngine, namedPath, namesOf, numbersOf, toEngine } from '../support/convert';
import { edgeKeys } from '../support/expectations';
import { ACYCLIC, HIDDEN_ADMGS, HIDDEN_DAGS, randomGraph, SELECTED_ADMGS } from '../support/generators';
import { graphFromEdges } from '../support/large-graphs';
import { forAll } from '../support/property';

const effectOf = (graph, { exposures, outcomes, adjusted }) => ({
  graph: toEngine(graph),
  exposures: numbersOf(graph, exposures),
  outcomes: numbersOf(graph, outcomes),
  adjusted: numbersOf(graph, adjusted),
});

const cases = (family, several) => (random) => {
  const graph = randomGraph(random, family, random.between(5, 7));
  const [x, y, ...rest] = random.shuffle(observed(graph));
  const places = rest.map(() => random.between(several ? 0 : 3, 9));
  const at = (...wanted) => rest.filter((_, i) => wanted.includes(places[i]));
  return { graph, roles: { exposures: [x, ...at(0)], outcomes: [y, ...at(1)], adjusted: at(2, 3) } };
};

const spelled = (paths) => paths.map(({ nodes, edges }) => `${nodes[0]}: ${edges.map(edgeKey)}`).sort();

test.each([HIDDEN_DAGS, HIDDEN_ADMGS, ACYCLIC])('paths and their edges in $name', (family) => {
  const shares = forAll(300, cases(family, true), ({ graph, roles }) => {
    const effect = effectOf(graph, roles);
    const expected = pathsByKind(graph, roles);
    const edges = finish(pathEdges(effect));
    expect(edges.complete).toBe(true);
    for (const kind of ['causal', 'biasing']) {
      const found = [...effectPaths(effect, kind)].filter(Boolean).map((path) => namedPath(graph, path));
      expect(spelled(found)).toEqual(spelled(expected[kind]));
      const used = new Set(expected[kind].flatMap((path) => path.edges.map(edgeKey)));
      expect(edgeKeys(fromEngine(edges[kind], graph.nodes))).toEqual([...used].sort());
    }
    return expected.causal.length > 0 && expected.biasing.length > 0 ? 'both' : undefined;
  });
  expect(shares.both).toBeGreaterThan(0.01);
});

test('a dense region behind one node is no dead end', () => {
  const dense = completeDag(30).edges;
  const roles = { exposures: ['x'], outcomes: ['y'], adjusted: [] };
  const above = graphFromEdges([...dense, ['v29', '->', 'x'], ['v29', '->', 'y']]);
  expect([...effectPaths(effectOf(above, roles), 'biasing')].filter(Boolean)).toHaveLength(1);
  const { biasing, complete } = finish(pathEdges(effectOf(above, roles)));
  expect([biasing.edgeCount, complete]).toEqual([2, true]);

  // Walks turn round at the adjusted node, but no path does.
  const between = graphFromEdges([...dense, ['x', '->', 'v0'], ['v29', '->', 'y']]);
  const effect = effectOf(between, { ...roles, adjusted: ['v29'] });
  expect([...effectPaths(effect, 'biasing')].filter(Boolean)).toEqual([]);
  expect(finish(effectPaths(effect, 'biasing'))).toBeUndefined();
});

test.each([
  ['above both ends', ['v299 -> x', 'v298 -> y'], [], 44_850 + 2],
  ['of mediators', ['x -> v0', 'v299 -> y', 'x <-> y'], [], 1],
  ['behind an adjusted node', ['v299 -> x', 'v298 -> y', 'x <-> y'], ['v298'], 1],
])('a dense region %s does not exhaust the search for biasing edges', (_, links, adjusted, count) => {
  const graph = graphFromEdges([...completeDag(300).edges, ...links.map((link) => link.split(' '))]);
  const { biasing, complete } = finish(
    pathEdges(effectOf(graph, { exposures: ['x'], outcomes: ['y'], adjusted })),
  );
  expect([biasing.edgeCount, complete]).toEqual([count, true]);
});

test.each([HIDDEN_DAGS, HIDDEN_ADMGS, SELECTED_ADMGS])('instruments in $name', (family) => {
  const shares = forAll(300, cases(family, false), ({ graph, roles }) => {
    const result = instruments(effectOf(graph, roles));
    const found = result.kind === 'forbidden' ? [] : [...result.found].filter(Boolean);
    const sets = new Map(observed(graph).map((z) => [z, instrumentalSets(graph, roles, z)]));
    expect([...new Set(found.map(({ instrument }) => graph.nodes[instrument]))]).toEqual(
      observed(graph).filter((z) => sets.get(z).some(({ ancestral }) => ancestral)),
    );
    for (const { instrument, given } of found)
      expect(sets.get(graph.nodes[instrument])).toContainEqual({
        given: namesOf(graph, given),
        ancestral: true,
      });
    // Where any conditional instrument exists, an ancestral one does.
    expect(found.length > 0).toBe([...sets.values()].some(({ length }) => length > 0));
    return found.some(({ given }) => given.length > roles.adjusted.length) ? 'conditional' : undefined;
  });
  expect(shares.conditional).toBeGreaterThan(0);
});

test('a long ancestry that no path can use does not exhaust the search for biasing edges', () => {
  const chain = Array.from({ length: 10_000 }, (_, i) => [`v${i + 1}`, '->', `v${i}`] as const);
  const named = graphFromEdges([...chain, ['v0', '->', 'x'], ['v0', '->', 'y'], ['x', '->', 'y']]);
  const [exposures, outcomes] = ['x', 'y'].map((name) => numbersOf(named, [name]));
  const { biasing, complete } = finish(
    pathEdges({ graph: toEngine(named), exposures, outcomes, adjusted: [] }),
  );
  expect([biasing.edgeCount, complete]).toEqual([2, true]);
});
