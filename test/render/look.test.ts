import { expect, test } from 'vitest';
import { composeFigure } from '../../server/src/render/figure';
import { layOut, layOutTogether } from '../../server/src/render/place/layout';
import { figureSvg } from '../../server/src/render/svg/svg';
import { figureTikz } from '../../server/src/render/tikz/tikz';
import { picture } from './pictures';

/** `a -> b`, with attributes on `a` and on the edge. */
async function figures(ofNode, ofEdge = {}, roles = []) {
  const graph = picture('a -> b', { a: { attributes: ofNode, roles } });
  graph.edges[0].attributes = ofEdge;
  const panels = [{ layout: await layOut(graph) }];
  return { svg: figureSvg('G', panels), tikz: figureTikz('G', panels) };
}

test('colours reach both formats, as presentation attributes in SVG', async () => {
  const { svg, tikz } = await figures({ colour: 'Crimson', fill: '#fdd' }, { color: 'rgb(0, 128, 128)' });
  expect(svg).toMatch(/fill="#ffdddd" stroke="#dc143c"/);
  expect(svg).toMatch(/class="arrow"[^>]*fill="#008080"/);
  expect(svg).not.toMatch(/style=|<style|var\(/);
  expect(tikz).toContain(
    'draw={rgb,255:red,220;green,20;blue,60}, fill={rgb,255:red,255;green,221;blue,221}',
  );
  expect(tikz).toContain('color={rgb,255:red,0;green,128;blue,128}');
});

test.each([
  ['navy', '#ffffff'],
  ['#747474', '#ffffff'],
  ['#767676', '#000000'],
  ['yellow', '#000000'],
])('text on %s is %s', async (fill, ink) => {
  const { svg, tikz } = await figures({ fill });
  expect(svg).toContain(`fill="${ink}">a</text>`);
  expect(tikz.includes('text=white')).toBe(ink === '#ffffff');
});

test.each([
  'gren',
  '',
  'transparent',
  'constructor',
  'url(#x)',
  'red" onload="x',
  'red]\\input{x}',
  '#12345',
])('the value %j is ignored', async (value) => {
  const attributes = { color: value, fill: value, shape: value, style: value, sign: value };
  expect(await figures(attributes, attributes)).toEqual(await figures({}));
});

test('shapes and dashes are drawn, but no shape hides a role', async () => {
  const all = await Promise.all([
    ...[{}, { shape: 'box' }, { shape: 'none' }].map((shape) => figures(shape)),
    ...['dashed', 'dotted'].map((style) => figures({}, { style })),
  ]);
  for (const format of ['svg', 'tikz']) expect(new Set(all.map((each) => each[format])).size).toBe(5);
  for (const role of ['latent', 'selection'])
    expect(await figures({ shape: 'none' }, {}, [role])).toEqual(await figures({}, {}, [role]));
});

test('a negative sign puts a bar in place of the arrowhead, and in the legend', async () => {
  const { svg, tikz } = await figures({}, { sign: '-' });
  expect(svg.match(/class="line bar"/g)).toHaveLength(2);
  expect(svg).toContain('>inhibiting<');
  expect(svg).not.toMatch(/class="arrow"|directed/);
  expect(tikz).toContain('\\draw[inhibiting] (a) -- (b);');
});

test.each([figureSvg, figureTikz])(
  'the legend is on and path colours are off, unless told',
  async (write) => {
    const layout = await layOut(picture('a -> b; b -> c'));
    const marked = (...kinds) => [
      { layout, emphasis: { edges: kinds.map((as, i) => ({ ...layout.edges[i].data, as })) } },
    ];
    const panels = marked('causal', 'biasing');
    expect(write('G', panels)).toBe(write('G', [{ layout }]));
    expect(write('G', panels, { paths: true })).toMatch(/causal path.*biasing path/s);
    expect(write('G', marked('open'))).toContain('open path');
    expect(write('G', panels)).toMatch(/[>{]directed[<}]/);
    expect(write('G', panels, { legend: false })).not.toMatch(/[>{]directed[<}]/);
  },
);

test('a pair of wide graphs is stacked', async () => {
  const shiftOf = async (text) => {
    const layouts = await layOutTogether([picture(text), picture(text)]);
    const { x, y } = composeFigure(layouts.map((layout) => ({ layout }))).panels[1].shift;
    return [x > layouts[0].bounds.width, y > layouts[0].bounds.height];
  };
  expect(await shiftOf('a -> b')).toEqual([true, false]);
  expect(await shiftOf([...'bcdefg'].map((name) => `a -> ${name.repeat(6)}`).join(';'))).toEqual([
    false,
    true,
  ]);
});
