/** Draws a small graph together until it fits a laptop's panel with labels that can be read. */
import { boundsOf, type Box, clamp } from '../geometry';
import type { Union } from '../route/links';
import { NODE_GAP, TIGHT_GAP } from './spacing';

/** The most variables that a panel can hold legibly. */
export const MOST_SQUEEZED = 40;

/** What a panel beside the editor holds at 1366 × 768, less some room for edges that bend outwards. */
const ROOM = { width: 690, height: 690 };
/** A graph alone has no verdict below it, so a crowded one may be this tall. */
const TALL = 800;
/** Past these shares of the room that nodes and their gaps cover, it grows to `TALL`, and then beyond. */
const EASY_FILL = 0.36;
const MAX_FILL = 0.62;
/** Nodes stand on rows, which looks tidy and packs well. */
const ROW = 30;
/** Layers are spread over no more of the height, so that the first and the last can be staggered too. */
const SPREAD = 0.7;
const SWEEPS = 14;
const TRIES = 14;
/** Tries for a node that still overlaps another in the later sweeps. */
const TRIES_TO_ESCAPE = 150;
/** With more edges, crossings are too many to matter and too slow to count. */
const MOST_UNTANGLED = 90;
const COST = { overlap: 400, crowding: 1.5, blocking: 75, crossing: 22, length: 0.12, flatness: 14 };

/** What must survive: the arrows' way down the page, the author's arrangement, or nothing. */
export type Kept = 'flow' | 'arrangement' | 'nothing';

const DRIFT_COST: Readonly<Record<Kept, number>> = { flow: 0.05, arrangement: 0.9, nothing: 0.03 };

interface Spot {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
  readonly neighbours: Spot[];
  readonly above: Spot[];
  readonly below: Spot[];
}

type Segment = readonly [Spot, Spot];

/** Boxes that fit already come back as they are. A few others may still touch, and need `separate`. */
export function squeeze(boxes: readonly Box[], { links, isPair }: Union, kept: Kept): readonly Box[] {
  const bounds = boundsOf(boxes);
  if (bounds.width <= ROOM.width && bounds.height <= ROOM.height) return boxes;
  const width = Math.max(ROOM.width, ...boxes.map((box) => box.width));
  const area = boxes.reduce((sum, box) => sum + (box.width + TIGHT_GAP) * (box.height + TIGHT_GAP), 0);
  const atEase = isPair ? 0 : Math.min(TALL, area / EASY_FILL / width);
  const room = { width, height: Math.max(ROOM.height, atEase, area / MAX_FILL / width) };

  const spots = scaledInto(room, boxes);
  const segments: Segment[] = [];
  for (const { tail, head, data } of links) {
    const [from, to] = [spots[tail], spots[head]];
    if (kept === 'flow' && (data.kind === '->' || data.kind === 'o->') && from.y < to.y) {
      from.below.push(to);
      to.above.push(from);
    }
    if (from.neighbours.includes(to)) continue;
    from.neighbours.push(to);
    to.neighbours.push(from);
    segments.push([from, to]);
  }
  const row = putOnRows(spots, room.height);
  improve(spots, segments, room, row, DRIFT_COST[kept]);
  return boxes.map((box, i) => ({ ...box, x: spots[i].x, y: spots[i].y }));
}

/** About the origin. What one axis loses, the other gains where there is room. */
function scaledInto(room: typeof ROOM, boxes: readonly Box[]): Spot[] {
  const [outer, inner] = [boundsOf(boxes), boundsOf(boxes.map(({ x, y }) => ({ x, y })))];
  const [across, down] = (['width', 'height'] as const).map(
    (side) => Math.max(room[side] - outer[side] + inner[side], 1) / (inner[side] || 1),
  );
  const scale = (own: number, other: number): number => Math.min(own, Math.max(1, 1 / other));
  return boxes.map(({ x, y, width, height }) => ({
    x: Math.round(clamp((x - inner.x) * scale(across, down), (room.width - width) / 2)),
    y: (y - inner.y) * Math.min(scale(down, across), Math.max(1, down * SPREAD)),
    width,
    height,
    neighbours: [],
    above: [],
    below: [],
  }));
}

/** Every effect gets a lower row than its causes. Gives the rows' distance, which a long chain halves. */
function putOnRows(spots: readonly Spot[], height: number): number {
  const downwards = spots.toSorted((a, b) => a.y - b.y);
  const depths = new Map<Spot, number>();
  for (const spot of downwards)
    depths.set(spot, Math.max(0, ...spot.above.map((cause) => (depths.get(cause) ?? 0) + 1)));
  const row = (Math.max(...depths.values()) + 2) * ROW > height ? ROW / 2 : ROW;
  for (const spot of downwards)
    spot.y = Math.max(onRow(spot.y, spot, row, height), ...spot.above.map(({ y }) => y + row));
  for (const spot of downwards.reverse())
    spot.y = Math.min(onRow(spot.y, spot, row, height), ...spot.below.map(({ y }) => y - row));
  return row;
}

const onRow = (y: number, spot: Spot, row: number, height: number): number =>
  row * clamp(Math.round(y / row), Math.floor((height - spot.height) / 2 / row));

/** Moves one node at a time to the best of a few places, ever nearer by, while overlaps grow ever dearer. */
function improve(
  spots: readonly Spot[],
  segments: readonly Segment[],
  room: typeof ROOM,
  row: number,
  driftCost: number,
): void {
  const homes = spots.map(({ x, y }) => ({ x, y }));
  let turn = 0;
  for (let sweep = 1; sweep <= SWEEPS; sweep++) {
    const progress = sweep / SWEEPS;
    spots.forEach((spot, i) => {
      const costHere = (limit: number): number => {
        const drift = driftCost * Math.sqrt((spot.x - homes[i].x) ** 2 + (spot.y - homes[i].y) ** 2);
        const cost = drift + lengthCost(spot) + spacingCost(spot, spots, COST.overlap * progress ** 2);
        return cost >= limit ? cost : cost + tangleCost(spot, spots, segments, limit - cost);
      };
      const top = Math.max(...spot.above.map(({ y }) => y + row));
      const bottom = Math.min(...spot.below.map(({ y }) => y - row));
      const isStuck = progress > 0.5 && spots.some((other) => intrusion(spot, other, TIGHT_GAP) > 0);
      const [tries, reach] = isStuck ? [TRIES_TO_ESCAPE, 420] : [TRIES, 260 - 200 * progress];
      const { x, y } = spot;
      let best = { x, y, cost: costHere(Infinity) };
      for (let k = 1; k <= tries; k++) {
        const [radius, angle] = [(reach * k) / tries, 2.39996 * turn++];
        spot.x = Math.round(clamp(x + radius * Math.cos(angle), (room.width - spot.width) / 2));
        const free = onRow(y + radius * Math.sin(angle), spot, row, room.height);
        spot.y = Math.max(top, Math.min(bottom, free));
        const cost = costHere(best.cost);
        if (cost < best.cost) best = { x: spot.x, y: spot.y, cost };
      }
      [spot.x, spot.y] = [best.x, best.y];
    });
  }
}

/** How far one of two nodes must move to leave `gap` between them. */
function intrusion(a: Spot, b: Spot, gap: number): number {
  if (a === b) return 0;
  const across = (a.width + b.width) / 2 + gap - Math.abs(a.x - b.x);
  return Math.min(across, (a.height + b.height) / 2 + gap - Math.abs(a.y - b.y));
}

function spacingCost(spot: Spot, spots: readonly Spot[], overlapCost: number): number {
  let cost = 0;
  for (const other of spots) {
    const depth = intrusion(spot, other, NODE_GAP);
    if (depth <= 0) continue;
    const excess = depth - (NODE_GAP - TIGHT_GAP);
    cost += COST.crowding * depth + (excess > 0 ? overlapCost * (1 + excess / 20) : 0);
  }
  for (const cause of spot.above) if (spot.y - cause.y <= ROW) cost += COST.flatness;
  for (const effect of spot.below) if (effect.y - spot.y <= ROW) cost += COST.flatness;
  return cost;
}

function lengthCost({ x, y, neighbours }: Spot): number {
  return (
    COST.length * neighbours.reduce((sum, end) => sum + Math.sqrt((x - end.x) ** 2 + (y - end.y) ** 2), 0)
  );
}

/** Of the node's edges, and of those that it stands on. It stops counting at `limit`. */
function tangleCost(spot: Spot, spots: readonly Spot[], segments: readonly Segment[], limit: number): number {
  let cost = 0;
  for (const segment of segments) if (blocks(spot, segment[0], segment[1])) cost += COST.blocking;
  for (const end of spot.neighbours) {
    if (cost >= limit) break;
    for (const other of spots) if (blocks(other, spot, end)) cost += COST.blocking;
    if (segments.length > MOST_UNTANGLED) continue;
    for (const segment of segments) if (cross(spot, end, segment[0], segment[1])) cost += COST.crossing;
  }
  return cost;
}

/** Twice the area of the triangle, whose sign tells on which side of the line from a to b the point lies. */
const sideOf = (point: Spot, a: Spot, b: Spot): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

const cross = (a: Spot, b: Spot, c: Spot, d: Spot): boolean =>
  sideOf(c, a, b) * sideOf(d, a, b) < 0 && sideOf(a, c, d) * sideOf(b, c, d) < 0;

/** Whether a straight edge from a to b would have to bend round the node. */
function blocks(spot: Spot, a: Spot, b: Spot): boolean {
  const across = spot.width / 2 + 10;
  const down = spot.height / 2 + 13;
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  return (
    Math.abs(a.y + b.y - 2 * spot.y) < dy + 2 * down &&
    Math.abs(a.x + b.x - 2 * spot.x) < dx + 2 * across &&
    Math.abs(sideOf(spot, a, b)) < dx * down + dy * across &&
    spot !== a &&
    spot !== b
  );
}
