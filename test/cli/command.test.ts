import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { useCommand } from './command';

const { script, folder, run } = useCommand();

const PAIR = 'graph G { a -> b }\ngraph H { b -> a }\n';
const MANY_CLAIMS = `a -> b\n${'check a _||_ b\n'.repeat(5000)}`;
const ESCAPE = '\x1b';
const read = (...path) => readFileSync(join(...path), 'utf8');

describe('usage', () => {
  test('--version and --help succeed', () => {
    expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') });
  });

  test.each([
    [[], 'Usage:'],
    [['chek'], 'Did you mean check?'],
    [['check'], 'missing required argument'],
    [['export', '-', '--view', 'dag'], 'graph, igraph, mag'],
    [['lsp'], '--stdio'],
  ])('%j is wrong', (args, message) => {
    expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('check', () => {
  test('prints claims, comparisons and a summary', () => {
    const cwd = folder({ 'a.cgraph': `${PAIR}intervene <a>\nassert G ~ H under <>\ncheck G: a _||_ b\n` });
    const { status, stdout } = run(['check', 'a.cgraph'], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/4 +true +assert G ~ H under <>\n +equivalent observationally/);
    expect(stdout).toMatch(/5 +false +check G: a _\|\|_ b\n +connected: a -> b is open/);
    expect(stdout).toContain(
      'G, H are equivalent observationally\n  G, H are not equivalent under soft <a>\n',
    );
    expect(stdout).toMatch(/Checked 1 file: 1 assertion passed, no errors\.\n$/);
  });

  test('a failed assertion on standard input exits with 1', () => {
    const { status, stdout } = run(['check', '-'], { input: 'a -> b\nassert a _||_ b' });
    expect(status).toBe(1);
    expect(stdout).toContain('error[assertion-failed]');
    expect(stdout).toContain('--> <stdin>:2:1');
    expect(stdout).toContain('0 of 1 assertion passed, 1 error');
  });

  test('an empty file does not pass in silence', () => {
    expect(run(['check', '-'], { input: '' })).toMatchObject({
      status: 0,
      stderr: 'note: <stdin> has no graph.\n',
    });
  });

  test('a folder stands for its .cgraph files, in order and once each', () => {
    const names = ['b.cgraph', 'a/c.CGRAPH', 'notes.txt', '.hidden/d.cgraph', 'node_modules/e.cgraph'];
    const cwd = folder(Object.fromEntries(names.map((name) => [name, 'a -> b'])));
    const { files } = JSON.parse(run(['check', '.', 'b.cgraph', '--json'], { cwd }).stdout);
    expect(files.map(({ path }) => path)).toEqual([join('a', 'c.CGRAPH'), 'b.cgraph']);
  });

  test('an unreadable path hides no other, and is an error in the JSON', () => {
    const cwd = folder({
      'latin.cgraph': Buffer.from('Größe -> b', 'latin1'),
      'empty/notes.txt': '',
      'good.cgraph': '\uFEFFa -> b\r\nassert a _||_ b',
    });
    const args = ['check', 'absent.cgraph', 'latin.cgraph', 'empty', 'good.cgraph', '--json'];
    const { status, stdout, stderr } = run(args, { cwd });
    expect(status).toBe(2);
    expect(stderr.split('\n')).toEqual([
      'error: Cannot read absent.cgraph: no such file or directory.',
      'error: Cannot read latin.cgraph: it is not UTF-8 text. Save it as UTF-8.',
      'error: There is no .cgraph file in empty.',
      '',
    ]);
    const codes = JSON.parse(stdout).files.map(({ diagnostics }) => diagnostics.map(({ code }) => code));
    expect(codes).toEqual([['unreadable'], ['unreadable'], ['unreadable'], ['assertion-failed']]);
  });

  test('colour is off in a pipe, and NO_COLOR always turns it off', () => {
    const output = (env) => run(['check', '-'], { input: 'a -> a', env }).stdout;
    expect(output({ CI: '1' })).not.toContain(ESCAPE);
    expect(output({ FORCE_COLOR: '1' })).toContain(ESCAPE);
    expect(output({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain(ESCAPE);
  });

  test('control characters are shown as escapes, which JSON reads back', () => {
    const name = `${ESCAPE}[2J\u009b\u202e\x07`;
    const input = `graph "${name}" { "${name}" -> b }\ngraph H { "${name}"; b }\nassert "${name}" ~ H`;
    const [text, json] = [[], ['--json']].map((flags) => run(['check', '-', ...flags], { input }).stdout);
    const messages = run(['check', name]).stderr + run([name]).stderr;
    for (const output of [text, json, messages]) {
      expect(output).toContain('\\u001b[2J\\u009b\\u202e\\u0007');
      expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    expect(JSON.parse(json).files[0].claims[0].witness.failsIn).toBe(name);
  });

  test('large output arrives whole', () => {
    const { stdout } = run(['check', '-', '--json'], { input: MANY_CLAIMS });
    expect(JSON.parse(stdout).files[0].claims).toHaveLength(5000);
  });

  test('a closed pipe ends quietly, with the true exit code', async () => {
    const child = spawn(process.execPath, [script, 'check', '-']);
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end(`${MANY_CLAIMS}assert a _||_ b`);
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect({ errors, status }).toEqual({ errors: [], status: 1 });
  });
});

describe('export', () => {
  test('takes the first of several graphs, and says so on standard error', () => {
    expect(run(['export', '-'], { input: PAIR })).toMatchObject({
      status: 0,
      stdout: 'graph G {\n  a -> b\n}\n',
      stderr: expect.stringContaining('Exporting G, the first of 2 graphs'),
    });
    expect(
      run(['export', '-', '--graph', 'H', '--view', 'igraph', '--under', '<a>'], { input: PAIR }),
    ).toMatchObject({
      stdout: 'graph H {\n  b -> a\n  "<a>" -> a\n}\n',
      stderr: '',
    });
  });

  test('the extension of -o gives the format, unless --to does', () => {
    const cwd = folder({ 'a.cgraph': 'a -> b' });
    expect(run(['export', 'a.cgraph', '-o', 'figure.SVG'], { cwd })).toMatchObject({ status: 0, stdout: '' });
    expect(read(cwd, 'figure.SVG')).toMatch(/^<svg[^]*<\/svg>\n$/);
    expect(run(['export', 'a.cgraph', '-o', 'figure.jpg'], { cwd }).status).toBe(2);
    run(['export', 'a.cgraph', '-o', 'data.txt', '--to', 'json'], { cwd });
    expect(JSON.parse(read(cwd, 'data.txt')).edges).toEqual([{ from: 'a', kind: '->', to: 'b' }]);
    expect(readdirSync(cwd).sort()).toEqual(['a.cgraph', 'data.txt', 'figure.SVG']);
  });

  test.each([
    [['broken.cgraph', '-o', 'old.json'], 1, 'error[self-loop]'],
    [['a.cgraph', '--graph', 'K', '-o', 'old.json'], 2, 'The file has: G, H.'],
    [['a.cgraph', '--under', '<c>', '-o', 'old.json'], 2, 'c'],
    [['a.cgraph', '-o', join('.', 'a.cgraph')], 2, 'is the file being read'],
    [['a.cgraph', '-o', join('absent', 'new.json')], 2, 'Cannot write'],
  ])('%j is refused, and changes no file', (args, status, message) => {
    const files = { 'a.cgraph': PAIR, 'broken.cgraph': 'a -> a', 'old.json': 'old' };
    const cwd = folder(files);
    expect(run(['export', ...args], { cwd })).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(Object.fromEntries(readdirSync(cwd).map((name) => [name, read(cwd, name)]))).toEqual(files);
  });

  test.skipIf(process.platform === 'win32')('-o writes through a link, and keeps permissions', () => {
    const cwd = folder({ 'real.cgraph': 'old' });
    chmodSync(join(cwd, 'real.cgraph'), 0o600);
    symlinkSync('real.cgraph', join(cwd, 'link.cgraph'));
    run(['export', '-', '-o', 'link.cgraph'], { cwd, input: 'a -> b' });
    expect(read(cwd, 'real.cgraph')).toContain('a -> b');
    expect(statSync(join(cwd, 'real.cgraph')).mode & 0o777).toBe(0o600);
    expect(lstatSync(join(cwd, 'link.cgraph')).isSymbolicLink()).toBe(true);
  });
});

test('lsp --stdio answers `initialize`', async () => {
  const child = spawn(process.execPath, [script, 'lsp', '--stdio']);
  const params = { processId: null, rootUri: null, capabilities: {} };
  const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  child.stdin.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
  let reply = '';
  for await (const chunk of child.stdout) if ((reply += chunk).endsWith('}')) break;
  child.kill();
  expect(JSON.parse(reply.split('\r\n\r\n')[1]).result.capabilities.hoverProvider).toBeTruthy();
});
