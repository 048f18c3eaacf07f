import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const RIVALS = `graph G { a -> b -> c }
graph H { a -> b <- c }

layout H { a at 40, 40; b at 140, 140; c at 240, 40 }

layout G {
  a at 40, 40
  b at 40, 140
  c at 40, 240
}
`;
const options = { open: 'rivals.cgraph', files: { 'rivals.cgraph': `${RIVALS}\ncheck G ~ H\n` } };

browserTest('a drag in a comparison changes one line of the first graph', options, async (workbench) => {
  const { panel, page } = workbench;
  await panel.openFrom('Preview');
  await expect.poll(() => panel.names()).toEqual(['a', 'b', 'c']);
  await panel.picker('against').selectOption('H');
  await panel.parts('.edge.as-differs').first().waitFor({ state: 'attached' });
  await expect.poll(() => panel.place('c')).toEqual({ x: 40, y: 240 });

  await panel.carry('b', 60, 0);
  await page.mouse.up();
  const { x, y } = await panel.place('b');
  expect(x).toBeGreaterThan(40);
  const squeezed = (text: string): string => text.replace(/\s+/g, ' ');
  await expect
    .poll(async () => squeezed(await workbench.text()))
    .toContain(squeezed(RIVALS.slice(RIVALS.indexOf('layout H')).replace('b at 40, 140', `b at ${x}, ${y}`)));
  await workbench.screenshot('layout dragged in a comparison');
});
