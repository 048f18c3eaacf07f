import { chmodSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from './command';

const { folder, run } = useCommand();
const read = (cwd, name) => readFileSync(join(cwd, name), 'utf8');

test('a UTF-16 file is told to be UTF-8, with or without its byte-order mark, and is left as it is', () => {
  const files = { 'a.cgraph': '\uFEFFa->b', 'b.cgraph': 'a->b' };
  const bytes = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, 'utf16le')]);
  const cwd = folder(Object.fromEntries(bytes));
  expect(run(['fmt', '.'], { cwd }).stderr).toMatch(
    /a\.cgraph: it is not UTF-8[^]*may not be UTF-8[^]*b\.cgraph:1:2/,
  );
  for (const [name, content] of bytes) expect(readFileSync(join(cwd, name))).toEqual(content);
});

test('a huge file is past the limit', () => {
  const cwd = folder({ 'a.cgraph': '' });
  truncateSync(join(cwd, 'a.cgraph'), 100_000_000);
  const message = expect.stringContaining('past the limit of 30,000,000 characters');
  const { status, stdout } = run(['check', 'a.cgraph', '--json'], { cwd });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).files[0].diagnostics).toMatchObject([{ code: 'limit', message }]);
  expect(run(['check', 'a.cgraph'], { cwd }).stdout).toContain('error[limit]');
  expect(run(['fmt', 'a.cgraph'], { cwd })).toMatchObject({ status: 2, stderr: message });
});

test.each([
  [['export', 'models'], 2, 'Cannot read models: it is a folder.'],
  [['export', 'absent.cgraph'], 2, 'Cannot read absent.cgraph: no such file'],
  [['export', 'empty.cgraph', '-o', 'old.json'], 1, 'The file has no graph.'],
  [['export', join('models', 'a.cgraph'), '-o', 'models'], 2, 'Cannot write models'],
  [['fmt', 'empty.cgraph'], 0, ''],
])('%j changes no file', (args, status, message) => {
  const cwd = folder({ 'models/a.cgraph': 'a -> b', 'empty.cgraph': '', 'old.json': 'old' });
  expect(run(args, { cwd })).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect([read(cwd, 'empty.cgraph'), read(cwd, 'old.json')]).toEqual(['', 'old']);
  expect(readdirSync(cwd)).toHaveLength(3);
});

// The superuser may write to any file.
test.skipIf(process.getuid?.() === 0)('a read-only file is not replaced', () => {
  const cwd = folder({ 'a.cgraph': 'a->b' });
  chmodSync(join(cwd, 'a.cgraph'), 0o444);
  for (const args of [
    ['fmt', 'a.cgraph'],
    ['export', '-', '-o', 'a.cgraph'],
  ]) {
    const result = run(args, { cwd, input: 'c -> d' });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write a.cgraph') });
    expect(read(cwd, 'a.cgraph')).toBe('a->b');
  }
});
