import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const SOURCE = 'graph G { a -> b -> c }\ngraph H extends G { c -> d }';

browserTest('an untitled file is previewed, asked and dragged', {}, async (workbench) => {
  const { panel, page } = workbench;
  await workbench.lens('Preview').first().waitFor();
  await workbench.command('New Causal Graph');
  await panel.parts('.node').first().waitFor();
  await workbench.editor.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(SOURCE);
  // The lines move until they have their own lenses.
  await workbench.lens(/not comparable/).waitFor();
  await workbench.clickBefore('c -> d', 'd');
  await expect.poll(() => panel.names()).toEqual(['a', 'b', 'c', 'd']);

  // An inherited node's source is in G, and going there does not take the picture along.
  await panel.clickNode('a');
  await expect.poll(() => panel.names('.node.as-cursor')).toEqual(['a']);
  expect(await panel.picker('graph').inputValue()).toBe('H');

  await panel.carry('d', 60, 0);
  await page.mouse.up();
  await expect.poll(() => workbench.text()).toContain('d at ');
  expect(await workbench.text()).toContain('graph G { a -> b -> c }');

  await panel.toggle('ask').click();
  await expect.poll(() => panel.remarks.textContent()).toContain('Click the first');
  await panel.ask('a', 'd', 'b');
  await expect.poll(() => panel.remarks.textContent()).toContain('Separated in H');
  await panel.button('Insert as assert').click();
  await expect.poll(() => workbench.text()).toContain('assert H: a _||_ d | b');
  await workbench.screenshot('preview untitled');

  // In another language it is as good as closed.
  const note = () => panel.note.textContent();
  const speak = async (language) => {
    await workbench.editor.click();
    await workbench.command('Change Language Mode');
    await workbench.pick('Select Language Mode', language);
  };
  await speak('Plain Text');
  await expect.poll(note).toContain('no longer open');
  await workbench.screenshot('preview closed');
  await speak('Causal Graph');
  await expect.poll(note).toBe('');
  expect(await panel.names()).toContain('a');
});
