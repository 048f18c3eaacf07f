// Usage: npm run screenshots [-- THEME…]
// Photographs the packaged extension in a real VS Code: every scene in every theme goes to out/screenshots, with a
// contact sheet for each theme, and those that the README shows go to docs/images too.
import { copyFile, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { installPackage, withWorkbench } from '../test/browser/harness/session.mjs';
import { withTemporaryFolder } from '../test/browser/harness/stage.mjs';
import { ROOT } from './project.mjs';

const THEMES = process.argv.length > 2 ? process.argv.slice(2) : ['light', 'dark', 'high-contrast'];

/** `editor` is the width that is left to the text, if any, and `readme` the theme that the README shows. */
const SCENES = [
  { name: 'rivals', lens: /^✗.*refuted/, line: 2, editor: 700, readme: 'light' },
  { name: 'example-1', lens: 'Preview', editor: 860 },
  { name: 'sachs', lens: /as claimed.*under soft <mek>$/, line: 36, readme: 'dark' },
  { name: 'bow', lens: 'Preview', editor: 620 },
  { name: 'pag', lens: 'Preview', editor: 620 },
  { name: 'network', lens: 'Preview', editor: 420 },
];

const WINDOW = {
  viewport: { width: 1400, height: 800 },
  settings: {
    'editor.fontSize': 14,
    'editor.lightbulb.enabled': 'off',
    'editor.occurrencesHighlight': 'off',
    'editor.renderLineHighlight': 'none',
    'workbench.activityBar.location': 'hidden',
    'workbench.editor.doubleClickTabToToggleEditorGroupSizes': 'maximize',
    'workbench.statusBar.visible': false,
  },
};

async function sceneFiles() {
  const folder = join(ROOT, 'scripts', 'scenes');
  const read = async (name) => [name, await readFile(join(folder, name), 'utf8')];
  return Object.fromEntries(await Promise.all((await readdir(folder)).map(read)));
}

async function photograph(workbench, theme, { name, lens, line = 1, editor, readme }) {
  const { page } = workbench;
  await workbench.command('View: Close All Editor Groups');
  await workbench.command('Go to File...');
  await page.getByPlaceholder('Search files by name').fill(`${name}.cgraph:${line}`);
  await page
    .getByRole('option', { name: `${name}.cgraph` })
    .first()
    .click();
  await workbench.clickLens(lens);
  await workbench.preview.locator('.node').first().waitFor();
  if (editor) await workbench.setEditorWidth(editor);
  else await page.getByRole('tab', { name: /^Preview/ }).dblclick();
  await page.mouse.move(300, 15);
  // Lets the picture settle in its new width.
  await page.waitForTimeout(1000);
  const path = await workbench.screenshot(`${name} ${theme}`);
  if (theme === readme) await copyFile(path, join(ROOT, 'docs', 'images', `${name}.png`));
  return path;
}

async function contactSheet(workbench, theme, paths) {
  const image = async (path) =>
    `<img width="980" src="data:image/png;base64,${await readFile(path, 'base64')}">`;
  await workbench.page.goto('about:blank');
  await workbench.page.setViewportSize({ width: 2000, height: 570 * Math.ceil(paths.length / 2) });
  await workbench.page.setContent((await Promise.all(paths.map(image))).join(' '));
  console.log(await workbench.screenshot(`all ${theme}`));
}

await withTemporaryFolder(async (extensions) => {
  await installPackage(extensions);
  const files = await sceneFiles();
  for (const theme of THEMES) {
    await withWorkbench({ ...WINDOW, extensions, files, theme }, async (workbench) => {
      await workbench.command('View: Toggle Primary Side Bar Visibility');
      const paths = [];
      for (const scene of SCENES) paths.push(await photograph(workbench, theme, scene));
      await contactSheet(workbench, theme, paths);
    });
  }
});
