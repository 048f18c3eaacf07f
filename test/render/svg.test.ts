import sax from 'sax';
import { expect, test } from 'vitest';
import { layOut } from '../../server/src/render/place/layout';
import { figureSvg } from '../../server/src/render/svg/svg';
import { picture } from './pictures';

/** Parses strictly, and gives the elements with their text and whether they are in the legend. */
async function elementsOf(graph) {
  const svg = figureSvg(graph.name, [{ layout: await layOut(graph) }]);
  expect(svg).not.toMatch(/NaN|undefined|Infinity|(?!\n)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u);
  const elements = [];
  let inLegend = false;
  const parser = sax.parser(true);
  parser.onerror = (error) => expect.unreachable(error.message);
  parser.onopentag = ({ name, attributes }) => {
    inLegend ||= attributes.class === 'legend';
    elements.push({ name, ...attributes, text: '', inLegend });
  };
  parser.ontext = (text) => elements.length && (elements.at(-1).text += text.trim());
  parser.write(svg).close();
  return elements;
}

const texts = (elements, legend = false) =>
  elements.filter(({ name, inLegend }) => name === 'text' && inLegend === legend).map(({ text }) => text);

test.each([
  ['<img src=x>', '<img src=x>'],
  ['"]; a -> b; //', '"]; a -> b; //'],
  ['&amp; ]]>', '&amp; ]]>'],
  ['50% $x_1', '50% $x_1'],
  ['__proto__', '__proto__'],
  ['a\0\x1b\ud800\uffff', 'a␀␛��'],
])('the name %j stays text', async (name, shown) => {
  const elements = await elementsOf({
    name,
    kind: 'graph',
    nodes: [name, 'b'].map((name) => ({ name, roles: [] })),
    edges: [{ from: name, kind: '->', to: 'b', attributes: { label: name } }],
  });
  expect(texts(elements)).toEqual([shown, shown, 'b']);
  expect(new Set(elements.map((e) => e.name))).toEqual(
    new Set(['svg', 'title', 'g', 'rect', 'path', 'text']),
  );
});

test('an ω node shows its name in place of its target, and a node its label', async () => {
  const elements = await elementsOf(
    picture('a -> b; <a>', {
      '<a>': { experiment: { target: ['a'], perfect: false, alias: 'drug' } },
      b: { attributes: { label: 'Age at entry' } },
    }),
  );
  expect(texts(elements)).toEqual(['a', 'Age at entry', 'drug']);
  const classes = elements.map((e) => e.class).filter((name) => name?.startsWith('node'));
  expect(classes).toEqual(['node', 'node', 'node omega']);
});

test('the legend has only what occurs', async () => {
  expect(texts(await elementsOf(picture('')), true)).toEqual([]);
  const graph = picture('a <-> b; <a>', { b: { roles: ['latent'] } });
  expect(texts(await elementsOf(graph), true)).toEqual([
    'soft intervention',
    'latent',
    'directed',
    'bidirected',
  ]);
});

test('every kind of node differs from the others without colour', async () => {
  const kinds = [
    {},
    ...['latent', 'selection', 'exposure', 'outcome', 'adjusted'].map((role) => ({ roles: [role] })),
    { doublyIntervened: true },
    ...[false, true].map((perfect) => ({ experiment: { target: [], perfect } })),
  ];
  const looks = new Set();
  for (const kind of kinds) {
    const shapes = (await elementsOf(picture('a', { a: kind }))).filter((e) => !e.inLegend && e.class);
    looks.add(JSON.stringify(shapes.map((e) => [e.name, e.rx, e.d, e['stroke-dasharray']])));
  }
  expect(looks.size).toBe(kinds.length);
});
