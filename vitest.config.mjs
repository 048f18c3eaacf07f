import { createRequire } from 'node:module';
import { configDefaults, defineConfig } from 'vitest/config';

/** Fonts and WebAssembly are imported as bytes, as esbuild does it for the bundles. */
const bytes = {
  name: 'bytes',
  enforce: 'pre',
  resolveId: (id) => (/\.(ttf|wasm)$/.test(id) ? `\0bytes:${id}.js` : undefined),
  load(id) {
    if (!id.startsWith('\0bytes:')) return undefined;
    const path = createRequire(import.meta.url).resolve(id.slice('\0bytes:'.length, -'.js'.length));
    return `import { readFileSync } from 'node:fs'; export default readFileSync(${JSON.stringify(path)});`;
  },
};

/** Node's `require` cannot load a TypeScript source, which esbuild's can. */
const onDemand = {
  name: 'on-demand',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('/formats/on-demand.ts')
      ? `import * as foreign from './foreign'; ${code.replace("require('./foreign')", 'foreign')}`
      : undefined,
};

const project = (name, options) => ({
  plugins: [bytes, onDemand],
  test: { name, testTimeout: 120_000, ...options },
});

export default defineConfig({
  test: {
    projects: [
      // `npm test`: needs nothing outside the repository.
      project('unit', {
        include: ['test/**/*.test.ts'],
        exclude: [...configDefaults.exclude, 'test/{editor,browser,external}/**'],
        isolate: false,
      }),
      // `npm run test:external`: needs outside programs or data.
      project('external', { include: ['test/external/**/*.test.ts'], isolate: false }),
    ],
  },
});
