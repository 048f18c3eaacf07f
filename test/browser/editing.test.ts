import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

browserTest('the warning, the hover and the lenses follow an edit', {}, async (workbench) => {
  const warnings = workbench.squiggles('warning');
  await expect.poll(() => warnings.count()).toBe(1);
  await expect.poll(() => workbench.lensText()).toMatch(/differs from G under soft <1,4>, <1,5>/);
  expect(await workbench.squiggles('error').count()).toBe(0);

  // The squiggle is drawn anew, and has no box for a moment, whenever hints or colours arrive.
  const offTarget = async () => {
    const [squiggle, target] = [await warnings.boundingBox(), await workbench.boxOf('intervene <1,5>', '1')];
    return Math.max(...['x', 'y', 'width'].map((side) => Math.abs(squiggle[side] - target[side])));
  };
  await expect.poll(offTarget).toBeLessThan(4);

  const warning = await workbench.hover('intervene <1,5>', '1');
  await expect.poll(() => warning.innerText()).toContain('double intervention on selection-adjacent node');
  await workbench.screenshot('warning');

  const node = await workbench.hover('2 -> 3 ->', '3');
  await expect.poll(() => node.innerText()).toMatch(/children\W+4\W+5/i);
  expect(await node.innerText()).toMatch(/ancestors\W+2/i);
  await workbench.screenshot('hover');

  await workbench.replace('intervene <1,5>', '1,', '3,');
  await expect.poll(() => workbench.lensText()).toMatch(/equivalent to G.* under soft <1,4>, <3,5>/);
  expect(await workbench.lensText()).not.toContain('differs');
  await expect.poll(() => workbench.lensText()).toMatch(/<.> would tell them apart/);
  await expect.poll(() => warnings.count()).toBe(0);
  await workbench.screenshot('edited');
});

browserTest('it works in Restricted Mode', { trusted: false }, async (workbench) => {
  await workbench.statusBar.getByText('Restricted Mode').waitFor();
  await expect.poll(() => workbench.squiggles('warning').count()).toBe(1);
});
