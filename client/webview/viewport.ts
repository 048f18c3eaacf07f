import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Box, Point } from '../../server/src/render/geometry';
import { recall, remember, type View } from './host';
import type { Pane } from './pane';

const ZOOM_STEP = 1.25;
const PAN_STEP = 48;
const MAX_FIT = 1.5;
const PADDING = 12;
const MAX_VIEWS = 100;
/** A press that travels no further, in pixels, is a click. */
export const CLICK_DISTANCE = 4;

/** One pan and zoom for all the panes. The picture stays fitted until the user moves it. */
export class Viewport {
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent([0.005, 8])
    .clickDistance(CLICK_DISTANCE);
  private readonly views = new Map(recall().views);
  private subject = '';
  private bounds?: Box;
  private held = false;
  private placing = false;

  constructor(
    private readonly frame: HTMLElement,
    private readonly panes: readonly Pane[],
  ) {
    for (const { canvas } of panes) select(canvas).call(this.behaviour).on('dblclick.zoom', null);
    this.behaviour.on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (this.placing) return;
      this.place({ x, y, k });
      this.keep({ x, y, k });
    });
    new ResizeObserver(() => this.settle()).observe(frame);
    addEventListener('resize', () => (this.held = false));
  }

  show(subject: string, bounds: Box): void {
    if (subject !== this.subject) this.held = false;
    this.subject = subject;
    this.bounds = bounds;
    this.settle();
  }

  /** The user is working on the picture, so it is fitted again only if some of it would be out of sight. */
  hold(): void {
    this.held = true;
  }

  fit(): void {
    this.held = false;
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
    if (!this.inSight(box)) this.behaviour.translateTo(select(this.canvas), box.x, box.y);
  }

  private get canvas(): HTMLElement {
    return this.panes[0].canvas;
  }

  private inSight({ x, y, width, height }: Box): boolean {
    const transform = zoomTransform(this.canvas);
    const [left, top] = transform.apply([x - width / 2, y - height / 2]);
    const [right, bottom] = transform.apply([x + width / 2, y + height / 2]);
    return left >= 0 && top >= 0 && right <= this.canvas.clientWidth && bottom <= this.canvas.clientHeight;
  }

  private settle(): void {
    const { bounds, frame } = this;
    if (!bounds || (this.held && this.inSight(bounds))) return;
    const scaleIn = (width: number, height: number): number =>
      Math.min(
        Math.max(width - 2 * PADDING, 1) / bounds.width,
        Math.max(height - 2 * PADDING, 1) / bounds.height,
      );
    // Two panes are stacked where that draws them clearly larger.
    const { clientWidth: width, clientHeight: height } = frame;
    const beside = scaleIn(width / 2, height);
    frame.classList.toggle('stacked', beside < 1 && scaleIn(width, height / 2) > 1.1 * beside);

    const { clientWidth, clientHeight } = this.canvas;
    const k = Math.min(MAX_FIT, scaleIn(clientWidth, clientHeight));
    const fitted = { x: clientWidth / 2 - k * bounds.x, y: clientHeight / 2 - k * bounds.y, k };
    this.place(this.views.get(this.subject) ?? fitted);
  }

  private place({ x, y, k }: View): void {
    const transform = zoomIdentity.translate(x, y).scale(k);
    this.placing = true;
    for (const { canvas, scene } of this.panes) {
      this.behaviour.transform(select(canvas), transform);
      // Even the same value would have the browser lay out every label again.
      if (scene.getAttribute('transform') !== transform.toString())
        scene.setAttribute('transform', transform.toString());
    }
    this.placing = false;
  }

  private keep(view?: View): void {
    this.views.delete(this.subject);
    if (view) this.views.set(this.subject, view);
    remember({ views: [...this.views].slice(-MAX_VIEWS) });
  }
}
