import { closeSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from './command';

const { script, folder, run } = useCommand();
const SOURCE = 'a -> b -> c; assert a _||_ c | b';

/** Poses as a terminal, and holds up the writing of the result until progress is shown. */
const SLOW_TERMINAL = `
  const fs = require('node:fs');
  const { accessSync } = fs;
  process.stderr.isTTY = true;
  fs.accessSync = (...args) => {
    const pause = new Int32Array(new SharedArrayBuffer(4));
    for (let i = 0; i < 400 && fs.statSync('screen').size === 0; i++) Atomics.wait(pause, 0, 0, 50);
    return accessSync(...args);
  };`;

test('long work shows its progress on a terminal, and erases it', () => {
  const cwd = folder({ 'a.cgraph': SOURCE, 'slow.cjs': SLOW_TERMINAL });
  const screen = openSync(join(cwd, 'screen'), 'a');
  const env = { NODE_OPTIONS: '-r ./slow.cjs', TERM: 'xterm' };
  const { status } = run(['export', 'a.cgraph', '-o', 'a.json'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', screen],
  });
  closeSync(screen);
  const frames = readFileSync(join(cwd, 'screen'), 'utf8').split('\r\x1b[K');
  expect(status).toBe(0);
  expect(frames[1]).toMatch(/^Exporting\.\.\. \d+ s$/);
  expect(frames.at(-1)).toBe('');
});

test('the command runs its own source, whatever became of the cached bytecode', () => {
  const command = join(dirname(script), 'command.js');
  const summary = () => run(['check', '-'], { input: SOURCE }).stdout.trim().split('\n').at(-1);
  const saved = readFileSync(`${command}.cache`);
  writeFileSync(`${command}.cache`, saved.subarray(0, -1000));
  expect(summary()).toBe('Checked 1 file: 1 assertion passed, no errors.');

  writeFileSync(`${command}.cache`, saved);
  writeFileSync(command, readFileSync(command, 'utf8').replaceAll('no errors', 'NO ERRORS'));
  expect(summary()).toBe('Checked 1 file: 1 assertion passed, NO ERRORS.');

  rmSync(`${command}.cache`);
  expect(summary()).toBe('Checked 1 file: 1 assertion passed, NO ERRORS.');
});
