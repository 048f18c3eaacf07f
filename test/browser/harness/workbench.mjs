import { join } from 'node:path';
import { ROOT } from '../../../scripts/project.mjs';
import { Panel } from './panel.mjs';

/** The editor draws spaces as no-break spaces. */
const plain = (text) => text.replaceAll('\u00a0', ' ');

/** VS Code's window as a user sees it. Every selector that depends on VS Code's markup belongs here. */
export class Workbench {
  constructor(page, workspace) {
    this.page = page;
    this.workspace = workspace;
    /** The leftmost text editor. */
    this.editor = page.locator('.editor-instance .monaco-editor').first();
    /** The page inside the preview panel. */
    this.preview = page.frameLocator('iframe.webview.ready').frameLocator('#active-frame');
    this.suggestions = page.locator('.suggest-widget.visible .monaco-list-row');
    /** The one that Tab accepts. */
    this.suggestion = page.locator('.suggest-widget.visible .monaco-list-row.focused');
    this.panel = new Panel(this);
    /** The number of the cursor's line, which shows even while the focus is elsewhere. */
    this.cursorLine = this.editor.locator('.active-line-number');
    this.statusBar = page.locator('.part.statusbar');
  }

  /** Severity is `error`, `warning` or `info`. A squiggle is never "visible": wait for it to be attached. */
  squiggles(severity) {
    return this.editor.locator(`.squiggly-${severity}`);
  }

  lens(text) {
    return this.editor.locator('.codelens-decoration > *', { hasText: text });
  }

  /** VS Code redraws lenses as answers arrive, and drops a click that straddles a redraw: this waits for calm. */
  async clickLens(text) {
    const lens = this.lens(text).first();
    const lasts = (element) => new Promise((resolve) => setTimeout(() => resolve(element.isConnected), 1000));
    while (!(await lens.evaluate(lasts)));
    await lens.click();
  }

  /** The text of every row of lenses on the screen. */
  async lensText() {
    return plain((await this.editor.locator('.codelens-decoration').allTextContents()).join('\n'));
  }

  titleBarButton(label) {
    return this.page.locator('.editor-actions').getByRole('button', { name: label }).first();
  }

  /** Where on the screen `text` is, in the first visible line that holds `line`. */
  async boxOf(line, text = line) {
    const row = this.editor.locator('.view-line', { hasText: line }).first();
    const box = await row.evaluate(
      (element, [line, text]) => {
        const start = element.textContent.replaceAll('\u00a0', ' ').indexOf(line) + line.indexOf(text);
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        const range = document.createRange();
        for (let offset = 0, node; (node = walker.nextNode()); offset += node.length) {
          if (offset <= start) range.setStart(node, Math.min(start - offset, node.length));
          const end = start + text.length - offset;
          if (end > 0) range.setEnd(node, Math.min(end, node.length));
        }
        return range.getBoundingClientRect().toJSON();
      },
      [line, text],
    );
    // A line that was redrawn meanwhile has no size.
    return box.height > 0 ? box : this.boxOf(line, text);
  }

  /** Rests the mouse on `text` in `line`, and returns the hover. */
  async hover(line, text) {
    const hover = this.editor.locator('.monaco-hover:visible');
    // An earlier hover, or one for a word on the way, would keep the mouse if it lay over the text.
    await this.page.mouse.move(0, 0);
    await hover.waitFor({ state: 'hidden' });
    const { x, y, width, height } = await this.boxOf(line, text);
    for (const across of [0.3, 0.5]) await this.page.mouse.move(x + width * across, y + height / 2);
    await hover.waitFor();
    return hover;
  }

  /** Puts the cursor before `text` in `line`. */
  async clickBefore(line, text) {
    const { x, y, height } = await this.boxOf(line, text);
    await this.page.mouse.click(x + 1, y + height / 2);
  }

  /** Selects `text` in `line`, and types over it. */
  async replace(line, text, typed) {
    await this.clickBefore(line, text);
    for (let i = 0; i < text.length; i++) await this.page.keyboard.press('Shift+ArrowRight');
    await this.page.keyboard.type(typed);
  }

  /** Opens the light bulb's menu at `text` in `line`, and returns its entries. Enter picks the first. */
  async lightBulb(line, text) {
    const entries = this.page.locator('.action-widget .monaco-list-row.action .title');
    await this.page.keyboard.press('Escape');
    await this.clickBefore(line, text);
    await this.page.keyboard.press('Control+.');
    await entries.first().waitFor();
    return entries.allTextContents();
  }

  /** Drags the border between the editor and the panel beside it. */
  async setEditorWidth(pixels) {
    const { x, y, width, height } = await this.editor.boundingBox();
    await this.page.mouse.move(x + width, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + pixels, y + height / 2, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Runs a command from the palette. */
  async command(title) {
    await this.page.keyboard.press('F1');
    const palette = this.page.locator('.quick-input-widget');
    await palette.locator('input[type=text]').fill(`>${title}`);
    await palette.locator('.monaco-list-row', { hasText: title }).first().click();
  }

  /** Reloads the window, and lets VS Code restore its editors. */
  async reload() {
    // With a file to open in its address, VS Code restores nothing.
    await this.page.evaluate(() => {
      const address = new URL(location.href);
      address.searchParams.delete('payload');
      history.replaceState(null, '', address);
    });
    await Promise.all([this.page.waitForEvent('load'), this.command('Developer: Reload Window')]);
  }

  /** Chooses `label` in the quick pick that asks `question`. */
  async pick(question, label) {
    await this.page.getByPlaceholder(question).fill(label);
    // A real mouse that rests on a row brings up a hover, which may cover it.
    await this.page
      .locator('.quick-input-widget .monaco-list-row', { hasText: label })
      .first()
      .dispatchEvent('click');
  }

  /** The visible text of the first editor, top to bottom. */
  async text() {
    const lines = await this.editor
      .locator('.view-line')
      .evaluateAll((rows) => rows.sort((a, b) => a.offsetTop - b.offsetTop).map((row) => row.textContent));
    return plain(lines.join('\n'));
  }

  /** The visible text of the second editor. */
  async textBeside() {
    return plain(await this.page.locator('.editor-instance .view-lines').nth(1).innerText());
  }

  screenshot(name) {
    return saveScreenshot(this.page, name);
  }
}

/** Saves the window as out/screenshots/NAME.png, or in the folder that CGRAPH_SCREENSHOTS names. */
export async function saveScreenshot(page, name) {
  const folder = process.env.CGRAPH_SCREENSHOTS || join(ROOT, 'out', 'screenshots');
  const path = join(folder, `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.png`);
  await page.screenshot({ path, animations: 'disabled' });
  return path;
}
