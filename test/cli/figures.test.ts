import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from './command';

const { folder, run } = useCommand();
const files = { 'a.cgraph': 'graph G { a -> b -> c }\ngraph H { a -> b <- c }\nassert G ~ H\n' };

test('a figure goes to a file or a pipe unharmed, and its verdict to standard error', () => {
  const cwd = folder(files);
  const args = ['export', 'a.cgraph', '--claim', '3', '--no-legend', '--dpi', '96'];
  expect(run([...args, '-o', 'a.png'], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^note: Not equivalent/),
  });
  expect(run([...args, '--to', 'png'], { cwd, encoding: 'buffer' }).stdout).toEqual(
    readFileSync(join(cwd, 'a.png')),
  );
  expect(run(['export', 'a.cgraph', '--against', 'H', '-o', 'a.PDF'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.PDF'), 'latin1')).toMatch(/^%PDF-/);
});

test('a workbook is refused as no text, not for its encoding', () => {
  const cwd = folder({ 'book.xlsx': Buffer.from('504b0304ff', 'hex') });
  expect(run(['import', 'book.xlsx'], { cwd }).stderr).toContain('not a text file');
});

test('bytes are not written to a terminal', () => {
  const cwd = folder(files);
  writeFileSync(join(cwd, 'terminal.cjs'), 'process.stdout.isTTY = true;');
  const env = { NODE_OPTIONS: '-r ./terminal.cjs' };
  expect(run(['export', 'a.cgraph', '--to', 'pdf'], { cwd, env })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('-o'),
  });
});
