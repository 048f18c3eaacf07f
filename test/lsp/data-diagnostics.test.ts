import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { load } from '../../server/src/index';
import { serve } from '../../server/src/lsp/server';
import * as statistics from '../../server/src/statistics/tests/test';
import { chain, csv, rowsOf } from '../analysis/data/support';
import { Random } from '../support/random';
import { connectClient, RICH_CLIENT } from './client';

const random = new Random(1);
const TABLE = csv(rowsOf(200, () => chain(random)));
const TEXT = 'graph G { a -> b <- c; b -> z }\ndata "d.csv"\nassert G fits data\n';

async function start() {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), setImmediate, () => ({
    read: () => Promise.resolve({ kind: 'text', text: TABLE }),
    close() {},
  }));
  const client = await connectClient(down, up, RICH_CLIENT);
  onTestFinished(async () => {
    await client.connection.sendRequest('shutdown');
    expect(client.logs).toEqual([]);
  });
  return client;
}

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

test('diagnostics do not wait for a test', async () => {
  let isHeld = true;
  const { testIndependence } = statistics;
  const spy = vi.spyOn(statistics, 'testIndependence').mockImplementation(function* (...given) {
    while (isHeld) yield;
    return yield* testIndependence(...given);
  });
  onTestFinished(() => spy.mockRestore());
  const document = (await start()).open(TEXT);
  expect(codesOf(await document.published((each) => each.diagnostics.length > 0))).toEqual(['no-column']);
  isHeld = false;
  const last = await document.published((each) => each.diagnostics.length > 1);
  expect(codesOf(last)).toEqual(['no-column', 'assertion-failed']);
});

test('the editor lists the tests that the library does', async () => {
  const client = await start();
  const document = client.open(TEXT);
  await document.published((each) => each.diagnostics.length > 1);
  const { text } = await client.connection.sendRequest('workspace/executeCommand', {
    command: 'cgraph.runAnalysis',
    arguments: [{ uri: document.uri, analysis: 'list tests', graph: 'G' }],
  });
  const [line] = load(TEXT, { files: { 'd.csv': TABLE } }).list('tests').lines;
  expect(line).toMatch(/^refuted +a _\|\|_ c/);
  expect(text).toContain(line);
});
