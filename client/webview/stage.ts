import type { Change } from '../../server/src/protocol/drawing';
import type { PanelMessage, Part, Seen } from '../../server/src/protocol/preview';
import { moveNode, positionsOf } from '../../server/src/render/place/arrange';
import type { Panel } from '../../server/src/render/figure';
import { boundsWithZigzags } from '../../server/src/render/draw/violations';
import { boundsOf, type Box, grow, type Point, sample } from '../../server/src/render/geometry';
import type { Layout } from '../../server/src/render/place/layout';
import type { PlacedNode } from '../../server/src/render/draw/node-shape';
import { byId } from './dom';
import { showLegend } from './controls/footer';
import type { Findable } from './controls/matches';
import { wireSearch } from './controls/search';
import { arrangementOf, findingIn, type Size } from './framing';
import { send } from './host';
import { canOverlay, overlay, partIn, type Shown } from './overlaid';
import { Pane } from './pane';
import { Viewport } from './viewport';

const seen = ({ drawing, version }: PanelMessage): Seen => ({ subject: drawing?.subject, version });

const EMPTY: Panel = { layout: { nodes: [], edges: [], bounds: boundsOf([]) } };

/** What is drawn now, which lags behind the latest message while a layout runs, and what the user does to it. */
export class Stage {
  readonly panes = [...byId('panes').querySelectorAll('section')].map((section) => new Pane(section));
  readonly viewport = new Viewport(this.panes);
  private shown?: PanelMessage;
  private layouts: Layout[] = [];
  /** The node being dragged, and the layouts with it in its new place. */
  private moving?: { readonly name: string; readonly to: Point; readonly layouts: Layout[] };
  private isOverlaid = false;
  /** The user's own choice of one picture or two for a pair. */
  private wantsOverlay?: boolean;
  /** The node that the search box marks. */
  private found?: string;
  /** What the view last went to, so that it does not go back after the user has panned away. */
  private followed?: string;
  /** The version of the text that an edit was asked of, until its outcome is shown. */
  private edited?: number;

  constructor() {
    new ResizeObserver(() => this.moving ?? this.frame()).observe(byId('panes'));
    byId('overlay').onclick = () => {
      this.wantsOverlay = !this.isOverlaid;
      this.putBack();
    };
    wireSearch({
      nodes: () => this.findable,
      mark: (name) => this.find(name),
      focus: (name) =>
        name && this.nodeCalled(name) ? this.panes[0].focus(name) : this.panes[0].canvas.focus(),
    });
  }

  show(message: PanelMessage, layouts: Layout[]): void {
    const moving = message.drawing?.subject === this.shown?.drawing?.subject && this.moving;
    if (!document.hasFocus()) this.found = undefined;
    const known = new Set(this.findable.map(({ name }) => name));
    const isEdited = this.edited !== undefined && message.version > this.edited;
    if (isEdited) this.edited = undefined;
    this.shown = message;
    this.layouts = layouts;
    if (moving && layouts[0]?.nodes.some(({ data }) => data.name === moving.name)) {
      this.moving = undefined;
      this.move(moving.name, moving.to);
    } else this.putBack();
    // The user chooses the place of a node, but not that of an experiment's square.
    const added = isEdited && layouts[0]?.nodes.find(({ data }) => data.experiment && !known.has(data.name));
    if (added) this.viewport.bringIntoSight(grow(added.outline, 8));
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

  click(pane: Pane, clicked: Part): void {
    const { layout } = pane;
    if (!this.shown || !layout) return;
    this.viewport.hold();
    const parts = this.layouts.map((own) => partIn(own, layout, clicked));
    const index = this.isOverlaid ? parts.findIndex(Boolean) : this.panes.indexOf(pane);
    send({ kind: 'click', seen: seen(this.shown), pane: index, part: parts[index] ?? clicked });
  }

  canMove({ data }: PlacedNode): boolean {
    return this.shown?.draggable === true && !data.experiment;
  }

  move(name: string, to: Point): void {
    const before = this.moving && this.panes[0].layout;
    this.moving = { name, to, layouts: moveNode(this.layouts, name, to) };
    this.draw(before);
  }

  /** The node stays where it is until the panel's answer confirms that, or puts it back. */
  drop(): void {
    const { moving } = this;
    if (!moving) return;
    this.layouts = moving.layouts;
    this.moving = undefined;
    this.change({ kind: 'move', positions: positionsOf(this.layouts), moved: moving.name });
  }

  /** Asks for an edit of the text. Unless that lays the graph out afresh, the view stays as it is. */
  change(change: Change): void {
    if (!this.shown) return;
    if (change.kind !== 'arrange') this.viewport.freeze();
    this.edited = this.shown.version;
    send({ kind: 'change', seen: seen(this.shown), change });
  }

  putBack(): void {
    this.moving = undefined;
    this.draw();
    this.frame();
    this.follow();
  }

  /** What the panes show. `before` is the first one's layout at the last step of a drag. */
  private panels(before?: Layout): Shown[] {
    const { panels } = this.figure;
    if (this.isOverlaid && canOverlay(panels)) return [overlay(panels, before)];
    return panels.length === 0 && this.shown?.editable ? [EMPTY] : panels;
  }

  /** Shares out the panel between a pair, and fits the picture. */
  private frame(): void {
    const { panels } = this.figure;
    const frame = byId('panes');
    // The legend is counted in, since it changes with the outcome.
    const height = frame.clientHeight + byId('legend').offsetHeight - LEGEND_HEIGHT;
    const size: Size = { width: frame.clientWidth, height };
    const best = panels.length > 1 ? arrangementOf(extentOf(panels), size) : 'beside';
    const isOverlaid = canOverlay(panels) && (this.wantsOverlay ?? best === 'overlaid');
    frame.classList.toggle(
      'stacked',
      best === 'stacked' || (best === 'overlaid' && size.height > size.width),
    );
    Object.assign(byId('overlay'), { hidden: !canOverlay(panels), ariaPressed: String(isOverlaid) });
    if (isOverlaid !== this.isOverlaid) {
      this.isOverlaid = isOverlaid;
      this.draw();
    }
    const isEmpty = panels.every(({ layout }) => layout.nodes.length === 0);
    // A picture that is only away while its view is worked out keeps its place.
    if (isEmpty && !this.shown?.editable) return byId('beyond').replaceChildren();
    const shown = this.panels();
    const subject = this.shown?.drawing?.subject ?? '';
    this.viewport.show(subject, isEmpty ? undefined : extentOf(shown), shown.map(findingIn).find(Boolean));
  }

  private draw(before?: Layout): void {
    const { name, panels } = this.figure;
    const shown = this.panels(before);
    byId('title').textContent = byId('title').title = name;
    byId('file').textContent = byId('file').title = this.shown?.file ?? '';
    byId<HTMLButtonElement>('export').disabled = panels.length === 0;
    document.body.classList.toggle('blank', panels.length === 0);
    document.body.classList.toggle('draggable', this.shown?.draggable === true);
    document.body.classList.toggle('waiting', this.shown?.waiting === true);
    this.panes.forEach((pane, i) => pane.show(shown.at(i), this.cursorIn(shown, i)));
    showLegend(shown);
  }

  private cursorIn(shown: readonly Shown[], pane: number): Part | undefined {
    if (this.found !== undefined) return { kind: 'node', name: this.found };
    const cursors = this.shown?.overlays.map(({ cursor }) => cursor) ?? [];
    if (!shown.at(pane)?.pair) return cursors.at(pane);
    return this.layouts.map((own, i) => partIn(shown[pane].layout, own, cursors.at(i))).find(Boolean);
  }

  /** Keeps the found node, or what is under the editor's cursor, in sight. */
  private follow(): void {
    const { found } = this;
    const panels = this.panels();
    const box = panels.map(({ layout }, i) => boxOf(layout, this.cursorIn(panels, i))).find(Boolean);
    const key = JSON.stringify([this.shown?.drawing?.subject, found, box]);
    if (key === this.followed) return;
    this.followed = key;
    if (box && found !== undefined) this.viewport.zoomTo(box);
    // With the focus here, the cursor has only followed a click or an edit in the picture.
    else if (box && !document.hasFocus()) this.viewport.bringIntoSight(box);
  }

  private get findable(): Findable[] {
    const drawn = this.layouts.flatMap(({ nodes }) => nodes.map(({ data }) => data));
    const labels = new Map(
      drawn.map((node) => [node.name, node.experiment?.alias ?? node.attributes?.label]),
    );
    const names = new Set([...labels.keys(), ...(this.shown?.names ?? [])]);
    return [...names].map((name) => ({ name, label: labels.get(name) }));
  }

  private nodeCalled(name: string): PlacedNode | undefined {
    return this.layouts.flatMap(({ nodes }) => nodes).find(({ data }) => data.name === name);
  }

  private find(name?: string): void {
    const isNew = name !== undefined && name !== this.found;
    this.found = name;
    this.followed = undefined;
    if (isNew && !this.nodeCalled(name)) send({ kind: 'find', name });
    this.draw();
    if (name !== undefined) this.follow();
  }
}

/** Two rows, as a pair's legend usually has. */
const LEGEND_HEIGHT = 46;

const extentOf = (panels: readonly Panel[]): Box =>
  boundsOf(panels.map(({ layout, emphasis }) => boundsWithZigzags(layout, emphasis)));

function boxOf({ nodes, edges }: Layout, part?: Part): Box | undefined {
  const curve = part?.kind === 'edge' ? edges.at(part.index)?.curve : undefined;
  if (curve) return boundsOf(sample(curve, 24, 16));
  const node = nodes.find(({ data }) => part?.kind === 'node' && data.name === part.name);
  return node && grow(node.outline, 8);
}
