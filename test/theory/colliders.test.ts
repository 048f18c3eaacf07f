import { expect, test } from 'vitest';
import { ColliderOrders } from '../../server/src/theory/colliders/orders';
import { type Collider, Colliders, type ColliderSearch } from '../../server/src/theory/colliders/colliders';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { magOf } from '../../server/src/theory/projection/mag';
import { finish } from '../../server/src/base/search';
import * as oracle from '../oracle';
import {
  collidersWithOrder,
  discriminatingPaths,
  magByDefinition,
  tripleKey,
  triplesOn,
} from '../oracle/colliders';
import { fromEngine, graphOf, namesOf, numbersOf, toEngine, toIGraph } from '../support/convert';
import {
  ADMGS,
  ANCESTRAL,
  HIDDEN_ADMGS,
  HIDDEN_ANCESTRAL,
  nearbyGraph,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

const listed = (search: ColliderSearch): Collider[] =>
  [...search].filter((collider) => collider !== undefined);
const collidersOf = (graph: oracle.Graph, targets: oracle.Targets = []) =>
  new Colliders(toIGraph(graph, targets), 1e6);
const keyOf = (graph: oracle.Graph, { path }: Collider) => tripleKey(namesOf(graph, path.nodes).slice(-3));

/** A MAG with a long path of `<->` and many short arrows along it, which is where high orders arise. */
function tangledMag(random: Random): oracle.Graph {
  const nodes = Array.from({ length: random.between(6, 11) }, (_, i) => `v${i}`);
  let graph: oracle.Graph = {
    nodes,
    edges: nodes.slice(1).map((v, i) => [nodes[i], '<->', v]),
    latent: [],
    selection: [],
  };
  for (let tries = random.between(1, 3) * nodes.length; tries > 0; tries--) {
    const from = random.between(0, nodes.length - 1);
    const [a, b] = [nodes[from], nodes[from + random.pick([2, 2, 2, 2, 3, 4, -2, -3])]];
    if (b === undefined || oracle.adjacent(graph, a, b)) continue;
    graph = { ...graph, edges: [...graph.edges, [a, random.chance(0.9) ? '->' : '<->', b]] };
    if (!oracle.isAncestral(graph)) graph = { ...graph, edges: graph.edges.slice(0, -1) };
  }
  return fromEngine(magOf(toEngine(graph)), nodes);
}

test('orders and discriminating paths follow their definition', () => {
  const shares = forAll(300, tangledMag, (mag) => {
    const orders = collidersWithOrder(mag);
    const found = listed(collidersOf(mag).all());
    expect(found.map((collider) => [keyOf(mag, collider), collider.order]).sort()).toEqual(
      [...orders].sort(),
    );
    const paths = discriminatingPaths(mag);
    for (const { order, path } of found.filter(({ order }) => order > 0)) {
      const nodes = namesOf(mag, path.nodes);
      expect(paths).toContainEqual(nodes);
      for (const triple of triplesOn(nodes.slice(0, -1)))
        expect(orders.get(tripleKey(triple))).toBeLessThan(order);
      // Asked first, it cannot lean on what the listing has settled.
      const [a, b, c] = path.nodes.slice(-3);
      expect(collidersOf(mag).at([c, b, a])).toMatchObject({ order });
    }
    return `order ${Math.min(3, Math.max(0, ...orders.values()))}`;
  });
  for (const order of [0, 1, 2, 3]) expect(shares[`order ${order}`]).toBeGreaterThan(0);
});

test('a walk that meets a node twice gives no order', () => {
  const text = 'w -> u <-> b <-> c; w -> b; u <-> x <-> y <-> z <-> u; u -> c; x -> c; y -> c; z -> c';
  const orderIn = (mag: oracle.Graph) => {
    expect(oracle.isMag(mag)).toBe(true);
    const [u, b, c] = numbersOf(mag, ['u', 'b', 'c']);
    const found = collidersOf(mag).at([u, b, c]) as Collider | undefined;
    expect(found?.order).toBe(collidersWithOrder(mag).get('c b u'));
    return found && namesOf(mag, found.path.nodes).join(' ');
  };
  expect(orderIn(graphOf(text))).toBeUndefined();
  const longWay = 'p -> q <-> r <-> s <-> t <-> y; q -> c; r -> c; s -> c; t -> c';
  expect(orderIn(graphOf(`${text}; ${longWay}`))).toMatch(/^p q r s t y [xz] u b c$/);
});

test('an order that costs more than the budget is unknown', () => {
  const mag = toEngine(graphOf('a -> b <-> c <-> d <-> e; b -> e; c -> e'));
  expect(new ColliderOrders(mag, 1).of([2, 3, 4])).toBe('unknown');
  expect(new ColliderOrders(mag, 100).of([2, 3, 4])).toEqual({ order: 1, nodes: [0, 1, 2, 3, 4] });
});

test.each([ADMGS, ANCESTRAL, HIDDEN_ADMGS, HIDDEN_ANCESTRAL])(
  'I-colliders follow their definition in $name',
  (family) => {
    const shares = forAll(
      100,
      (random) => {
        const graph = randomGraph(random, family, random.between(4, 6));
        return { graph, targets: randomTargets(random, [graph], random.between(1, 2)) };
      },
      ({ graph, targets }) => {
        const iGraph = oracle.iGraph(graph, targets);
        const ribbonless = oracle.isRibbonless(iGraph);
        if (!ribbonless && targets.flat().some((v) => graph.latent.includes(v))) return;
        const mag = magByDefinition(graph);
        const before = collidersWithOrder(mag);
        const after = collidersWithOrder(ribbonless ? magByDefinition(iGraph) : oracle.iGraph(mag, targets));
        const expected = [...after].map(([key, order]) => [key, order, !before.has(key)]).sort();
        const rows = (search: ColliderSearch) =>
          listed(search)
            .map((each) => [keyOf(iGraph, each), each.order, each.interventional])
            .sort();
        expect(rows(collidersOf(graph, targets).all())).toEqual(expected);
        expect(rows(collidersOf(graph, targets).interventional())).toEqual(expected.filter((row) => row[2]));
        return after.size > before.size ? 'more' : 'same';
      },
    );
    expect(shares.more).toBeGreaterThan(0.1);
  },
);

test('Theorem 2 agrees with the verdict wherever it applies', () => {
  const signature = (graph: oracle.Graph, targets: oracle.Targets) => {
    const mag = fromEngine(magOf(toEngine(graph)), graph.nodes);
    const iGraph = oracle.iGraph(mag, targets);
    const colliders = listed(collidersOf(graph, targets).all());
    return JSON.stringify([
      oracle.pairs(mag.nodes).filter(([a, b]) => oracle.adjacent(mag, a, b)),
      colliders.map((collider) => [keyOf(iGraph, collider), collider.interventional]).sort(),
    ]);
  };
  const shares = forAll(
    600,
    (random) => {
      const g = random.chance(0.3) ? tangledMag(random) : randomGraph(random, ANCESTRAL);
      return { graphs: [g, nearbyGraph(random, ANCESTRAL, g)], targets: randomTargets(random, [g]) };
    },
    ({ graphs: [g, h], targets }) => {
      if (![g, h].every((graph) => oracle.isRibbonless(oracle.iGraph(graph, targets)))) return;
      const { kind } = finish(compare([toIGraph(g, targets), toIGraph(h, targets)]));
      expect(kind).toBe(signature(g, targets) === signature(h, targets) ? 'equivalent' : 'different');
      return kind;
    },
  );
  expect(Math.min(shares.equivalent, shares.different)).toBeGreaterThan(0.07);
});
