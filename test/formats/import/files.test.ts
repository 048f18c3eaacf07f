import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPasted } from '../../../server/src/formats/pasted';
import { triedPastes } from '../../../server/src/ide/pasted';
import { importGraph, load } from '../../../server/src/index';
import { buildModel } from '../../../server/src/model/build';
import { whyBinary } from '../../../server/src/protocol/binary';

const FOLDER = join(import.meta.dirname, 'files');
const read = (name: string): string => readFileSync(join(FOLDER, name), 'utf8');
const edgesOf = (text: string): string =>
  load(text)
    .view()
    .edges.map(({ from, kind, to }) => from + kind + to)
    .sort()
    .join(' ');

const READ = {
  'edge-tuples.py': 'a->b c->b',
  'flow.mmd': 'c->e c->o e->o',
  'lavaan.R': 'hours->mood hours->sleep sleep->mood',
  'node-link.json': 'x->y',
  'plain.graphml': 'a->b',
  'signed.sif': 'kinA->kinB kinB->tfC ligD->kinA',
};
const NAMED = {
  'dagitty-url.R': /DAGitty address.*model code/,
  'figure.tex': /TikZ.*`a -> b`/,
  'hugin.net': /Hugin.*read\.net/,
  'manuscript.md': /manuscript.*\.cgraph file/,
  'packed.bif.gz': /compressed.*Unpack/,
  'tetrad.json': /Tetrad's JSON.*as text/,
  'tetrad.xml': /Tetrad's XML.*as text/,
  'xmlbif.xml': /XMLBIF.*plain BIF/,
};

test('every file is tried', () =>
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys({ ...READ, ...NAMED }).sort()));

test.each(Object.entries(READ))('%s is read, with or without its name', async (name, edges) => {
  for (const fileName of [name, undefined])
    expect(edgesOf((await importGraph(read(name), { fileName })).text)).toBe(edges);
});

test.each(Object.entries(NAMED))('%s gets one line', async (name, message) => {
  for (const options of [{ fileName: name }, {}, { from: 'bif' as const }])
    await expect(importGraph(read(name), options)).rejects.toThrow(message);
});

test.each([
  ['504b0304', 'a.xlsx', /workbook/],
  ['504b0304', 'a.zip', /zip archive/],
  ['504b0304', 'a.docx', /document/],
  ['d0cf11e0', '', /workbook/],
  ['1f8b0800', 'fit.rds', /R's saved data/],
  ['fd377a585a00', '', /compressed/],
  ['89504e47', '', /picture/],
])('names the bytes %s of %j', (hex, name, message) =>
  expect(whyBinary(Buffer.from(hex, 'hex'), name)).toMatch(message),
);

test.each(['flow.mmd', 'node-link.json', 'plain.graphml', 'signed.sif'])(
  '%s is converted where it is pasted',
  async (name) => {
    for (const end of ['\n', '\r\n']) {
      const pasted = read(name).trim();
      const text = `graph G {\n  p -> q\n}\n${pasted}\n\nG: p _||_ q\n`.replaceAll('\n', end);
      const [{ start, end: stop, fix }, ...others] = await triedPastes(buildModel(text));
      expect([text.slice(start, stop), others]).toEqual([pasted.replaceAll('\n', end), []]);
      expect(edgesOf(fix!.edits[0].text)).toBe(READ[name]);
    }
  },
);

test.each([
  'a inhibits b\n',
  'graph LR\n{\n a -> b ->\n}',
  'flowchart\n a -> b\n c ->',
  'a -| b\nb -| c d e\n',
])('a slip in our own %j is no paste', (text) => expect(findPasted(buildModel(text))).toEqual([]));

test('the kind that is given holds', async () => {
  const both = 'digraph { a -> b; b -> a }';
  expect(await importGraph(both, { kind: 'cpdag' })).toMatchObject({
    text: 'cpdag main {\n  a -- b\n}\n',
    warnings: [],
  });
  expect((await importGraph('graph { a -- b }', { from: 'dot', kind: 'mag' })).text).toBe(
    'mag main {\n  a -- b\n}\n',
  );
  const mixed = await importGraph('from,to,kind\na,b,--\nc,d,<->', { kind: 'mag' });
  expect([edgesOf(mixed.text), mixed.warnings]).toEqual(['a--b c<->d', []]);
  await expect(importGraph('1. a o-> b', { kind: 'mag' })).rejects.toThrow(/only a pag/);
});
