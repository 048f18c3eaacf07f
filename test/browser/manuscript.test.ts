import { expect } from 'vitest';
import { studyTable } from '../support/small-study';
import { browserTest } from './harness/index.mjs';

const files = {
  'trial.csv': studyTable(),
  'paper.md': `# Methods

We assumed this pathway.

\`\`\`cgraph
graph G { dose -> enzyme -> marker }
graph "<b>H" extends G { dose -> marker }
\`\`\`

It makes a prediction, which the data test.

\`\`\`cgraph
data "trial.csv"
check G: dose _||_ marker | enzyme
check G fits data
\`\`\`

\`\`\`r
fit <- lm(marker ~ dose)
\`\`\`
`,
};

browserTest(
  'the Markdown preview draws the fences of a manuscript, and follows the typing',
  { files, open: 'paper.md', viewport: { width: 1366, height: 768 } },
  async (workbench) => {
    const { preview, page } = workbench;
    const remarks = () => preview.locator('.cgraph p').allTextContents();
    await workbench.editor.locator('.view-line', { hasText: 'Methods' }).click();
    await workbench.titleBarButton('Open Preview to the Side').click();
    await preview.getByRole('img', { name: 'The causal graph <b>H' }).waitFor();
    await preview.getByText('✗ check G fits data — refuted').waitFor();
    expect(await preview.locator('figcaption').allTextContents()).toEqual(['G', '<b>H']);
    expect(
      await preview
        .locator('.cgraph img')
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(50);
    expect(await remarks()).toContainEqual(expect.stringContaining('✓ check G: dose _||_ marker | enzyme'));
    await preview.getByText('lm(marker').waitFor();
    await workbench.screenshot('manuscript');

    await workbench.clickBefore('graph G { dose', 'dose');
    await page.keyboard.type('dose <-> ; ', { delay: 60 });
    await preview.locator('.cgraph pre', { hasText: 'dose <-> ;' }).waitFor();
    await workbench.screenshot('manuscript with a slip');
    await workbench.clickBefore('dose <-> ;', ';');
    await page.keyboard.type('marker', { delay: 60 });
    await preview.getByText('✗ check G: dose _||_ marker | enzyme').waitFor();
    expect(await workbench.statusBar.getByLabel('No Problems').count()).toBeGreaterThan(0);
  },
);
