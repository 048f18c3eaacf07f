import { expect, it } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { colouredNames } from '../../server/src/ide/structure/colours';
import { folds } from '../../server/src/ide/structure/folding';
import { inlayHints } from '../../server/src/ide/structure/inlay-hints';
import { outline } from '../../server/src/ide/structure/outline';
import { EXAMPLE } from './snippet';

const ALL = { start: 0, end: Infinity };
const names = (items) =>
  items.map(({ name, children }) => (children.length > 0 ? [name, names(children)] : name));
const colours = (text, range = ALL) =>
  colouredNames(new Analysis(text), range)
    .map(({ span, kind }) => `${text.slice(span.start, span.end)}:${kind}`)
    .join(' ');

it('outlines, folds and colours a layout', () => {
  const text = 'graph G { latent u -> a }\nlayout G {\n  u at 1, 2\n  gone at 3, 4\n}';
  const analysis = new Analysis(text);
  expect(outline(analysis).at(-1)).toMatchObject({ name: 'layout', detail: 'G' });
  expect(folds(analysis).map(({ span }) => span.start)).toEqual([text.indexOf('layout')]);
  expect(colours(text)).toBe('G:graph u:latent a:node G:graph u:latent');
});

it('outlines what is written in each block', () => {
  expect(
    names(outline(new Analysis(`${EXAMPLE}graph K extends G { " "; intervene <1> }\ncheck G  ~ H`))),
  ).toEqual([
    ['G', ['1', '2', '3', '4', '5']],
    'H',
    '<1,4>',
    'drugB',
    ['Singles', ['<1>', '<4>']],
    ['K', ['" "', '<1>']],
    'check G ~ H',
  ]);
});

it('says how many nodes the outline leaves out', () => {
  const [{ children }] = outline(new Analysis(Array.from({ length: 2500 }, (_, i) => `n${i}`).join('\n')));
  expect(children).toHaveLength(1001);
  expect(children[1000].name).toBe('… 1,500 more nodes');
});

it('folds blocks, lists and comments, and leaves a last bracket in sight', () => {
  const text =
    '// a\n// b\n\n// c\ngraph G {\n  a -> {\n    b\n  }\n}\nx // d\n// e\n/* f\n*/\ngraph H { a }';
  expect(folds(new Analysis(text)).map(({ span }) => text.slice(span.start, span.end))).toEqual([
    '// a\n// b',
    'graph G {\n  a -> {\n    b\n  }',
    'a -> {\n    b',
    '{\n    b',
    '/* f\n*/',
  ]);
});

it('colours a name by its role in the graph at hand', () => {
  expect(colours('graph G { u -> x; u [latent] }\ngraph H extends G { remove latent u; exposure x }')).toBe(
    'G:graph u:latent x:node u:latent H:graph G:graph u:node x:exposure',
  );
  expect(colours('outcome y\nsetting S { intervene <y> as d }\ncheck main: d _||_ y | typo under S')).toBe(
    'y:outcome S:setting y:outcome d:experiment main:graph d:experiment y:outcome S:setting',
  );
  expect(colours('graph G { latent u }\ngraph H { u }\nintervene <u>')).toMatch(/u:node u:node$/);
  expect(colours('selection s\na -> s ->')).toMatch(/s:selection$/);
  expect(colours('a -> b -> c', { start: 4, end: 7 })).toBe('b:node');
});

it('hints at each experiment with several targets', () => {
  const text = 'intervene <a,b,c>, <a>, <a,a>\ncheck <a,b> _||_ c under <a,b>';
  const hints = (range) => inlayHints(new Analysis(text), range).map(({ offset, label }) => [offset, label]);
  expect(hints(ALL)).toEqual([
    [17, 'one experiment, 3 targets'],
    [text.length, 'one experiment, 2 targets'],
  ]);
  expect(hints({ start: 18, end: 40 })).toEqual([]);
});
