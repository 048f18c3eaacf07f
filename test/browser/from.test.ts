import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const output = (first, second) => `Graph Nodes:\na;b;c\n\nGraph Edges:\n1. ${first}\n2. ${second}\n`;

browserTest(
  'a graph from a file follows that file, and leads to it',
  {
    files: { 'mine.cgraph': 'graph Mine { a -> b -> c }\n', 'pc output.txt': output('a --- b', 'b --- c') },
    open: 'mine.cgraph',
  },
  async (workbench) => {
    const { page } = workbench;
    const path = join(workbench.workspace, 'pc output.txt');
    const statement = 'cpdag Found from "pc output.txt"';
    await workbench.lens('DAG').first().waitFor();
    await workbench.editor.click();
    await page.keyboard.press('Control+End');
    await page.keyboard.type(`${statement}\ncheck Mine ~ Found\n`, { delay: 25 });
    await expect.poll(() => workbench.lensText()).toMatch(/true/);

    await rm(path);
    await workbench.squiggles('error').first().waitFor();
    await writeFile(path, output('a --> b', 'c --> b'));
    await expect.poll(() => workbench.lensText()).toMatch(/false/);
    await workbench.hover(statement, 'Found');
    await page.getByText('read as tetrad').waitFor();
    await workbench.screenshot('from');

    await workbench.clickBefore(statement, 'output');
    await page.keyboard.press('F12');
    await page.locator('.tab.active', { hasText: 'pc output.txt' }).waitFor();
    await page.locator('.view-line', { hasText: /Graph\sEdges/ }).waitFor();
  },
);
