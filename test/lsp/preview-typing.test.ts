import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Random } from '../support/random';
import { startEditors } from './preview-editor';

const sample = (name) => readFileSync(`samples/${name}.cgraph`, 'utf8');
const [EXAMPLE, STATINS] = [sample('example-1'), sample('adjustment')];

const pictures = ({ drawing }) => drawing?.panes.map(({ picture }) => picture);
const edges = (shown) => pictures(shown)[0].edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`);
const names = (shown) => pictures(shown)[0].nodes.map(({ name }) => name);
/** The page keeps its zoom for as long as the subject stays. */
function choices({ drawing, saved }) {
  const { graph, against, setting, mode, view, asked } = saved.picks;
  return { subject: drawing?.subject, graph, against, setting, mode, view, asked };
}

const IN_EXAMPLE = {
  text: EXAMPLE,
  graph: 'H',
  picks: [
    {},
    { against: 'G' },
    { against: 'G', setting: '<1,4>', mode: 'perfect' },
    { view: 'skeleton' },
    { asked: ['2', '5'] },
  ],
};
const IN_STATINS = {
  text: STATINS,
  graph: 'Statins',
  picks: [{}, { view: 'moral' }, { asked: ['age', 'stroke'] }],
};
const [TOP, IN_H, IN_BLOCK] = ['intervene <1,5>', '// 1 causes 2', 'statin -> stroke'];

// Each is typed on a new line after some words. ¦ follows each key that makes a whole statement, and ¡ each that does
// so if brackets close themselves. Only a claim, a setting or a graph takes the picks with it, and only then.
const STATEMENTS = [
  [IN_EXAMPLE, TOP, 'intervene <3>¦'],
  [IN_EXAMPLE, TOP, 'intervene perfect <3,4>¦ as d¦r¦u¦g¦'],
  [IN_EXAMPLE, IN_H, 'intervene <3>¦'],
  [IN_EXAMPLE, IN_H, 'jnk -> 4¦'],
  [IN_EXAMPLE, IN_H, 'jnk <-> {4¡, 5¡}¦'],
  [IN_EXAMPLE, IN_H, '"IL-6" <- 4¦'],
  [IN_EXAMPLE, IN_H, 'latent 4¦, 3¦'],
  [IN_EXAMPLE, TOP, 'layout {\n  1 at 0, 5¡\n  tier 1: 4¡, 5¡\n}¦'],
  [IN_EXAMPLE, TOP, 'check G: 2 _||_ 5¦ | 3¦', 'follows'],
  [IN_EXAMPLE, TOP, 'assert not G ~ H¦ under <3>¦', 'follows'],
  [IN_EXAMPLE, TOP, 'setting Trial { intervene <3>¡ }¦', 'follows'],
  [IN_EXAMPLE, TOP, 'graph K {\n  2 -> 1¡\n  2 -> 3¡\n}¦', 'follows'],
  [IN_STATINS, IN_BLOCK, 'prescriber -> checkups¦'],
  [IN_STATINS, IN_BLOCK, 'adjusted age¦, checkups¦'],
  [IN_STATINS, 'direct statin -> stroke', 'intervene <cholesterol>¦'],
];

describe.each([false, true])('with brackets that close themselves: %s', (closes) => {
  it.each(STATEMENTS.map(([file, place, script, follows], seed) => ({ file, place, script, follows, seed })))(
    'the picture and the picks stay while $script is typed',
    async ({ file, place, script, follows, seed }) => {
      const open = await startEditors();
      for (const picks of new Random(2 * seed + Number(closes)).sample(file.picks, 3)) {
        const editor = await open(file.text);
        await editor.clickAfter(place);
        await editor.pick({ graph: file.graph, ...picks });
        const first = await editor.press('\n');
        expect(first.saved.picks).toMatchObject({ graph: file.graph, ...picks });
        let last = first;
        for (const { 1: key, 2: mark, index } of script.matchAll(/([^¦¡])([¦¡]?)/g)) {
          const shown = await editor.press(key, closes);
          const typed = script.slice(0, index + 1);
          if (mark === '¦' || (mark && closes)) {
            expect(shown.note, typed).toBeUndefined();
            last = shown;
          }
          expect(pictures(shown), typed).toEqual(pictures(last));
          expect(choices(shown), typed).toEqual(choices(follows ? last : first));
        }
        const fresh = await open(editor.text());
        expect(pictures(editor.feed.shown)).toEqual(pictures(await fresh.pick(editor.feed.picks)));
        expect(editor.feed.shown.note).toBeUndefined();
      }
    },
  );
});

const opened = async (text) => (await startEditors())(text);

it.each(['sachs', 'discovery', 'identification', 'first'])(
  'an edge typed anywhere in %s is drawn once whole',
  async (name) => {
    const [random, open, text] = [new Random(name.length), await startEditors(), sample(name)];
    const lines = [...new Set(text.match(/^ *\w+ -> .*[^,\n]\n/gm))];
    expect(lines).not.toEqual([]);
    for (const line of random.sample(lines, 3)) {
      const editor = await open(text);
      await editor.clickBefore(`\n${line}`);
      const first = await editor.write(1, '\n\n', 1);
      const [from] = line.trim().split(' ');
      for (const key of 'fresh -> ') {
        const shown = await editor.press(key);
        expect([pictures(shown), choices(shown)], line).toEqual([pictures(first), choices(first)]);
      }
      for (const key of from) await editor.press(key);
      expect(edges(editor.feed.shown)).toContain(`fresh -> ${from}`);
    }
  },
);

it('a lone name and an arrow at the end of a line count once the cursor has left them', async () => {
  const editor = await opened('a -> b\n\nc -> d\n');
  await editor.clickAfter('b\n');
  expect(await editor.press('z')).toMatchObject({ editable: false, version: -1 });
  expect(names(await editor.press('\n'))).toContain('z');
  expect(edges(await editor.write(0, 'y ->'))).toEqual(['a -> b', 'c -> d']);
  expect(edges(await editor.clickBefore('a'))).toContain('y -> c');
});

it('a look at the page ends a lone name, but not an edge', async () => {
  const editor = await opened('a -> b\n\nc -> d\n');
  await editor.clickAfter('b\n');
  await editor.press('z');
  expect(await editor.leave()).toMatchObject({ editable: true });
  await editor.write(0, ' -> ');
  expect(edges(await editor.leave())).toEqual(['a -> b', 'c -> d']);
});

it('a keyword that is left half typed does not take the picture', async () => {
  const editor = await opened(`${EXAMPLE}interv`);
  const before = await editor.pick({ graph: 'H', against: 'G' });
  expect(choices(await editor.clickAfter('2\ninterv'))).toEqual(choices(before));
});

it('a comparison comes back with a graph that was cut and pasted', async () => {
  const block = 'graph H { a <- b }\n';
  const editor = await opened(`graph G { a -> b }\n${block}\n// end\n`);
  const before = await editor.pick({ graph: 'H', against: 'G', setting: '<a>' });
  await editor.clickBefore(block);
  expect(pictures(await editor.write(block.length, ''))).toHaveLength(1);
  await editor.clickAfter('// end\n');
  expect(choices(await editor.write(0, block))).toEqual(choices(before));
});

it('the picks and the zoom follow a graph whose name is typed over', async () => {
  const editor = await opened('graph G { a -> b }\ngraph H { a <- b }\n');
  const before = await editor.pick({ graph: 'G', against: 'H' });
  await editor.clickBefore('H');
  await editor.write(1, '');
  for (const key of 'Guess') await editor.press(key);
  expect(choices(editor.feed.shown)).toEqual({ ...choices(before), against: 'Guess' });
});

it('a broken graph never shows the picture of another', async () => {
  const editor = await opened('graph A { a -> b }\ngraph B { c -> -> d }\n');
  expect(editor.feed.shown).toMatchObject({ file: 'study.cgraph', drawing: { title: 'A' } });
  for (const shown of [
    await editor.pick({ graph: 'B' }),
    await editor.press(' '),
    await editor.clickAfter('c'),
  ]) {
    expect(shown.drawing?.title ?? 'B').toBe(shown.saved.picks.graph);
  }
  expect(editor.feed.shown.note).toMatch(/^B has an error/);
});

it('a large graph is centred on what is found or typed, whatever is adjusted for', async () => {
  const chain = Array.from({ length: 40 }, (_, i) => `n${i} -> n${i + 1}`).join('\n');
  const editor = await opened(`${chain}\nexposure n1\noutcome n3\nadjusted n0\n`);
  expect(editor.feed.shown.names).toHaveLength(41);
  expect(names(await editor.send({ kind: 'find', name: 'n20' }))).toContain('n22');
  await editor.clickAfter('adjusted n0\n');
  expect((await editor.write(0, 'n9 -> ')).saved.picks.centre).toBe('n20');
  expect(edges(await editor.write(0, 'n30'))).toEqual(expect.arrayContaining(['n9 -> n30', 'n30 -> n31']));
});

it('path colours are a switch', async () => {
  const editor = await opened(STATINS);
  expect(editor.feed.shown.overlays[0].emphasis.edges).not.toEqual([]);
  const shown = await editor.send({ kind: 'toggle', id: 'paths', on: false });
  expect(shown.overlays[0].emphasis.edges).toEqual([]);
  expect(shown.toggles).toContainEqual(expect.objectContaining({ id: 'paths', on: false }));
});

describe('changes from the page', () => {
  const changes = (editor, ...all) => all.map((change) => ({ kind: 'change', seen: editor.seen(), change }));
  const edge = { from: 'a', kind: '->', to: 'b' };

  it.each(['', 'graph G {}\n'])('are all made, however quickly they come, in %j', async (text) => {
    const editor = await opened(text);
    expect(editor.feed.shown.editable).toBe(true);
    const add = (name) => ({ kind: 'add-node', name });
    const [late, ...quick] = changes(editor, { kind: 'add-edge', edge }, add('a'), add('b'));
    await editor.send(...quick);
    expect(edges(await editor.send(late))).toEqual(['a -> b']);
    expect(editor.told).toEqual([]);
  });

  it('are refused after an edit that the page has not seen', async () => {
    const editor = await opened('a -> b\n');
    const [late] = changes(editor, { kind: 'delete-edge', edge });
    await editor.press('\n');
    await editor.send(late);
    expect(editor.text()).toBe('\na -> b\n');
    expect(editor.told).toHaveLength(1);
  });

  it('take the picks along in a rename', async () => {
    const editor = await opened('a -> b -> c\n');
    await editor.pick({ setting: '<a,b>', asked: ['<a,b>', 'c', 'b'] });
    const shown = await editor.send(...changes(editor, { kind: 'rename', name: 'b', to: 'b2' }));
    expect(shown.saved.picks).toMatchObject({ setting: '<a,b2>', asked: ['<a,b2>', 'c', 'b2'] });
  });
});
