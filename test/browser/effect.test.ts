import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const options = { open: 'adjustment.cgraph' };
browserTest('the lens says what to adjust for, and the paths are coloured', options, async (workbench) => {
  const { panel } = workbench;
  const edges = (as) => expect.poll(() => panel.parts(`.edge.as-${as}`).count());
  await panel.openFrom('adjust for {age}');
  await edges('causal').toBe(3);
  await edges('biasing').toBe(2);
  await expect.poll(() => panel.legend.textContent()).toMatch(/causal path.*biasing path/);
  await workbench.screenshot('effect');

  await workbench.replace('// adjusted age, checkups', '// ', ' ');
  await edges('biasing').toBe(4);
  await expect.poll(() => workbench.lensText()).toContain('✗ adjusted {age, checkups}');
  await workbench.screenshot('effect collider');
});

const PAG = `pag Found {
  exposure x; outcome y
  a o-> x; b o-> x; b -> y
  x -> {m, y}; m o-o y; b -> m
}
`;

browserTest(
  'the paths of a pag are coloured on its own marks',
  { files: { 'found.cgraph': PAG }, open: 'found.cgraph' },
  async (workbench) => {
    const { panel } = workbench;
    await panel.openFrom('adjust for {b}');
    await expect.poll(() => panel.parts('.edge.as-causal').count()).toBe(3);
    await expect.poll(() => panel.parts('.edge.as-biasing').count()).toBe(2);
    await expect.poll(() => panel.legend.textContent()).toContain('possibly causal path');
    await workbench.screenshot('effect pag');
  },
);

browserTest('a click on the lens draws the hedge', { open: 'identification.cgraph' }, async (workbench) => {
  const { panel } = workbench;
  await expect.poll(() => workbench.lensText()).toContain('identifiable by the front door');
  await panel.openFrom('not identifiable · measuring genotype would do');
  await expect.poll(() => panel.parts('.edge.as-hedge').count()).toBe(3);
  await expect.poll(() => panel.legend.textContent()).toContain('inner set of the hedge');
  await workbench.screenshot('effect hedge');
});
