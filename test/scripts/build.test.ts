import { graphvizVersion } from '@viz-js/viz';
import { listFiles, PackageManager } from '@vscode/vsce';
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { pack } from '../../scripts/package.mjs';
import { stageExtension } from '../browser/harness/stage.mjs';

const project = mkdtempSync(join(tmpdir(), 'cgraph-'));
const installed = join(project, 'node_modules', 'cgraph');
const cli = join(installed, 'dist', 'cli.js');
const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });

beforeAll(() => stageExtension(installed), 120_000);
afterAll(() => rmSync(project, { recursive: true, force: true }));

test('every assertion in the samples holds, and only the paper’s examples have a diagnostic', () => {
  const { files } = JSON.parse(node(cli, 'check', '--json', join(installed, 'samples')));
  expect(files.length).toBeGreaterThanOrEqual(3);
  for (const { path, claims, diagnostics } of files) {
    expect(claims.length, path).toBeGreaterThan(0);
    if (path.includes('figure-')) continue;
    const codes = diagnostics.map(({ code }) => code);
    expect(codes, path).toEqual(path.endsWith('example-1.cgraph') ? ['double-intervention'] : []);
  }
});

test('the library sets up the renderer on first use, and no part of the engine', () => {
  const source = readFileSync(join(installed, 'dist', 'index.js'), 'utf8');
  const layers = new Set([...source.matchAll(/__esm\(\{\s*"server\/src\/(\w+)/g)].map(([, layer]) => layer));
  expect([...layers].sort()).toEqual(['base', 'protocol', 'render']);
});

test('the command loads Graphviz only to draw, other formats only when asked, and never the language server', () => {
  const spy = join(project, 'spy.cjs');
  writeFileSync(spy, `process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));`);
  const sample = join(installed, 'samples', 'first.cgraph');
  const loaded = (...args) =>
    node('-r', spy, cli, ...args).match(/\b(cli|foreign|layout-worker|markdown|print|server)\.js$/gm);
  expect(loaded('check', sample)).toEqual(['cli.js']);
  expect(loaded('export', sample, '--to', 'svg')).toEqual(['cli.js', 'layout-worker.js']);
  for (const to of ['png', 'pdf'])
    expect(loaded('export', sample, '-o', `figure.${to}`)).toEqual([
      'cli.js',
      'layout-worker.js',
      'print.js',
    ]);
  writeFileSync(join(project, 'model.dot'), 'digraph { a -> b }');
  expect(loaded('import', 'model.dot')).toEqual(['cli.js', 'foreign.js']);
  // Graphviz alone is larger than this.
  expect(readFileSync(join(installed, 'dist', 'command.js')).length).toBeLessThan(1_500_000);
});

test('the library gives the same names to `import` as to `require`', () => {
  const required = JSON.parse(node('-p', `JSON.stringify(Object.keys(require('cgraph')))`));
  expect(required.length).toBeGreaterThan(0);
  const script = `import { ${required} } from 'cgraph'; console.log([${required}].includes(undefined));`;
  expect(node('--input-type=module', '-e', script).trim()).toBe('false');
});

test("the library's declarations compile in a project that has nothing else", () => {
  writeFileSync(
    join(project, 'use.mts'),
    `export * as cgraph from 'cgraph';
    import { load } from 'cgraph';
    export const text: Promise<string> = load('a').export({ to: 'svg' });
    export const bytes: Promise<Uint8Array> = load('a').export({ to: 'pdf' });`,
  );
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  expect(node(tsc, '--noEmit', '--strict', '--module', 'node16', '--lib', 'es2023', 'use.mts')).toBe('');
});

test('the notices cover what is bundled, and not the tools that built it', () => {
  const notices = readFileSync(join(installed, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of [
    'chevrotain',
    'vscode-languageclient',
    'Graphviz',
    'resvg',
    'pdfkit',
    'SIL OPEN FONT LICENSE',
  ])
    expect(notices).toContain(name);
  // minimatch has this inside its own bundle.
  expect(notices).toMatch(/^brace-expansion /m);
  expect(notices).toContain(`graphviz-${graphvizVersion}.tar.gz`);
  expect(notices).not.toMatch(/^esbuild /m);
});

test('cgraph.vsix holds all that the manifest names, and neither the command nor the library', async () => {
  const files = await listFiles({ cwd: installed, packageManager: PackageManager.None });
  const { main, browser, icon, contributes } = JSON.parse(
    readFileSync(join(installed, 'package.json'), 'utf8'),
  );
  const named = JSON.stringify([main, browser, icon, contributes]).match(/(dist|media|syntaxes)\/[^"]+/g);
  expect(files).toEqual(
    expect.arrayContaining([...named, 'dist/foreign.js', 'dist/THIRD-PARTY-NOTICES.txt']),
  );
  expect(files.filter((file) => /cli\.js|command\.js|print\.js|index\.js|\.ts$|\.map$/.test(file))).toEqual(
    [],
  );
});

test('cgraph.vsix is under 3 MB', async () => {
  expect(statSync(await pack(installed)).size).toBeLessThan(3_000_000);
});

test('the npm package holds the command, the library and the web page, and neither the extension nor a path of this machine', () => {
  // `npm pack` would build again.
  const manifest = join(installed, 'package.json');
  writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), scripts: {} }));
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json', { cwd: installed, encoding: 'utf8' }));
  const paths = files.map(({ path }) => path);
  const needed = [
    'cli.js',
    'command.js',
    'command.js.cache',
    'print.js',
    'progress.js',
    'foreign.js',
    'index.js',
    'server.js',
    'webview/layout-worker.js',
    'types/index.d.ts',
    'markdown.js',
    'page/head.html',
    'playground.html',
  ];
  expect(paths).toEqual(
    expect.arrayContaining([...needed, 'THIRD-PARTY-NOTICES.txt'].map((file) => `dist/${file}`)),
  );
  expect(paths.filter((path) => /extension\.js|types\/render|^media|\.png$|\.map$/.test(path))).toEqual([]);
  expect(paths.filter((path) => readFileSync(join(installed, path)).includes(project))).toEqual([]);
});
