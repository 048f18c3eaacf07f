import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { actionsAt } from '../../server/src/ide/actions/actions';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { preview } from '../../server/src/ide/preview/preview';
import { load } from '../../server/src/index';
import { finish } from '../../server/src/base/search';
import { lensLines, verdictLines } from './snippet';

const model = (edges, kind = 'graph') => `${kind} G { exposure x; outcome y; ${edges} }`;
const CONFOUNDED = 'x -> y; x <- c -> y';

test.each([
  ['x -> y', 'no adjustment needed'],
  [CONFOUNDED, 'adjust for {c}'],
  ['x -> y; x <- a <- b -> c -> y', /^adjust for \{.\} · 2 other sets$/],
  ['x -> y; x <-> y', 'not identifiable · perfect <x> would do'],
  ['x -> y; x <-> y; untargetable x', 'not identifiable'],
  ['x -> y; x <- u -> y; latent u', 'not identifiable · measuring u would do'],
  ['x -> m -> y; x <-> y', 'identifiable by the front door'],
  ['x -> y; x <-> y; intervene perfect <x>', 'identifiable from the experiment <x>'],
  ['x -> y -> s; x <- c -> {y, s}; selection s', / · odds ratio: adjust for \{c\}$/],
  ['x -> y <- c -> s; selection s', / · in the sample: no adjustment needed$/],
  ['x -- y', 'no adjustment set exists', 'cpdag'],
  ['z -> x -> y; x <-> y; z <- w -> y', 'not identifiable · instrument: z given {w}'],
  ['x -> y -> c -> x', 'no adjustment set exists'],
  ['x -> y -> c -> x', /^no answer: .*cycle/, 'lmg'],
  [`${CONFOUNDED}; adjusted c`, 'adjust for {c} | ✓ adjusted {c} suffices'],
  ['x -> m -> y; adjusted m', /^no adjustment needed \| ✗ adjusted \{m\} · .*mediator/],
])('the lens of %s', (edges, expected, kind = 'graph') => {
  const titles = verdictLines(model(edges, kind))[0];
  if (typeof expected === 'string') expect(titles).toBe(expected);
  else expect(titles).toMatch(expected);
});

test('an edit of the roles alone changes the answer', () => {
  const answer = (analysis) => lenses(analysis)[0].job.finish().title;
  const before = new Analysis(`${CONFOUNDED}; exposure x; outcome y`);
  expect(answer(before)).toBe('adjust for {c}');
  expect(answer(new Analysis(`${CONFOUNDED}; exposure c; outcome y`, before))).toBe('no adjustment needed');
});

test('an equivalent pair says when its adjustment sets differ', () => {
  const line = (change) => lensLines(`${model(`${CONFOUNDED}; d -> e`)}\ngraph H extends G { ${change} }`)[1];
  expect(line('remove c -> x; x -> c')).toContain(
    'equivalent to G observationally · their adjustment sets differ',
  );
  expect(line('remove d -> e; e -> d')).toContain('equivalent to G observationally |');
});

test('the preview colours the paths, unless it shows something else', () => {
  const colours = (edges, picks) =>
    preview(new Analysis(model(edges)), { picks })
      .scene.overlays[0].emphasis.edges.map(({ from, to, as }) => `${as} ${from}${to}`)
      .sort();
  expect(colours(CONFOUNDED)).toEqual(['biasing cx', 'biasing cy', 'causal xy']);
  expect(colours(`${CONFOUNDED}; adjusted c`)).toEqual(['causal xy']);
  expect(colours(CONFOUNDED, { asked: ['x', 'y'] })).toEqual(['open xy']);
  expect(colours(CONFOUNDED, { view: 'moral' })).toEqual([]);
});

test('the inserted assertion passes', () => {
  const text = model('x -> y; x <- "body mass" -> y');
  const action = actionsAt(new Analysis(text), 6).find(({ id }) => id === 'adjust');
  const [edit] = finish(action.work()).edits;
  expect(edit.text).toContain('assert G: adjust {"body mass"} for x -> y');
  const analysis = new Analysis(text.slice(0, edit.span.start) + edit.text + text.slice(edit.span.end));
  expect(analysis.answer(analysis.model.claims[0]).finish().verdict).toBe('true');
});

test('the lists, with roles from the file or from the options', () => {
  const document = load(model('z -> x -> m -> y; x <- c -> y'));
  const items = (name, options) => document.list(name, options).items;
  expect(items('adjustments')).toEqual([['c']]);
  expect(items('adjustments', { effect: 'direct' })).toEqual([['m', 'c']]);
  expect(items('adjustments', { exposure: ['z'] })).toEqual([[]]);
  expect(items('adjustments', { exposure: ['z'], outcome: ['x'] })).toEqual([[]]);
  expect(items('instruments')).toEqual([{ instrument: 'z', given: [] }]);
  expect(items('paths')).toEqual([
    { kind: 'biasing', nodes: ['x', 'c', 'y'], arrows: ['<-', '->'], open: true },
    { kind: 'causal', nodes: ['x', 'm', 'y'], arrows: ['->', '->'], open: true },
  ]);
  expect(() => items('paths', { effect: 'direct' })).toThrow('takes no direct effect');
  expect(() => items('paths', { exposure: ['y'], outcome: ['y'] })).toThrow('marked both');
});

test.each([
  ['x -> y; exposure x', /no outcome/],
  [model('x -> y -> c -> x', 'lmg'), /directed cycle/],
  [model('z o-> x o-o y', 'pag'), /not exactly a PAG/],
  [model('z -- x -> y', 'mag'), /stands for selection/],
  [model('x -> y <- w; exposure w'), /one exposure/],
])('%s has no instruments to list', (text, reason) => {
  expect(() => load(text).list('instruments')).toThrow(reason);
});
