import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { build } from '../../../scripts/build.mjs';
import { launchChromium } from './chromium.mjs';
import { Panel } from './panel.mjs';
import { saveScreenshot } from './workbench.mjs';

/** The web page as a reader sees it. */
export class Reader {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    this.editor = page.locator('.cm-content');
    this.preview = page.frameLocator('#picture iframe');
    this.panel = new Panel(this);
    this.message = page.locator('#message-text');
  }

  lens = (text) => this.page.locator('.lenses > *', { hasText: text }).first();
  button = (name) => this.page.getByRole('button', { name });
  text = async () => (await this.page.locator('.cm-line').allTextContents()).join('\n');
  screenshot = (name) => saveScreenshot(this.page, name);

  /** Types key by key at the end of the first line that holds `line`, or of the text. */
  async type(text, line) {
    await this.page.locator('.cm-line', { hasText: line }).first().click();
    await this.page.keyboard.press(line ? 'End' : 'Control+End');
    await this.page.keyboard.type(text, { delay: 5 });
  }

  async paste(text) {
    await this.page.evaluate((own) => navigator.clipboard.writeText(own), text);
    await this.type('');
    await this.page.keyboard.press('Control+V');
  }

  /** `files` are names with their text or bytes. */
  async drop(files, target = this.editor) {
    const list = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
    await target.evaluate((element, own) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of own) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      for (const type of ['dragover', 'drop'])
        element.dispatchEvent(
          new DragEvent(type, { dataTransfer, bubbles: true, composed: true, cancelable: true }),
        );
    }, list);
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(this.folder, `saved ${download.suggestedFilename()}`);
    await download.saveAs(path);
    return {
      name: download.suggestedFilename(),
      path,
      url: pathToFileURL(path).href,
      bytes: await readFile(path),
    };
  }

  async save(way) {
    await this.page.locator('#save').click();
    await this.button(way).click();
  }
}

/**
 * Gives `pageTest`, whose page the built command exports from `files['study.cgraph']`, or else is the playground. It
 * opens from disk, and any request to the network, error or breach of the policy fails the test.
 */
export function usePage() {
  let root, browser;
  beforeAll(async () => {
    root = await mkdtemp(join(tmpdir(), 'cgraph-page-'));
    [browser] = await Promise.all([
      launchChromium(),
      build({ outDir: join(root, 'dist'), only: ['cli', 'page'] }),
    ]);
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    await rm(root, { recursive: true, force: true });
  });

  async function exported(folder, files) {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), text);
    }
    const paths = [join(folder, 'study.cgraph'), '-o', join(folder, 'study.html')];
    const { status, stderr } = spawnSync(process.execPath, [
      join(root, 'dist', 'cli.js'),
      'export',
      ...paths,
    ]);
    expect(status, String(stderr)).toBe(0);
    return paths[2];
  }

  return (name, { files, before, ...options }, body) =>
    test(name, async () => {
      const folder = await mkdtemp(join(root, 'case-'));
      const path = files ? await exported(folder, files) : join(root, 'dist', 'playground.html');
      const context = await browser.newContext({
        viewport: { width: 1366, height: 700 },
        colorScheme: process.env.CGRAPH_THEME === 'dark' ? 'dark' : 'light',
        permissions: ['clipboard-read', 'clipboard-write'],
        offline: true,
        ...options,
      });
      context.setDefaultTimeout(20_000);
      const faults = [];
      context.on(
        'request',
        (request) =>
          /^(?!file:|blob:|data:|http:\/\/127\.0\.0\.1:\d+\/study\.html)/.test(request.url()) &&
          faults.push(request.url()),
      );
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().message));
      if (before) await context.addInitScript(before);
      const reader = new Reader(await context.newPage(), folder);
      try {
        await reader.page.goto(pathToFileURL(path).href);
        await body(reader, { path, exportAgain: (others) => exported(folder, others) });
        expect(faults).toEqual([]);
      } catch (error) {
        console.error(`The page at the failure: ${await reader.screenshot(`failed ${name}`)}`, faults);
        throw error;
      } finally {
        await context.close();
      }
    });
}
