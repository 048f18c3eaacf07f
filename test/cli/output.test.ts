import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { useCommand } from './command';

const { script, folder, run } = useCommand();
const read = (cwd, name) => fs.readFileSync(join(cwd, name), 'utf8');
const shell = (cwd, line) =>
  spawnSync('sh', ['-c', `cgraph() { "$NODE" "$SCRIPT" "$@"; }; ${line}`], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, SCRIPT: script },
  });
const chain = (length) => Array.from({ length }, (_, i) => `v${i}->v${i + 1}\n`).join('');

describe.skipIf(process.platform === 'win32')('with a shell and links', () => {
  test.each([
    'export m.cgraph > out',
    'fmt - < m.cgraph > out',
    'import m.dot > out',
    'export m.cgraph -o /dev/stdout > out',
    'export m.cgraph -o /dev/fd/3 3> out',
  ])('`%s` fails when the disk fills', (line) => {
    const cwd = folder({ 'm.cgraph': chain(2000), 'm.dot': `digraph {\n${chain(2000)}}` });
    expect(shell(cwd, `ulimit -f 8; cgraph ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: Cannot write .*: file too large\.\n$/),
    });
  });

  test.each([
    ['fmt m.cgraph', 2000, false],
    ['export m.cgraph -o new.cgraph', 2000, false],
    ['fmt m.cgraph', 2000, true],
    ['fmt m.cgraph', 380, true],
  ])('`%s` on a full disk changes nothing (%i edges, linked: %s)', (line, edges, linked) => {
    const cwd = folder({ 'm.cgraph': chain(edges) });
    if (linked) fs.linkSync(join(cwd, 'm.cgraph'), join(cwd, 'twin'));
    const names = fs.readdirSync(cwd);
    expect(shell(cwd, `ulimit -f 8; cgraph ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('file too large'),
    });
    expect([read(cwd, 'm.cgraph'), fs.readdirSync(cwd)]).toEqual([chain(edges), names]);
  });

  test.each([
    'export - -o m.cgraph < m.cgraph',
    'export /dev/stdin -o m.cgraph < m.cgraph',
    'import - --from dagitty -o m.cgraph < m.cgraph',
    'export m.cgraph -o /dev/stdout >> m.cgraph',
    'export m.cgraph 1<> m.cgraph',
    'fmt - < m.cgraph 1<> m.cgraph',
  ])('`%s` keeps the source', (line) => {
    const cwd = folder({ 'm.cgraph': 'a->b // mine' });
    expect(shell(cwd, `cgraph ${line}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the file being read'),
    });
    expect(read(cwd, 'm.cgraph')).toBe('a->b // mine');
  });

  test.each(['/dev/stdout >> log', '/dev/stderr 2>> log', '/dev/fd/3 3>> log', '/dev/stdout | cat >> log'])(
    '`-o %s` adds to the log',
    (line) => {
      const cwd = folder({ 'm.cgraph': 'a -> b', log: 'earlier\n' });
      expect(shell(cwd, `cgraph export m.cgraph --to csv -o ${line}`).status).toBe(0);
      expect(read(cwd, 'log')).toBe('earlier\nfrom,to,kind\na,b,directed\n');
    },
  );

  test('a named pipe stays one', () => {
    const cwd = folder({ 'm.cgraph': 'a -> b' });
    const { stdout } = shell(cwd, 'mkfifo p; cgraph export m.cgraph --to csv -o p & timeout 20 cat p; wait');
    expect([stdout, fs.statSync(join(cwd, 'p')).isFIFO()]).toEqual(['from,to,kind\na,b,directed\n', true]);
  });

  test.each(['a->b', 'a    ->    b'])('formatting %j keeps hard links', (text) => {
    const cwd = folder({ 'a.cgraph': text });
    fs.linkSync(join(cwd, 'a.cgraph'), join(cwd, 'twin'));
    expect(run(['fmt', 'a.cgraph'], { cwd }).status).toBe(0);
    expect([read(cwd, 'twin'), fs.statSync(join(cwd, 'twin')).nlink]).toEqual(['a -> b\n', 2]);
  });

  test.skipIf(process.getuid?.() !== 0)('formatting keeps the owner', () => {
    const cwd = folder({ 'a.cgraph': 'a->b' });
    fs.chownSync(join(cwd, 'a.cgraph'), 1234, 5678);
    expect(run(['fmt', 'a.cgraph'], { cwd }).status).toBe(0);
    expect(fs.statSync(join(cwd, 'a.cgraph'))).toMatchObject({ uid: 1234, gid: 5678, size: 7 });
  });

  test.skipIf(process.getuid?.() !== 0).each([
    ["a colleague's file", 0o777, 1234],
    ['a file in a read-only folder', 0o755, 4321],
  ])('formatting %s keeps its owner', (_, mode, owner) => {
    const cwd = folder({ 'a.cgraph': 'a->b' });
    fs.chmodSync(join(cwd, '..'), 0o755);
    fs.chmodSync(cwd, mode);
    fs.chmodSync(join(cwd, 'a.cgraph'), 0o664);
    fs.chownSync(join(cwd, 'a.cgraph'), owner, 5678);
    expect(run(['fmt', 'a.cgraph'], { cwd, uid: 4321, gid: 5678 }).status).toBe(0);
    expect(fs.statSync(join(cwd, 'a.cgraph'))).toMatchObject({ uid: owner, gid: 5678, size: 7 });
  });

  test('a link to a file that is not there yet is followed, and a loop of links is refused', () => {
    const cwd = folder({ 'm.cgraph': 'a -> b' });
    fs.symlinkSync('real.csv', join(cwd, 'link.csv'));
    fs.symlinkSync('loop.csv', join(cwd, 'loop.csv'));
    expect(run(['export', 'm.cgraph', '-o', 'link.csv'], { cwd }).status).toBe(0);
    expect(read(cwd, 'real.csv')).toContain('a,b');
    expect(run(['export', 'm.cgraph', '-o', 'loop.csv'], { cwd }).stderr).toContain('Cannot write loop.csv');
    for (const name of ['link.csv', 'loop.csv'])
      expect(fs.lstatSync(join(cwd, name)).isSymbolicLink()).toBe(true);
  });

  test('an interrupt leaves the old text, and nothing else', () => {
    const interrupt = `require('node:fs').fsync = () => {
      process.kill(process.pid, 'SIGINT');
      setTimeout(() => {}, 20_000);
    };`;
    const cwd = folder({ 'a.cgraph': 'a->b', 'stop.cjs': interrupt });
    expect(run(['fmt', 'a.cgraph'], { cwd, env: { NODE_OPTIONS: '-r ./stop.cjs' } }).signal).toBe('SIGINT');
    expect([read(cwd, 'a.cgraph'), fs.readdirSync(cwd).sort()]).toEqual(['a->b', ['a.cgraph', 'stop.cjs']]);
  });
});

test('a rename is tried again while another program holds the file, as on Windows', () => {
  const busy = `
    const fs = require('node:fs');
    const { rename } = fs;
    fs.rename = (from, to, done) => {
      if (fs.existsSync('tried')) return rename(from, to, done);
      fs.writeFileSync('tried', '');
      done(Object.assign(new Error('held'), { code: 'EPERM' }));
    };`;
  const cwd = folder({ 'a.cgraph': 'a->b', 'busy.cjs': busy });
  expect(run(['fmt', 'a.cgraph'], { cwd, env: { NODE_OPTIONS: '-r ./busy.cjs' } }).status).toBe(0);
  expect([read(cwd, 'a.cgraph'), read(cwd, 'tried')]).toEqual(['a -> b\n', '']);
});

test.each(['absent/out.csv', 'absent/'])('-o %s makes no folder and no file', (output) => {
  const cwd = folder({ 'm.cgraph': 'a -> b' });
  expect(run(['export', 'm.cgraph', '-o', output], { cwd }).status).toBe(2);
  expect(fs.readdirSync(cwd)).toEqual(['m.cgraph']);
});
