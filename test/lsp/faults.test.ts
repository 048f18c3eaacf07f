import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, it, vi } from 'vitest';
import {
  createConnection,
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { Analysis } from '../../server/src/analysis/analysis';
import * as claims from '../../server/src/analysis/claims/claims';
import { serve } from '../../server/src/lsp/server';

afterEach(() => vi.restoreAllMocks());

/** A server in this process, with one function of the analysis broken. */
async function openWithFault(owner, method) {
  vi.spyOn(owner, method).mockImplementation(() => {
    throw new Error('planted');
  });
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), setImmediate);
  const client = createProtocolConnection(down, up);
  const next = (name) => new Promise((resolve) => client.onNotification(name, resolve));
  const [logged, published] = ['window/logMessage', 'textDocument/publishDiagnostics'].map(next);
  client.listen();
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  const textDocument = {
    uri: 'untitled:1',
    languageId: 'cgraph',
    version: 1,
    text: 'a -> b\ncheck a _||_ b',
  };
  await client.sendNotification('textDocument/didOpen', { textDocument });
  const request = (name) =>
    client.sendRequest(`textDocument/${name}`, { textDocument, position: { line: 0, character: 0 } });
  return { client, logged, published, request };
}

it('says that a file was not checked, and still hovers', async () => {
  const { logged, published, request } = await openWithFault(Analysis.prototype, 'diagnostics');
  expect((await published).diagnostics).toMatchObject([
    { code: 'internal', message: expect.stringMatching(/planted.*\n./) },
  ]);
  expect((await logged).message).toContain('planted');
  expect((await request('hover')).contents.value).toContain('Children: b');
});

it('keeps the other lenses where one fails', async () => {
  const { client, logged, request } = await openWithFault(claims, 'answerClaim');
  const lenses = await request('codeLens');
  expect(lenses).toHaveLength(3);
  expect((await client.sendRequest('codeLens/resolve', lenses[2])).command.title).toContain(
    'a fault of its own',
  );
  expect((await logged).message).toContain('planted');
});
