/** Drawing in the preview with the mouse. Points are on the screen. */
export class Pen {
  constructor(workbench) {
    this.workbench = workbench;
    this.panel = workbench.panel;
    this.mouse = workbench.page.mouse;
    this.nameBox = this.panel.frame.locator('#name-box');
    this.menu = this.panel.frame.locator('#drawing-menu');
  }

  async open() {
    await this.workbench.titleBarButton(/Preview/).click();
    await this.panel.button('Add nodes').waitFor();
  }

  /** By shares of the picture's width and height. */
  async at(across, down) {
    const { x, y, width, height } = await this.panel.frame.locator('#panes').boundingBox();
    return { x: x + across * width, y: y + down * height };
  }

  /** The middle of an edge that is straight. */
  async onEdge(index) {
    const { x, y, width, height } = await this.panel
      .parts(`.edge[data-index="${index}"] .line`)
      .boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Clicks beside the box, which takes the name that it proposes. */
  async acceptName(name) {
    await this.nameBox.waitFor();
    const { x, y } = await this.at(0.02, 0.5);
    await this.mouse.click(x, y);
    await this.panel.node(name).waitFor();
  }

  async typeName(name) {
    await this.nameBox.waitFor();
    await this.workbench.page.keyboard.type(`${name}\n`);
    await this.panel.node(name).waitFor();
  }

  async stroke(from, to) {
    await this.mouse.move(from.x, from.y);
    await this.mouse.down();
    await this.mouse.move(to.x, to.y, { steps: 3 });
    await this.mouse.up();
  }

  /** Drags a node's handle. */
  async drag(name, to) {
    const { x, y } = await this.panel.onScreen(name);
    await this.mouse.move(x, y);
    const handle = this.panel.frame.locator('#edge-handle');
    await handle.waitFor();
    const box = await handle.boundingBox();
    await this.stroke({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, to);
  }

  async choose({ x, y }, label) {
    await this.mouse.click(x, y, { button: 'right' });
    await this.menu.locator('button').getByText(label, { exact: true }).click();
  }
}
