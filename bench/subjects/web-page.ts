// The exported web page in Chromium, from disk, timed by the browser's clock.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { findChromium } from '../../test/browser/harness/chromium.mjs';
import { toText } from '../../test/support/convert';
import { largeGraph } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { built, ROOT, scratchFile } from '../product';
import type { Row, Trial } from '../row';

const skip = findChromium() ? undefined : 'needs Chromium';
const PAUSE_MS = 300;

/** Two graphs of 50 nodes, whose verdict turns on the arrow in the second line. */
async function exportedPair(
  random: Random,
): Promise<{ open(): Promise<Page> } & Pick<Trial, 'close' | 'memory'>> {
  const graph = largeGraph(random, 'uniform', 48, 0.3);
  const block = (name: string) => toText(graph, name).replace('{', `{\nx -> y\n${graph.nodes[0]} -> x\n`);
  const study = scratchFile(
    `check G ~ H\n${block('H')}\n${block('G')}\n`.replace('\nx -> y', '\nx -> y // here'),
  );
  const path = scratchFile('', 'html');
  execFileSync(process.execPath, [join(built('cli', 'page'), 'cli.js'), 'export', study, '-o', path]);
  const { launchChromium } = await import(
    pathToFileURL(join(ROOT, 'test', 'browser', 'harness', 'chromium.mjs')).href
  );
  const browser = await launchChromium();
  let page: Page | undefined;
  return {
    async open() {
      await page?.context().close();
      page = (await browser.newPage({ viewport: { width: 1366, height: 700 } })) as Page;
      await page.addInitScript(watchOpening);
      // A new window is busy with its own start-up, which a reader's open browser is not.
      await page.waitForTimeout(2 * PAUSE_MS);
      await page.goto(pathToFileURL(path).href);
      return page;
    },
    memory: () => undefined,
    close: () => browser.close(),
  };
}

/** Notes when the verdict and the picture are both there. */
function watchOpening(): void {
  if (window !== top) return;
  const usable = new Promise((resolve) => {
    const look = () => {
      const text = document.querySelector('#editor')?.shadowRoot?.querySelector('.lenses');
      const node = document.querySelector('iframe')?.contentDocument?.querySelector('.node');
      if (text && node) resolve(performance.now());
      else setTimeout(look, 5);
    };
    look();
  });
  Object.assign(window, { usable });
}

const usableAfter = (page: Page): Promise<number> => page.evaluate('usable');
const verdictOn = async (page: Page): Promise<boolean> =>
  (await page.locator('.lenses', { hasText: 'not equivalent' }).count()) > 0;

async function keyToVerdict(page: Page, key: string): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  const answered = await page.locator('.cm-content').evaluateHandle((editor) => {
    const read = () => [...editor.querySelectorAll('.lenses')].map(({ textContent }) => textContent).join();
    const before = read();
    let start = 0;
    addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
    const after = new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(editor, { childList: true, subtree: true });
    });
    return { after };
  });
  await page.keyboard.press(key);
  return answered.evaluate(({ after }) => after);
}

export const webPageRows: Row[] = [
  {
    name: 'page: web page, from opening to verdicts and picture, 50-node pair',
    table: 'editor',
    target: { ms: 1000 },
    skip,
    async setUp(random) {
      const { open, ...session } = await exportedPair(random);
      let page: Page;
      const run = async () => usableAfter((page = await open()));
      const answer = () => page.frameLocator('iframe').locator('.node').count();
      return { ...session, runs: 5, ours: { run, time: (ms) => ms as number, answer }, expected: 50 };
    },
  },
  {
    name: 'page: web page, keystroke to verdict, 50-node pair',
    table: 'editor',
    target: { ms: 16 },
    skip,
    async setUp(random) {
      const { open, ...session } = await exportedPair(random);
      const page = await open();
      await usableAfter(page);
      await page.locator('.cm-line', { hasText: '// here' }).click();
      for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
      let count = 0;
      const run = () => keyToVerdict(page, count++ % 2 ? 'Backspace' : '<');
      return {
        ...session,
        runs: 21,
        ours: { run, time: (ms) => ms as number, answer: () => verdictOn(page) },
        expected: true,
      };
    },
  },
];
