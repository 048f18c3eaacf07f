// The web page's head, from its bundles, and the playground.
import * as esbuild from 'esbuild';
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ROOT } from './project.mjs';

export const PLAYGROUND = 'playground.html';

const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

async function loadProtocol() {
  const source = await readFile(join(ROOT, 'server', 'src', 'protocol', 'page.ts'), 'utf8');
  const { code } = await esbuild.transform(source, { loader: 'ts' });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** The starter file, then the samples with the tables beside them. */
async function samples() {
  const folder = join(ROOT, 'samples');
  const paths = (await readdir(folder, { recursive: true })).sort(
    (a, b) => +(a !== basename(a)) - +(b !== basename(b)) || a.localeCompare(b, 'en'),
  );
  const read = (ending) =>
    Promise.all(
      paths
        .filter((path) => path.endsWith(ending))
        .map(async (path) => [basename(path), await readFile(join(folder, path), 'utf8')]),
    );
  const [texts, tables] = await Promise.all([read('.cgraph'), read('.csv')]);
  return [
    { name: 'starter.cgraph', text: await readFile(join(ROOT, 'media', 'template.cgraph'), 'utf8') },
    ...texts.map(([name, text]) => ({
      name,
      text,
      tables: Object.fromEntries(tables.filter(([table]) => text.includes(`"${table}"`))),
    })),
  ];
}

/** `notices` are the licences of what the page holds, which must travel with it. */
export async function writePage(outDir, notices) {
  const { buildPage, PAGE_ASSETS, PAGE_HEAD } = await loadProtocol();
  const own = ['page/main.js', 'page/page.css'];
  const [script, style, previewScript, previewStyle] = await Promise.all(
    [...own, PAGE_ASSETS.preview, PAGE_ASSETS.style].map((path) => readFile(join(outDir, path), 'utf8')),
  );
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(previewScript)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(style)} ${hashOf(previewStyle)}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const licences = [await readFile(join(ROOT, 'LICENSE'), 'utf8'), notices].join('\n').replaceAll('<', '‹');
  const head = `<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>cgraph</title>
<link rel="icon" href="data:,">
<script type="text/plain" id="licences">${licences}</script>
<style>${style}</style>
<script>${script}</script></head>`;
  await writeFile(join(outDir, PAGE_HEAD), head);
  await Promise.all(own.map((path) => rm(join(outDir, path))));
  const html = await buildPage((path) => readFile(join(outDir, path)), await samples());
  await writeFile(join(outDir, PLAYGROUND), html);
}
