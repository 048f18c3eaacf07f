import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';
import { Pen } from './pen.mjs';

const EMPTY = { open: 'new.cgraph', files: { 'new.cgraph': '' }, viewport: { width: 1366, height: 768 } };

/** Part of Shrier and Platt's model (2008), with each node's place as shares of the canvas. */
const PLACES = {
  Coach: [0.25, 0.06],
  Genetics: [0.75, 0.06],
  Fitness: [0.5, 0.28],
  Motivation: [0.15, 0.5],
  Fatigue: [0.8, 0.5],
  WarmUp: [0.15, 0.85],
  Proprioception: [0.5, 0.75],
  Injury: [0.85, 0.85],
};
const EDGES = [
  ...['Coach Fitness', 'Coach Motivation', 'Genetics Fitness', 'Genetics Fatigue', 'Fitness Fatigue'],
  ...['Motivation WarmUp', 'WarmUp Proprioception', 'Fatigue Proprioception', 'Fatigue Injury'],
  'Proprioception Injury',
].map((edge) => edge.split(' '));
const RIVAL = '\ngraph Rival extends main {\nremove Coach -> Motivation\nMotivation -> Coach';

browserTest('a study is drawn, compared with a typed rival and exported', EMPTY, async (workbench) => {
  const { panel, page } = workbench;
  const pen = new Pen(workbench);
  await pen.open();
  await panel.frame.getByText('Double-click below to add a node.').waitFor();
  await workbench.screenshot('study empty');
  for (const [name, place] of Object.entries(PLACES)) {
    const { x, y } = await pen.at(...place);
    await page.mouse.dblclick(x, y);
    await pen.typeName(name);
  }
  for (const [i, [from, to]] of EDGES.entries()) {
    await pen.drag(from, await panel.onScreen(to));
    await expect.poll(() => panel.parts('.edge').count()).toBe(i + 1);
  }
  await pen.choose(await panel.onScreen('WarmUp'), 'Exposure');
  await pen.choose(await panel.onScreen('Injury'), 'Outcome');
  await expect.poll(() => workbench.text()).toContain('outcome Injury');
  await workbench.screenshot('study drawn');

  // Above the topmost node there is no room for the square.
  await pen.choose(await panel.onScreen('Coach'), 'Soft experiment');
  const square = await panel.onScreen('<Coach>');
  const [corner, far] = [await pen.at(0, 0), await pen.at(1, 1)];
  expect(
    Math.min(square.x - corner.x, square.y - corner.y, far.x - square.x, far.y - square.y),
  ).toBeGreaterThan(5);

  await workbench.clickBefore('Coach', 'Coach');
  await page.keyboard.press('Control+End');
  for (const key of RIVAL) {
    if (key === '\n') await page.keyboard.press('Escape');
    await page.keyboard.type(key);
    expect(await panel.names()).toContain('Injury');
  }
  await page.keyboard.press('Escape');
  await workbench.lens('differs from').first().waitFor();
  await workbench.screenshot('study rival');
  const svg = (bytes) => bytes.includes('</svg>');
  expect(String(await panel.export('SVG', 'one.svg', svg))).toContain('Proprioception');
  await panel.picker('graph').selectOption('main');
  await panel.picker('against').selectOption('Rival');
  await expect.poll(() => panel.title.textContent()).toMatch(/main.*Rival/);
  await panel.onScreen('Coach');
  await workbench.screenshot('study compared');
  const lines = await panel.remarks
    .getByText('->', { exact: true })
    .evaluate((arrow) => arrow.getClientRects().length);
  expect(lines).toBe(1);
  expect(String(await panel.export('SVG', 'both.svg', svg))).toMatch(/>main<.*>Rival</s);
  await panel.export('PNG', 'both.png', (bytes) => bytes.subarray(-8).includes('IEND'));
});
