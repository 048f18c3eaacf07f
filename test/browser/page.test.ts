import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { usePage } from './harness/page.mjs';

const pageTest = usePage();

const STUDY = `graph Chain {
  smoking -> tar -> cancer
}
graph Fork { smoking <- tar -> cancer }
`;
const files = { 'study.cgraph': STUDY };

pageTest('a reader edits, fixes, completes, renames and formats', { files }, async (reader) => {
  const { page } = reader;
  await reader.lens('equivalent to Chain').waitFor();
  await reader.type('\nlatnet u', 'smoking -> tar');
  await reader.button('1 problem').waitFor();
  await page.keyboard.press('Control+.');
  await page.locator('#fixes button:focus', { hasText: 'Write latent' }).waitFor();
  await reader.screenshot('page fix');
  await page.keyboard.press('Enter');
  await expect.poll(reader.text).toContain('  latent u\n');

  await reader.type('\nu -> smo', 'latent u');
  await page.getByRole('option', { name: 'smoking' }).waitFor();
  await page.waitForTimeout(150);
  await page.keyboard.press('Tab');
  await page.keyboard.type(';u->can');
  await page.getByRole('option', { name: 'cancer' }).waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(reader.text).toContain('u -> smoking;u->can\n');
  await page.keyboard.press('Control+Z');
  await reader.type('cer', 'u->can');
  await page.keyboard.press('Escape');
  await reader.lens('differs from Chain').waitFor();
  await page.keyboard.press('F2');
  await page.getByLabel('New name').fill('lung cancer');
  await page.keyboard.press('Enter');
  await expect.poll(reader.text).toContain('tar -> "lung cancer" }');
  await reader.button('Format').click();
  await expect.poll(reader.text).toContain('u -> "lung cancer"');

  await page.locator('.cm-line').getByText('Fork').hover();
  await page.locator('.cm-lsp-hover-tooltip', { hasText: 'Fork' }).waitFor();
  await reader.screenshot('page hover');
});

pageTest('a reader compares, asks, draws and exports', { files }, async (reader) => {
  const { page, panel } = reader;
  await reader.type('intervene <smoking>\n');
  await reader.lens('differs from Chain').click();
  await panel.node('tar', 1).waitFor();
  await expect.poll(() => panel.remarks.textContent()).toContain('<smoking>');
  await reader.screenshot('page comparison');
  for (const [format, start] of [
    ['SVG', '<svg'],
    ['PNG', 'PNG'],
  ]) {
    await panel.button('Export').click();
    const { bytes } = await reader.download(() =>
      panel.frame.getByRole('menuitem', { name: format }).first().click(),
    );
    expect(bytes.subarray(0, 4).toString()).toContain(start);
  }

  await panel.picker('against').selectOption('');
  await panel.toggle('ask').click();
  await panel.ask('smoking', 'cancer', 'tar');
  await expect.poll(() => panel.remarks.textContent()).toMatch(/separated|independent/i);
  await panel.toggle('ask').click();

  await panel.frame.locator('body:not(.asking)').waitFor();
  await panel.frame
    .locator('.canvas')
    .first()
    .dblclick({ position: { x: 60, y: 200 } });
  await page.keyboard.type('age\n');
  await expect.poll(reader.text).toContain('cancer; age }');
  await panel.node('age').waitFor();
  await page.keyboard.press('Control+Z');
  await expect.poll(reader.text).not.toContain('age');

  await reader.save('Export a graph');
  await page.getByRole('dialog').getByRole('button', { name: 'Fork' }).click();
  const { name, bytes } = await reader.download(() => reader.button('DAGitty').click());
  expect([name, String(bytes)]).toEqual(['study-Fork.dagitty', expect.stringContaining('tar -> smoking')]);
});

pageTest(
  'another tool’s graph is pasted or dropped, and a bad file costs nothing',
  { files },
  async (reader) => {
    const { page } = reader;
    await reader.lens('DAG').waitFor();
    await reader.drop({ 'book.xlsx': 'PK\x03\x04\0\0\x08\0' });
    await reader.message.getByText('Cannot open book.xlsx: it is a workbook').waitFor();
    await reader.drop({ 'old.cgraph': Buffer.from('café -> x', 'latin1') }, reader.preview.locator('main'));
    await reader.message.getByText('not UTF-8').waitFor();
    expect(await reader.text()).toBe(STUDY);

    await reader.paste('dag {\nx [exposure]\ny [outcome]\nx -> y\n}');
    await page
      .locator('#fixes button', { hasText: /DAGitty/ })
      .first()
      .click();
    await reader.lens('no adjustment needed').waitFor();
    await reader.drop({ 'edges.csv': 'from,to\np,q\n' });
    await reader.button('A graph').click();
    await reader.panel.node('q').waitFor();
    await page.locator('#study').selectOption({ label: 'study.cgraph (edited)' });
    await reader.lens('no adjustment needed').waitFor();
  },
);

const HOSTILE = `// </script><script>document.title = 'run'</script> <!-- <script>
graph "<img src=x onerror=alert(1)>" {
  "</script>" -> "[a](https://example.org)" [label = "<b>bold</b>"]
  "</script>" [label = "www.example.org | <i>x</i>"]
  exposure "</script>"; outcome "[a](https://example.org)"
}
check "</script>" _||_ "[a](https://example.org)"
`;

pageTest(
  'names, labels and comments stay text',
  { files: { 'study.cgraph': HOSTILE } },
  async (reader, { path }) => {
    const { page } = reader;
    await reader.lens('"</script>" -> "[a](https://example.org)"').waitFor();
    expect(await reader.text()).toBe(HOSTILE);
    await reader.preview.getByText('<b>bold</b>').waitFor();
    await page.locator('.cm-line').getByText('example.org)').first().hover();
    await page.locator('.cm-lsp-hover-tooltip', { hasText: '</script>' }).waitFor();
    expect(await page.locator('.cm-tooltip :is(a, img)').count()).toBe(0);
    await page.getByRole('tab', { name: 'Report' }).click();
    await page.getByRole('cell', { name: 'www.example.org | <i>x</i>' }).waitFor();
    await page.getByRole('heading', { name: '<img src=x onerror=alert(1)>' }).waitFor();
    expect(await page.locator('#report-text :is(a, b, i, script, img)').count()).toBe(1);
    expect(await page.title()).toBe('study.cgraph · cgraph');
    expect(readFileSync(path).length).toBeLessThan(5_000_000);
  },
);

pageTest('it works by keyboard alone', { files }, async (reader) => {
  const { page } = reader;
  const tabTo = async (target) => {
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
  };
  await reader.panel.node('tar').waitFor();
  await tabTo(reader.editor);
  await tabTo(reader.lens('equivalent to Chain'));
  await page.keyboard.press('Enter');
  await reader.panel.node('tar', 1).waitFor();
  await tabTo(page.getByRole('tab', { name: 'Picture' }));
  await page.keyboard.press('ArrowRight');
  await page.locator('#answer', { hasText: 'cancer _||_ smoking | tar' }).waitFor();
  await page.keyboard.press('ArrowLeft');
  await tabTo(reader.preview.locator('.canvas').first());
  const { bytes } = await reader.download(() => page.keyboard.press('Control+S'));
  expect(String(bytes)).toBe(STUDY);
});

pageTest(
  'the playground fits a tablet',
  { viewport: { width: 768, height: 1000 }, hasTouch: true, isMobile: true },
  async (reader) => {
    const { page } = reader;
    await reader.lens('equivalent to Mine').waitFor();
    await page.locator('#study').selectOption({ label: 'study.cgraph' });
    await reader.lens('✗ refuted').tap();
    await reader.panel.tests.first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(768);
    await reader.screenshot('page tablet');
    await reader.button('Help').tap();
    await reader.screenshot('page help');
  },
);

pageTest('the tutorial can be done in the page alone', { files: { 'study.cgraph': '' } }, async (reader) => {
  const { page } = reader;
  const tutorial = readFileSync('docs/tutorial.md', 'utf8');
  const steps = [...tutorial.matchAll(/^```cgraph sachs\.cgraph\n([^]*?)^```/gm)].map(
    ([, text]) => `${text}\n`,
  );
  const expected = ['11 nodes', 'equivalent to Consensus', 'raf ⊥ <mek>', '<raf>'];
  for (const [i, step] of steps.entries()) {
    await reader.paste(step);
    if (expected[i]) await reader.lens(expected[i]).waitFor();
  }
  await page.getByRole('tab', { name: 'Analyse' }).click();
  await page.getByLabel('Work out').selectOption('design experiments');
  await page.locator('#answer', { hasText: 'Run: <raf>' }).waitFor();
  await reader.screenshot('page analyse');
  await reader.button('Simulate').click();
  await reader.download(() => page.getByRole('dialog').getByRole('button', { name: 'MekFirst' }).click());
  await page.keyboard.press('Control+Home');
  await reader.lens('refuted: raf changes under u0126').click();
  await reader.panel.tests.first().waitFor();
  await reader.screenshot('page tutorial');
  await page.getByRole('tab', { name: 'Report' }).click();
  await page.getByRole('heading', { name: 'Causal analysis: MekFirst' }).waitFor();
  await reader.screenshot('page report');
  await page
    .getByRole('heading', { name: 'Tests against the data' })
    .evaluate((heading) => heading.scrollIntoView());
  await reader.screenshot('page report tests');
  await page.locator('#copy-report').click();
  await reader.message.getByText('The report is copied').waitFor();
  const copied = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  expect(copied).toMatch(/data:image\/png[^]*<table/);
  const { bytes } = await reader.download(() => page.locator('#save-report').click());
  expect(String(bytes)).toMatch(/^# Causal analysis[^]*\[figure\]: data:image\/svg/);
});

pageTest(
  'a new study takes a block as it is printed, and DAGitty code with its last line end',
  { files },
  async (reader) => {
    const { page } = reader;
    await reader.lens('DAG').waitFor();
    await reader.button('New').click();
    await page.keyboard.type('graph G {\nx -> {y, z}\n}\n', { delay: 60 });
    await reader.lens('3 nodes').waitFor();
    expect(await reader.text()).toBe('graph G {\n  x -> {y, z}\n}\n');

    await reader.button('New').click();
    await page.keyboard.insertText('dag {\nx [exposure]\ny [outcome]\nx -> y\n}\n');
    await page.locator('#fixes button', { hasText: 'Convert from DAGitty' }).click();
    await reader.lens('no adjustment needed').waitFor();
  },
);
