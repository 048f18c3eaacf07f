import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { drugStudy, STUDY } from '../support/drug-study';
import { browserTest } from './harness/index.mjs';

const TEXT = `graph Cascade {
  raf -> mek -> erk -> akt // the textbook
}

${STUDY}`;

browserTest(
  'the data refute a graph once they are saved, and the light bulb mends it',
  {
    files: { 'study.cgraph': TEXT, 'cells.csv': drugStudy() },
    open: 'study.cgraph',
    viewport: { width: 1366, height: 768 },
  },
  async (workbench) => {
    const lenses = () => expect.poll(() => workbench.lensText());
    await lenses().toContain('✓ not refuted');
    await lenses().toContain('800 rows');

    await writeFile(join(workbench.workspace, 'cells.csv'), drugStudy({ drugOnAkt: 1.5, rows: 500 }));
    await lenses().toContain('✗ refuted: akt changes under drug');
    await lenses().toContain('1,000 rows');

    await expect
      .poll(async () => (await workbench.lightBulb('graph Cascade', 'Cascade'))[0])
      .toMatch(/^Let drug also hit akt: leaves none/);
    await workbench.screenshot('data light bulb');
    await workbench.page.keyboard.press('Enter');
    await lenses().toContain('✓ not refuted');
    expect(await workbench.text()).toMatch(/the textbook\n {2}intervene <mek,akt>.* as drug\n\}/);

    await workbench.page.keyboard.press('Control+z');
    await lenses().toContain('✗ refuted');
    expect(await workbench.text()).not.toContain('<mek,akt>');
  },
);
