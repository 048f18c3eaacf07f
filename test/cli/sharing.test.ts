import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../../scripts/build.mjs';
import { useCommand } from './command';

const { script, folder, run } = useCommand();
beforeAll(() => build({ outDir: dirname(script), only: ['page'] }), 120_000);

const studiesIn = (html) => JSON.parse(/id="studies">(.*)<\/script>/.exec(html)[1]);

test('a page has a policy that allows no network, and none of a manuscript’s prose', () => {
  const cwd = folder({ 'paper.qmd': 'Embargoed.\n\n```cgraph\na -> b\n```\n' });
  expect(run(['export', 'paper.qmd', '-o', 'Study.HTML'], { cwd }).status).toBe(0);
  const html = readFileSync(join(cwd, 'Study.HTML'), 'utf8');
  expect(studiesIn(html)).toEqual([{ name: 'paper.cgraph', text: 'a -> b\n' }]);
  const [, policy] = /Content-Security-Policy" content="([^"]*)"/.exec(html);
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:|\*|connect-src/);
  expect(Buffer.byteLength(html)).toBeLessThan(2_600_000);
  expect(studiesIn(run(['export', '-', '--to', 'html'], { input: 'x -> y' }).stdout)[0].text).toBe('x -> y');
});

test('a page takes no choice of view, and replaces no file that it reads', () => {
  const cwd = folder({ 'a.cgraph': 'a -> b\ndata "d.html"', 'd.html': 'a,b\n1,2\n' });
  expect(run(['export', 'a.cgraph', '--view', 'mag', '-o', 'a.html'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('takes no --view'),
  });
  expect(run(['export', 'a.cgraph', '-o', 'd.html'], { cwd }).status).toBe(2);
  expect(readFileSync(join(cwd, 'd.html'), 'utf8')).toBe('a,b\n1,2\n');
});

test('a report’s figure lies beside it, unless another file has that name', () => {
  const cwd = folder({ 'a.cgraph': 'a -> b', 'b.cgraph': 'first -> second', 'old-figure.svg': 'mine' });
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  for (const study of ['a.cgraph', 'b.cgraph']) run(['report', study, '-o', 'my methods.md'], { cwd });
  expect(read('my methods.md')).toMatch(/\[figure\]: my%20methods-figure\.svg\n$/);
  expect(read('my methods-figure.svg')).toContain('second');
  run(['report', 'a.cgraph', '-o', 'old.md'], { cwd });
  expect([read('old-figure.svg'), read('old.md')]).toEqual([
    'mine',
    run(['report', 'a.cgraph'], { cwd }).stdout,
  ]);
  expect(read('old.md')).toContain('[figure]: data:image/svg+xml;base64,');
});
