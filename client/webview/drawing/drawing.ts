/**
 * client/webview/drawing lets the user build a graph in the picture. It changes nothing itself: each act goes to the
 * server as a `Change`, and comes back as a new picture. This file holds what the user is in the middle of.
 */
import { edgeKindsIn, freeNodeName } from '../../../server/src/protocol/drawing';
import { type Edge, edgeKey } from '../../../server/src/protocol/edges';
import type { NodeData } from '../../../server/src/protocol/protocol';
import type { Point } from '../../../server/src/render/geometry';
import type { Stage } from '../stage';
import { Band, Handle } from './band';
import { commandsAt, type Dialogues, titleOf } from './commands';
import { commandFor, showMenu } from './menu';
import { askName } from './name-box';
import { centreOf, Sketch, type Spot } from './sketch';
import { Tools } from './tools';

/** Keys that move the focus. After one, other keys act on the focus and not on what the pointer is over. */
const NAVIGATION = /^(Arrow|Page|Tab$)/;

export class Drawing implements Dialogues {
  readonly sketch: Sketch;
  readonly handle = new Handle();
  readonly tools = new Tools(
    () => this.refresh(),
    (button) => this.openMenu(this.picked(), centreOf(button)),
  );
  /** The node from which an edge is being drawn. */
  source?: NodeData;
  /** On the screen, while it is over the picture and was used last. */
  pointer?: Point;
  /** The node or edge that was last pressed or focused. */
  lastPicked?: Spot;
  private readonly band = new Band();

  constructor(stage: Stage) {
    this.sketch = new Sketch(stage);
    this.sketch.area.tabIndex = -1;
  }

  /** Call it whenever the stage shows a message. */
  shown(): void {
    this.sketch.shown();
    const { owner } = this.handle;
    const node = owner !== undefined && this.sketch.isEditable && this.sketch.elementOf(owner);
    if (node) this.handle.show(owner, node);
    else this.handle.hide();
    this.refresh();
  }

  addNode(at: Point, link?: Omit<Edge, 'to'>): void {
    const { sketch } = this;
    const proposed = freeNodeName(sketch.names);
    // The server knows more names than the picture shows.
    const add = (name: string): void => sketch.addNode(at, name === proposed ? undefined : name, link);
    askName(at, proposed, add, this.restoreFocus);
  }

  rename(name: string, at: Point): void {
    const node = this.sketch.elementOf(name);
    const rename = (to: string): void => {
      if (to !== name) this.sketch.change({ kind: 'rename', name, to });
    };
    askName(node ? centreOf(node) : at, name, rename, this.restoreFocus);
  }

  /** Starts an edge, or with no node, gives it up. */
  connect(from?: NodeData): void {
    this.source = from;
    this.handle.hide();
    this.band.hide();
    this.refresh();
  }

  stretch(to: Point): void {
    const node = this.source && this.sketch.elementOf(this.source.name);
    if (node) this.band.show(centreOf(node), to);
  }

  /** Ends the edge at a node, or at a new one on the background. From an experiment, it adds to the target. */
  finish(spot: Spot | undefined): void {
    const { source, sketch, tools } = this;
    this.connect();
    if (!source || !spot || spot.node?.name === source.name || spot.node?.experiment) return;
    const { experiment } = source;
    const to = spot.node?.name;
    if (experiment) {
      if (to === undefined || experiment.target.includes(to)) return;
      return sketch.change({
        kind: 'replace-experiment',
        experiment,
        by: { ...experiment, target: [...experiment.target, to] },
      });
    }
    const link = {
      from: source.name,
      kind: tools.current === 'node' ? '->' : (tools.current ?? '->'),
    } as const;
    if (to === undefined) this.addNode(spot.at, link);
    else sketch.change({ kind: 'add-edge', edge: { ...link, to } });
  }

  openMenu(spot: Spot, at = spot.at): void {
    this.connect();
    showMenu(at, titleOf(spot), commandsAt(this.sketch, this, spot), this.restoreFocus);
  }

  /** Says whether it used the key. */
  press({ key, shiftKey, target }: KeyboardEvent): boolean {
    const { sketch, tools } = this;
    if (NAVIGATION.test(key)) this.pointer = undefined;
    if (!sketch.isEditable) return false;
    if (key === 'Escape' && (this.source ?? tools.current)) {
      if (this.source) this.connect();
      else tools.pick();
      return true;
    }
    const spot = (this.pointer && sketch.spotAt(this.pointer)) ?? this.focusedSpot();
    const isOnControl = target instanceof HTMLButtonElement;
    if (this.source && (key === 'c' || key === 'n' || (key === 'Enter' && !isOnControl)))
      this.finish(key === 'n' ? this.beside(spot) : spot);
    else if (key === 'm' || key === 'ContextMenu' || (key === 'F10' && shiftKey)) this.openMenu(spot);
    else {
      const command = [spot, this.beside(spot)]
        .map((each) => commandFor(commandsAt(sketch, this, each), key))
        .find(Boolean);
      command?.run();
      return command !== undefined;
    }
    return true;
  }

  /** The background at a spot, or below its node. */
  private beside({ at, node }: Spot): Spot {
    return { at: node ? { x: at.x, y: at.y + 90 } : at };
  }

  private focusedSpot(): Spot {
    const element = document.activeElement;
    return (element && this.sketch.spotOf(element, centreOf(element))) ?? { at: centreOf(this.sketch.area) };
  }

  /** As it is now, if it is still there. */
  private picked(): Spot {
    const { node, edge } = this.lastPicked ?? {};
    const { nodes, edges } = this.sketch.picture;
    return {
      at: centreOf(this.sketch.area),
      node: nodes.find(({ name }) => name === node?.name),
      edge: edge && edges.some((each) => edgeKey(each) === edgeKey(edge)) ? edge : undefined,
    };
  }

  private readonly restoreFocus = (): void => {
    const { pane, area } = this.sketch;
    const { node } = this.picked();
    if (node) pane.focus(node.name);
    else (pane.layout ? pane.canvas : area).focus({ preventScroll: true });
  };

  private refresh(): void {
    const { isEditable, picture } = this.sketch;
    if (!isEditable && this.source) return this.connect();
    this.tools.show(isEditable ? edgeKindsIn(picture.kind) : [], () => this.hint());
  }

  private hint(): string {
    const { source, tools } = this;
    if (source)
      return `Pick ${source.experiment ? 'another target' : `where the edge from ${source.name} ends`}. Esc cancels.`;
    if (tools.current === 'node') return 'Click where a node goes. Esc ends.';
    if (tools.current) return 'Drag from one node to another. Esc ends.';
    const { nodes, edges } = this.sketch.picture;
    if (nodes.length === 0) return 'Double-click below to add a node.';
    return edges.length === 0
      ? 'Point at a node, and drag its arrow.'
      : 'Double-click adds a node. Right-click for more.';
  }
}
