import { expect, test } from 'vitest';
import { drawPicture } from '../../server/src/render/draw/draw';
import { emphasise } from '../../server/src/render/draw/emphasis';
import { layOut, layOutTogether } from '../../server/src/render/place/layout';
import { legendOf } from '../../server/src/render/draw/legend';
import { figureSvg } from '../../server/src/render/svg/svg';
import { figureTikz } from '../../server/src/render/tikz/tikz';
import { holds, trace } from './faults';
import { picture, randomPicture } from './pictures';

const EMPHASES = [
  ...['end', 'given', 'path', 'cursor'].map((as) => ({ nodes: [{ name: 'a', as }] })),
  ...['differs', 'open', 'causal', 'biasing'].map((as) => ({
    edges: [{ from: 'a', kind: '->', to: 'b', as }],
  })),
  { districts: [['a', 'b']] },
];

test('each emphasis differs from the others without colour, and has its own entry in the legend', async () => {
  const layout = await layOut(picture('a -> b'));
  const plain = (markup) => markup.replace(/ (class|fill|stroke|color)="[^"]*"/g, '');
  const looks = [{}, ...EMPHASES].map((emphasis) => plain(drawPicture(layout, emphasis)));
  expect(new Set(looks).size).toBe(EMPHASES.length + 1);
  const legends = EMPHASES.map((emphasis) => legendOf([{ layout, emphasis }]));
  expect(legends.map((legend) => legend.length)).toEqual(EMPHASES.map(() => 2));
  expect(new Set(legends.map(([, { text }]) => text)).size).toBe(EMPHASES.length);
});

test('the legend calls a path causal only if all its edges are arrows', async () => {
  const layout = await layOut(picture('a -> b; b -- c'));
  const edges = layout.edges.map(({ data }) => ({ ...data, as: 'causal' }));
  const named = (marked) => legendOf([{ layout, emphasis: { edges: marked } }]).at(-1).text;
  expect(named(edges)).toBe('possibly causal path');
  expect(named(edges.filter(({ kind }) => kind === '->'))).toBe('causal path');
});

test('an edge without a direction is marked from either end, and what is absent is ignored', async () => {
  const layout = await layOut(picture('a -> b; a <-> b'));
  const edges = [
    { from: 'b', kind: '<->', to: 'a', as: 'open' },
    { from: 'b', kind: '->', to: 'a', as: 'differs' },
  ];
  const emphasis = { edges, nodes: [{ name: '__proto__', as: 'end' }], districts: [['z']] };
  expect(emphasise(layout, emphasis).edges.map(({ as }) => as)).toEqual([[], ['open']]);
  expect(legendOf([{ layout, emphasis }]).map(({ text }) => text)).toEqual([
    'directed',
    'bidirected',
    'open path',
  ]);
});

test("a district's shade joins its members and touches no other node", async () => {
  for (let seed = 1; seed <= 25; seed += 3) {
    const graph = randomPicture(seed, 5 + seed, 2 * seed, { kinds: ['->', '->', '<->'], pinned: seed % 2 });
    const layout = await layOut(graph);
    const members = graph.nodes.filter((_, i) => i % 3 === 0).map(({ name }) => name);
    const [{ pads, bridges }] = emphasise(layout, { districts: [members] }).shades;
    expect(bridges).toHaveLength(members.length - 1);
    const points = bridges.flat().flatMap(trace);
    for (const { data, outline } of layout.nodes) {
      const wide = { ...outline, width: outline.width + 12, height: outline.height + 12, radius: 23 };
      const shaded = [pads.some((pad) => holds(pad, outline)), points.some((point) => holds(wide, point))];
      expect(shaded, `seed ${seed}: ${data.name}`).toEqual(shaded.map(() => members.includes(data.name)));
    }
  }
});

test.each([figureSvg, figureTikz])(
  'a figure has both titles and the emphasis, but no cursor',
  async (write) => {
    const layouts = await layOutTogether([picture('a -> b'), picture('b -> a')]);
    const emphasis = { nodes: ['given', 'cursor'].map((as) => ({ name: 'a', as })) };
    const figure = write(
      'Pair',
      layouts.map((layout, i) => ({ layout, emphasis, title: ['Left', 'Right'][i] })),
    );
    for (const text of ['Left', 'Right', 'conditioned on']) expect(figure).toContain(text);
    expect(figure).not.toMatch(/cursor|NaN|undefined/);
  },
);
