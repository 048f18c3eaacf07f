import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './project.mjs';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const PROJECT = join(ROOT, 'scripts', 'tsconfig.types.json');
const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)['"]/g;

/** Writes the library's types. `tsc` declares the whole engine, so only what `index.d.ts` leads to is kept. */
export async function writeDeclarations(outDir) {
  const all = await mkdtemp(join(tmpdir(), 'cgraph-types-'));
  try {
    const tsc = spawn(process.execPath, [TSC, '-p', PROJECT, '--outDir', all], { stdio: 'inherit' });
    const [status] = await once(tsc, 'exit');
    if (status !== 0) throw new Error('Could not write the type declarations.');
    const needed = new Set(['index.d.ts']);
    for (const file of needed) {
      const text = await readFile(join(all, file), 'utf8');
      for (const [, path] of text.matchAll(RELATIVE_IMPORT)) {
        // `tsc` may name an inferred type through a folder's index, as in `import('../..')`.
        needed.add(join(dirname(file), path.endsWith('.') ? `${path}/index.d.ts` : `${path}.d.ts`));
      }
      await cp(join(all, file), join(outDir, file));
    }
  } finally {
    await rm(all, { recursive: true, force: true });
  }
}
