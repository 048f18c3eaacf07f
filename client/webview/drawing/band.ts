import type { Point } from '../../../server/src/render/geometry';
import { create } from '../dom';
import { showAt } from './floating';

/** How far from its node, in pixels, the pointer may stray before the handle goes. */
const REACH = 22;

/** The dot beside a node, from which an edge is dragged. */
export class Handle {
  readonly element = create('div', { id: 'edge-handle', title: 'Drag to draw an edge', hidden: true }, '→');
  /** The node's name, while the handle shows. */
  owner?: string;
  private box?: DOMRect;

  show(name: string, node: Element): void {
    this.owner = name;
    this.box = (node.querySelector('.body, .experiment') ?? node).getBoundingClientRect();
    this.element.hidden = false;
    showAt(this.element, { x: this.box.right + 8, y: this.box.y + this.box.height / 2 }, 0.5);
  }

  hide(): void {
    this.owner = this.box = undefined;
    this.element.hidden = true;
  }

  isNear({ x, y }: Point): boolean {
    const { box } = this;
    return !!box && x > box.left && x < box.right + REACH && y > box.top - 6 && y < box.bottom + 6;
  }
}

/** The line from a node to the pointer, while an edge is drawn. */
export class Band {
  private readonly element = create('div', { id: 'edge-band' });

  show(from: Point, to: Point): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    Object.assign(this.element.style, {
      left: `${from.x}px`,
      top: `${from.y}px`,
      width: `${Math.hypot(dx, dy)}px`,
      rotate: `${Math.atan2(dy, dx)}rad`,
    });
    if (!this.element.isConnected) document.body.append(this.element);
    // With `:has` in place of a class, any change to the page would restyle every node and edge.
    document.body.classList.add('with-band');
  }

  hide(): void {
    this.element.remove();
    document.body.classList.remove('with-band');
  }
}
