import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from 'vitest';
import { STUDY, studyTable } from '../support/small-study';
import { Reader, usePage } from './harness/page.mjs';

const pageTest = usePage();

const files = { 'study.cgraph': 'graph G { a -> b -> c }\n' };
const TABLE = studyTable();

pageTest(
  'edits survive a reload, a new export and a download',
  { files },
  async (reader, { exportAgain }) => {
    const { page } = reader;
    await reader.type('check a _||_ c');
    await page.reload();
    await reader.lens('a -> b -> c').waitFor();
    const edited = `${files['study.cgraph']}check a _||_ c`;
    const { name, bytes } = await reader.download(() => reader.save('Download the text'));
    expect([name, String(bytes)]).toEqual(['study.cgraph', edited]);
    await reader.button('Undo all edits').click();
    expect(await reader.text()).toBe(files['study.cgraph']);
    await page.locator('#undo').click();

    await exportAgain({ 'study.cgraph': 'x -> y\n' });
    await page.reload();
    await expect.poll(reader.text).toBe('x -> y\n');
    await page.locator('#study').selectOption({ label: 'study.cgraph (your earlier edits)' });
    expect(await reader.text()).toBe(edited);
  },
);

pageTest('two tabs that edit one study lose neither version', { files }, async (reader) => {
  const { page } = reader;
  const other = new Reader(await page.context().newPage(), reader.folder);
  await other.page.goto(page.url());
  await other.type('// theirs');
  await page.bringToFront();
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('// theirs'));
  await reader.type('// mine');
  await page.reload();
  await expect.poll(reader.text).toContain('// mine');
  await page.locator('#study').selectOption({ label: 'study.cgraph (yours)' });
  expect(await reader.text()).toContain('// theirs');
});

const forbidStorage = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
};

pageTest('a browser that stores nothing says so', { files, before: forbidStorage }, async (reader) => {
  await reader.type('c -> d');
  await reader.message.getByText('will not survive a reload').waitFor();
});

const withData = {
  'study.cgraph': `graph Found from "private/found.dot"\n${STUDY.replace('trial.csv', 'private/trial.csv')}`,
  'private/found.dot': 'digraph { p -> q }',
  'private/trial.csv': TABLE,
};

pageTest(
  'a page has the results, and the rows only once they are dropped',
  { files: withData },
  async (reader, { path }) => {
    const { page, panel } = reader;
    const studies = /id="studies">(.*)/.exec(readFileSync(path, 'utf8'))[1];
    expect(studies).not.toContain('private');
    for (const row of TABLE.trim().split('\n').slice(1))
      expect(studies).not.toContain(row.split(',').slice(3).join());
    expect(readFileSync(path, 'utf8')).not.toMatch(new RegExp(`${reader.folder}|${process.cwd()}`));

    await reader.lens('results recorded from 800 rows').waitFor();
    await reader.button('No problems').waitFor();
    await reader.lens('✗ refuted: enzyme changes under drug').click();
    await panel.tests.first().click();
    await panel.evidence.getByText('The plot would show rows').waitFor();
    await reader.screenshot('page recorded');

    await reader.type('\ndose -> marker; smoker -> cough -> enzyme', 'smoker -> dose');
    await reader.lens('not tested, as it needs the data').waitFor();
    await reader.drop({ 'Trial.CSV': TABLE });
    await reader.lens('800 rows · 400 control').waitFor();
    await reader.lens('✗ refuted').waitFor();

    const saved = await reader.download(() => reader.save('Save as a web page'));
    expect(String(saved.bytes)).not.toContain(TABLE.split('\n')[1]);
    await page.goto(saved.url);
    await reader.lens('results recorded from 800 rows').waitFor();
    await reader.lens('✗ refuted').click();
    await panel.tests.first().waitFor();
    expect(await reader.text()).toContain('cough -> enzyme');
  },
);

pageTest(
  'a dropped table is tested, and is not stored',
  { files: { 'study.cgraph': 'dose -> enzyme -> marker\n' } },
  async (reader) => {
    await reader.lens('DAG').waitFor();
    await reader.drop({ 'my trial.csv': TABLE }, reader.page.locator('header'));
    await reader.lens('✗ refuted: dose and marker are related').waitFor();
    await reader.drop({ 'my trial.csv': Buffer.from([0xff, 0xfe, 0x61, 0]) });
    await reader.button('1 problem').waitFor();
    await reader.page.reload();
    await reader.button('1 problem').click();
    await reader.page.locator('#fixes', { hasText: 'Drop the file on the page' }).waitFor();
  },
);

/** As the first release wrote them. */
const STORED_LINK =
  '#study=H4sIAAAAAAAAA6tWykvMTVWyUsrJzMtOTdFLTi9KLMhQ0lEqSa0oUbJSyk4tKFHQtVMAScfkKdUCAF1NIaUwAAAA';
const STORED_DRAFT = ['cgraph 1 /study.html 1 0.5', '{"name":"old.cgraph","text":"kept -> draft\\n"}'];

pageTest(
  'a link carries the text, and a damaged one leaves the reader’s',
  { files, offline: false },
  async (reader, { path }) => {
    const { page } = reader;
    const server = createServer((_, response) => response.end(readFileSync(path)));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const address = `http://127.0.0.1:${server.address().port}/study.html`;
    try {
      await reader.save('Copy a link');
      await reader.message.getByText('needs this page to be on a web site').waitFor();
      await page.goto(address);
      await reader.type('// für β');
      await reader.save('Copy a link');
      await reader.message.getByText('The link is copied').waitFor();
      const [link, shared] = [await page.evaluate(() => navigator.clipboard.readText()), await reader.text()];
      await reader.type(', and more');

      for (const damaged of [link.slice(0, -6), link.replace(/(.{30})$/, 'A$1'), `${address}#study=%`]) {
        await page.goto(damaged);
        await reader.message.getByText('The link is damaged').waitFor();
        expect(await reader.text()).toBe(`${shared}, and more`);
        await reader.button('Close the message').click();
      }
      await page.goto('about:blank');
      await page.goto(link);
      await expect.poll(reader.text).toBe(shared);
      await page.evaluate((entry) => localStorage.setItem(...entry), STORED_DRAFT);
      await page.goto('about:blank');
      await page.goto(address + STORED_LINK);
      await expect.poll(reader.text).toBe('kept -> link\n');
      expect(await page.locator('#study option').allTextContents()).toEqual(
        expect.arrayContaining(['study.cgraph (edited)', 'study.cgraph (yours)', 'old.cgraph (yours)']),
      );
    } finally {
      server.close();
    }
  },
);
