import { expect, test } from 'vitest';
import { moveNode, positionsOf } from '../../server/src/render/place/arrange';
import { layOut, layOutTogether } from '../../server/src/render/place/layout';
import { crowdedMarks, faultsOf, holds, trace } from './faults';
import { picture, randomPicture, withExperiments } from './pictures';

const MIXED = ['->', '->', '->', '<->', '--'];
const placeOf = ({ nodes }, name) => {
  const { x, y } = nodes.find(({ data }) => data.name === name).outline;
  return { x, y };
};
const geometry = (layouts) => JSON.stringify(layouts, (key, value) => (key === 'data' ? undefined : value));
const nodesOf = (layouts) => geometry(layouts.map(({ nodes }) => nodes));

function rewritten(graphs, layouts) {
  const positions = new Map(
    positionsOf(layouts).map(({ name, x, y }) => [name, { attributes: { pos: `${x},${y}` } }]),
  );
  return layOutTogether(
    graphs.map((graph) => ({
      ...graph,
      nodes: graph.nodes.map((n) => ({ ...n, ...positions.get(n.name) })),
    })),
  );
}

test.each([
  ['layered', { kinds: MIXED }],
  ['undirected', { kinds: ['--'] }],
  ['partly placed', { kinds: MIXED, pinned: 0.6 }],
])(
  'writing the positions of a %s graph gives the same picture, and after a drag the same places',
  async (_, options) => {
    for (let seed = 1; seed <= 9; seed++) {
      const graphs = [withExperiments(randomPicture(seed, 2 + seed, 2 * seed, options))];
      if (seed % 3 === 0) graphs.push(randomPicture(seed + 50, seed, seed, { kinds: MIXED }));
      const layouts = await layOutTogether(graphs);
      expect(geometry(await rewritten(graphs, layouts)), `seed ${seed}`).toBe(geometry(layouts));
      const [dragged, other] = graphs[0].nodes;
      for (const to of [{ x: -300.4, y: 77.7 }, placeOf(layouts[0], other.name)]) {
        const moved = moveNode(layouts, dragged.name, to);
        expect(moved.flatMap(faultsOf), `seed ${seed}`).toEqual([]);
        expect(nodesOf(await rewritten(graphs, moved)), `seed ${seed}`).toBe(nodesOf(moved));
      }
    }
  },
);

test('a drag moves one variable, and its experiment follows', async () => {
  const before = await layOut(picture('a -> b; b -> c; <a>'));
  const [after] = moveNode([before], 'a', { x: 600, y: 20 });
  expect(placeOf(after, 'a')).toEqual({ x: 600, y: 20 });
  for (const name of 'bc') expect(placeOf(after, name)).toEqual(placeOf(before, name));
  expect(Math.abs(placeOf(after, '<a>').x - 600)).toBeLessThan(100);
  expect(after.edges[1].route).toBe(before.edges[1].route);
  expect(positionsOf([after]).map(({ name }) => name)).toEqual(['a', 'b', 'c']);
});

test('a new node moves none that has a position', async () => {
  const before = await layOut(picture('a -> b; b -> c'));
  const [after] = await rewritten([picture('a -> b; b -> c; b -> d')], [before]);
  for (const name of 'abc') expect(placeOf(after, name)).toEqual(placeOf(before, name));
  expect(faultsOf(after)).toEqual([]);
});

test('two graphs share their positions and bounds, and keep their own nodes and edges', async () => {
  const long = { b: { attributes: { label: 'a much longer label' } } };
  const graphs = [picture('a -> b; b -> c; a -> left'), picture('b -> a; b <-> c; a -> right', long)];
  const [first, second] = await layOutTogether(graphs);
  for (const name of 'abc') expect(placeOf(second, name)).toEqual(placeOf(first, name));
  expect(placeOf(first, 'left')).not.toEqual(placeOf(second, 'right'));
  expect(second.bounds).toEqual(first.bounds);
  [first, second].forEach((layout, i) => {
    expect(layout.nodes.map(({ data }) => data)).toEqual(graphs[i].nodes);
    expect(layout.edges.map(({ data }) => data)).toEqual(graphs[i].edges);
    expect(faultsOf(layout)).toEqual([]);
  });
});

test.each([
  ['sparse', 1.5, { kinds: MIXED, reach: 8 }],
  ['dense', 4, { kinds: [...MIXED, 'o->', 'o-o'] }],
  ['placed', 2.5, { kinds: MIXED, pinned: 1 }],
])('no arrowhead touches another in %s graphs', async (_, density, options) => {
  for (let seed = 1; seed <= 20; seed++) {
    const layout = await layOut(withExperiments(randomPicture(seed, 4 + seed, 6 + density * seed, options)));
    expect(crowdedMarks(layout), `seed ${seed}`).toBe(0);
  }
});

test.each([
  ['25 causes', 25, (i) => `c${i} -> effect`],
  ['8 bows', 8, (i) => `c${i} -> effect; c${i} <-> effect`],
  ['10 experiments', 10, (i) => `c${i} -> effect; <effect,c${i}>`],
])('a node has room for the arrowheads of %s', async (_, length, edges) => {
  const layout = await layOut(picture(Array.from({ length }, (_, i) => edges(i)).join(';')));
  expect(faultsOf(layout)).toEqual([]);
  expect(crowdedMarks(layout)).toBe(0);
});

test('no edge runs under the label of another', async () => {
  const { edges } = await layOut(
    picture('a -> b 0.32; a -> c strong effect; b -> c -1.2; a -> d x; b -> d dose response; c -> d 0.5'),
  );
  for (const edge of edges) {
    const others = edges.filter((other) => other !== edge).flatMap(({ curve }) => curve.flatMap(trace));
    expect(
      others.filter((point) => holds(edge.label, point)),
      edge.label.lines[0],
    ).toEqual([]);
  }
});

test('seven arrowheads from one side of a node keep apart', async () => {
  const causes = Array.from({ length: 7 }, (_, i) => `c${i}`);
  const details = Object.fromEntries(causes.map((name, i) => [name, { attributes: { pos: `${70 * i},0` } }]));
  details.effect = { attributes: { pos: '210,500' } };
  expect(crowdedMarks(await layOut(picture(causes.map((c) => `${c} -> effect`).join(';'), details)))).toBe(0);
});

test('an edge that swerves round nodes never doubles back', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    for (const { route } of (await layOut(randomPicture(seed, 30, 45))).edges) {
      for (const [a, b, c, d] of route.length > 1 ? route : []) {
        const [u, v] = [Math.atan2(b.y - a.y, b.x - a.x), Math.atan2(d.y - c.y, d.x - c.x)];
        expect(Math.cos(u - v), `seed ${seed}`).toBeGreaterThan(-0.9);
      }
    }
  }
});
