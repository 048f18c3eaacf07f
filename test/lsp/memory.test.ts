import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  createConnection,
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { Analysis } from '../../server/src/analysis/analysis';
import { serve } from '../../server/src/lsp/server';
import { PREVIEW_REQUEST } from '../../server/src/protocol/preview';

const PATIENT = { timeout: 30_000 };
const watched = { trees: [], graphs: [], structures: [] };
const seen = new WeakSet();

// Every version is compared. A spy would hold on to each analysis that it saw.
const { comparisons } = Analysis.prototype;
beforeAll(() => {
  Analysis.prototype.comparisons = function () {
    const watch = (kind, each) => seen.has(each) || (seen.add(each), watched[kind].push(new WeakRef(each)));
    watch('trees', this.model.tree);
    watch('graphs', this.model.graphs[2]);
    for (const { structure } of this.model.graphs) watch('structures', structure);
    return comparisons.call(this);
  };
});
afterAll(() => void (Analysis.prototype.comparisons = comparisons));

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** The most that are alive of any one kind. */
async function alive() {
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  gc();
  return Math.max(...Object.values(watched).map((all) => all.filter((each) => each.deref()).length));
}

const chain = Array.from({ length: 20 }, (_, i) => `n${i}`).join(' -> ');

/** Its plan and its claim are never finished, as the ribbon makes them long. Each part changes at its own pace. */
const textAt = (version) => `lmg G { x -> y -> ${chain} -> r <- b; r -- s; exposure x; outcome r }
lmg H extends G { remove x -> y; y -> x }
lmg K${version >> 3} extends H { n${version % 17} -> n19; n${(version >> 1) % 13} <-> n18 }
lmg L extends H { remove y -> n0; n0 -> y }
intervene <n${(version >> 2) % 19}>
assert G ~ H // ${version}`;

it('keeps no more than a few old versions, and none of a file that is closed', async () => {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), setImmediate);
  const client = createProtocolConnection(down, up);
  client.onRequest('workspace/codeLens/refresh', () => null);
  client.listen();
  const capabilities = { workspace: { codeLens: { refreshSupport: true } } };
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
  const uri = 'untitled:1';
  const notify = (name, params) => client.sendNotification(`textDocument/${name}`, params);
  const request = (name, params) =>
    client.sendRequest(`textDocument/${name}`, { textDocument: { uri }, ...params });

  await notify('didOpen', { textDocument: { uri, languageId: 'cgraph', version: 0, text: textAt(0) } });
  const VERSIONS = 80;
  for (let version = 1; version <= VERSIONS; version++) {
    await notify('didChange', {
      textDocument: { uri, version },
      contentChanges: [{ text: textAt(version) }],
    });
    const lenses = await request('codeLens');
    await Promise.all([
      ...lenses.map((lens) => lens.command ?? client.sendRequest('codeLens/resolve', lens)),
      request('hover', { position: { line: 2, character: 6 } }),
      version % 10 === 0 && client.sendRequest(PREVIEW_REQUEST, { uri }),
    ]);
  }
  expect(watched.trees.length).toBeGreaterThanOrEqual(VERSIONS);
  await expect.poll(alive, PATIENT).toBeLessThan(25);

  await notify('didClose', { textDocument: { uri } });
  await expect.poll(alive, PATIENT).toBe(0);
});

it('keeps no old text through the names of graphs that an edit left alone', () => {
  const [GRAPHS, PADDING] = [40, 1_000_000];
  const graph = (i, edited) =>
    `graph a_long_graph_name_${i} { a_long_node_name ${edited ? '->' : '<-'} "a long, quoted name" }`;
  const heap = () => (gc(), process.memoryUsage().heapUsed);
  const before = heap();
  let analysis;
  for (let version = 0; version < GRAPHS; version++) {
    const graphs = Array.from({ length: GRAPHS }, (_, i) => graph(i, i < version));
    const text = [...graphs, 'intervene <a_long_node_name>', `// ${'x'.repeat(PADDING)}`].join('\n');
    analysis = new Analysis(text, analysis);
    for (const { job } of comparisons.call(analysis).items) job.finish();
  }
  expect(heap() - before).toBeLessThan((GRAPHS * PADDING) / 4);
  expect(analysis.model.graphs).toHaveLength(GRAPHS);
});
