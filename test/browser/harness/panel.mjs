import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

function nodeCalled(name) {
  const label = JSON.stringify(name).slice(1, -1);
  return `.node:is([aria-label="${label}"], [aria-label^="${label}, "])`;
}

/** The preview as a user works it. `pane` is 0, or 1 for the second graph of a comparison. */
export class Panel {
  constructor(workbench) {
    this.workbench = workbench;
    this.frame = workbench.preview;
    this.title = this.frame.locator('h1');
    this.remarks = this.frame.locator('#remarks');
    this.note = this.frame.locator('#note');
    this.tests = this.frame.locator('#tests [role=option]');
    this.result = this.frame.locator('#result');
    this.evidence = this.frame.locator('#evidence');
    this.legend = this.frame.locator('#legend');
  }

  /** Opens the panel from a lens. On a busy machine VS Code may drop the click, so this tries until a tab appears. */
  async openFrom(lens) {
    const tab = this.workbench.page.getByRole('tab', { name: /^Preview/ });
    for (let tries = 1; ; tries++) {
      await this.workbench.clickLens(lens);
      try {
        return await tab.waitFor({ timeout: 4000 });
      } catch (error) {
        if (tries === 8) throw error;
      }
    }
  }

  /** What matches `selector` in the picture, such as `.edge.as-open`. */
  parts(selector, pane = 0) {
    return this.frame.locator('.picture').nth(pane).locator(selector);
  }

  node(name, pane = 0) {
    return this.parts(nodeCalled(name), pane);
  }

  /** The names of the nodes that match `selector`, sorted. */
  async names(selector = '.node', pane = 0) {
    const labels = await this.parts(selector, pane).evaluateAll((nodes) => nodes.map((n) => n.ariaLabel));
    return labels.map((label) => label.split(', ')[0]).sort();
  }

  /** The pan and zoom. */
  view(pane = 0) {
    return this.frame.locator('.picture').nth(pane).getAttribute('transform');
  }

  /** A node's centre in the picture's own units, which no pan or zoom changes. */
  place(name, pane = 0) {
    return this.node(name, pane)
      .locator('.body')
      .evaluate(({ x, y, width, height }) => ({
        x: Math.round(x.baseVal.value + width.baseVal.value / 2),
        y: Math.round(y.baseVal.value + height.baseVal.value / 2),
      }));
  }

  button(name) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** `id` is that of the protocol's picker or toggle. */
  picker(id) {
    return this.frame.locator(`#pick-${id}`);
  }

  toggle(id) {
    return this.frame.locator(`#toggle-${id}`);
  }

  /** A click is lost if the node is redrawn under it, so a test first waits for the outcome of its last action. */
  async clickNode(name) {
    const { x, y } = await this.onScreen(name);
    await this.workbench.page.mouse.click(x, y);
  }

  /** Clicks halfway between two nodes, where a straight edge runs. */
  async clickBetween(a, b) {
    const [from, to] = [await this.onScreen(a), await this.onScreen(b)];
    await this.workbench.page.mouse.click((from.x + to.x) / 2, (from.y + to.y) / 2);
  }

  /** The middle of a node. The toolbar is ahead of the picture while a layout runs, so this waits for that. */
  async onScreen(name) {
    const body = this.frame.locator('body:not(.busy)');
    await body.locator(nodeCalled(name)).first().waitFor();
    // Found and measured in one go, since a change of emphasis replaces the element.
    const { x, y } = await body.evaluate((page, node) => {
      const { x, y, width, height } = page
        .querySelector(`${node} :is(.body, .experiment)`)
        .getBoundingClientRect();
      const corner = page.getBoundingClientRect();
      return { x: x + width / 2 - corner.x, y: y + height / 2 - corner.y };
    }, nodeCalled(name));
    const corner = await body.boundingBox();
    return { x: corner.x + x, y: corner.y + y };
  }

  /** With Ask on, clicks the two ends and then the nodes to condition on. */
  async ask(...names) {
    await this.frame.locator('.asking').waitFor();
    for (const name of names) {
      await this.clickNode(name);
      await this.parts(`${nodeCalled(name)}:is(.as-end, .as-given)`).waitFor();
    }
  }

  /** Drags a node by so many pixels, and keeps the button down. */
  async carry(name, dx, dy) {
    const { mouse } = this.workbench.page;
    const { x, y } = await this.onScreen(name);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + dx, y + dy, { steps: 5 });
  }

  /** Exports through the menu and the save dialog, and returns the bytes of the file once `isWhole` holds. */
  async export(format, file, isWhole, figure = 'Graph') {
    const { page, workspace } = this.workbench;
    await this.button('Export').click();
    await this.frame
      .getByRole('group', { name: figure, exact: true })
      .getByRole('menuitem', { name: format })
      .click();
    const path = join(workspace, file);
    const input = page.locator('.quick-input-widget input[type=text]');
    // The dialog takes no path until it has listed its folder.
    await page.locator('.quick-input-widget .monaco-list-row', { hasText: 'paper' }).waitFor();
    await input.fill(path);
    await input.press('Enter');
    for (const end = Date.now() + 30_000; Date.now() < end; await page.waitForTimeout(100)) {
      const bytes = await readFile(path).catch(() => undefined);
      if (bytes && isWhole(bytes)) return bytes;
    }
    throw new Error(`${file} was not saved.`);
  }
}
