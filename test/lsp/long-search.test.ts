import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { Analysis } from '../../server/src/analysis/analysis';
import { PREVIEW_REQUEST } from '../../server/src/protocol/preview';
import { range, RICH_CLIENT } from './client';
import { hardClaims } from './hard-claims';
import { startHeldClient } from './held-client';

const PATIENT = { timeout: 60_000 };
const window = { workDoneProgress: true };
const GRAPHS = 'graph Slow { a -> b }\ngraph Quick { c -> d }\n';
const [ASSERT, CHECK] = ['assert Slow: a _||_ b', 'check Slow: a _||_ b'];
let client;

async function open(claims, capabilities = { ...RICH_CLIENT, window }) {
  client = await startHeldClient(capabilities);
  return client.open(GRAPHS + claims);
}

const lines = ({ diagnostics }) => diagnostics.map(({ range }) => range.start.line);
const lastLens = async (document) => (await document.request('codeLens')).at(-1);
const titleOf = async (document, lens) => (await document.resolve(lens)).command.title;
const lastTitle = async (document) => titleOf(document, await lastLens(document));

describe('a long search', () => {
  it('holds up no other diagnostic, and is published when it ends', async () => {
    const document = await open(`${ASSERT}\nassert Quick: c _||_ d`);
    expect(lines(await document.published())).toEqual([3]);
    client.release();
    const last = await document.published(({ diagnostics }) => diagnostics.length > 1);
    expect([last.version, lines(last)]).toEqual([1, [2, 3]]);
  });

  it('has its lens refreshed when it ends', async () => {
    const document = await open(CHECK);
    expect(await lastTitle(document)).toBe('deciding…');
    expect(client.refreshes).toEqual([]);
    client.release();
    await expect.poll(() => client.refreshes, PATIENT).toHaveLength(1);
    expect(await lastTitle(document)).toMatch(/^✗ false/);
  });

  it('holds up no hover, while a client that cannot refresh waits for its lens', async () => {
    const document = await open(CHECK, {});
    const waiting = titleOf(document, await lastLens(document));
    const { contents } = await document.request('hover', { position: range(1, 6).start });
    expect(contents.value).toContain('Factorization: f(c) f(d | c)');
    client.release();
    expect(await waiting).toMatch(/^✗ false/);
  });

  it('is dropped by the next edit', async () => {
    const document = await open(ASSERT, {});
    const waiting = titleOf(document, await lastLens(document));
    document.edit(range(2, 0, ASSERT.length), '');
    expect(await waiting).toBe('…');
    client.release();
    await document.published();
    expect(document.publishes().flatMap(lines)).toEqual([]);
  });

  it('gives no answer for another version', async () => {
    const document = await open(CHECK);
    const lens = await lastLens(document);
    expect(await titleOf(document, lens)).toBe('deciding…');
    document.edit(range(0, 15, 17), '<-');
    expect(await titleOf(document, lens)).toBe('…');
    document.close();
    expect(await titleOf(document, lens)).toBe('…');
  });
});

describe('cancelling', () => {
  const stages = () => client.progress.map(({ kind }) => kind);
  const reaches = (...expected) => expect.poll(stages, PATIENT).toEqual(expected);
  const cancel = () =>
    client.connection.sendNotification('window/workDoneProgress/cancel', {
      token: client.progress.at(-1).token,
    });

  it('fails an assertion, which an edit takes up again', async () => {
    const document = await open(ASSERT);
    await reaches('begin');
    expect(client.progress[0]).toMatchObject({ title: 'cgraph', cancellable: true });
    await cancel();
    await reaches('begin', 'end');
    const { diagnostics } = await document.published((each) => JSON.stringify(each).includes('cancelled'));
    expect(diagnostics).toMatchObject([{ code: 'assertion-undecided', severity: 1 }]);
    expect(await lastTitle(document)).toBe('not decided: cancelled');

    document.edit(range(0, 0), ' ');
    expect(JSON.stringify(await document.published())).not.toContain('cancelled');
    await reaches('begin', 'end', 'begin');
    document.close();
    await reaches('begin', 'end', 'begin', 'end');
  });

  it('refreshes a lens', async () => {
    const document = await open(CHECK);
    expect(await lastTitle(document)).toBe('deciding…');
    await reaches('begin');
    await cancel();
    await expect.poll(() => client.refreshes, PATIENT).toHaveLength(1);
    expect(await lastTitle(document)).toBe('not decided: cancelled');
  });

  it('answers a lens, for a client that cannot refresh', async () => {
    const waiting = lastTitle(await open(CHECK, { window }));
    await reaches('begin');
    await cancel();
    expect(await waiting).toBe('not decided: cancelled');
  });

  it('stops a preview that waits for the search', async () => {
    const { uri } = await open(ASSERT);
    const picks = { graph: 'Slow', claim: ASSERT };
    await reaches('begin');
    const waiting = client.connection.sendRequest(PREVIEW_REQUEST, { uri, picks, wait: true });
    await cancel();
    expect(await waiting).toMatchObject({
      pending: false,
      scene: {
        remarks: expect.arrayContaining([{ tone: 'plain', text: expect.stringContaining('cancelled') }]),
      },
    });
  });

  it('stops an analysis', async () => {
    client = await startHeldClient({});
    const { uri } = client.open(Array.from({ length: 2000 }, (_, i) => `n${i}`).join(' -> '));
    const source = new CancellationTokenSource();
    const params = { command: 'cgraph.runAnalysis', arguments: [{ uri, analysis: 'list members' }] };
    // In one process, the search cannot run on while the client waits for the processor.
    const reply = client.connection.sendRequest('workspace/executeCommand', params, source.token);
    source.cancel();
    expect(await reply).toEqual({ kind: 'none', reason: 'it was cancelled' });
  });

  it('is not needed once the document has closed', async () => {
    client = await startHeldClient({});
    const document = client.open(Array.from({ length: 2000 }, (_, i) => `n${i}`).join(' -> '));
    const params = {
      command: 'cgraph.runAnalysis',
      arguments: [{ uri: document.uri, analysis: 'list members' }],
    };
    const reply = client.connection.sendRequest('workspace/executeCommand', params);
    document.close();
    expect(await reply).toEqual({ kind: 'none', reason: 'it was cancelled' });
  });
});

it('the hard claims, which the browser test must find still running, are hard', () => {
  const [job] = new Analysis(hardClaims(1)).pendingAssertions();
  expect(job.advance(30_000)).toBe(false);
});
