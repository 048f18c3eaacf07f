import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const LAPTOP = { viewport: { width: 1366, height: 768 } };

browserTest('the picture waits for a whole statement', LAPTOP, async (workbench) => {
  const { panel, page } = workbench;
  const waiting = panel.frame.locator('.stale #note');
  const state = async () => ({
    nodes: await panel.names(),
    edges: await panel.parts('.edge').count(),
    picks: await Promise.all(['graph', 'against', 'view'].map((id) => panel.picker(id).inputValue())),
    view: await panel.view(),
  });
  /** Types what is no statement yet, and gives the preview time to go wrong after each key. */
  async function typeHalf(keys, expected) {
    for (const key of keys) {
      await page.keyboard.type(key);
      await waiting.waitFor();
      await page.waitForTimeout(150);
      expect(await state(), key).toEqual(expected);
    }
  }
  async function newLineAfter(line, text) {
    await workbench.clickBefore(line, text);
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
  }

  await panel.openFrom('Preview');
  await page.getByRole('tab', { name: /^Preview example-1\.cgraph/ }).waitFor();
  await panel.picker('graph').selectOption('H');
  await panel.picker('against').selectOption('G');
  await panel.frame.locator('body:not(.busy) .as-end').first().waitFor();
  await panel.button('Zoom in').click();
  const first = await state();

  await newLineAfter('intervene <1,5>', 'intervene');
  await typeHalf('intervene <3', first);
  await workbench.screenshot('typing an experiment');
  await page.keyboard.type('>');
  await expect.poll(() => panel.names('.omega')).toContain('<3>');
  // Once the statement is whole, the view may pan to its node.
  const kept = { picks: first.picks, view: expect.stringContaining(first.view.match(/scale.*/)[0]) };
  expect(await state()).toMatchObject(kept);

  await newLineAfter('1 -- 2', '1');
  await page.keyboard.type('j');
  await waiting.waitFor();
  const second = await state();
  expect(second.nodes).toEqual([...first.nodes, '<3>'].sort());
  await typeHalf('nk -> ', second);
  await workbench.screenshot('typing an edge');
  await page.keyboard.type('4');
  await expect.poll(() => panel.names()).toContain('jnk');
  expect(await state()).toMatchObject(kept);
  await workbench.screenshot('typed an edge');
});

const TWO = 'graph A {\n  a -> b -> c\n}\ngraph B {\n  x -> -> y\n}\n';

browserTest(
  'undo, redo and save work from the panel, and a broken graph shows no other',
  { ...LAPTOP, files: { 'two.cgraph': TWO }, open: 'two.cgraph' },
  async (workbench) => {
    const { panel, page, workspace } = workbench;
    // As with a held key, each press comes as soon as the last has had its effect.
    const soon = (read) => expect.poll(read, { interval: 5 });
    const hasFocus = () =>
      soon(() => panel.frame.locator('body').evaluate(() => document.hasFocus())).toBe(true);
    await panel.openFrom('Preview');
    await panel.node('b').waitFor();
    const before = await panel.place('b');
    await panel.carry('b', 80, 0);
    await page.mouse.up();
    const dropped = await panel.place('b');
    await expect.poll(() => workbench.text()).toContain(String(dropped.x));

    for (const redo of Array(5).fill(['ControlOrMeta+y', 'ControlOrMeta+Shift+z']).flat()) {
      await page.keyboard.press('ControlOrMeta+z');
      await soon(() => panel.place('b')).toEqual(before);
      await hasFocus();
      await page.keyboard.press(redo);
      await soon(() => panel.place('b')).toEqual(dropped);
      await hasFocus();
    }
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(() => readFile(join(workspace, 'two.cgraph'), 'utf8')).toContain(String(dropped.x));
    await hasFocus();

    await panel.picker('graph').selectOption('B');
    await expect.poll(() => panel.note.textContent()).toMatch(/^B has an error/);
    expect(await panel.parts('.node:visible').count()).toBe(0);
    await workbench.screenshot('a broken graph');
  },
);
