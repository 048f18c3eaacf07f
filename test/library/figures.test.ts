import { readFileSync } from 'node:fs';
import { crc32, inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { load } from '../../server/src/index';

const RIVALS = `graph G { a -> b -> c; a <- u -> c; latent u; exposure a; outcome c }
graph H { a -> b <- c }
check H: a _||_ c | b
check G ~ H; check H ~ G`;
const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');
const study = load(sample('study.cgraph'), { files: { 'study.csv': sample('study.csv') } });

async function draw(source, options) {
  const notes = [];
  const document = typeof source === 'string' ? load(source) : source;
  const figure = await document.export({ to: 'svg', onNote: (note) => notes.push(note), ...options });
  return { figure, notes: notes.join('\n') };
}
const textsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);

test.each(['svg', 'tikz'])('a comparison in %s has the differing edges and the witness', async (to) => {
  const { figure, notes } = await draw(RIVALS, { to, against: 'H' });
  for (const entry of ['only in this graph', 'open path']) expect(figure).toContain(entry);
  expect(notes).toMatch(/Not equivalent/);
});

test('a comparison is under the experiments asked for', async () => {
  const text = 'graph G { a -> b }\ngraph H { a <- b }';
  expect((await draw(text, { against: 'H' })).notes).toMatch(/^Equivalent/);
  expect((await draw(text, { against: 'H', under: '<a>' })).notes).toMatch(/^Not equivalent/);
});

test.each(['\n', '\r\n'])('a claim is the same by line as by text, with %j', async (end) => {
  const byLine = await draw(RIVALS.replaceAll('\n', end), { claim: 3 });
  expect(byLine.figure).toContain('open path');
  expect(await draw(`${RIVALS} // no line end`, { claim: 'H: a _||_ c | b' })).toEqual(byLine);
  expect(await draw(RIVALS, { claim: 'assert  H: a _||_ c | {b}' })).toEqual(byLine);
});

test('a hedge, districts, paths and the legend are drawn as asked', async () => {
  const bow = 'x -> y; x <-> y; exposure x; outcome y';
  const legend = async (options) => textsOf((await draw(bow, options)).figure).join();
  expect(await legend({})).not.toMatch(/hedge|district|biasing/);
  expect(await legend({ claim: 'identifiable x -> y' })).toMatch(/hedge/);
  expect(await legend({ districts: true })).toMatch(/district/);
  expect(await legend({ districts: true })).not.toMatch(/biasing|hedge/);
  expect(await legend({ paths: true })).toMatch(/biasing/);
  expect(await legend({ legend: false })).toBe('x,y');
});

test.each([8, 2100])('the neighbourhood of a node in a chain of %i', async (length) => {
  const chain = Array.from({ length }, (_, i) => `v${i}`).join(' -> ');
  const { figure, notes } = await draw(chain, { around: 'v4', legend: false });
  expect(textsOf(figure).sort()).toEqual(['v2', 'v3', 'v4', 'v5', 'v6']);
  expect(notes).toBe('This is only the neighbourhood of v4.');
});

test('a graph that is too large is never cut down unasked', async () => {
  const chain = (length) => Array.from({ length }, (_, i) => `v${i}`).join(' -> ');
  expect(textsOf((await draw(chain(200), { districts: true, legend: false })).figure)).toHaveLength(200);
  await expect(draw(chain(2100), { districts: true })).rejects.toThrow(/too large/);
});

test('the data give zigzags, a forest and the plot of one test', async () => {
  expect((await draw(study, { data: true })).figure).toMatch(/refuted/);
  const { items } = study.list('tests');
  expect((await draw(study, { plot: true })).figure).toContain(`${items.length} tests of Cascade`);
  const { claim, regime } = items[0];
  expect((await draw(study, { plot: true, test: claim, regime })).figure).toContain('Test: ');
  expect((await draw(study, { plot: true, claim: 'data: receptor _||_ growth' })).figure).toContain('Test: ');
  await expect(draw(study, { test: 'a _||_ b' })).rejects.toThrow(/has no test/);
});

test.each([
  [{ against: 'K' }, /no graph called K/],
  [{ against: 'G' }, /both sides/],
  [{ against: 'H', under: '<z>' }, /z/],
  [{ claim: 2 }, /Line 2 has no claim/],
  [{ claim: 99 }, /no claim/],
  [{ claim: 4 }, /several claims/],
  [{ claim: 3, graph: 'G' }, /not about G/],
  [{ claim: 3, against: 'H' }, /cannot have both/],
  [{ claim: 'G: a _||_ z' }, /z/],
  [{ around: 'z' }, /not a node/],
  [{ around: 'u', view: 'mag' }, /not in this view/],
  [{ paths: true, graph: 'H' }, /exposure/],
  [{ districts: true, view: 'moral' }, /districts/],
  [{ data: true }, /no data/],
  [{ against: 'H', to: 'json' }, /for a figure/],
  [{ dpi: 300 }, /for png/],
  [{ to: 'png', dpi: 0 }, /10 or more/],
  [{ to: 'png', dpi: 100_000 }, /at most/],
  [{ direction: 'up' }, /down, right/],
  [{ districts: 'yes' }, /boolean/],
])('%j is refused', async (options, message) => {
  await expect(draw(RIVALS, options)).rejects.toMatchObject({
    name: 'CgraphError',
    message: expect.stringMatching(message),
  });
});

test('a PNG has the size and the resolution asked for', async () => {
  const [, width] = /width="(\d+)"/.exec((await draw('a -> b', {})).figure);
  const png = Buffer.from((await draw('a -> b', { to: 'png', dpi: 192 })).figure);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * width);
  const start = png.indexOf('pHYs');
  expect(png.readUInt32BE(start + 4) * 0.0254).toBeCloseTo(192, 1);
  expect(png.readUInt32BE(start + 13)).toBe(crc32(png.subarray(start, start + 13)));
});

test('a PNG draws its text, also beside a sign from the other font', async () => {
  const png = async (label) => (await draw(`a [label = "${label}"]`, { to: 'png', dpi: 96 })).figure;
  for (const rest of ['⊥', 'fifl office ⊥ é x\u0302', '< ⫫ 中'])
    expect(await png(`b ${rest}`)).not.toEqual(await png(`d ${rest}`));
});

test('a PDF embeds each font that it uses, and holds no image', async () => {
  const { figure, notes } = await draw('"β ⫫ é" -> b', { to: 'pdf' });
  const pdf = Buffer.from(figure).toString('latin1');
  expect(pdf).toMatch(/^%PDF-[^]*%%EOF\s*$/);
  expect(pdf.match(/(?<=FontName \/\w+\+)\S+/g).sort()).toEqual(['Arimo-Regular', 'NotoSansMath-Regular']);
  expect(pdf.match(/FontFile2/g)).toHaveLength(2);
  expect(pdf).not.toContain('/Subtype /Image');
  expect(notes).toBe('');
});

test('a PDF keeps an accent that is a character of its own', async () => {
  const pdf = Buffer.from((await draw('a [label = "x\u0302"]', { to: 'pdf', legend: false })).figure);
  const start = pdf.indexOf('stream\n') + 'stream\n'.length;
  expect(inflateSync(pdf.subarray(start)).toString().match(/ Tj/g)).toHaveLength(2);
});

test("every view has the file's direction, unless another is asked for", async () => {
  const isWide = async (options) => {
    const { figure } = await draw('a -> b -> c\nlayout { direction right }', { legend: false, ...options });
    const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(figure).map(Number);
    return width > height;
  };
  expect(await isWide({ view: 'mag' })).toBe(true);
  expect(await isWide({ direction: 'down' })).toBe(false);
  expect(await isWide({ direction: 'down', around: 'b' })).toBe(false);
});

test.each(['png', 'pdf'])('a character that no font has is named in a note on the %s', async (to) => {
  expect((await draw('中 -> b', { to })).notes).toContain('中 (U+4E2D)');
});
