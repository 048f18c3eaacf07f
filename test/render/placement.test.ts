import { describe, expect, test } from 'vitest';
import { matchesOf } from '../../client/webview/controls/matches';
import { arrangementOf } from '../../client/webview/framing';
import { canOverlay, overlay, partIn } from '../../client/webview/overlaid';
import { shadeDistricts } from '../../server/src/render/draw/districts';
import { boundsOf } from '../../server/src/render/geometry';
import { moveNode } from '../../server/src/render/place/arrange';
import { layOut, layOutTogether } from '../../server/src/render/place/layout';
import { faultsOf } from './faults';
import { picture, randomPicture } from './pictures';

const at = (pos) => ({ attributes: { pos } });
const centres = ({ nodes }) => Object.fromEntries(nodes.map(({ data, outline }) => [data.name, outline]));

describe('a graph of 40 nodes fits a panel of 509 × 540 at 9 px', () => {
  const chain = picture(Array.from({ length: 39 }, (_, i) => `step${i} -> step${i + 1}`).join(';'));
  const star = picture(Array.from({ length: 39 }, (_, i) => `hub -> leaf${i}`).join(';'));
  test.each([
    ['a chain', chain],
    ['a star', star],
    ['no edges', randomPicture(1, 40, 0)],
    ...[1, 2, 3].flatMap((seed) => [
      ['directed', randomPicture(seed, 40, 60)],
      ['undirected', randomPicture(seed, 40, 60, { kinds: ['--'] })],
    ]),
  ])('%s', async (_, graph) => {
    const layout = await layOut(graph);
    const places = centres(layout);
    const { width, height } = boundsOf(Object.values(places));
    expect(14 * Math.min(509 / width, 540 / height)).toBeGreaterThanOrEqual(9);
    expect(faultsOf(layout)).toEqual([]);
    const upwards = graph.edges.filter(
      ({ from, kind, to }) => kind === '->' && places[from].y >= places[to].y,
    );
    expect(upwards).toEqual([]);
  });
});

test('from left to right, causes and experiments stand to the left, also after a drag', async () => {
  const layout = await layOut({ ...picture('a -> b; b -> c; <a>'), direction: 'right' });
  for (const each of [layout, moveNode([layout], 'c', { x: 600, y: 0 })[0]]) {
    const { a, b, c, '<a>': omega } = centres(each);
    expect([omega.x < a.x, a.x < b.x, b.x < c.x, omega.y === a.y]).toEqual([true, true, true, true]);
    expect(faultsOf(each)).toEqual([]);
  }
});

test.each([
  ['down', 'y'],
  ['right', 'x'],
])('going %s, tiers share a rank and ascend, whatever the edges say', async (direction, axis) => {
  for (let seed = 1; seed <= 12; seed++) {
    const graph = randomPicture(seed, 12, 18, { kinds: seed % 3 ? ['->', '->', '<->'] : ['--'] });
    const tiers = graph.nodes.map((_, i) => [10, 2, undefined, -1][(i * seed + (i >> 2)) % 4]);
    const nodes = graph.nodes.map((node, i) => ({ ...node, attributes: { tier: tiers[i]?.toString() } }));
    const layout = await layOut({ ...graph, nodes, direction });
    const ranks = layout.nodes.map(({ outline }) => outline[axis]);
    const tiered = [...tiers.keys()].filter((i) => tiers[i] !== undefined);
    for (const i of tiered)
      for (const j of tiered) expect(Math.sign(ranks[i] - ranks[j])).toBe(Math.sign(tiers[i] - tiers[j]));
    expect(faultsOf(layout)).toEqual([]);
  }
});

test.each([
  ['one', { a: [310, -40] }],
  ['two far apart', { a: [0, 0], b: [1500, 900] }],
  ['all but one', { a: [10, 20], b: [60, 20], c: [200, 300] }],
])('given positions stay where they are: %s', async (_, given) => {
  const details = Object.fromEntries(Object.entries(given).map(([name, xy]) => [name, at(xy.join())]));
  const places = centres(await layOut(picture('a -> b; b -> c; c -> d', details)));
  for (const [name, xy] of Object.entries(given)) expect([places[name].x, places[name].y]).toEqual(xy);
});

test('districts that cross never share a colour, however many there are', async () => {
  const pairs = Array.from({ length: 12 }, (_, i) => [`a${i}`, `b${i}`]);
  const details = pairs.flatMap(([a, b], i) => {
    const [x, y] = [Math.cos, Math.sin].map((f) => Math.round(400 * f((Math.PI * i) / pairs.length)));
    return [
      [a, at(`${x},${y}`)],
      [b, at(`${-x},${-y}`)],
    ];
  });
  const layout = await layOut(picture(pairs.flat().join(';'), Object.fromEntries(details)));
  const colours = shadeDistricts(layout, pairs).map(({ colour }) => colour);
  expect(new Set(colours).size).toBe(pairs.length);
  for (const colour of colours) expect(colour).toMatch(/^#[0-9a-f]{6}$/);
});

describe('a pair', () => {
  const panelsOf = async (...pictures) => (await layOutTogether(pictures)).map((layout) => ({ layout }));

  test.each([
    [200, 400, 'beside'],
    [600, 200, 'stacked'],
    [600, 600, 'overlaid'],
  ])('of %d × %d is %s', (width, height, expected) => {
    expect(arrangementOf({ x: 0, y: 0, width, height }, { width: 509, height: 500 })).toBe(expected);
  });

  test('in one picture has each edge once, and knows whose it is', async () => {
    const panels = await panelsOf(picture('a -> b; b <-> c'), picture('c <-> b; b -> a'));
    const { layout, pair } = overlay(panels);
    const edges = layout.edges.map(({ data }) => `${data.from} ${data.kind} ${data.to}`);
    expect(edges).toEqual(['a -> b', 'b <-> c', 'b -> a']);
    expect(pair.owners).toEqual([0, undefined, 1]);
    expect(faultsOf(layout)).toEqual([]);
    const sources = panels.map((panel) => partIn(panel.layout, layout, { kind: 'edge', index: 2 }));
    expect(sources).toEqual([undefined, { kind: 'edge', index: 1 }]);
  });

  test('is not overlaid where that would hide a difference', async () => {
    const plain = picture('a -> b');
    expect(canOverlay(await panelsOf(plain, picture('b -> a')))).toBe(true);
    expect(canOverlay(await panelsOf(plain, picture('a -> b', { a: { roles: ['latent'] } })))).toBe(false);
  });
});

test.each([
  ['il6', ['IL-6', 'x1', 'IL-6R']],
  ['IL-6R', ['IL-6R']],
  ['cafe', ['Café intake']],
  ['smkng', ['smoking']],
  ['<', ['<1,4>']],
  ['zzz', []],
  [' ', []],
])('a search for %j finds %j', (query, expected) => {
  const names = ['IL-6R', 'IL-6', 'Café intake', 'smoking', '<1,4>'].map((name) => ({ name }));
  const found = matchesOf(query, [...names, { name: 'x1', label: 'serum IL 6' }]);
  expect(found[0]).toBe(expected[0]);
  expect(found.toSorted()).toEqual(expected.toSorted());
});
