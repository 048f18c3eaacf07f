import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const files = {
  'cohort.cgraph': 'a -- b\nb -> c -> d -> c\nuntargetable d\nintervene <a>\n',
  'book.xlsx': 'PK\x03\x04\0\0\x08\0\0\0!\0',
  'edges.csv': 'from,to\np,q\n',
};

/** Or the workbook, as it opens, would become the whole selection again. */
const settings = { 'explorer.autoReveal': false };

browserTest(
  'an export’s notes can be read in full, and a workbook gets one line',
  { files, open: 'cohort.cgraph', settings, viewport: { width: 1366, height: 768 } },
  async (workbench) => {
    const { page } = workbench;
    const toast = (text) => page.locator('.notification-toast', { hasText: text });
    await workbench.lens('Preview').waitFor();
    await workbench.command('cgraph: Export As');
    await workbench.pick('Which format', 'DAGitty');
    await page.getByRole('tab', { name: /cohort\.dagitty/ }).waitFor();
    await toast('the first of 4 notes').locator('.expanded').waitFor();
    await workbench.screenshot('export toast');
    await toast('notes').getByRole('button', { name: 'Read All Notes' }).click();
    await expect.poll(() => workbench.textBeside()).toMatch(/selection[^]*feedback[^]*untargetable/);
    await workbench.screenshot('export notes');

    const row = (name) => page.locator('.explorer-item', { hasText: name });
    await row('book.xlsx').click();
    await page.getByRole('tab', { name: /book\.xlsx/ }).waitFor();
    await row('edges.csv').click({ modifiers: ['Control'] });
    await row('edges.csv').click({ button: 'right' });
    // A menu ignores a click that comes as it opens.
    await page.getByRole('menuitem', { name: 'Import as Causal Graph' }).click({ delay: 300 });
    await page.getByRole('tab', { name: /edges\.cgraph/ }).waitFor();
    await toast('Cannot import book.xlsx: it is a workbook, not a text file. Save the sheet as CSV')
      .locator('.expanded')
      .waitFor();
    await workbench.screenshot('import workbook');
  },
);
