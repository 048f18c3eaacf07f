import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const text = (locator) => expect.poll(() => locator.textContent());
const count = (locator) => expect.poll(() => locator.count());

browserTest('the picture and the text keep in step', {}, async (workbench) => {
  const { panel, page } = workbench;
  await panel.openFrom('Preview');
  await expect.poll(() => panel.names('.omega')).toEqual(['<1,4>', '<1,5>']);
  await text(panel.legend).toMatch(/soft intervention.*undirected/);

  // The cursor marks its node, and the picture follows it to another graph.
  await workbench.clickBefore('2 -> 3 -> {4, 5}', '3');
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['3']);
  await workbench.screenshot('preview light');
  await workbench.clickBefore('1 -> 2', '2');
  await expect.poll(() => panel.picker('graph').inputValue()).toBe('H');

  // A click on a node or an edge goes to its source.
  await panel.clickNode('5');
  await text(workbench.cursorLine).toBe('10');
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['5']);
  await panel.clickBetween('1', '2');
  await text(workbench.cursorLine).toBe('9');
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['1']);

  // Edges follow a drag, which is one edit. Hints count as text, so they must be there first.
  await expect.poll(() => workbench.text()).toContain('one experiment');
  const [before, source] = [await panel.place('4'), await workbench.text()];
  const lines = () => panel.parts('.edge .line').evaluateAll((all) => all.map((e) => e.getAttribute('d')));
  const routes = await lines();
  await panel.carry('4', -50, -40);
  await expect.poll(lines).not.toEqual(routes);
  await page.mouse.up();
  const dropped = await panel.place('4');
  expect(dropped.x).toBeLessThan(before.x);
  await expect.poll(() => workbench.text()).toContain(`4 at ${dropped.x}, ${dropped.y}`);
  await workbench.screenshot('preview dragged');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => workbench.text()).toBe(source);
  await expect.poll(() => panel.place('4')).toEqual(before);

  // An edit keeps the zoom.
  await panel.button('Zoom out').click();
  const view = await panel.view();
  await workbench.replace('intervene <1,5>', '1,', '3,');
  await expect.poll(() => panel.names('.omega')).toEqual(['<1,4>', '<3,5>']);
  expect(await panel.view()).toBe(view);

  // A syntax error dims the last good picture.
  await workbench.replace('1 -> 2', '2', '-> ->');
  await panel.frame.locator('.stale #note').waitFor();
  expect(await panel.names()).toContain('3');
  await workbench.screenshot('preview broken');
});

browserTest('a verdict opens the pair, and the picture answers', { theme: 'dark' }, async (workbench) => {
  const { panel, page } = workbench;
  await panel.openFrom('differs from G');
  await count(panel.parts('.node', 1)).toBe(7);
  await text(panel.remarks).toMatch(/<1,4>.*<1,5>.*2/);
  for (const pane of [0, 1]) {
    expect(await panel.names('.as-end', pane)).toEqual(['<1,4>', '<1,5>']);
    expect(await panel.names('.as-given', pane)).toEqual(['2']);
    expect(await panel.parts('.edge.as-differs', pane).count()).toBe(1);
  }
  expect(await panel.frame.locator('.picture:has(.edge.as-open)').count()).toBe(1);
  for (const name of ['1', '2', '5']) expect(await panel.place(name, 1)).toEqual(await panel.place(name));
  await workbench.screenshot('preview comparison');

  const fitted = await panel.view();
  await panel.button('Zoom in').click();
  expect(await panel.view()).not.toBe(fitted);
  expect(await panel.view(1)).toBe(await panel.view());
  await panel.button('Fit').click();

  await panel.picker('against').selectOption({ index: 0 });
  await count(panel.parts('.node', 1)).toBe(0);
  await panel.picker('graph').selectOption('H');
  await panel.picker('view').selectOption('graph');
  await count(panel.parts('.omega')).toBe(0);
  await panel.toggle('ask').click();
  await panel.ask('2', '5');
  expect(await panel.names('.as-end')).toEqual(['2', '5']);
  await count(panel.parts('.edge.as-open')).toBe(2);
  await workbench.screenshot('preview asking');

  // The keyboard does as the mouse does: 3 lies above 5.
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect.poll(() => panel.names('.as-given')).toEqual(['3']);
  await text(panel.remarks).toMatch(/separated/i);
  expect(await panel.node('3').getAttribute('aria-label')).toBe(
    '3, conditioned on, arrow from 2, arrow to 4, arrow to 5',
  );
  await workbench.screenshot('preview separated');
  await panel.button('Insert as assert').click();
  await expect.poll(() => workbench.text()).toContain('assert H: 2 _||_ 5 | 3');
  await panel.clickNode('1');
  await page.keyboard.press('Escape');
  await count(panel.parts('.as-end, .as-given')).toBe(0);
});

const STUDY = `graph Bow {
  X -> Y
  X <-> Y
  Z -> X
}
setting Trial { intervene <X> }
setting Pair { intervene <Z>; intervene <Y> }
`;

browserTest(
  'picks and zoom survive hiding and a reload',
  { theme: 'high-contrast', files: { 'study.cgraph': STUDY }, open: 'study.cgraph' },
  async (workbench) => {
    const { panel, page } = workbench;
    await workbench.lens('Preview').first().waitFor();
    await workbench.titleBarButton('Open Preview').click();
    await panel.picker('setting').selectOption('Pair');
    await expect.poll(() => panel.names('.omega')).toEqual(['<Y>', '<Z>']);
    await panel.picker('mode').selectOption('perfect');
    await count(panel.parts('.omega .cross')).toBe(2);
    await panel.picker('mode').selectOption('soft');
    await count(panel.parts('.omega .cross')).toBe(0);
    await panel.toggle('districts').click();
    await count(panel.parts('.district')).toBe(1);
    await workbench.setEditorWidth(590);
    await panel.button('Zoom out').click();
    await workbench.screenshot('preview high contrast');

    const view = await panel.view();
    const isAsLeft = async () => {
      await count(panel.parts('.district')).toBe(1);
      expect(await panel.names('.omega')).toEqual(['<Y>', '<Z>']);
      expect(await panel.view()).toBe(view);
    };
    await workbench.command('File: New Untitled Text File');
    await page.locator('iframe.webview.ready').waitFor({ state: 'hidden' });
    await page.getByRole('tab', { name: /^Preview/ }).click();
    await isAsLeft();
    await workbench.reload();
    await isAsLeft();
  },
);

const CHAIN = Array.from({ length: 400 }, (_, i) => `n${i} -> n${i + 1}`).join('\n');

browserTest(
  'a large graph shows the neighbourhood of the cursor',
  { files: { 'chain.cgraph': CHAIN }, open: 'chain.cgraph', settings: { 'cgraph.preview.maxNodes': 10 } },
  async (workbench) => {
    const { panel } = workbench;
    await workbench.lens('Preview').first().waitFor();
    await workbench.command('cgraph: Open Preview');
    await panel.node('n0').waitFor();
    await workbench.clickBefore('n25 -> n26', 'n25');
    await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['n25']);
    expect((await panel.names()).length).toBeLessThanOrEqual(10);
    await text(panel.remarks).toMatch(/n25/);
    await workbench.screenshot('preview neighbourhood');
    await panel.toggle('whole').click();
    await count(panel.parts('.node')).toBe(401);
  },
);
