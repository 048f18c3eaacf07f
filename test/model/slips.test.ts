import { describe, expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import { slipIn } from '../../server/src/model/graphs/slip';
import { codes, fixed, underlined } from './helpers';

const stopped = (model) => model.graphs.filter(slipIn).map(({ name }) => name);

describe('a name that only a role mentions', () => {
  test.each(['exposure', 'outcome', 'adjusted', 'latent', 'selection'])('%s', (role) => {
    for (const line of [`${role} smokng`, `smokng [${role}]`, `${role} Smoking`]) {
      const text = `${line}\nsmoking -> y`;
      const name = /smokng|Smoking/.exec(line)[0];
      expect(underlined(text)).toEqual([`role-only-name: ${name}`]);
      expect(fixed(text)).toEqual([text.replace(name, 'smoking'), 'smoking -> y', `${text}\n${name}`]);
      expect(stopped(buildModel(text))).toEqual(['main']);
    }
  });

  test.each([
    ['a -> b; adjusted a, unrelated', ['main']],
    ['pag P { a o-o b; exposure c }', ['P']],
    ['graph G { a -> b; exposure c } graph H extends G {} graph K extends G { remove c }', ['G', 'H']],
    ['graph G { a -> b; exposure c } graph H extends G { remove exposure c }', ['G']],
    ['graph G { exposure smokng } graph H extends G { smoking -> y }', ['H']],
    ['graph G { a -> b -> c } graph H extends G { remove c; outcome c }', ['H']],
  ])('%s', (text, graphs) => {
    expect(codes(text)).toEqual(['role-only-name']);
    expect(stopped(buildModel(text))).toEqual(graphs);
  });
});

describe('a statement outside its block', () => {
  test.each([
    ['graph G {\n  u -> x\n}\nlatent u // why\n', 'graph G {\n  u -> x\n  latent u // why\n}\n'],
    ['graph G { u -> x }\nlatent u # why\n', 'graph G {\n  u -> x\n  latent u # why\n}\n'],
    ['graph G { u -> x }\nselection x;\n', 'graph G { u -> x; selection x }\n'],
    ['u [label = "U"]\ngraph G { u -> x }', 'graph G { u -> x; u [label = "U"] }'],
    ['graph G { smoking -> y }\nexposure smokng', 'graph G { smoking -> y; exposure smokng }\n'],
    ['graph G { x -> y }\nlatent u -> {x, y}', 'graph G { x -> y; latent u -> {x, y} }\n'],
    ['a -> b\ngraph G { u -> x }\nlatent u', 'a -> b\ngraph G { u -> x; latent u }\n'],
  ])('%j', (text, moved) => {
    expect(codes(text)).toEqual(['outside-block']);
    expect(fixed(text)).toEqual([moved]);
    expect(stopped(buildModel(text)).sort()).toEqual(['G', 'main']);
  });

  test('a remove', () => {
    const text = 'graph G { a -> b }\nremove a -> b';
    expect(fixed(text)).toEqual(['graph G { a -> b; remove a -> b }\n']);
    expect(stopped(buildModel(text))).toContain('G');
  });

  test('stops each graph that has the node, and goes to the nearest above', () => {
    const text = 'graph F { u -> y }\ngraph G { u -> x }\ngraph K { a }\nlatent u\ngraph H extends G {}';
    expect(stopped(buildModel(text))).toEqual(['F', 'G', 'main', 'H']);
    expect(fixed(text)[0]).toContain('graph G { u -> x; latent u }');
  });
});

test.each([
  'a -> b; x; exposure x',
  'a -> b; exposure x; x [pos = "1,2"]',
  'exposure x; outcome y',
  'exposure x; x -> y',
  'latent u -> x',
  'pag P { exposure a; a o-o b }',
  'graph G { x -> y; exposure x; outcome y } graph H extends G { remove x -> y; a -> b }',
  'graph G { x -> y; latent u } graph H extends G { u -> {x, y} } graph K extends G {}',
  'graph G { x -> y }\ny -> x\nexposure x',
  'graph G { x -> y }\nx; y; exposure x',
  'graph G { x -> y }\nlatent u -> {x, y}\ncheck G ~ main',
  'graph G { x -> y }\nlatent u -> {x, y}\ny -> x',
  'graph G { x -> y }\nlatent u -> {a, b}',
  'graph { x -> y }\ngraph G { y -> x }\nexposure x',
  'exposure x; outcome y\ngraph G extends main { x -> y }',
])('%j is no slip', (text) => {
  expect(codes(text)).toEqual([]);
  expect(stopped(buildModel(text))).toEqual([]);
});

test('an unchanged block follows the edits around it', () => {
  const block = 'graph G { x -> y; latent u }\n';
  const variant = `${block}graph H extends G { u -> y }\n`;
  let model;
  for (const [text, graphs] of [
    [variant, []],
    [block, ['G']],
    [`${block}\n`, ['G']],
    [variant, []],
    [`${variant}exposure x`, ['G', 'H', 'main']],
    [variant, []],
  ] as const) {
    model = buildModel(text, model);
    expect(stopped(model)).toEqual(graphs);
  }
});

test('the reason why a slip stops the answers names what was meant, also in a graph that inherits it', () => {
  const { graphs } = buildModel('graph G { exposure cofee; coffee -> stroke } graph H extends G {}');
  expect(graphs.map(slipIn)).toEqual(Array(2).fill('cofee has no edge, and may be a slip for coffee'));
});
