// Usage: node scripts/build.mjs [FOLDER] [--only cli,server] [--no-types]
import * as esbuild from 'esbuild';
import { chmod, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { writeCodeCache } from './code-cache.mjs';
import { writeDeclarations } from './declarations.mjs';
import { copyManual } from './manual.mjs';
import { thirdPartyNotices } from './notices.mjs';
import { writePage } from './page.mjs';
import { isMain, ROOT } from './project.mjs';

const DIST = join(ROOT, 'dist');

/** Keeps the large modules that most runs never need in files of their own, each shipped once. */
const loadOnDemand = {
  name: 'load-on-demand',
  setup(bundler) {
    const sibling = (path) => () => ({ path, external: true });
    bundler.onResolve({ filter: /^@viz-js\/viz$/ }, sibling('./webview/layout-worker.js'));
    bundler.onResolve({ filter: /\/lsp\/main$/ }, sibling('./server.js'));
    bundler.onResolve({ filter: /\/foreign$/ }, sibling('./foreign.js'));
    bundler.onResolve({ filter: /\/formats\/markdown$/ }, sibling('./markdown.js'));
    bundler.onResolve({ filter: /\/print\/print$/ }, sibling('./print.js'));
  },
};

/** Modules that take milliseconds to set up, and that most runs never use. Each runs when its default export is first read. */
const runOnDemand = {
  name: 'run-on-demand',
  setup(bundler) {
    const namespace = 'on-demand';
    const filter = /^(jstat|papaparse|node:child_process|node:worker_threads)$/;
    bundler.onResolve({ filter, namespace: 'file' }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /^/, namespace }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => name === '__esModule' ? false : require('${path}')[name] });`,
      resolveDir: ROOT,
    }));
  },
};

const forNode = (entryPoints, options) => ({
  entryPoints,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  // `import()` becomes a deferred `require`, which spares starting Node's ES module loader.
  supported: { 'dynamic-import': false },
  plugins: [loadOnDemand, runOnDemand],
  ...options,
});

const forBrowser = (entryPoints, options) => ({
  entryPoints,
  platform: 'browser',
  format: 'iife',
  target: 'es2022',
  sourcemap: false,
  ...options,
});

const VIZ = forBrowser(
  { 'webview/layout-worker': 'scripts/graphviz-entry.mjs' },
  {
    globalName: 'viz',
    footer: { js: "if (typeof module === 'object') module.exports = viz;" },
    // A classic script has no `import.meta`, and Graphviz's wasm is inline, so it needs no address.
    define: { 'import.meta.url': '""' },
  },
);
const SERVER = forNode({ server: 'server/src/lsp/main.ts' });
const FOREIGN = forNode({ foreign: 'server/src/formats/foreign.ts' });
// For Node, unicode-properties would read its table from a file that is not bundled.
const PRINT = forNode(
  { print: 'server/src/render/print/print.ts' },
  { sourcemap: false, conditions: ['browser'] },
);

const WORKER_SERVER = forBrowser({ 'web/server': 'server/src/lsp/browser-main.ts' });
const PREVIEW = forBrowser({
  'webview/main': 'client/webview/main.ts',
  'webview/preview': 'client/webview/preview.css',
});

/** The bundles that each part needs at run time. */
const PARTS = {
  extension: [
    forNode({ extension: 'client/src/extension.ts' }, { external: ['vscode'] }),
    SERVER,
    FOREIGN,
    VIZ,
  ],
  web: [
    forBrowser(
      { 'web/extension': 'client/src/browser-extension.ts' },
      { format: 'cjs', external: ['vscode'] },
    ),
    WORKER_SERVER,
  ],
  server: [SERVER, FOREIGN, VIZ],
  cli: [
    forNode({ cli: 'server/src/cli/launch.ts' }, { banner: { js: '#!/usr/bin/env node' } }),
    forNode({ markdown: 'server/src/formats/markdown.ts' }),
    forNode({ command: 'server/src/cli/main.ts', progress: 'server/src/cli/progress/thread.ts' }),
    SERVER,
    FOREIGN,
    PRINT,
    VIZ,
  ],
  // Node finds a CommonJS module's named exports by reading its text, so this one keeps its layout.
  index: [
    forNode({ index: 'server/src/index.ts' }, { minify: false, sourcemap: false }),
    FOREIGN,
    PRINT,
    VIZ,
  ],
  webview: [PREVIEW, VIZ],
  page: [
    forBrowser({ 'page/main': 'client/page/main.ts', 'page/page': 'client/page/page.css' }),
    WORKER_SERVER,
    PREVIEW,
    VIZ,
  ],
};

async function bundle(options, outdir) {
  const { metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    outdir,
    bundle: true,
    minify: true,
    sourcemap: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  return Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
}

/** Builds the parts named in `only`, or all of them, into `outDir`. */
export async function build({ outDir = DIST, only, types = !only } = {}) {
  const parts = only ?? Object.keys(PARTS);
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown)
    throw new Error(`No part is called ${unknown}. Choose from: ${Object.keys(PARTS).join(', ')}.`);
  // Any other folder is the caller's, and may hold files of theirs.
  if (outDir === DIST && !only) await rm(DIST, { recursive: true, force: true });

  const bundles = [...new Set(parts.flatMap((part) => PARTS[part]))];
  const [inputs] = await Promise.all([
    Promise.all(bundles.map((options) => bundle(options, outDir))),
    types && writeDeclarations(join(outDir, 'types')),
    parts.includes('extension') && copyManual(join(outDir, 'manual')),
  ]);
  await writeFile(join(outDir, 'THIRD-PARTY-NOTICES.txt'), await thirdPartyNotices(inputs.flat()));
  if (parts.includes('page')) {
    const inPage = inputs.filter((_, i) => PARTS.page.includes(bundles[i]));
    await writePage(outDir, await thirdPartyNotices(inPage.flat()));
  }
  if (!parts.includes('cli')) return;
  await chmod(join(outDir, 'cli.js'), 0o755);
  await writeCodeCache(outDir);
}

if (isMain(import.meta.url)) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { only: { type: 'string' }, 'no-types': { type: 'boolean' } },
  });
  await build({
    outDir: positionals[0] && resolve(positionals[0]),
    only: values.only?.split(','),
    types: values['no-types'] ? false : undefined,
  });
}
