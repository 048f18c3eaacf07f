import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { DEFAULT_MAX_NODES } from '../../server/src/protocol/preview';
import type { Box, Point } from '../../server/src/render/geometry';
import { byId } from './dom';
import { LEGIBLE_SCALE, legibleView, scaleToFit, type Size, type View, viewOf } from './framing';
import { recall, remember } from './host';
import type { Pane } from './pane';

const ZOOM_STEP = 1.25;
const PAN_STEP = 48;
const MAX_VIEWS = 100;
/** A press that travels no further, in pixels, is a click. */
export const CLICK_DISTANCE = 4;

/**
 * One pan and zoom for all the panes. Until the user moves it, the picture stays fitted, though never so small that
 * its labels cannot be read.
 */
export class Viewport {
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([0.005, 8])
    .clickDistance(CLICK_DISTANCE);
  private readonly views = new Map(recall().views);
  private subject = '';
  /** Absent for an empty canvas. */
  private bounds?: Box;
  private held?: 'while in sight' | 'while drawing';
  /** The user asked to see all of it, however small. */
  private whole = false;
  /** The middle of the view, in a picture that opens larger than the canvas. */
  private centre?: Point;
  /** What the picture points out, which is the middle until the cursor asks for another. */
  private finding?: Point;
  /** Where the canvas was on the page when the picture was last placed. */
  private top = 0;
  private placing = false;

  constructor(private readonly panes: readonly Pane[]) {
    for (const { canvas } of panes) select(canvas).call(this.behaviour).on('dblclick.zoom', null);
    this.behaviour.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (this.placing) return;
      this.place({ x, y, k });
      this.keep({ x, y, k });
    });
    addEventListener('resize', () => (this.held = undefined));
    byId('choices').addEventListener('focusin', () => (this.held &&= 'while in sight'));
    byId('beyond').onclick = () => this.fit();
  }

  show(subject: string, bounds?: Box, finding?: Point): void {
    // A drawing's first node may give an empty canvas its subject.
    if (subject !== this.subject && (this.bounds || this.held !== 'while drawing')) {
      this.held = this.centre = undefined;
      this.whole = false;
    }
    if (!document.hasFocus()) this.held &&= 'while in sight';
    this.subject = subject;
    this.bounds = bounds;
    this.finding = finding;
    this.settle();
  }

  /** The user is working on the picture, so it is fitted again only if some of it would be out of sight. */
  hold(): void {
    this.held ??= 'while in sight';
  }

  /** Nothing moves under the mouse until the user goes back to the text, or picks something else to see. */
  freeze(): void {
    this.held = 'while drawing';
  }

  /** Shows a point of the picture at a point of the screen, at its natural size, and keeps it there. */
  pin(point: Point, onScreen: Point): void {
    const corner = this.canvas.getBoundingClientRect();
    this.place({ x: onScreen.x - corner.x - point.x, y: onScreen.y - corner.y - point.y, k: 1 });
    this.freeze();
  }

  fit(): void {
    this.held = undefined;
    this.whole = true;
    this.keep();
    this.settle();
  }

  zoom(direction: 1 | -1): void {
    this.behaviour.scaleBy(select(this.canvas), ZOOM_STEP ** direction);
  }

  pan({ x, y }: Point): void {
    const step = -PAN_STEP / zoomTransform(this.canvas).k;
    this.behaviour.translateBy(select(this.canvas), x * step, y * step);
  }

  bringIntoSight(box: Box): void {
    if (this.inSight(box)) return;
    if (this.views.has(this.subject)) return this.behaviour.translateTo(select(this.canvas), box.x, box.y);
    this.centre = box;
    this.held = undefined;
    this.settle();
  }

  /** Centres the point, large enough to read. A picture that can be read whole stays still. */
  zoomTo(point: Point): void {
    const { k } = zoomTransform(this.canvas);
    if (k >= LEGIBLE_SCALE && this.bounds && this.inSight(this.bounds)) return;
    const view = viewOf(point, k < LEGIBLE_SCALE ? 1 : k, this.size);
    this.place(view);
    this.keep(view);
  }

  private get canvas(): HTMLElement {
    return this.panes[0].canvas;
  }

  private get size(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  private inSight({ x, y, width, height }: Box, size = this.size): boolean {
    const transform = zoomTransform(this.canvas);
    const [left, top] = transform.apply([x - width / 2, y - height / 2]);
    const [right, bottom] = transform.apply([x + width / 2, y + height / 2]);
    return left > -1 && top > -1 && right < size.width + 1 && bottom < size.height + 1;
  }

  private settle(): void {
    const { bounds, held } = this;
    const { x, y, k } = zoomTransform(this.canvas);
    if (held === 'while drawing') {
      // The toolbar above may have gained a row.
      const view = { x, y: y + this.top - this.canvas.getBoundingClientRect().top, k };
      if (this.views.has(this.subject)) this.keep(view);
      this.place(view);
    } else if (!bounds) this.place(zoomIdentity);
    else if (held && this.inSight(bounds)) this.place({ x, y, k });
    else this.place(this.views.get(this.subject) ?? this.opening(bounds));
  }

  private opening(bounds: Box): View {
    const nodes = this.panes[0].layout?.nodes.map(({ outline }) => outline) ?? [];
    return this.whole || nodes.length > DEFAULT_MAX_NODES
      ? viewOf(bounds, scaleToFit(bounds, this.size), this.size)
      : legibleView(bounds, nodes, this.size, this.centre ?? this.finding);
  }

  private place({ x, y, k }: View): void {
    const transform = zoomIdentity.translate(x, y).scale(k);
    const { size } = this;
    this.top = this.canvas.getBoundingClientRect().top;
    this.placing = true;
    for (const { canvas, scene } of this.panes) {
      this.behaviour.transform(select(canvas), transform);
      // Even the same value would have the browser lay out every label again.
      if (scene.getAttribute('transform') !== transform.toString())
        scene.setAttribute('transform', transform.toString());
    }
    this.placing = false;
    const beyond = this.panes[0].layout?.nodes.filter(({ label }) => !this.inSight(label, size)).length ?? 0;
    const text = beyond > 0 ? `${beyond} ${beyond > 1 ? 'nodes' : 'node'} out of sight · Show all` : '';
    if (byId('beyond').textContent !== text) byId('beyond').textContent = text;
  }

  private keep(view?: View): void {
    this.views.delete(this.subject);
    if (view) this.views.set(this.subject, view);
    remember({ views: [...this.views].slice(-MAX_VIEWS) });
  }
}
