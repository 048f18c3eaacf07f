import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './project.mjs';

const COPIED = ['README.md', 'CHANGELOG.md', 'LICENSE', 'docs', 'samples'];
/** A link to a folder of samples, which VS Code's Markdown preview cannot follow. */
const FOLDER_LINK = /\]\(((?:\.\.\/)?samples(?:\/[\w-]+)*)\/?\)/g;

/** Puts the manual into the folder `manual`. At the top of the extension, vsce would rename three of its pages. */
export async function copyManual(manual) {
  await rm(manual, { recursive: true, force: true });
  for (const name of COPIED) await cp(join(ROOT, name), join(manual, name), { recursive: true });

  const files = (await readdir(manual, { recursive: true })).map((path) => path.replaceAll('\\', '/')).sort();
  for (const page of files.filter((path) => path.endsWith('.md'))) {
    const text = await readFile(join(manual, page), 'utf8');
    const contents = `${page.includes('/') ? '../' : ''}Manual.md`;
    await writeFile(join(manual, page), text.replace(FOLDER_LINK, `](${contents}#samples)`));
  }

  const [table] = /^\|[^]*?(?=^[^|])/m.exec(
    (await readFile(join(manual, 'README.md'), 'utf8')).split('## Manual')[1],
  );
  const samples = files
    .filter((path) => path.endsWith('.cgraph'))
    .sort((a, b) => a.split('/').length - b.split('/').length)
    .map((path) => `- [${path.slice('samples/'.length)}](${path})\n`);
  await writeFile(
    join(manual, 'Manual.md'),
    `# The cgraph manual\n\n[The overview](README.md) says what cgraph does, and its limits.\n\n${table}\n` +
      `## Samples\n\nEach opens read-only. **File > Save As** makes a copy to edit.\n\n${samples.join('')}`,
  );
}
