import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { range, startClient } from './client';

let outDir, client;

beforeAll(async () => {
  outDir = await mkdtemp(join(tmpdir(), 'cgraph-structure-'));
  await build({ outDir, only: ['server'] });
  client = await startClient(join(outDir, 'server.js'), {});
});

afterAll(async () => {
  await client.stop();
  await rm(outDir, { recursive: true });
  expect(client.logs).toEqual([]);
});

it('gives a flat outline to a client that cannot nest one', async () => {
  expect(await client.open('graph G { a }').request('documentSymbol')).toMatchObject([
    { name: 'G', location: { range: range(0, 0, 13) } },
    { name: 'a', containerName: 'G', location: { range: range(0, 10, 11) } },
  ]);
});

it('gives one fold for each line', async () => {
  const folds = await client.open('a -> {\n  b,\n  c\n}').request('foldingRange');
  expect(folds).toEqual([{ startLine: 0, endLine: 2 }]);
});

it('says why it does not format', async () => {
  const told = new Promise((resolve) => client.connection.onNotification('window/showMessage', resolve));
  const options = { tabSize: 2, insertSpaces: true };
  expect(await client.open('a->b\nIL-6->c').request('formatting', { options })).toEqual([]);
  expect(await told).toMatchObject({ message: 'Not formatted: there is an error on line 2.' });
});

it('says which graph a rename skips', async () => {
  const told = new Promise((resolve) => client.connection.onNotification('window/showMessage', resolve));
  const document = client.open('graph G { a -> b }\ngraph H { a -> m -> b }');
  await document.request('rename', { position: { line: 0, character: 10 }, newName: 'z' });
  expect(await told).toMatchObject({ message: expect.stringContaining('a was not renamed in H') });
});
