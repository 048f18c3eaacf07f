import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './project.mjs';

/** Every run pays to load the bytecode, so it holds only what checking graphs needs, and no test on data. */
const SAMPLES = ['example-1.cgraph', 'first.cgraph', 'sachs.cgraph'].map((name) =>
  join(ROOT, 'samples', name),
);

/** Runs the command in `outDir` on some samples, and saves the bytecode of all that it ran. */
export async function writeCodeCache(outDir) {
  const outfile = join(outDir, 'warm-up.cjs');
  // The bytecode records the script's name, so a relative one keeps this machine's folders out of the package.
  const contents = `require('./server/src/cli/code-cache').runAndSave('command.js');`;
  await rm(join(outDir, 'command.js.cache'), { force: true });
  await build({ stdin: { contents, resolveDir: ROOT }, outfile, bundle: true, platform: 'node' });
  const { stderr } = spawnSync(process.execPath, [outfile, 'check', ...SAMPLES], {
    cwd: outDir,
    encoding: 'utf8',
  });
  await rm(outfile);
  process.stderr.write(stderr);
}
