import { expect, test } from 'vitest';
import { convert } from '../../server/src/formats/import/convert';
import { load } from '../../server/src/index';

const LOOP = 'x -> z; y -> w; z -> w; w -> z';

function imported(text: string) {
  const result = convert(text, {});
  if (result.kind !== 'converted') throw new Error(result.kind);
  return { text: result.text, warnings: result.warnings.map(({ message }) => message) };
}

async function exported(text: string, options: object) {
  const notes: string[] = [];
  const written = await load(text).export({ to: 'cgraph', ...options, onNote: (note) => notes.push(note) });
  return { written, notes: notes.join('\n') };
}

test.each(['json', 'dot', 'csv'])('an lmg comes back from %s', async (to) => {
  for (const edges of [LOOP, 'a -> b <- c; b -- d', 'a -> b']) {
    const { written, notes } = await exported(`lmg main { ${edges} }`, { to });
    expect(notes).toBe('');
    expect(imported(written)).toEqual({
      text: (await exported(`lmg main { ${edges} }`, {})).written,
      warnings: [],
    });
    expect(imported(written).text).toMatch(/^lmg main/);
  }
});

test.each(['dagitty', 'tetrad'])('%s says what it cannot keep of an lmg', async (to) => {
  const loop = await exported(`lmg G { ${LOOP} }`, { to });
  expect(loop.written).not.toContain('Loop1');
  expect(loop.notes).toContain('will import as a `graph`');
  expect(imported(loop.written).warnings).toEqual([expect.stringMatching(/σ-separation.*`graph` to `lmg`/)]);
  expect((await exported('lmg G { a -> b <- c; b -- d }', { to })).notes).toContain('may open colliders');
  expect((await exported('lmg G { a -> b }', { to })).notes).toBe('');
});

test('a DAGitty mag warns only where its answers may change', () => {
  expect(imported('mag { a -> b <- c; b -- d }').warnings).toEqual([
    expect.stringMatching(/at b,.*`mag` to `lmg`/),
  ]);
  expect(imported('mag { a -- b -> c -> d; b -> d }').warnings).toEqual([]);
});

test.each(['graph', 'mag'])(
  'the I-graph of a %s keeps two experiments at an end of -- apart',
  async (kind) => {
    const text = `${kind} G { a -- b }`;
    expect((await exported(text, { view: 'igraph', under: '<a>, <a,b>' })).written).toMatch(/^lmg G/);
    expect((await exported(text, { view: 'igraph', under: '<a>' })).written).toMatch(/^graph G/);
  },
);
