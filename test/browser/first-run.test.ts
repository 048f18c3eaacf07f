import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

browserTest(
  'File > New File gives a graph and its picture in Restricted Mode',
  { trusted: false },
  async (workbench) => {
    await workbench.statusBar.getByText('Restricted Mode').waitFor();
    await workbench.squiggles('warning').waitFor({ state: 'attached' });
    await workbench.command('Create: New File');
    await workbench.page.getByRole('option', { name: 'Causal Graph' }).click();
    await workbench.preview.locator('.node', { hasText: 'smoking' }).first().waitFor();
    await workbench.lens('equivalent to Mine observationally').waitFor();
    await workbench.screenshot('new graph');
    await workbench.replace('// intervene <smoking>', '// ', ' ');
    await workbench.lens('differs from Mine under soft <smoking>').waitFor();
  },
);

browserTest(
  'the walkthrough opens its examples, and a key opens the preview',
  { theme: 'dark' },
  async (workbench) => {
    const { page } = workbench;
    await workbench.command('Welcome: Open Walkthrough');
    await workbench.pick('Select a walkthrough', 'Get started with causal graphs');
    await page.getByText('Compare it with a rival').click();
    await workbench.preview.getByText('Which accounts can data tell apart?').waitFor();
    await workbench.screenshot('walkthrough');
    await page.locator('.getting-started-step.expanded').getByText('Try it').click();
    await workbench.lens('differs from Chain').waitFor();
    await workbench.screenshot('walkthrough example');
    await page.keyboard.press('Control+k');
    await page.keyboard.press('v');
    await page.getByRole('tab', { name: /^Preview/ }).waitFor();
  },
);

const NOTES = ['graph Prose {', '', '```cgraph', 'graph Inside { /* open', '```', '', 'graph After {', ''];
const MORE = [
  '- ~~~ CGraph title="x"',
  '  graph Listed {}',
  '  ~~~',
  '',
  '````text',
  '```cgraph',
  'graph Quoted {',
  '```',
  '````',
];

browserTest(
  'a Markdown fence is highlighted, and nothing around it',
  { open: 'notes.md', files: { 'notes.md': [...NOTES, ...MORE].join('\n') } },
  async (workbench) => {
    const colours = (line) => workbench.editor.locator('.view-line', { hasText: line }).locator('span span');
    const keyword = (line) =>
      colours(line)
        .getByText(/^graph$/)
        .count();
    await expect.poll(() => keyword('Inside')).toBe(1);
    await expect.poll(() => keyword('Listed')).toBe(1);
    for (const line of ['Prose', 'After', 'Quoted']) expect(await keyword(line), line).toBe(0);
    const colour = (line) => colours(line).first().getAttribute('class');
    expect(await colour('After')).toBe(await colour('Prose'));
  },
);
