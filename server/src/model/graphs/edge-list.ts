import { GraphBuilder } from '../../graph/builder';
import { CHILD, type MixedGraph, NEIGHBOUR, type Relation, SPOUSE } from '../../graph/mixed-graph';
import { EDGE_KINDS, isSymmetric } from '../../protocol/edges';
import { LIMITS } from '../../syntax/limits/limits';
import { type Arrow, type Declaration, isBar, spanOf } from '../../syntax/tree';
import { attributesIn } from './attributes';
import type { DeclaredEdge } from '../model';

const RELATIONS: readonly Relation[] = [CHILD, SPOUSE, NEIGHBOUR];
const SYMMETRIC = EDGE_KINDS.map(isSymmetric);

/** An arrow as an index in `EDGE_KINDS`, and whether it is written from right to left. */
export interface Reading {
  readonly kind: number;
  readonly reversed: boolean;
}

export const READINGS = new Map<Arrow, Reading>([
  ...EDGE_KINDS.map((arrow, kind) => [arrow, { kind, reversed: false }] as const),
  ['<-', { kind: EDGE_KINDS.indexOf('->'), reversed: true }],
  ['-|', { kind: EDGE_KINDS.indexOf('->'), reversed: false }],
  ['|-', { kind: EDGE_KINDS.indexOf('->'), reversed: true }],
  ['<-o', { kind: EDGE_KINDS.indexOf('o->'), reversed: true }],
  ['--o', { kind: EDGE_KINDS.indexOf('o--'), reversed: true }],
]);

/** One number for each distinct edge. */
function keyOf(from: number, kind: number, to: number): number {
  const swap = SYMMETRIC[kind] && from > to;
  return ((swap ? to : from) * LIMITS.nodes + (swap ? from : to)) * EDGE_KINDS.length + kind;
}

interface Removal {
  /** It drops the copies of its edge that are listed before this position. */
  readonly before: number;
  readonly onAbsent: () => void;
  found: boolean;
}

const [FROM, KIND, TO, LINK, WIDTH] = [0, 1, 2, 3, 4];

/** The edges of one graph as written, repeats included. Objects for them are made only on demand. */
export class EdgeList {
  private cells: Int32Array;
  private readonly origins: Declaration[] = [];
  private removals: Map<number, Removal[]> | undefined;
  private removedAt: Set<number> | undefined;
  /** With the inherited ones. */
  length: number;

  /** The edges of `inherited` come first. They are copied only if something is removed. */
  constructor(
    expected: number,
    private readonly inherited?: EdgeList,
  ) {
    this.cells = new Int32Array(WIDTH * expected);
    this.length = inherited?.length ?? 0;
  }

  /** `link` counts in the links of `origin`. */
  add(from: number, kind: number, to: number, origin: Declaration, link: number): void {
    const at = WIDTH * this.origins.length;
    if (at === this.cells.length) {
      const cells = new Int32Array(2 * at + 4 * WIDTH);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.cells[at + FROM] = from;
    this.cells[at + KIND] = kind;
    this.cells[at + TO] = to;
    this.cells[at + LINK] = link;
    this.origins.push(origin);
    this.length++;
  }

  /** Takes effect in `settled`, so that all removals share one pass. */
  remove(from: number, kind: number, to: number, onAbsent: () => void): void {
    const key = keyOf(from, kind, to);
    const earlier = (this.removals ??= new Map<number, Removal[]>()).get(key) ?? [];
    earlier.push({ before: this.length, onAbsent, found: false });
    this.removals.set(key, earlier);
    (this.removedAt ??= new Set()).add(from).add(to);
  }

  /** The list with its removals carried out, and node `v` renumbered `position[v]`, or dropped where that is -1. */
  settled(position: readonly number[] | undefined): EdgeList {
    const { removals, removedAt } = this;
    if (!removals && !position) return this;
    const all = [...(removals?.values() ?? [])].flat();
    removals?.forEach((list) => list.reverse());
    const kept = new EdgeList(this.length);
    let seen = 0;
    this.forEach((from, kind, to, origin, link) => {
      const i = seen++;
      const pending = removedAt?.has(from) ? removals?.get(keyOf(from, kind, to)) : undefined;
      while (pending?.length && pending[pending.length - 1].before <= i) pending.pop();
      if (pending?.length) pending[pending.length - 1].found = true;
      else if (!position) kept.add(from, kind, to, origin, link);
      else if (position[from] >= 0 && position[to] >= 0)
        kept.add(position[from], kind, position[to], origin, link);
    });
    for (const removal of all) if (!removal.found) removal.onAbsent();
    return kept;
  }

  /** The edges without a circle. */
  toGraph(status: Uint8Array): MixedGraph {
    const builder = new GraphBuilder(this.length);
    this.forEach((from, kind, to) => {
      if (kind < RELATIONS.length) builder.add(from, RELATIONS[kind], to);
    });
    return builder.build(status);
  }

  /** A number for each edge, in order of first mention. It also tells `a -- b` from `b -- a`. */
  spelling(): number[] {
    const firsts = new Map<number, number>();
    this.forEach((from, kind, to) => {
      const key = keyOf(from, kind, to);
      if (!firsts.has(key)) firsts.set(key, from < to ? key : -key);
    });
    return [...firsts.values()];
  }

  hasCircles(): boolean {
    return this.some((kind) => kind >= RELATIONS.length);
  }

  hasAttributes(): boolean {
    return this.some(
      (_, origin, link) => origin.attributes !== undefined || isBar(origin.links[link].arrow.text),
    );
  }

  /** Each edge once, where it is first written, with the attributes of all its copies. At least `least` are distinct. */
  distinct(least: number): DeclaredEdge[] {
    const edges: DeclaredEdge[] = [];
    const places = this.length > least ? new Map<number, number>() : undefined;
    const merged = new Map<number, Map<string, string>>();
    this.forEach((from, kind, to, origin, link) => {
      const place = places?.get(keyOf(from, kind, to));
      const { links } = origin;
      const written = attributesIn(origin.attributes);
      const attributes = isBar(links[link].arrow.text) ? new Map(written).set('sign', '-') : written;
      if (place === undefined) {
        const span = spanOf(link === 0 ? origin.first : links[link - 1].operand, links[link].operand);
        places?.set(keyOf(from, kind, to), edges.length);
        edges.push({ from, kind: EDGE_KINDS[kind], to, span, attributes });
      } else if (attributes.size > 0) {
        // The first copy shares its attributes with the other edges of its statement.
        const all = merged.get(place) ?? new Map(edges[place].attributes);
        for (const [name, value] of attributes) all.set(name, value);
        merged.set(place, all);
        edges[place] = { ...edges[place], attributes: all };
      }
    });
    return edges;
  }

  private some(test: (kind: number, origin: Declaration, link: number) => boolean): boolean {
    let found = false;
    this.forEach((_from, kind, _to, origin, link) => (found ||= test(kind, origin, link)));
    return found;
  }

  private forEach(
    visit: (from: number, kind: number, to: number, origin: Declaration, link: number) => void,
  ): void {
    const lists: EdgeList[] = [this];
    for (let next = this.inherited; next; next = next.inherited) lists.push(next);
    for (const { cells, origins } of lists.reverse()) {
      for (let i = 0, at = 0; i < origins.length; i++, at += WIDTH)
        visit(cells[at + FROM], cells[at + KIND], cells[at + TO], origins[i], cells[at + LINK]);
    }
  }
}

/** Whether `edge` is the one that an arrow of this reading draws from `left` to `right`. */
export function isEdge(
  edge: DeclaredEdge,
  left: number,
  { kind, reversed }: Reading,
  right: number,
): boolean {
  const key = reversed ? keyOf(right, kind, left) : keyOf(left, kind, right);
  return keyOf(edge.from, EDGE_KINDS.indexOf(edge.kind), edge.to) === key;
}
