import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

browserTest(
  'Share as Web Page writes a page that has the verdicts on the data',
  { open: 'study.cgraph' },
  async (workbench) => {
    const { page, workspace } = workbench;
    await workbench.lens('refuted').first().waitFor();
    await workbench.command('cgraph: Share as Web Page');
    await page.locator('.quick-input-widget .monaco-list-row', { hasText: 'paper' }).waitFor();
    await page.locator('.quick-input-widget input[type=text]').press('Enter');
    await page.locator('.notification-toast', { hasText: 'no row of the data' }).waitFor();
    await workbench.screenshot('shared');

    const path = join(workspace, 'study.html');
    expect(await readFile(path, 'utf8')).not.toContain(workspace);
    await page.goto(pathToFileURL(path).href);
    await page.getByRole('button', { name: '✗ refuted: growth changes under inhibitor' }).first().waitFor();
  },
);
