import type { Part } from '../../server/src/protocol/preview';
import { drawParts } from '../../server/src/render/draw/draw';
import type { Layout } from '../../server/src/render/place/layout';
import type { PlacedNode } from '../../server/src/render/draw/node-shape';
import { FONT_FAMILY } from '../../server/src/render/text';
import { focused, reconcile } from './dom';
import { OWNER_CLASSES, type Shown } from './overlaid';
import { spokenNodes } from './controls/spoken';

/** The most elements that are built in one frame, so that a large picture does not stall the page. */
const BATCH = 200;

/** One picture on the page, with its heading. */
export class Pane {
  readonly canvas: HTMLElement;
  readonly scene: SVGGElement;
  private readonly heading: HTMLElement;
  layout?: Layout;
  /** The one node that Tab reaches; the arrow keys reach the others. */
  private current?: string;
  /** The animation frame that will draw the rest of a large picture. */
  private rest = 0;
  /** How many parts have their markup. It grows by a batch a frame. */
  private written = 0;

  constructor(private readonly section: HTMLElement) {
    this.canvas = section.querySelector('.canvas') as HTMLElement;
    this.scene = section.querySelector('.picture') as SVGGElement;
    this.heading = section.querySelector('h2') as HTMLElement;
    this.scene.setAttribute('font-family', FONT_FAMILY);
    // Not on the SVG itself, where a listener for focus would add a stop for Tab.
    this.canvas.addEventListener('focusin', ({ target }) => {
      const node = this.nodeAt(target);
      if (node) this.makeCurrent(node.data.name);
    });
  }

  show(panel?: Shown, cursor?: Part): void {
    cancelAnimationFrame(this.rest);
    const hadFocus = this.scene.contains(focused() ?? null);
    this.section.hidden = !panel;
    this.layout = panel?.layout;
    this.heading.textContent = panel?.title ?? '';
    this.canvas.ariaLabel = panel?.title ?? 'Graph';
    if (!panel) {
      this.written = 0;
      return this.scene.replaceChildren();
    }

    const { layout, emphasis } = panel;
    const nodes = [...(emphasis?.nodes ?? [])];
    if (cursor?.kind === 'node') nodes.push({ name: cursor.name, as: 'cursor' });
    const parts: string[] = [];
    const most = this.written + BATCH;
    for (const part of drawParts(layout, { ...emphasis, nodes })) if (parts.push(part) === most) break;
    this.written = parts.length;
    reconcile(this.scene, parts, (indices) => {
      if (indices.length > BATCH || parts.length === most)
        this.rest = requestAnimationFrame(() => this.show(panel, cursor));
      const holder = this.scene.cloneNode() as SVGGElement;
      holder.innerHTML = indices
        .slice(0, BATCH)
        .map((i) => parts[i])
        .join('');
      return [...holder.children];
    });
    this.scene.querySelector('.edge.as-cursor')?.classList.remove('as-cursor');
    if (cursor?.kind === 'edge')
      this.scene.querySelector(`.edge[data-index="${cursor.index}"]`)?.classList.add('as-cursor');
    for (const edge of this.scene.querySelectorAll('.only-first, .only-second'))
      edge.classList.remove(...OWNER_CLASSES);
    panel.pair?.owners.forEach((owner, i) => {
      if (owner !== undefined)
        this.scene.querySelector(`.edge[data-index="${i}"]`)?.classList.add(OWNER_CLASSES[owner]);
    });

    const spoken = spokenNodes(panel);
    for (const node of this.scene.querySelectorAll<SVGGElement>('.node')) {
      const label = spoken[Number(node.dataset.index)];
      if (node.ariaLabel !== label) Object.assign(node, { role: 'button', ariaLabel: label, tabIndex: -1 });
    }
    const current = this.makeCurrent(this.current);
    if (hadFocus) (current ?? this.canvas).focus({ preventScroll: true });
  }

  nodeAt(target: EventTarget | null): PlacedNode | undefined {
    return this.layout?.nodes[indexAt(target, '.node')];
  }

  partAt(target: EventTarget | null): Part | undefined {
    const node = this.nodeAt(target);
    if (node) return { kind: 'node', name: node.data.name };
    const index = indexAt(target, '.edge');
    return index < 0 ? undefined : { kind: 'edge', index };
  }

  focus(name: string): void {
    this.makeCurrent(name)?.focus({ preventScroll: true });
  }

  /** If the node is gone, the first node is used. */
  private makeCurrent(name?: string): SVGGElement | null {
    this.current = name;
    const index = Math.max(0, this.layout?.nodes.findIndex(({ data }) => data.name === name) ?? 0);
    const node = this.scene.querySelector<SVGGElement>(`.node[data-index="${index}"]`);
    if (node?.tabIndex !== 0) {
      this.scene.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
      node?.setAttribute('tabindex', '0');
    }
    return node;
  }
}

function indexAt(target: EventTarget | null, selector: string): number {
  return Number((target as Element).closest<SVGGElement>(selector)?.dataset.index ?? -1);
}
