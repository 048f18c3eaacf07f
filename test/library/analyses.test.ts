import { expect, test } from 'vitest';
import { LIST_NAMES } from '../../server/src/analysis/lists/lists';
import { VIEW_NAMES } from '../../server/src/analysis/views/views';
import { load } from '../../server/src/index';

const CHAINS = 'graph G { a -> b -> c }\ngraph H { a <- b <- c }\ngraph K { a <- b -> c }';
const OPEN = '1 <-> 2 <-> 3 <-> 4; 2 -> 4; 3 -> 1';

test.each([
  ['districts', 'latent u -> {a, b}; b -> c', {}, [['a', 'b'], ['c']]],
  [
    'factors',
    'a -> b -> c; intervene <b>',
    { nodes: ['b'] },
    [
      { head: ['a'], tail: [], changedBy: [] },
      { head: ['b'], tail: ['a'], changedBy: ['<b>'] },
    ],
  ],
  ['formulas', 'a -> b; exposure a; outcome b', {}, [{ formula: { p: ['b'], given: ['a'] } }]],
  ['separators', 'a -> b -> c', { nodes: ['a', 'c'] }, [['b']]],
  ['colliders', 'a -> b <- c', {}, [{ triple: ['a', 'b', 'c'], order: 0, interventional: false }]],
  ['experiments', 'a <- b -> c', {}, [['b']]],
])('the items of %s', (name, text, options, items) => {
  expect(load(text).list(name, options)).toMatchObject({ items, complete: true });
});

test.each(['independencies', 'invariances'])('each of the %s can be asked as it is', (name) => {
  const document = load(`${CHAINS}\nintervene <b>`);
  const { items } = document.list(name, { graph: 'H' });
  expect(items.length).toBeGreaterThan(0);
  for (const { claim } of items) expect(document.ask(`H: ${claim}`).verdict).toBe('true');
});

test('a list is incomplete only if an item is left out', () => {
  const members = (limit) => load(CHAINS).list('members', { limit });
  expect(
    [0, 2, 3, Infinity].map(members).map(({ items, complete, count }) => [items.length, complete, count]),
  ).toEqual([
    [0, false, '3'],
    [2, false, '3'],
    [3, true, '3'],
    [3, true, '3'],
  ]);
});

test('a large graph gets fewer members unasked', () => {
  const { items, count } = load(Array.from({ length: 5000 }, (_, i) => i).join(' -> ')).list('members');
  expect([items.length, count]).toEqual([21, '5000']);
});

test('so does a small one whose members are large', () => {
  const items = Array.from({ length: 100 }, (_, i) => `i${i}`).join(', ');
  const listing = load(`latent f; f -> {${items}}`).list('members');
  expect([listing.items.length, listing.items[0].edges.length, listing.limited]).toEqual([40, 4950, true]);
});

test.each(LIST_NAMES)('the list of %s is plain data', (name) => {
  const listing = load('a -> b -> c; exposure b; outcome c; intervene <c>; data "rows.csv"', {
    files: { 'rows.csv': load('a -> b -> c').simulate({ rows: 50 }).csv() },
  }).list(name, name === 'separators' ? { nodes: ['a', 'c'] } : {});
  expect(JSON.parse(JSON.stringify(listing))).toStrictEqual(listing);
});

test.each(VIEW_NAMES)('the %s view reads back', async (view) => {
  const document = load('a -> b <- c; b -> d; exposure d');
  const again = load(await document.export({ view }));
  expect(again.view().edges).toHaveLength(document.view({ view }).edges.length);
});

test("a view's notes reach the reader in every format, once", async () => {
  const document = load(OPEN);
  const { notes } = document.view({ view: 'maximal' });
  expect(notes.join()).toContain('1 <-> 2 <-> 3 <-> 4');
  const told = [];
  const write = (to) => document.export({ view: 'maximal', to, onNote: (note) => told.push(note) });
  expect(await write('cgraph')).toContain(`// ${notes[0]}\n`);
  expect(JSON.parse(await write('json')).notes).toEqual(notes);
  await write('svg');
  expect(told).toEqual(notes);
});

test.each([
  ['argument', /Choose from: adjustments/, (d) => d.list('constructor')],
  ['argument', /two different nodes/, (d) => d.list('separators', { nodes: ['a', 'a'] })],
  ['argument', /takes no nodes/, (d) => d.list('districts', { nodes: ['a'] })],
  ['argument', /list of strings/, (d) => d.list('separators', { nodes: 'a,c' })],
  ['argument', /z is not a node of G/, (d) => d.latex({ nodes: ['z'] })],
  ['argument', /whole number/, (d) => d.list('members', { limit: -1 })],
  ['argument', /same observed nodes/, (d) => d.tellApart('G', 'Loop')],
  ['argument', /z/, (d) => d.design({ under: '<z>' })],
  ['unavailable', /factors of Loop/, (d) => d.list('factors', { graph: 'Loop' })],
  ['unavailable', /takes no experiments/, (d) => d.tellApart('G', 'C')],
  ['unavailable', /nothing to tell apart/, () => load('a -> b').design()],
  ['document', /has an error/, () => load(`${CHAINS}\ngraph L { a -> }`).design()],
])('a refusal has the code %s and says %s', (code, message, action) => {
  const document = load(`${CHAINS}\nlmg Loop { x -> y -> x }\ncpdag C { a -- b -- c }`);
  expect(() => action(document)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test('each suggestion tells the pair apart', () => {
  const document = load(CHAINS);
  const { suggestions } = document.tellApart('G', 'K');
  expect(suggestions.map(({ text }) => text).sort()).toEqual(['<a>', '<b>']);
  for (const { under } of suggestions) expect(document.compare('G', 'K', { under }).verdict).toBe('false');
  expect(document.tellApart('G', 'K', { under: '<a>' }).outcome).toBe('already-apart');
  expect(document.tellApart('G', 'G').outcome).toBe('identical');
});

test('a plan covers each set of comparable graphs, and names the graphs that it leaves out', () => {
  const { plans, notes } = load(`${CHAINS}\ngraph Other { x -> y }`).design();
  expect(plans).toMatchObject([{ text: '<b>', classes: [['G'], ['H'], ['K']], provenSmallest: true }]);
  expect(notes).toEqual([expect.stringContaining('No plan for Other')]);
});
