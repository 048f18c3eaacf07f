import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { ROOT } from './project.mjs';

/** Notices kept in scripts/licenses, for packages that ship without theirs. */
const SUPPLIED = new Map([
  ['@viz-js/viz', ['viz.txt', 'graphviz.txt', 'epl-2.0.txt', 'expat.txt']],
  ['@resvg/resvg-wasm', ['resvg.txt', 'mpl-2.0.txt', 'apache-2.0.txt']],
  ['brotli', ['govett.txt', 'brotli.txt', 'apache-2.0.txt']],
  ['dfa', ['govett.txt']],
]);

const RULE = '='.repeat(80);

const manifestOf = async (folder) => JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));

async function dependenciesOf(folder) {
  const { dependencies = {} } = await manifestOf(folder);
  const require = createRequire(join(folder, 'package.json'));
  const locate = (name) =>
    require.resolve
      .paths(name)
      .map((path) => join(path, name))
      .find(existsSync);
  return Object.keys(dependencies).map(locate);
}

async function notice(folder) {
  const { name, version, licenses, license = licenses?.[0].type } = await manifestOf(folder);
  const files =
    SUPPLIED.get(name)?.map((file) => join(ROOT, 'scripts', 'licenses', file)) ??
    (await readdir(folder))
      .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
      .map((file) => join(folder, file));
  if (files.length === 0) throw new Error(`${name} has no licence file: supply one in scripts/notices.mjs.`);
  const texts = await Promise.all(files.map(async (file) => (await readFile(file, 'utf8')).trim()));
  return [`${RULE}\n${name} ${version} (${license})\n${RULE}`, ...texts].join('\n\n');
}

/** The licence of every bundled package, and of its dependencies, which it may have bundled itself. */
export async function thirdPartyNotices(bundledFiles) {
  const bundled = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const folders = new Set(bundled.map((folder) => resolve(ROOT, folder)));
  for (const folder of folders)
    for (const dependency of await dependenciesOf(folder)) folders.add(dependency);
  const notices = await Promise.all([...folders].sort().map(notice));
  return ['cgraph includes the following software.', ...new Set(notices)].join('\n\n') + '\n';
}
