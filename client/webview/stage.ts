import type { Change } from '../../server/src/protocol/drawing';
import type { PanelMessage, Part, Seen } from '../../server/src/protocol/preview';
import { moveNode, positionsOf } from '../../server/src/render/place/arrange';
import type { Panel } from '../../server/src/render/figure';
import { boundsWithZigzags } from '../../server/src/render/draw/violations';
import { boundsOf, type Point } from '../../server/src/render/geometry';
import type { Layout } from '../../server/src/render/place/layout';
import type { PlacedNode } from '../../server/src/render/draw/node-shape';
import { byId } from './dom';
import { showLegend } from './controls/footer';
import { send } from './host';
import { Pane } from './pane';
import { Viewport } from './viewport';

const seen = ({ drawing, version }: PanelMessage): Seen => ({ subject: drawing?.subject, version });

/** What is drawn now, which lags behind the latest message while a layout runs, and what the user does to it. */
export class Stage {
  readonly panes = [...byId('panes').querySelectorAll('section')].map((section) => new Pane(section));
  readonly viewport = new Viewport(byId('panes'), this.panes);
  private shown?: PanelMessage;
  private layouts: Layout[] = [];
  /** The node being dragged, and the layouts with it in its new place. */
  private moving?: { readonly name: string; readonly to: Point; readonly layouts: Layout[] };

  show(message: PanelMessage, layouts: Layout[]): void {
    const moving = message.drawing?.subject === this.shown?.drawing?.subject && this.moving;
    this.shown = message;
    this.layouts = layouts;
    if (moving && layouts[0]?.nodes.some(({ data }) => data.name === moving.name))
      this.move(moving.name, moving.to);
    else this.putBack();
  }

  /** What an export holds. */
  get figure(): { name: string; panels: Panel[] } {
    const { drawing, overlays = [] } = this.shown ?? {};
    const panels = (this.moving?.layouts ?? this.layouts).map((layout, i, all) => ({
      layout,
      emphasis: overlays.at(i)?.emphasis,
      title: all.length > 1 ? drawing?.panes[i].title : undefined,
    }));
    return { name: drawing?.title ?? '', panels };
  }

  /** The message whose picture is on the page. */
  get message(): PanelMessage | undefined {
    return this.shown;
  }

  get isMoving(): boolean {
    return this.moving !== undefined;
  }

  click(pane: Pane, part: Part): void {
    if (!this.shown) return;
    this.viewport.hold();
    send({ kind: 'click', seen: seen(this.shown), pane: this.panes.indexOf(pane), part });
  }

  canMove({ data }: PlacedNode): boolean {
    return this.shown?.draggable === true && !data.experiment;
  }

  move(name: string, to: Point): void {
    this.moving = { name, to, layouts: moveNode(this.layouts, name, to) };
    this.draw();
  }

  /** The node stays where it is until the panel's answer confirms that, or puts it back. */
  drop(): void {
    const { moving } = this;
    if (!moving) return;
    this.layouts = moving.layouts;
    this.moving = undefined;
    this.change({ kind: 'move', positions: positionsOf(this.layouts), moved: moving.name });
  }

  /** Asks for an edit of the text. The view stays as it is when the new picture comes. */
  change(change: Change): void {
    if (!this.shown) return;
    this.viewport.hold();
    send({ kind: 'change', seen: seen(this.shown), change });
  }

  putBack(): void {
    this.moving = undefined;
    this.draw();
    const drawing = this.shown?.drawing;
    const extents = this.figure.panels.map(({ layout, emphasis }) => boundsWithZigzags(layout, emphasis));
    if (drawing && extents.length > 0) this.viewport.show(drawing.subject, boundsOf(extents));
  }

  private draw(): void {
    const { name, panels } = this.figure;
    byId('title').textContent = name;
    byId('title').title = name;
    byId<HTMLButtonElement>('export').disabled = panels.length === 0;
    document.body.classList.toggle('blank', panels.length === 0);
    document.body.classList.toggle('draggable', this.shown?.draggable === true);
    this.panes.forEach((pane, i) => pane.show(panels.at(i), this.shown?.overlays.at(i)?.cursor));
    showLegend(panels);
  }
}
