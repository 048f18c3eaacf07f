import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const viewport = { width: 1366, height: 768 };

browserTest("the manual and the extension's page", { viewport }, async (workbench) => {
  const { page, preview } = workbench;
  const follow = (name) => preview.getByRole('link', { name, exact: true }).first().click();
  const heading = (name) => preview.getByRole('heading', { name }).first().waitFor();
  await workbench.command('cgraph: Open Manual');
  await heading('The cgraph manual');
  await workbench.screenshot('manual');
  await follow('The overview');
  await heading('Limits');
  const widths = () => preview.locator('img').evaluateAll((all) => all.map((each) => each.naturalWidth));
  await expect.poll(async () => Math.min(...(await widths()))).toBeLessThan(Infinity);
  await expect.poll(widths).not.toContain(0);
  await follow('Tutorial');
  await page.getByRole('tab', { name: /tutorial\.md/ }).waitFor();
  await preview.locator('a[data-href$="study.cgraph"]').first().waitFor();
  await workbench.screenshot('manual page');
  await preview.locator('a[data-href$="study.cgraph"]').first().click();
  await workbench.lens(/data/).first().waitFor();
  await workbench.screenshot('manual sample');

  await workbench.command('View: Close All Editors');
  await workbench.command('Extensions: Show Installed Extensions');
  await page.locator('.extension-list-item', { hasText: 'cgraph' }).first().click();
  await heading('Causal graphs as text');
  expect(await preview.locator('img, a:not(#scroll-to-top)').count()).toBe(0);
  await workbench.screenshot('extension page');
});

browserTest('"Try it" leaves its instructions in view', { viewport }, async (workbench) => {
  const { page } = workbench;
  await workbench.command('Welcome: Open Walkthrough');
  await workbench.pick('Select a walkthrough', 'Get started with causal graphs');
  await page.getByText('Add an experiment').click();
  await workbench.preview.getByText('An experiment can settle it').waitFor();
  await workbench.screenshot('step');
  const step = page.locator('.getting-started-step.expanded');
  await step.getByText('Try it').click();
  await workbench.lens(/Chain/).first().waitFor();
  await workbench.screenshot('step tried');
  const task = await step.getByText('that experiment settles nothing').boundingBox();
  expect(task.y + task.height).toBeLessThan(viewport.height);
  expect(task.x + task.width).toBeLessThan((await workbench.editor.boundingBox()).x);
  await workbench.clickLens('Preview');
  await page.getByRole('tab', { name: /^Preview/ }).waitFor();
  await workbench.screenshot('step previewed');
  expect(await step.isVisible()).toBe(true);
});
