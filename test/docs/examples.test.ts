// Follows each page from top to bottom, in a project of its own that has cgraph installed.
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/project.mjs';
import { load } from '../../server/src/index';
import { stageExtension } from '../browser/harness/stage.mjs';
import { PAGES } from './pages';

const root = mkdtempSync(join(tmpdir(), 'cgraph-docs-'));
const installed = join(root, 'node_modules', 'cgraph');

beforeAll(() => stageExtension(installed, { only: ['cli', 'index', 'page'] }), 120_000);
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Files that the pages take the reader to have. */
const GIVEN = {
  'model.dagitty': 'dag { x [exposure]; y [outcome]; x -> y; x <- z -> y }',
  'amat.csv': '"","a","b"\n"a",0,1\n"b",1,0\n',
};

/** All that an editor must say for the language server to end well. */
const LSP_DIALOGUE = [
  { id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } },
  { id: 2, method: 'shutdown' },
  { method: 'exit' },
]
  .map((message) => JSON.stringify({ jsonrpc: '2.0', ...message }))
  .map((json) => `Content-Length: ${json.length}\r\n\r\n${json}`)
  .join('');

/** What Node prints, standard error last. It must exit with 0. */
async function node(args, cwd, input) {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const running = promisify(execFile)(process.execPath, args, { cwd, env });
  if (input) running.child.stdin.write(input);
  const { stdout, stderr } = await running;
  return stdout + stderr;
}

function cgraph(line, cwd) {
  const words = line.replace(/\s+# .*/, '').match(/'[^']*'|"[^"]*"|\S+/g);
  const args = words.slice(1).map((word) => word.replace(/^(['"])(.*)\1$/, '$2'));
  return node(
    [join(installed, 'dist', 'cli.js'), ...args],
    cwd,
    args[0] === 'lsp' ? LSP_DIALOGUE : undefined,
  );
}

/** A line that is only `…` stands for any lines. */
function patternOf(shown) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('(?:.*\n)*')}$`);
}

const isFileName = (tag) => tag.includes('.');

/** What is checked of a fence, by its language. */
const CHECKS = {
  cgraph({ tag, body }, cwd) {
    const { diagnostics } = load(isFileName(tag) ? readFileSync(join(cwd, tag), 'utf8') : body).check();
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    if (tag === 'error') expect(errors, body).not.toEqual([]);
    else expect(errors, body).toEqual([]);
  },
  async sh({ body }, cwd) {
    for (const line of body.match(/^cgraph .*/gm) ?? []) await cgraph(line, cwd);
  },
  async console({ body }, cwd) {
    for (const step of body.split(/^\$ /m).slice(1)) {
      const [, line, shown] = /^(.*)\n([^]*)$/.exec(step);
      expect(await cgraph(line, cwd), line).toMatch(patternOf(shown));
    }
  },
  async js({ body }, cwd) {
    writeFileSync(join(cwd, 'example.mjs'), body);
    const shown = Array.from(body.matchAll(/^console\.log.*; +\/\/ (.*)$/gm), ([, value]) => `${value}\n`);
    expect(await node(['example.mjs'], cwd)).toBe(shown.join(''));
  },
  json: ({ body }) => JSON.parse(body),
  // test/external/neovim.test.ts runs it.
  lua() {},
  // test/external/distances.test.ts runs these.
  python() {},
  r() {},
  text() {},
};

test.each(PAGES.filter(({ fences }) => fences.length > 0))('the examples of $path', async ({ fences }) => {
  const cwd = mkdtempSync(join(root, 'page-'));
  cpSync(join(ROOT, 'samples'), join(cwd, 'samples'), { recursive: true });
  for (const [name, text] of Object.entries(GIVEN)) writeFileSync(join(cwd, name), text);
  for (const fence of fences) {
    expect(Object.keys(CHECKS)).toContain(fence.language);
    // A fence that names a file adds to it.
    if (isFileName(fence.tag)) appendFileSync(join(cwd, fence.tag), fence.body);
    await CHECKS[fence.language](fence, cwd);
  }
});
