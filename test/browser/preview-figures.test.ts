import { expect } from 'vitest';
import { browserTest } from './harness/index.mjs';

const SOURCE = String.raw`x [exposure, label = "$\bar{A}_{t-1}$", fill = navy]
y [outcome, label = "$\hat\theta^2$ at $\nu$", fill = lightyellow, color = black]
u [label = "$U_{\text{pre}}$", shape = none]
w [shape = box, colour = crimson]
x -> y [label = "$\beta_1$", sign = "-"]
u -> {x, y}
y -> w [color = black, style = dashed]
`;

browserTest(
  'labels and colours are drawn, and the Export menu keeps its checkboxes',
  { theme: 'dark', files: { 'look.cgraph': SOURCE }, open: 'look.cgraph' },
  async (workbench) => {
    const { panel, page } = workbench;
    await panel.openFrom('Preview');
    await expect.poll(() => panel.parts('.node text').allTextContents()).toContain('θ');
    const fillOf = (selector) =>
      panel
        .parts(selector)
        .first()
        .evaluate((part) => getComputedStyle(part).fill);
    expect(await fillOf('.exposure .body')).toBe('rgb(0, 0, 128)');
    expect(await fillOf('.outcome text')).toBe('rgb(0, 0, 0)');

    const exported = async (file) =>
      String(await panel.export('SVG', file, (bytes) => bytes.includes('</svg>')));
    const usual = await exported('usual.svg');
    expect(usual).toContain('>inhibiting<');
    expect(usual).not.toContain('as-biasing');

    const checkbox = (name) => panel.frame.getByRole('menuitemcheckbox', { name });
    await panel.button('Export').click();
    await checkbox('Legend').click();
    await checkbox('Path colours').click();
    expect(await checkbox('Path colours').getAttribute('aria-checked')).toBe('true');
    await workbench.screenshot('preview figure options');
    await page.keyboard.press('Escape');
    const asked = await exported('asked.svg');
    expect(asked).toContain('as-biasing');
    expect(asked).not.toContain('>inhibiting<');
  },
);
