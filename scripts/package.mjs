import { createVSIX } from '@vscode/vsce';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from './build.mjs';
import { isMain, ROOT } from './project.mjs';

const MAX_BYTES = 3_000_000;

/** Packs the built extension in `folder` as `cgraph.vsix` there, and returns that file's path. */
export async function pack(folder) {
  const packagePath = join(folder, 'cgraph.vsix');
  await createVSIX({
    cwd: folder,
    packagePath,
    // That page can show only what is on the web, so it has no pictures or links.
    readmePath: 'media/extension-page.md',
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = await stat(packagePath);
  if (size >= MAX_BYTES) throw new Error(`cgraph.vsix has ${size} bytes; keep it under ${MAX_BYTES}.`);
  return packagePath;
}

if (isMain(import.meta.url)) {
  await build();
  await pack(ROOT);
}
