import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const files = {
  'study.cgraph': `graph Study {
  1 <-> 2 <-> 3
  1 -> 3 -> 4 -> 5
}

intervene <1>

graph Chain {
  smoking -> tar -> cancer
}
`,
};

const options = { files, open: 'study.cgraph', viewport: { width: 1100, height: 560 } };
browserTest('the hovers and an analysis', options, async (workbench) => {
  await expect.poll(() => workbench.lensText()).toContain('DAG');
  for (const [name, line, text, expected] of [
    ['edge', 'smoking -> tar', '->', /direct cause/],
    ['target', 'intervene <1>', '<', /I-collider with order 1/],
    ['graph', 'graph Study', 'Study', /Factorization/],
  ]) {
    await workbench.page.keyboard.press('Escape');
    const hover = await workbench.hover(line, text);
    await expect.poll(() => hover.innerText()).toMatch(expected);
    await workbench.screenshot(`hover ${name}`);
  }

  await workbench.page.keyboard.press('Escape');
  await workbench.command('cgraph: Analyse Graph');
  await workbench.pick('What to work out', 'list separators');
  await workbench.pick('Which graph', 'Chain');
  await workbench.pick('The first node', 'smoking');
  await workbench.pick('The second node', 'cancer');
  await expect.poll(() => workbench.textBeside()).toMatch(/separators for smoking, cancer in Chain.*tar/s);
  await workbench.screenshot('analysis');
});
