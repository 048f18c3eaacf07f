import fc from 'fast-check';
import sax from 'sax';
import { expect, test } from 'vitest';
import { setLabel, spokenLabel } from '../../server/src/render/maths/label';
import { piecesOf } from '../../server/src/render/maths/parse';
import { latexFormula } from '../../server/src/render/maths/write';
import { layOut } from '../../server/src/render/place/layout';
import { figureSvg } from '../../server/src/render/svg/svg';
import { figureTikz } from '../../server/src/render/tikz/tikz';
import { picture } from './pictures';

const labelled = (label) => layOut(picture('a', { a: { attributes: { label } } }));
const runsOf = (label) => setLabel(label, 14).maths[0].runs;

test.each([
  ['$X_{t-1}$', 'X_{t-1}', 'X sub t minus 1'],
  ['$\\beta_1$', '\\beta_{1}', 'beta sub 1'],
  ['$\\nu t$', '\\nu t', 'nu t'],
  ['$θ^2_{10}$', '\\theta_{10}^{2}', 'theta sub 10 super 2'],
  ["$A'_k$", 'A_{k}^{\\prime}', 'A sub k prime'],
  ['$\\hat Y^*$', '\\hat{Y}^{*}', 'Y hat star'],
  ['$\\mathrm{CO}_2$', '\\mathrm{CO}_{2}', 'C O sub 2'],
  ['$\\text{age \\& sex} \\le 0.5$', '\\mbox{age \\& sex}\\le0.5', 'age & sex at most 0.5'],
])('%s is a formula', (label, latex, spoken) => {
  expect(piecesOf(label).map((formula) => latexFormula(formula as never))).toEqual([latex]);
  expect(spokenLabel(label)).toBe(spoken);
});

test.each([
  '$5 to $10',
  '$5-$10',
  '$ x$',
  '$x $',
  '$$x$$',
  'x_1',
  '$\\input{x}$',
  '$\\text{\\input{x}}$',
  '$\\constructor$',
  '$x^^M$',
  '$x_1_2$',
  '$x_$',
  '${x$',
  '$x}$',
  '$5%$',
  'US$/day vs CA$/day',
  '5$/h or 40$/d',
  `$${'{'.repeat(50)}x${'}'.repeat(50)}$`,
])('%s shows as typed', (label) => {
  const { lines, maths } = setLabel(label, 14);
  expect([lines, maths]).toEqual([[label], undefined]);
});

test.each(['CO$_2$', 'm$^2$', 'IL-1$\\beta$'])('%s joins a formula to a word', (label) => {
  expect(setLabel(label, 14).maths).toBeDefined();
});

test('a backslash keeps a dollar from opening a formula', () => {
  expect(setLabel('US\\$/CA\\$', 14).lines).toEqual(['US$/CA$']);
});

test('names are never formulas', async () => {
  const panels = [{ layout: await layOut(picture('$x_1$')) }];
  expect(figureSvg('G', panels)).toContain('>$x_1$</text>');
  expect(figureTikz('G', panels)).toContain('\\$x\\_1\\$');
});

test('scripts are smaller, and stand above and below after their base', () => {
  const [base, sub, sup] = runsOf('$X_i^2$');
  expect([base.italic, sub.italic, sup.italic]).toEqual([true, true, false]);
  expect([Math.sign(sub.y), Math.sign(sup.y)]).toEqual([1, -1]);
  for (const script of [sub, sup]) {
    expect(script.size).toBeLessThan(base.size);
    expect(script.x).toBeCloseTo(10, -1);
  }
});

test('a node is sized by the formula and not by its source, and lines break outside formulas', async () => {
  expect((await labelled('$\\beta_{1}$')).nodes[0].outline).toMatchObject({ width: 30, height: 30 });
  const { outline, label } = (await labelled('Pressure at the visit $t + 1$, in mmHg')).nodes[0];
  expect(label.lines).toEqual(['Pressure at the visit', 't plus 1, in mmHg']);
  expect(outline.width).toBeGreaterThan(label.width);
});

test('no label gives broken SVG, or a command in TikZ that is not known', async () => {
  const parts = String.raw`$ $ $ { } _ ^ ' x 1 \ \\ % # & < " ] \hat \text \beta \input \def é`.split(' ');
  const part = fc.constantFrom(...parts, ' ', '\0');
  const known = /\\(hat|beta|prime|mbox|fontsize|selectfont|ttfamily|char|text[a-z]+|[^a-zA-Z])/g;
  const property = fc.asyncProperty(fc.array(part, { maxLength: 7 }), async (chosen) => {
    const panels = [{ layout: await labelled(`$${chosen.join('')}$`) }];
    const svg = figureSvg('G', panels);
    sax.parser(true).write(svg).close();
    expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    const text = /\(a\) at \S+ \{(.*)\};/.exec(figureTikz('G', panels))[1].replace(known, '');
    expect(text).not.toMatch(/[\\%#&]|\^\^/);
    expect(text.split('{').length).toBe(text.split('}').length);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
