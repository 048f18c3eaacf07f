import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { launchChromium } from './harness/chromium.mjs';
import { browserTest } from './harness/index.mjs';
import { withTemporaryFolder } from './harness/stage.mjs';

browserTest(
  'the extension runs in the browser’s own extension host',
  { settings: { 'remote.extensionKind': { 'cgraph.cgraph': ['web'] } } },
  async (workbench) => {
    await workbench.squiggles('warning').waitFor({ state: 'attached' });
    const names = () => Promise.all(workbench.page.workers().map((worker) => worker.evaluate('self.name')));
    await expect.poll(names).toContainEqual(expect.stringContaining('cgraph server'));
    await workbench.lens('differs from G').waitFor();
    await workbench.command('cgraph: New Causal Graph');
    await workbench.preview.locator('.node', { hasText: 'smoking' }).first().waitFor();
  },
);

/** Runs in the page: the codes of the first diagnostics that the server publishes for `text`. */
function diagnose([script, text]) {
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  const send = (message) => worker.postMessage({ jsonrpc: '2.0', ...message });
  const textDocument = { uri: 'untitled:a', languageId: 'cgraph', version: 1, text };
  send({ id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } });
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data: { id, params } }) => {
      if (id === 1) send({ method: 'textDocument/didOpen', params: { textDocument } });
      if (params?.diagnostics?.length) resolve(params.diagnostics.map(({ code }) => code));
    };
  });
}

test('the server, alone in a worker, finishes a file that takes many slices of time', () =>
  withTemporaryFolder(async (outDir) => {
    await build({ outDir, only: ['web'] });
    const script = await readFile(join(outDir, 'web', 'server.js'), 'utf8');
    const chain = Array.from({ length: 2000 }, (_, i) => `n${i} -> n${i + 1}`);
    const claims = chain.slice(2).map((_, i) => `assert n0 _||_ n2000 | n${i + 1}`);
    const text = [...chain, ...claims, 'assert n0 _||_ n2000'].join('\n');
    const browser = await launchChromium();
    try {
      expect(await (await browser.newPage()).evaluate(diagnose, [script, text])).toEqual([
        'assertion-failed',
      ]);
    } finally {
      await browser.close();
    }
  }));
