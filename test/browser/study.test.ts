import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const tutorial = await readFile(new URL('../../docs/tutorial.md', import.meta.url), 'utf8');
const blocks = [...tutorial.matchAll(/^```cgraph sachs.cgraph\n([^]*?)^```/gm)].map(([, text]) => text);

browserTest(
  'the tutorial goes from simulated data to a report with no terminal',
  {
    viewport: { width: 1366, height: 768 },
    files: { 'own.cgraph': blocks.join('\n'), 'simulated.csv': 'precious' },
    open: 'own.cgraph',
  },
  async (workbench) => {
    const { page, panel, workspace } = workbench;
    await workbench.lens('would tell').first().waitFor();
    await workbench.command('cgraph: Simulate Data');
    await workbench.pick('Which graph is true', 'MekFirst');
    await workbench.lens('refuted: raf changes under u0126').first().waitFor();
    expect(await readFile(join(workspace, 'simulated.csv'), 'utf8')).toBe('precious');
    expect((await readFile(join(workspace, 'simulated-2.csv'), 'utf8')).trim().split('\n')).toHaveLength(
      1601,
    );

    await workbench.lens('refuted: raf changes under u0126').first().click();
    await panel.parts('.violation').first().waitFor({ state: 'attached' });
    await panel.frame.getByRole('button', { name: /out of sight/ }).waitFor();
    await workbench.screenshot('refuted');
    const canvas = await panel.frame.locator('.canvas').first().boundingBox();
    for (const name of ['raf', 'u0126']) {
      const { y, height } = await panel.node(name).boundingBox();
      expect(y).toBeGreaterThanOrEqual(canvas.y);
      expect(y + height).toBeLessThanOrEqual(canvas.y + canvas.height);
    }

    await workbench.clickBefore('graph Consensus', 'graph');
    await workbench.command('cgraph: Write Report');
    await workbench.pick('Which graph is the report', 'MekFirst');
    await page.locator('.tab.active', { hasText: 'own-methods.md' }).waitFor();
    await page.keyboard.press('Control+s');
    await expect
      .poll(() => readFile(join(workspace, 'own-methods.md'), 'utf8').catch(() => ''))
      .toMatch(/^# Causal analysis: MekFirst\n[^]*\[figure\]: data:image\/svg\+xml;base64,/);
    await workbench.screenshot('report');

    await workbench.command('File: Save All');
    await workbench.command('View: Join All Editor Groups');
    await workbench.command('View: Close Other Editors in Group');
    await workbench.titleBarButton('Open Preview to the Side').click();
    const figure = workbench.preview.getByRole('img').first();
    await expect.poll(() => figure.evaluate((image) => image.naturalWidth)).toBeGreaterThan(50);
    await figure.scrollIntoViewIfNeeded();
    await workbench.screenshot('report in the preview');
  },
);

browserTest(
  'the buttons above an overlaid pair keep their width beside a long title',
  { viewport: { width: 1366, height: 768 }, files: { 'own.cgraph': blocks.join('\n') }, open: 'own.cgraph' },
  async (workbench) => {
    const { panel } = workbench;
    await workbench.clickLens('equivalent under 7 soft experiments');
    await panel.parts('.only-second').waitFor({ state: 'attached' });
    await workbench.screenshot('overlay');
    const spill = await panel.frame
      .locator('#overlay')
      .evaluate((each) => each.scrollWidth - each.clientWidth);
    expect(spill).toBe(0);
  },
);
