import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const STUDY = `intervene <mek> as u0126

graph OnTarget {
  egfr -> {ras, pi3k}
  ras -> raf -> mek -> erk -> raf
  pi3k -> akt -> mtor
  erk -> myc
}
graph OffTarget extends OnTarget { intervene <mek> as u0126 }
`;

browserTest(
  'rival targets of one drug are told apart, along the edges of a feedback loop',
  { files: { 'mapk.cgraph': STUDY }, open: 'mapk.cgraph', viewport: { width: 1366, height: 768 } },
  async (workbench) => {
    const { panel } = workbench;
    await workbench.lens('the same graph').waitFor();
    await workbench.replace('{ intervene <mek>', 'mek', 'mek,akt');
    await panel.openFrom('akt ⊥ u0126');
    await expect.poll(() => panel.names('.node.as-end', 1)).toEqual(['akt', 'u0126']);
    await workbench.screenshot('feedback rivals');

    await workbench.page.keyboard.press('Control+1');
    await workbench.page.keyboard.press('Control+End');
    await workbench.page.keyboard.type('check OnTarget: ras _||_ myc | raf, mek');
    await expect.poll(() => panel.remarks.textContent()).toContain('ras -> raf -> mek -> erk -> myc is open');
    await expect.poll(() => panel.parts('.edge.as-open').count()).toBe(4);
    await workbench.screenshot('feedback path');
  },
);
