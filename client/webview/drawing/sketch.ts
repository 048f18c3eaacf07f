import { type Act, type Change, freeNodeName } from '../../../server/src/protocol/drawing';
import type { Edge } from '../../../server/src/protocol/edges';
import type { GraphData, NodeData } from '../../../server/src/protocol/protocol';
import type { Point } from '../../../server/src/render/geometry';
import { positionsOf } from '../../../server/src/render/place/arrange';
import { separate, TIGHT_GAP } from '../../../server/src/render/place/spacing';
import { BoxIndex } from '../../../server/src/render/route/box-index';
import { unite } from '../../../server/src/render/route/links';
import { byId } from '../dom';
import type { Pane } from '../pane';
import type { Stage } from '../stage';

/** What a menu or a key acts on. `at` is on the screen. With neither node nor edge, it is the background. */
export interface Spot {
  readonly at: Point;
  readonly node?: NodeData;
  readonly edge?: Edge;
}

/** After these, a fresh layout would move the nodes. */
const RESHAPING: readonly Change['kind'][] = [
  'add-node',
  'delete-node',
  'add-edge',
  'delete-edge',
  'replace-edge',
];

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The one graph that is drawn in: what is where on the screen, and the changes on their way to the text. */
export class Sketch {
  readonly area = byId('panes');
  readonly pane: Pane;
  /** Where the first node was asked for. It has no picture yet to be placed in. */
  private firstAt?: Point;

  constructor(private readonly stage: Stage) {
    this.pane = stage.panes[0];
  }

  get isEditable(): boolean {
    const { editable, toggles = [] } = this.stage.message ?? {};
    return editable === true && !toggles.some(({ id, on }) => id === 'ask' && on);
  }

  get picture(): Pick<GraphData, 'kind' | 'nodes' | 'edges' | 'direction'> {
    return this.stage.message?.drawing?.panes[0].picture ?? { kind: 'graph', nodes: [], edges: [] };
  }

  /** With those outside the part that is shown. */
  get names(): readonly string[] {
    return this.stage.message?.names ?? this.picture.nodes.map(({ name }) => name);
  }

  spotOf(element: Element | null, at: Point): Spot | undefined {
    if (!element || !this.area.contains(element)) return undefined;
    const part = this.pane.partAt(element);
    const edge = part?.kind === 'edge' ? this.pane.layout?.edges[part.index].data : undefined;
    return {
      at,
      node: this.pane.nodeAt(element)?.data,
      edge: edge && { from: edge.from, kind: edge.kind, to: edge.to },
    };
  }

  spotAt(at: Point): Spot | undefined {
    return this.spotOf(
      document.elementsFromPoint(at.x, at.y).find((each) => this.area.contains(each)) ?? null,
      at,
    );
  }

  elementOf(name: string): Element | null {
    const index = this.pane.layout?.nodes.findIndex(({ data }) => data.name === name);
    return this.pane.scene.querySelector(`.node[data-index="${index}"]`);
  }

  /** `at` is on the screen. */
  addNode(at: Point, name?: string, link?: Omit<Edge, 'to'>): void {
    const isFirst = this.picture.nodes.length === 0;
    if (isFirst) this.firstAt = at;
    const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(this.pane.scene.getScreenCTM()?.inverse());
    this.change({ kind: 'add-node', name, link, at: isFirst ? undefined : { x, y } });
  }

  change(change: Change): void {
    this.stage.change(RESHAPING.includes(change.kind) ? this.pinned(change as Act) : change);
    if (change.kind === 'arrange') this.stage.viewport.fit();
  }

  /** Call it whenever the stage shows a message. */
  shown(): void {
    const first = this.pane.layout?.nodes.at(0);
    if (!first || !this.firstAt) return;
    this.stage.viewport.pin(first.outline, this.firstAt);
    this.firstAt = undefined;
  }

  /** A neighbourhood's positions say nothing of the whole graph, so they are not written. */
  private pinned(act: Act): Change {
    if (this.stage.message?.names) return act.kind === 'add-node' ? { ...act, at: undefined } : act;
    const positions = positionsOf(this.pane.layout ? [this.pane.layout] : []);
    if (act.kind !== 'add-node' || !act.at) return { ...act, positions };
    // The new node makes way for the others, and not they for it.
    const drawn = this.pane.layout?.nodes.filter(({ data }) => !data.experiment) ?? [];
    const fresh = { name: act.name ?? freeNodeName(this.names), roles: [] };
    const { sizes } = unite([{ nodes: [...drawn.map(({ data }) => data), fresh], edges: [] }]);
    const taken = new BoxIndex(drawn.map(({ outline: { x, y } }, i) => ({ ...sizes[i], x, y })));
    const [{ x, y }] = separate([{ ...sizes.at(-1)!, x: act.at.x, y: act.at.y }], TIGHT_GAP, taken);
    return { ...act, at: { x, y }, positions };
  }
}
