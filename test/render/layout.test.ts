import { describe, expect, test } from 'vitest';
import { layOut } from '../../server/src/render/place/layout';
import { faultsOf } from './faults';
import { picture, randomPicture } from './pictures';

const at = (pos) => ({ attributes: { pos } });
const centres = ({ nodes }) => Object.fromEntries(nodes.map(({ data, outline }) => [data.name, outline]));
const MIXED = ['->', '->', '->', '<->', '--', 'o->'];

describe('nothing overlaps or is cut', () => {
  test.each([
    ['layered', { kinds: MIXED }],
    ['undirected', { kinds: ['--', '<->', 'o-o'] }],
    ['with positions', { kinds: MIXED, pinned: 1 }],
    ['with some positions', { kinds: MIXED, pinned: 0.5 }],
  ])('in random graphs: %s', async (_, options) => {
    for (let seed = 1; seed <= 30; seed += options.pinned ? 3 : 1) {
      const layout = await layOut(randomPicture(seed, 2 + seed, 4 + 2 * seed, options));
      expect(faultsOf(layout), `seed ${seed}`).toEqual([]);
    }
  });

  test.each([
    ['no nodes', picture('')],
    ['every parallel edge', picture('a -> b; b -> a; a <-> b; a -- b')],
    ['labelled edges', picture('a -> b a long label; a <-> b another; a -> c third; c -> b fourth')],
    ['experiments', picture('1 -- 2; 2 -> 3; 3 -> 4; 3 -> 5; <1,4>; <1,5>; <1,5>@2')],
    ['one position for all', picture('a -> b; b -> c; a -> c', { a: at('1,1'), b: at('1,1'), c: at('1,1') })],
    [
      'positions in a row',
      picture('a -> b; b -> c; a -> c; <b>', { a: at('0,0'), b: at('1,0'), c: at('2,0') }),
    ],
    ['extreme positions', picture('a -> b; b -> c', { a: at('0,0'), b: at('1e-300,0'), c: at('1e300,0') })],
    ['unreadable positions', picture('a -> b; b -> c', { a: at('left'), b: at('1,'), c: at('NaN,1') })],
    ['a large undirected network', randomPicture(1, 210, 230, { kinds: ['--'] })],
  ])('with %s', async (_, graph) => {
    expect(faultsOf(await layOut(graph))).toEqual([]);
  });
});

test('causes stand above their effects, whatever edges without direction join them', async () => {
  const { a, b, c } = centres(await layOut(picture('c -- a; c <-> b; a -> b; b -> c')));
  expect(a.y).toBeLessThan(b.y);
  expect(b.y).toBeLessThan(c.y);
});

test('experiments do not turn an undirected edge over', async () => {
  const nodes = centres(await layOut(picture('1 -- 2; 2 -> 3; 3 -> 4; 3 -> 5; <1,4>; <1,5>')));
  expect(nodes[1].y).toBeLessThan(nodes[2].y);
});

test.each([0.001, 1, 5000])('positions keep their proportions, y downwards, in units of %d', async (unit) => {
  const details = { a: at('0,0'), b: at(`${2 * unit}, 0`), c: at(`0,${-unit}`) };
  const { a, b, c } = centres(await layOut(picture('a -> b; a -> c; b -> free', details)));
  expect(b.y).toBeCloseTo(a.y);
  expect(c.x).toBeCloseTo(a.x);
  expect(b.x - a.x).toBeCloseTo(2 * (a.y - c.y));
  expect(a.y - c.y).toBeGreaterThan(60);
  expect(a.y - c.y).toBeLessThan(200);
});

test.each([
  ['->', { b: 'arrow' }],
  ['<->', { a: 'arrow', b: 'arrow' }],
  ['--', {}],
  ['o->', { a: 'circle', b: 'arrow' }],
  ['o-o', { a: 'circle', b: 'circle' }],
  ['o--', { a: 'circle' }],
])('a %s b has its marks at the right ends', async (kind, expected) => {
  const layout = await layOut(picture(`b; a ${kind} b`));
  const { a, b } = centres(layout);
  const far = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
  const marks = layout.edges[0].marks.map(({ kind, tip }) => [far(tip, a) < far(tip, b) ? 'a' : 'b', kind]);
  expect(Object.fromEntries(marks)).toEqual(expected);
});

test('a wide character gets a full em', async () => {
  const { nodes } = await layOut(picture('血压测量血压测量'));
  expect(nodes[0].outline.width).toBeGreaterThan(8 * nodes[0].label.fontSize);
});

test('a 1,000-node network is drawn whole', async () => {
  const graph = randomPicture(1, 1000, 1500);
  const { nodes, edges, bounds } = await layOut(graph);
  expect([nodes.length, edges.length]).toEqual([1000, graph.edges.length]);
  expect(Number.isFinite(bounds.width * bounds.height)).toBe(true);
});

test('a graph past the limit is refused, with the limit', async () => {
  await expect(layOut(randomPicture(1, 2001, 0))).rejects.toThrow(/2,001 nodes.*limit is 2,000 nodes/);
  await expect(layOut(randomPicture(1, 500, 9000))).rejects.toThrow(/limit is .* 5,000 edges/);
});

test("an ω node's label is out of the way of its own edges", async () => {
  const graph = picture('a -> b; <a,b>', { a: at('0,0'), b: at('0,2'), '<a,b>': at('-1,1') });
  const { outline, label } = (await layOut(graph)).nodes[2];
  expect(label.x).toBeLessThan(outline.x);
  expect(label.y).toBe(outline.y);
});

test.each(['a', 'prenatal_care'])('the edge from an ω node to %s alone is straight', async (name) => {
  const { edges } = await layOut(picture(`cause -> ${name}; ${name} -> effect; <${name}>`));
  const points = edges[2].curve.flat();
  const way = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);
  const [start, end] = [points[0], points.at(-1)];
  for (const point of points) expect(way(start, point) + way(point, end)).toBeCloseTo(way(start, end));
});

test('a bidirected edge takes the side where its arrowheads are clear of others', async () => {
  const graph = picture('1 -> 2; 2 -> 3; 3 -> 4; 3 -> 5; 3 <-> 4; U -> 2; U -> 3; <1,4>; <1,5>');
  const bases = (await layOut(graph)).edges.flatMap(({ marks }) => marks.map(({ base }) => base));
  const gaps = bases.flatMap((p, i) => bases.slice(0, i).map((q) => Math.hypot(p.x - q.x, p.y - q.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(8);
});
