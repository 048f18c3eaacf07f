import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import { referenceAt } from '../../server/src/model/names/references';
import { formatName } from '../../server/src/syntax/text/names';
import { parse } from '../../server/src/syntax/parse';
import { codes, edgesOf, fixed } from '../model/helpers';

test.each([
  ['a-->b<--c---d', ['a -> b', 'c -> b', 'c -- d']],
  ['a → b ← c ↔ d – e — f', ['a -> b', 'c -> b', 'c <-> d', 'd -- e', 'e -- f']],
  ['\ufeffa\u00a0->\tb\r\nb -> c\rc -> d', ['a -> b', 'b -> c', 'c -> d']],
  ['a -> // on\n\n {b,\n c,\n}', ['a -> b', 'a -> c']],
  ['GRAPH G\n\n{ a -> b }', ['a -> b']],
  ['graph\n{ a -> b }', ['a -> b']],
  ['graph\n{a, b} -> c', ['a -> c', 'b -> c']],
  [
    'exposure -> outcome; exposure exposure; graph -> __proto__',
    ['exposure -> outcome', 'graph -> __proto__'],
  ],
  [
    `"a" -> Y' -> 年齢 -> "p44/42 \\"x\\" \\alpha"; a -> Y'`,
    [`a -> Y'`, `Y' -> 年齢`, '年齢 -> p44/42 "x" \\alpha'],
  ],
  ['e\u0301 -> 1; \u00e9 -> 01', ['é -> 1', 'é -> 01']],
  ['a -> b [weight = -1e-3, sign = +, label = "",]', ['a -> b']],
  [
    'pag P { a o-> b <-o c o-o d o-- e --o o; o -> a }',
    ['a o-> b', 'c o-> b', 'c o-o d', 'd o-- e', 'o o-- e', 'o -> a'],
  ],
  ['a --o\no-> b', ['a -- o', 'o -> b']],
])('reads %j', (text, edges) => {
  const model = buildModel(text);
  expect(model.diagnostics).toEqual([]);
  expect(edgesOf(model.graphs[0])).toEqual(edges);
});

test('keeps each comment once, even on a line that is read again', () => {
  const text = '# one\na -> /* two\n*/\nlatent /* three */ b // four';
  const comments = parse(text).comments.map(({ start, end }) => text.slice(start, end));
  expect(comments).toEqual(['# one', '/* two\n*/', '/* three */', '// four']);
});

test.each([
  ['IL-6 -> CRP', ['"IL-6" -> CRP', 'IL -- 6 -> CRP']],
  ['x -> IL–6', ['x -> "IL–6"', 'x -> IL -- 6']],
  ['age group -> y', ['"age group" -> y', 'age; group -> y']],
  ['a -> {b c}', ['a -> {b, c}', 'a -> {"b c"}']],
  ['a -> b, c', ['a -> {b, c}', 'a -> b; c']],
  ['a, b -> c', ['{a, b} -> c', 'a; b -> c']],
  ['p44/42 -> y', ['"p44/42" -> y']],
  ['a => b', ['a -> b']],
  ['a⟶b', ['a->b']],
  ['{a, b} ⇐ c', ['{a, b} <- c']],
  ['a <=> b', ['a <-> b']],
  ['a -> b [label="x"; w=1]', ['a -> b [label="x", w=1]']],
  ['a [\n label="x";\n w=1;\n]', ['a [\n label="x",\n w=1,\n]']],
  ['a [w=1; b [w=2]', ['a [w=1]; b [w=2]']],
  ['a; b; check a _|_ b', ['a; b; check a _||_ b']],
  ['a; b; check a_|_b', ['a; b; check a_||_b']],
  ['a; b; c; check a || b | c', ['a; b; c; check a _||_ b | c']],
  ['a; b; c; check a _||_ b given c', ['a; b; c; check a _||_ b | c']],
  ['a; check main ≈ main', ['a; check main ~ main']],
  ['a; check main ≉ main', ['a; check not main ~ main']],
  ['a; check not main != main', ['a; check main ~ main']],
  ['a..b', ['"a..b"']],
  ['a - > b', ['a -> b']],
  ['“a b” -> c', ['"a b" -> c']],
  ['dag { a -> b }', ['graph { a -> b }', 'graph dag { a -> b }']],
  ['graph my model { a }', ['graph "my model" { a }']],
  ['a; intervne <a>', ['a; intervene <a>']],
  ['a; intervene <a', ['a; intervene <a>']],
  ['graph G {\n  a', ['graph G {\n  a\n}']],
])('%j is one error, and each fix mends it', (text, mended) => {
  expect(codes(text)).toEqual(['syntax']);
  expect(fixed(text)).toEqual(mended);
  for (const each of mended) expect(codes(each)).toEqual([]);
});

describe('recovery', () => {
  const rest = '\ngraph H { x -> y }\ncheck H: x _||_ y';
  const halves = [
    'a ->',
    'a -> {b,',
    'a -> {b',
    'a [label =',
    'a -> "b',
    'intervene <a',
    'latent a,',
    '/* a',
    'a o-> b',
  ];
  const blocks = halves.flatMap((half) => [
    `graph G {\n  ${half}\n}`,
    `graph G { ${half} }`,
    `graph G {\n  ${half}`,
  ]);
  test.each([
    ...blocks,
    'graph G {',
    'graph G',
    'graph G extends {\n a\n}',
    'graph G {\n  a -> {b,\n  c -> d\n}',
  ])('%j breaks only its own graph', (start) => {
    const model = buildModel(start + rest);
    expect(model.diagnostics.map(({ code }) => code)).toEqual(['syntax']);
    expect(model.graphs.map(({ name, broken }) => `${name} ${broken}`)).toEqual(['G true', 'H false']);
    expect(model.claims[0].question.kind).toBe('separated');
  });

  test('an experiment after an unclosed block is not lost without notice', () => {
    expect(buildModel(`  graph G {\n    x\n  intervene <x>${rest}`).experiments).toHaveLength(1);
    expect(buildModel(`graph G {\nx\nintervene <x>${rest}`).brokenExperiments).toBe(true);
  });
});

const names = (prefix, count) => Array.from({ length: count }, (_, i) => prefix + i);

test.each([
  ['open braces', '{'.repeat(100_000)],
  ['open braces on lines of their own', '{\n'.repeat(100_000)],
  ['two large groups', `{${names('a', 6000)}} -> {${names('b', 6000)}}`],
  ['many graphs', names('graph G', 5001).join('{}\n') + '{}'],
  [
    'many controlled targets',
    `${names('a', 201)}\ncheck main ~ main under controlled <${names('a', 201).join('>, <')}>`,
  ],
])('refuses %s', (_, text) => expect(codes(text)).toContain('limit'));

test('reads a chain of 100,000 nodes', () => {
  expect(buildModel(names('v', 100_000).join(' -> ')).graphs[0].structure.graph.edgeCount).toBe(99_999);
});

const WORDS =
  `graph mag pag setting extends latent selection remove intervene as assert check not imap minimal is
  invariant between adjust for direct under do soft perfect controlled o dag`.split(/\s+/);

test('a formatted name reads as that name in every position', () => {
  const odd = ['a..b', 'a_', '_', '.', 'a b', 'a"b\\', 'IL-6', '#', '😀', '__proto__'];
  for (const name of [...WORDS, ...odd]) {
    const n = formatName(name);
    const model =
      buildModel(`graph ${n} { ${n}\n{xx, ${n}} -> yy\n${n} -> zz <- ${n}; exposure ${n}; intervene <${n}> }
      graph HH extends ${n} { remove exposure ${n}; remove ${n} -> zz }
      pag PP { ${n} o-> xx o-o ${n} }
      check ${n} ~ ${n}; check not ${n} imap ${n} under <${n}>; check ${n} is dag
      check ${n}: ${n} _||_ xx; check HH: xx _||_ ${n} under <xx>; check HH: xx _||_ yy | ${n} do <${n}>
      check HH: invariant ${n} under <xx>; check HH: adjust {} for ${n} -> yy; check HH: adjust {} for direct ${n} -> yy`);
    expect(model.diagnostics, name).toEqual([]);
    expect(model.graphs[0].structure.names).toEqual([name, 'xx', 'yy', 'zz']);
  }
});

test('any text gives a model, with spans inside the text and an error for whatever is broken', () => {
  const symbols = '-> <- -- o-> { } { } < > [ ] , : ; = ~ @ | _||_ " /* - a b G a b G <a> <> 2'.split(' ');
  const piece = fc.constantFrom(
    ...WORDS,
    ...symbols,
    '\n',
    '\n',
    '\n',
    'graph G { a -> b }\n',
    '\ncheck G:',
    '\ncheck G ~ G under',
  );
  const texts = fc.tuple(fc.array(piece, { maxLength: 14, size: 'max' }), fc.constantFrom(' ', ' ', ''));
  const property = fc.property(texts, ([pieces, gap]) => {
    const text = pieces.join(gap);
    const model = buildModel(text);
    for (const { span, fixes, message } of model.diagnostics) {
      const spans = [span, ...(fixes?.() ?? []).flatMap(({ edits }) => edits.map((edit) => edit.span))];
      expect(spans.every(({ start, end }) => start >= 0 && start <= end && end <= text.length)).toBe(true);
      expect(message).not.toMatch(/undefined|something else|Expected ,/);
    }
    const broken =
      [...model.graphs, ...model.settings].some((each) => each.broken) || model.brokenExperiments;
    if (broken || model.claims.some(({ question }) => question.kind === 'error')) {
      expect(model.diagnostics.some(({ severity }) => severity === 'error')).toBe(true);
    }
    for (let offset = 0; offset <= text.length; offset++) referenceAt(model, offset);
  });
  fc.assert(property, { seed: 1, numRuns: 8000 });
});
