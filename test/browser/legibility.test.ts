import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

/** A tree with some shortcuts, whose last layer is far wider than the panel. */
function network(size) {
  const name = (i) => `marker_${i}`;
  const edges = Array.from({ length: size - 1 }, (_, i) => [Math.floor(i / 3), i + 1]);
  for (let i = 14; i < size; i += 5) edges.push([Math.floor(i / 3) - 2, i]);
  return edges.map(([from, to]) => `  ${name(from)} -> ${name(to)}\n`).join('');
}

const PAIR = `graph G {
${network(28)}  marker_9 [label = "IL-6"]
}
graph H extends G {
  remove marker_0 -> marker_1
  marker_1 -> marker_0
}
`;

const onLaptop = (text) => ({
  viewport: { width: 1366, height: 768 },
  files: { 'study.cgraph': text },
  open: 'study.cgraph',
});

/** The labels' size on the screen, and the names of the nodes that are not wholly on the canvas. */
const sight = (panel) =>
  panel.frame
    .locator('body:not(.busy) .canvas')
    .first()
    .evaluate((canvas) => {
      const frame = canvas.getBoundingClientRect();
      const text = canvas.querySelector('.node text');
      const hidden = [...canvas.querySelectorAll('.node')].filter((node) => {
        const { left, right, top, bottom } = node.querySelector('.body').getBoundingClientRect();
        return left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
      });
      return {
        size: parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
        hidden: hidden.map((node) => node.ariaLabel.split(', ')[0]),
      };
    });

async function expectLegible(panel) {
  const { size, hidden } = await sight(panel);
  expect(size).toBeGreaterThanOrEqual(9);
  expect(hidden).toEqual([]);
}

browserTest('every view and a comparison can be read on a laptop', onLaptop(PAIR), async (workbench) => {
  const { panel } = workbench;
  await workbench.titleBarButton('Open Preview').click();
  await panel.node('marker_27').waitFor();
  await expectLegible(panel);
  for (const view of ['moral', 'skeleton', 'essential', 'mag', 'igraph']) {
    const title = await panel.title.textContent();
    await panel.picker('view').selectOption(view);
    await expect.poll(() => panel.title.textContent()).not.toBe(title);
    await expectLegible(panel);
  }

  await panel.picker('against').selectOption('H');
  await expect.poll(() => panel.legend.textContent()).toMatch(/only in G.*only in H/);
  expect(await panel.parts('.only-first').count()).toBe(1);
  expect(await panel.node('marker_0').getAttribute('aria-label')).toContain('from marker_1 only in H');
  await workbench.screenshot('overlaid pair');
  await expectLegible(panel);
  await panel.frame.locator('#overlay').click();
  await panel.node('marker_0', 1).waitFor();
  expect((await sight(panel)).size).toBeGreaterThanOrEqual(9);

  await workbench.page.keyboard.press('/');
  await workbench.page.keyboard.type('il6');
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['marker_9']);
  expect((await sight(panel)).hidden).not.toContain('marker_9');
});

const LARGE = `graph G {\n${network(90)}}\n`;

browserTest('a large graph follows the cursor and the search box', onLaptop(LARGE), async (workbench) => {
  const { panel, page } = workbench;
  const hidden = async () => (await sight(panel)).hidden;
  await workbench.titleBarButton('Open Preview').click();
  await panel.frame.getByRole('button', { name: /nodes out of sight/ }).waitFor();
  expect(await hidden()).toContain('marker_89');
  await workbench.clickBefore('graph', 'graph');
  for (const key of ['Control+End', 'ArrowUp', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect.poll(hidden).not.toContain('marker_89');

  const [far] = await hidden();
  await panel.title.click();
  await page.keyboard.press('Control+f');
  await page.keyboard.type(far.toUpperCase().replace('_', '-'));
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual([far]);
  expect(await hidden()).not.toContain(far);
  await workbench.screenshot('search');

  await page.keyboard.press('Escape');
  await panel.frame.getByRole('button', { name: /Show all/ }).click();
  await expect.poll(hidden).toEqual([]);
});
