import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { loadFrom } from '../../server/src/cli/load';
import { load } from '../../server/src/index';
import { diskHost } from '../../server/src/lsp/files/disk';
import { serve } from '../../server/src/lsp/server';
import { resolvePath } from '../../server/src/model/files/paths';
import { FILE_STATEMENTS } from '../../server/src/model/files/statements';
import * as protocol from '../../server/src/protocol/files';
import { connectClient, range, RICH_CLIENT } from './client';

const MAX_BYTES = 100;
/** What the engine was last given, by path. */
let seen;

// Here a node whose name has a dot names a file, and so does a file that reads `see NAME`.
beforeEach(() => {
  seen = {};
  FILE_STATEMENTS.declaration = ({ first }, reader) => {
    const read = (name, namedIn?) => {
      const file = reader.read(namedIn ? resolvePath(name, namedIn) : name, first, MAX_BYTES);
      seen[file.path] = file.content;
      return file.content?.text?.startsWith('see ') ? read(file.content.text.slice(4), file.path) : file;
    };
    return first.text?.includes('.') ? read(first.text) : undefined;
  };
});
afterEach(() => void delete FILE_STATEMENTS.declaration);

function folder(files) {
  const root = fs.mkdtempSync(join(tmpdir(), 'cgraph-files-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content);
  }
  return root;
}

async function start(options?) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), setImmediate, diskHost);
  const client = await connectClient(down, up, RICH_CLIENT, options);
  onTestFinished(async () => {
    await client.connection.sendRequest('shutdown');
    expect(client.logs).toEqual([]);
  });
  return client;
}

const refusals = ({ diagnostics }) =>
  diagnostics.filter(({ code }) => code === 'unreadable-file').map(({ message }) => message.split('\n')[0]);
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

test.each([
  ['./a//b/../c.csv', undefined, 'a/c.csv'],
  ['..\\..\\c.csv', 'a/g.cgraph', '../c.csv'],
  ['../c.csv', '../g.cgraph', '../../c.csv'],
  ['/../c.csv', 'a/g.cgraph', '/c.csv'],
  ['C:\\a\\c.csv', 'a/g.cgraph', 'C:/a/c.csv'],
])('%s in %s is %s', (name, namedIn, path) => expect(resolvePath(name, namedIn)).toBe(path));

test('the library reads only the files that it is given', () => {
  const files = { './a/f.csv': '\uFEFFsee g.csv', 'a/g.csv': 'x,y', 'big.csv': 'x'.repeat(MAX_BYTES + 1) };
  expect(refusals(load('"a/f.csv"\n"package.json"\n"big.csv"', { files }).check())).toEqual([
    'cannot read "package.json": there is no such file',
    expect.stringContaining('larger than the limit'),
  ]);
  expect(seen['a/g.csv'].text).toBe('x,y');
  for (const files of [{ 'f.csv': Buffer.from('x') }, new Map(), null])
    expect(() => load('a', { files })).toThrow(/takes a string for each path/);
});

test('the command reads beside the document, and names each cause', () => {
  const root = folder({
    'a.d/f.csv': '\uFEFFsee ../g.csv',
    'g.csv': 'é'.repeat(MAX_BYTES / 2),
    'big.csv': 'é'.repeat(MAX_BYTES / 2 + 1),
    'latin.csv': Buffer.from([0xe9]),
  });
  const text = '"a.d/f.csv"; "no.csv"; "a.d"; "big.csv"; "latin.csv"; "https://example.invalid/f.csv"';
  expect(refusals(loadFrom(join(root, 'g.cgraph'), text).check())).toEqual(
    ['no such file', 'a folder', 'larger than', 'not UTF-8', 'an address'].map((each) =>
      expect.stringContaining(each),
    ),
  );
  expect(seen['g.csv'].text).toBe('é'.repeat(MAX_BYTES / 2));
  expect(refusals(loadFrom('-', '".ci"').check())).toEqual(['cannot read ".ci": it is a folder']);
});

test('the server follows a file on disk as it is made, changed and deleted', async () => {
  const root = folder({});
  const client = await start();
  const document = client.open('"new/f.csv"', pathToFileURL(join(root, 'g.cgraph')).href);
  const shows = (count) => until(() => expect(refusals(document.publishes().at(-1))).toHaveLength(count));
  await shows(1);
  fs.mkdirSync(join(root, 'new'));
  for (const text of ['one', 'three']) {
    fs.writeFileSync(join(root, 'new/f.csv'), text);
    await until(() => expect(seen['new/f.csv']?.text).toBe(text));
    await shows(0);
  }
  fs.rmSync(join(root, 'new/f.csv'));
  await shows(1);
  expect(client.refreshes.length).toBeGreaterThanOrEqual(4);
  const untitled = await client.open('"f.csv"').published((each) => refusals(each).length > 0);
  expect(refusals(untitled)).toEqual(['cannot read "f.csv": this document is in no folder']);
});

test('the server follows a graph through two files, and leads to its nodes', async () => {
  const root = folder({ 'a #1/g.cgraph': '\ngraph G extends F { b -> c }\ngraph F from "f.dot"' });
  const uriOf = (name) => pathToFileURL(join(root, name)).href;
  const client = await start();
  const document = client.open('graph G from "a #1/g.cgraph"\nassert G: a _||_ c | b', uriOf('mine.cgraph'));
  const shows = (...codes) =>
    until(() =>
      expect(
        document
          .publishes()
          .at(-1)
          .diagnostics.map(({ code }) => code),
      ).toEqual(codes),
    );
  await shows('unreadable-graph');
  fs.writeFileSync(join(root, 'a #1/f.dot'), 'digraph { a -> b; a -> c }');
  await shows('assertion-failed');
  fs.writeFileSync(join(root, 'a #1/f.dot'), 'digraph { a -> b }');
  await shows();

  const definition = (character) => document.request('definition', { position: { line: 1, character } });
  expect(await definition(10)).toEqual([{ uri: uriOf('a #1/f.dot'), range: range(0, 0) }]);
  expect(await definition(17)).toEqual([{ uri: uriOf('a #1/g.cgraph'), range: range(1, 25, 26) }]);
  expect(await document.request('documentLink')).toEqual([
    { target: uriOf('a #1/g.cgraph'), range: range(0, 14, 27) },
  ]);
});

test('a client is asked once for a file, while typing goes on, and again when it changes', async () => {
  const { connection, open } = await start({ readsFiles: true });
  const [asked, forgotten, redrawn] = [[], [], []];
  connection.onRequest(
    protocol.READ_FILE_REQUEST,
    (params) => new Promise((end) => asked.push({ ...params, end })),
  );
  connection.onNotification(protocol.FORGET_FILE, ({ id }) => void forgotten.push(id));
  connection.onNotification(protocol.ANSWERS_CHANGED, ({ uri }) => void redrawn.push(uri));
  async function reply(turn, ...parts) {
    await until(() => expect(asked).toHaveLength(turn + 1));
    const { id, end } = asked[turn];
    for (const text of parts) await connection.sendRequest(protocol.FILE_PART_REQUEST, { id, text });
    end(null);
  }
  const document = open('"f.csv"\n', 'remote://host/g.cgraph');
  const type = (where, text) => (document.edit(where, text), document.published());
  await document.published();
  await type(range(1, 0), 'a');
  expect(seen).toEqual({ 'f.csv': undefined });
  await reply(0, 'x,', 'y');
  await until(() => expect(seen['f.csv']?.text).toBe('x,y'));
  const first = seen['f.csv'];

  await type(range(0, 0), '//');
  seen = {};
  await type(range(0, 0, 2), '');
  expect(seen['f.csv']).toBe(first);
  expect(asked).toMatchObject([{ uri: document.uri, path: 'f.csv', maxBytes: MAX_BYTES }]);

  const { id } = asked[0];
  for (let i = 0; i < 5; i++) await connection.sendNotification(protocol.FILE_CHANGED, { id });
  await type(range(1, 0), 'b');
  await reply(1, 'x,y');
  await until(() => expect(asked).toHaveLength(3));
  await type(range(1, 0), 'c');
  expect(seen['f.csv']).toBe(first);
  asked[2].end({ kind: 'restricted' });
  await document.published((each) => /Restricted Mode/.test(refusals(each)[0]));
  expect(redrawn).toEqual([document.uri, document.uri]);

  document.close();
  await until(() => expect(forgotten).toEqual([id]));
  expect(asked).toHaveLength(3);
});
