import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/project.mjs';
import { stageExtension } from '../browser/harness/stage.mjs';

const clone = mkdtempSync(join(tmpdir(), 'cgraph-start-'));
const [withCode, withNothing] = [join(clone, 'bin'), join(clone, 'docs')];

beforeAll(async () => {
  await stageExtension(clone, { only: ['cli', 'page'] });
  cpSync(join(ROOT, 'scripts'), join(clone, 'scripts'), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'), 'junction');
  mkdirSync(withCode);
  writeFileSync(join(withCode, 'code'), '#!/bin/sh\necho "code got $*"\n', { mode: 0o755 });
  writeFileSync(join(withCode, 'code.cmd'), '@echo code got %*\r\n');
}, 120_000);
afterAll(() => rmSync(clone, { recursive: true, force: true }));

const start = (env) =>
  spawnSync(process.execPath, [join(clone, 'scripts', 'start.mjs')], { env, encoding: 'utf8' }).stdout;

test('without VS Code, it ends with the path of the playground', () => {
  const last = start({ PATH: withNothing }).trim().split('\n').at(-1);
  expect([last, existsSync(last)]).toEqual([expect.stringMatching(/playground\.html$/), true]);
});

test('the first answer that a new user sees has no warning', () =>
  expect(start({ PATH: withCode })).toMatch(/assertions passed, no errors\.\n/));

test('with VS Code, it loads the extension for one window', () =>
  expect(start({ PATH: withCode })).toMatch(/code got "?--extensionDevelopmentPath=/));

test('in a remote terminal, it says how to install the package', () => {
  const output = start({ PATH: withCode, VSCODE_IPC_HOOK_CLI: 'any' });
  expect(output).toMatch(/code --install-extension ".*cgraph\.vsix"\n$/);
  expect(output).not.toContain('extensionDevelopmentPath');
});
