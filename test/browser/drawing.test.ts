import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';
import { Pen } from './pen.mjs';

const EMPTY = { open: 'new.cgraph', files: { 'new.cgraph': '' }, viewport: { width: 1366, height: 768 } };

browserTest('a model is drawn from an empty file, by mouse and by keys', EMPTY, async (workbench) => {
  const { panel, page } = workbench;
  const pen = new Pen(workbench);
  const text = () => expect.poll(async () => (await workbench.text()).split('layout')[0]);
  const expectAt = async (name, { x, y }) => {
    const at = await panel.onScreen(name);
    expect(Math.hypot(at.x - x, at.y - y), name).toBeLessThan(3);
  };
  await pen.open();
  await workbench.screenshot('drawing empty');

  // A node appears where it is asked for, and stays there. A click elsewhere takes the proposed name.
  const [first, second, third] = [
    await pen.at(0.25, 0.65),
    await pen.at(0.75, 0.65),
    await pen.at(0.5, 0.35),
  ];
  await page.mouse.dblclick(first.x, first.y);
  await pen.acceptName('v1');
  await panel.button('Add nodes').click();
  await page.mouse.click(second.x, second.y);
  await pen.nameBox.waitFor();
  await panel.button('Add nodes').click();
  await pen.drag('v1', await panel.onScreen('v2'));
  await text().toContain('v1 -> v2');
  await pen.drag('v1', third);
  await pen.acceptName('v3');
  await panel.button('Draw edges: bidirected').click();
  await pen.stroke(third, second);
  await text().toContain('v3 <-> v2');
  await panel.button('Draw edges: bidirected').click();
  await Promise.all([expectAt('v1', first), expectAt('v2', second), expectAt('v3', third)]);

  await pen.choose(await pen.onEdge(1), 'Reverse');
  await text().toContain('v3 -> v1');
  await pen.choose(first, 'Exposure');
  await pen.choose(second, 'Outcome');
  await pen.choose(third, 'Soft experiment');
  await pen.choose(await panel.onScreen('<v3>'), 'Perfect');
  await text().toContain('intervene perfect <v3>');
  await page.mouse.click(first.x, first.y, { button: 'right' });
  await workbench.screenshot('drawing menu');
  expect(await page.locator('.monaco-menu').count()).toBe(0);
  await page.keyboard.press('Escape');

  // One act is one step of undo, and the focus stays in the panel.
  const whole = await workbench.text();
  await pen.choose(third, 'Delete');
  await expect.poll(() => workbench.text()).not.toContain('v3');
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => workbench.text()).toBe(whole);
  await expect.poll(() => panel.names()).toContain('v3');
  await page.keyboard.press('ControlOrMeta+y');
  await expect.poll(() => panel.names()).toEqual(['v1', 'v2']);

  // Keys act on what the pointer is over, and after an arrow key, on the focus.
  await page.mouse.move(first.x, first.y);
  await page.keyboard.press('r');
  await pen.typeName('IL-6');
  await text().toContain('"IL-6" -> v2');
  await panel.clickNode('IL-6');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('c');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await text().toContain('v2 -> "IL-6"');
  await expect.poll(() => panel.parts('.edge').count()).toBe(2);
  await page.keyboard.press('m');
  for (const key of ['End', 'Enter', 'd']) await page.keyboard.press(key);
  await text().not.toContain('v2 -> "IL-6"');

  await pen.choose(third, 'Left to right');
  await expect.poll(() => workbench.text()).toContain('direction right');
  await page.keyboard.press('ControlOrMeta+s');
  await expect
    .poll(() => readFile(join(workbench.workspace, 'new.cgraph'), 'utf8'))
    .toMatch(/^"IL-6" -> v2\nexposure "IL-6"\noutcome v2\n+layout {\n +direction right\n}\n*$/);
});

browserTest(
  'a finger draws, and a long press opens the menu',
  { ...EMPTY, files: { 'new.cgraph': 'a -> b\nc\n' } },
  async (workbench) => {
    const { panel, page } = workbench;
    const pen = new Pen(workbench);
    await pen.open();
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [a, c] = [await panel.onScreen('a'), await panel.onScreen('c')];

    await panel.button('Draw edges: directed').click();
    await touch('touchStart', a);
    await touch('touchMove', { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 });
    await touch('touchMove', c);
    await touch('touchEnd');
    await expect.poll(() => workbench.text()).toContain('a -> c');

    await touch('touchStart', await panel.onScreen('b'));
    await pen.menu.waitFor();
    await touch('touchEnd');
    await pen.menu.getByText('Outcome').click();
    await expect.poll(() => workbench.text()).toContain('outcome b');
  },
);
