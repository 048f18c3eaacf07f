// Installs the working tree as users do, outside the checkout. The install from git needs the npm registry.
import spawn from 'cross-spawn';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/project.mjs';
import { launchChromium } from '../browser/harness/chromium.mjs';

const root = await mkdtemp(join(tmpdir(), 'cgraph install '));
const [source, fromTarball, fromGit, prefix] = ['source', 'tarball', 'git', 'global'].map((name) =>
  join(root, name),
);
const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const NOT_SOURCE = ['.git', '.vscode-test', 'node_modules', 'dist', 'out'];

async function run(cwd, program, ...args) {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function install(project, ...args) {
  await mkdir(project);
  await writeFile(join(project, 'package.json'), '{}');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);
}

async function installTarball() {
  await symlink(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  await run(source, 'npm', 'pack', '--pack-destination', root);
  const name = (await readdir(root)).find((file) => file.endsWith('.tgz'));
  await install(fromTarball, join(root, name));
  await install(prefix, '--global', '--prefix', prefix, join(root, name));
}

beforeAll(async () => {
  await cp(ROOT, source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
  const git = (...args) => run(source, 'git', '-c', 'user.name=test', '-c', 'user.email=', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--message', 'Working tree');
  await Promise.all([installTarball(), install(fromGit, `git+${pathToFileURL(source)}`)]);
}, 600_000);
afterAll(() => rm(root, { recursive: true, force: true }), 60_000);

test.each([
  ['a tarball', join(fromTarball, 'node_modules', '.bin')],
  ['a tarball, globally', process.platform === 'win32' ? prefix : join(prefix, 'bin')],
  ['git', join(fromGit, 'node_modules', '.bin')],
])(
  'the command imports, compares, draws, tests data and writes a page when installed from %s',
  async (_, bin) => {
    const cwd = await mkdtemp(join(root, 'work-'));
    const cgraph = (...args) => run(cwd, join(bin, 'cgraph'), ...args);
    await writeFile(join(cwd, 'G.dagitty'), 'dag { a -> b }');
    const rival = 'graph H { a <- b }\nassert G ~ H\nassert not G ~ H under <a>\n';
    await writeFile(join(cwd, 'pair.cgraph'), (await cgraph('import', 'G.dagitty')) + rival);
    const { files } = JSON.parse(await cgraph('check', '--json', 'pair.cgraph'));
    expect(files[0].claims.map(({ verdict }) => verdict)).toEqual(['true', 'true']);
    expect(await cgraph('export', 'pair.cgraph', '--to', 'svg')).toMatch(/^<svg/);

    const graphs = 'graph Chain { a -> b -> c }\ngraph V { a -> b <- c }\n';
    await writeFile(join(cwd, 'graphs.cgraph'), graphs);
    await cgraph('simulate', 'graphs.cgraph', '-n', '500', '-o', 'rows.csv');
    await writeFile(join(cwd, 'paper.md'), `~~~cgraph\n${graphs}data "rows.csv"\n~~~\n`);
    expect(await cgraph('check', 'paper.md')).toMatch(/Chain +not refuted[^]*V +refuted/);
    await cgraph('export', 'paper.md', '-o', 'study.html');
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true });
    await page.goto(pathToFileURL(join(cwd, 'study.html')).href);
    await page.getByRole('button', { name: '✗ refuted: a and c are related' }).waitFor();
    await page.frameLocator('iframe').locator('.node').first().waitFor();
  },
);

/** Valid as TypeScript and as JavaScript. Importing and drawing each load a file of their own. */
const USE = `
async function main() {
  const { text } = await importGraph('digraph G { a -> b }');
  const study = load(format(text + 'graph H { a <- b }'));
  const svg = await study.export({ to: 'svg' });
  console.log(study.compare('G', 'H', { under: '<a>' }).verdict, svg.slice(0, 4));
  // @ts-expect-error The types are not \`any\`.
  if (study.verdict) console.log('unreachable');
}
main();`;
const NAMES = '{ format, importGraph, load }';

test.each([
  ['a tarball', fromTarball],
  ['git', fromGit],
])('the library needs no other package when installed from %s', async (_, project) => {
  const packages = await readdir(join(project, 'node_modules'));
  expect(packages.filter((name) => !name.startsWith('.'))).toEqual(['cgraph']);
  await writeFile(join(project, 'use.mjs'), `import ${NAMES} from 'cgraph';${USE}`);
  await writeFile(join(project, 'use.cjs'), `const ${NAMES} = require('cgraph');${USE}`);
  for (const file of ['use.mjs', 'use.cjs'])
    expect(await run(project, process.execPath, file)).toBe('false <svg\n');
});

test.each([
  ['node16', 'node16'],
  ['bundler', 'preserve'],
])('the types resolve from ESM and CommonJS under %s', async (resolution, module) => {
  const files = ['use.mts', 'use.cts'];
  for (const file of files) await writeFile(join(fromTarball, file), `import ${NAMES} from 'cgraph';${USE}`);
  const flags = ['--noEmit', '--strict', '--module', module, '--moduleResolution', resolution];
  expect(await run(fromTarball, process.execPath, TSC, ...flags, ...files)).toBe('');
});
