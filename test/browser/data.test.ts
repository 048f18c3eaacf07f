import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { STUDY, studyTable } from '../support/small-study';
import { browserTest } from './harness/index.mjs';

browserTest(
  'the preview plots the tests on data, exports them, and follows the table',
  {
    files: { 'study.cgraph': STUDY, 'trial.csv': studyTable() },
    open: 'study.cgraph',
    viewport: { width: 1366, height: 768 },
  },
  async (workbench) => {
    const { panel, page } = workbench;
    await panel.openFrom('Preview');
    await panel.toggle('data').click();
    await panel.parts('.violation').first().waitFor();
    expect(await panel.remarks.textContent()).toContain('Refuted');
    expect(await panel.legend.textContent()).toContain('independence refuted');
    await workbench.screenshot('data forest');

    // The keys alone open a test and come back.
    await panel.tests.first().focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect.poll(() => panel.result.textContent()).toContain('95% interval');
    await expect.poll(() => panel.names('.as-end')).toHaveLength(2);
    await page.keyboard.press('Escape');
    await panel.tests.nth(1).and(panel.frame.locator(':focus')).waitFor();

    for (const [statement, label] of [
      [/^dose ⊥ marker/, 'trend'],
      [/^enzyme is unchanged/, 'share of rows'],
      [/^cough ⊥ smoker/, 'expected if independent'],
    ]) {
      await panel.frame.getByRole('option', { name: statement }).first().click();
      await expect.poll(() => panel.evidence.textContent()).toContain(label);
      await workbench.screenshot(`data ${label}`);
      if (label !== 'expected if independent') await panel.frame.locator('#all-tests').click();
    }

    const isSvg = (bytes) => bytes.includes('</svg>');
    expect(String(await panel.export('SVG', 'graph.svg', isSvg))).toContain('class="zigzag"');
    expect(String(await panel.export('SVG', 'test.svg', isSvg, 'This test'))).toContain('observed');
    const isTex = (bytes) => bytes.includes('\\end{document}');
    expect(String(await panel.export('TikZ', 'tests.tex', isTex, 'All tests'))).toContain('not refuted');
    const isPng = (bytes) => bytes.subarray(-8).includes('IEND');
    expect((await panel.export('PNG', 'tests.png', isPng, 'All tests')).readUInt32BE(16)).toBe(4 * 640);

    // An edit that changes no result leaves the very same rows on the page.
    await panel.frame.locator('#all-tests').click();
    const row = await panel.tests.first().elementHandle();
    // In one go, since a half-typed name is another graph, with other tests.
    await workbench.replace('cough', 'cough', '');
    await page.keyboard.insertText('cough [label = "Cough"]');
    await expect.poll(() => panel.parts('.node text').allTextContents()).toContain('Cough');
    await panel.frame.locator('#plots-body[aria-busy=false]').waitFor();
    expect(await row.evaluate((element) => element.isConnected)).toBe(true);

    await writeFile(join(workbench.workspace, 'trial.csv'), studyTable(0));
    await expect.poll(() => panel.remarks.textContent()).toContain('Not refuted');
    expect(await panel.parts('.violation').count()).toBe(0);
  },
);
