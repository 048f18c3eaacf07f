import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildModel } from '../../server/src/model/build';
import { LIMITS } from '../../server/src/syntax/limits/limits';
import { parse } from '../../server/src/syntax/parse';
import { codes } from './helpers';

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message);

test('the manual states each limit', () => {
  const [, table] = readFileSync('docs/language.md', 'utf8').split('## Limits');
  const stated = Array.from(table.matchAll(/\| ([\d,]+) \|$/gm), ([, most]) =>
    Number(most.replaceAll(',', '')),
  );
  expect(stated.sort()).toEqual(Object.values(LIMITS).sort());
});

test.each([
  ['characters', () => 'a'.repeat(LIMITS.characters + 1)],
  ['lines', () => `a${'\n'.repeat(LIMITS.lines + 1)}`],
  ['names, symbols and comments', () => 'a;/**/'.repeat(LIMITS.tokens / 3 + 1)],
])('a text with too many %s is refused before any of it is parsed', (what, text) => {
  const model = buildModel(text());
  expect(messages(model)).toEqual([expect.stringContaining(`${what} in a file`)]);
  expect(model.tree.items).toEqual([]);
});

test('a text with more characters than there may be tokens is read, be they in long names or in symbols of a comment', () => {
  for (const filling of ['a', '-']) {
    const text = `x -> y # ${filling.repeat(LIMITS.tokens + 1)}`;
    expect(parse(text)).toMatchObject({ diagnostics: [], truncated: false });
  }
});

test.each([
  ['claims', 'claims', () => 'check a _||_ b'],
  ['settings', 'settings', (i) => `setting S${i} {}`],
  ['graphs', 'named graphs', (i) => `graph G${i} {}`],
  ['experiments', 'experiments', () => 'intervene <a>, <>'],
  ['selfLoops', 'self-loops', () => 'a -> b -> b'],
  ['nodes', 'nodes', (i) => `n${i}`],
])('reading stops at the line that has too many %s', (limit, what, line) => {
  const within = lines(LIMITS[limit], line);
  const { diagnostics, items } = parse(`${within}${line(LIMITS[limit])}\n-> not read`);
  expect(diagnostics).toMatchObject([{ code: 'limit', message: expect.stringContaining(what) }]);
  expect(diagnostics[0].span.start).toBeGreaterThanOrEqual(within.length);
  expect(items).toEqual([]);
});

test('a name counts once, however often it is mentioned', () => {
  expect(parse(`{${'a,b,'.repeat(LIMITS.nodes / 2)}c} -> d`).diagnostics).toEqual([]);
});

test('each block has its own count of experiments, and an variant counts those that it inherits', () => {
  const most = 'intervene <a>\n'.repeat(LIMITS.experiments);
  const text = `${most}graph G { a\n${most}}\nsetting S {\n${most}}\n`;
  expect(codes(text)).toEqual([]);
  expect(codes(`${text}graph H extends G { intervene <a> }`)).toEqual(['limit']);
});

test('many graphs under many experiments are refused, and get no verdict without them', () => {
  const text = lines(1001, (i) => `graph G${i} { a }; intervene <a>`);
  const model = buildModel(`${text}check G0 ~ G1`);
  expect(messages(model)).toEqual([expect.stringContaining('pairs of a graph and a shared experiment')]);
  expect(model.claims[0].question.kind).toBe('error');
});

test('each copy of an edge adds its attributes to that edge alone', () => {
  const { edges } = buildModel(`a -> {b, c} [w = 1]\n${lines(20_000, (i) => `a -> b [k${i} = 1]`)}`)
    .graphs[0];
  expect(edges.map(({ attributes }) => attributes.size)).toEqual([20_001, 1]);
});

test('a long chain of variants is refused before the first copy is made', () => {
  const first = `graph G0 {\n${lines(1000, (i) => `n${i} -> n${i + 1}`)}}\n`;
  const { graphs, diagnostics } = buildModel(first + lines(3000, (i) => `graph G${i + 1} extends G${i} {}`));
  expect(diagnostics.map(({ code }) => code)).toEqual(['limit']);
  expect(graphs.filter(({ structure }) => structure.names.length > 0)).toEqual([graphs[0]]);
  expect(graphs.filter(({ broken }) => !broken)).toEqual([graphs[0]]);
});

test('a chain of variants that grows past the limit gets one error', () => {
  const variants = lines(4000, (i) => `graph G${i + 1} extends G${i} { n${i} -> n${i + 1} }`);
  expect(codes(`graph G0 { n0 }\n${variants}`)).toEqual(['limit']);
});

test('an error past the last diagnostic that is kept still fails the file, and blocks its verdicts', () => {
  const warnings = `graph W {\n${'a [pos = x]\n'.repeat(LIMITS.diagnostics + 1)}}\n`;
  const before = buildModel(`${warnings}graph G { a -> a }\ncheck G is dag\ncheck W: a _||_ z`);
  for (const { diagnostics, claims } of [before, buildModel(`${before.text}\n`, before)]) {
    expect(diagnostics).toHaveLength(LIMITS.diagnostics + 1);
    expect(diagnostics.at(-1)).toMatchObject({ code: 'limit', severity: 'error' });
    expect(claims.map(({ question }) => question.kind)).toEqual(['error', 'error']);
  }
  expect(buildModel(warnings).diagnostics.at(-1)).toMatchObject({ code: 'limit', severity: 'warning' });
});

test('a very long comment in an unclosed block overflows no stack', () => {
  expect(codes(`graph G {\n  a /*${'x'.repeat(20_000_000)}*/`)).toEqual(['syntax']);
});

test('a limit that thousands of graphs pass is reported once, and none of them is answered', () => {
  const text = `graph G { ${lines(2000, (i) => `n${i} -> n${i + 1}`)} }\n${lines(4000, (i) => `graph H${i} extends G {}`)}`;
  const { diagnostics, graphs } = buildModel(text);
  expect(diagnostics.map(({ code }) => code)).toEqual(['limit']);
  expect(graphs.at(-1).broken).toBe(true);
});
