// route/ gives each edge a curve that avoids the nodes, spreads the ends round each node, and places edge labels.
import type { EdgeData } from '../../protocol/protocol';
import { arcBetween, arcsFor, facing } from './arcs';
import type { BoxIndex } from './box-index';
import { type Blocker, detour } from './detour';
import { END_MARKS } from '../../protocol/edges';
import {
  beside,
  between,
  type Bezier,
  type Box,
  type Curve,
  distance,
  distanceToBox,
  leave,
  line,
  pointAt,
  type Point,
  reverse,
  sample,
} from '../geometry';
import { OccupancyGrid } from './occupancy-grid';
import { spreadPorts } from './ports';

interface Trip {
  readonly from: Box;
  readonly to: Box;
  /** Shared by the edges between the same two nodes. */
  readonly pair: number;
  readonly kind: EdgeData['kind'];
  /** A route that is known to be good. */
  readonly settled?: Curve;
}

/** Enough to pass the arrowheads at a node. */
export const CLEARANCE = 13;
const TIGHT_CLEARANCE = 4;
const PARALLEL_GAP = 11;
const TURN_COST = 6;
/** A shorter `<->` is all arrowheads, so one between neighbours bows further out. */
const LEAST_BIDIRECTED = 48;
/** Past this, an edge takes the first detour that is clear. */
const CAREFUL_EDGES = 150;
const WIDE_OFFSETS = [0, 50, -50, 110, -110, 190, -190];
const TIGHT_OFFSETS = Array.from({ length: 24 }, (_, i) => Math.ceil(i / 2) * (i % 2 ? 28 : -28));
/** Moving one end of an edge turns the other a little. */
const SPREADINGS = 3;
/** From the middle of a picture to the rim of a laptop's panel. */
const PANEL_REACH = 365;

/**
 * Gives each edge, from inside one node to inside the other, the plainest shape that misses every other node and its own
 * parallels: a line, an arc or a detour.
 */
export function routeEdges(trips: readonly Trip[], obstacles: BoxIndex, bounds: Box): Curve[] {
  const routes = new Array<Curve>(trips.length);
  const occupancy = new OccupancyGrid();
  const parallels = new Map<number, Curve[]>();
  const blockerOf =
    ({ from, to }: Trip, clearance: number): Blocker =>
    (curve) =>
      obstacles.inWay(curve, clearance, from, to);
  const fits = (trip: Trip, curve: Curve, clearance: number): boolean =>
    !blockerOf(trip, clearance)(curve) &&
    (parallels.get(trip.pair) ?? []).every((other) => keepsApart(curve, other, trip));
  const take = (i: number, curve: Curve): void => {
    routes[i] = curve;
    occupancy.add(curve);
    append(parallels, trips[i].pair, curve);
  };

  const bestArc = (trip: Trip): Curve | undefined => {
    const curved = trip.kind === '<->';
    let best: { curve?: Curve; cost: number } = { cost: Infinity };
    for (const arc of arcsFor(curved)) {
      if (arc.cost >= best.cost) break;
      const curve = arcBetween(trip.from, trip.to, curved, arc);
      if (!fits(trip, curve, CLEARANCE)) continue;
      const shown = visible(curve, trip);
      const cost =
        arc.cost +
        occupancy.along(shown) +
        (curved ? Math.max(0, LEAST_BIDIRECTED - lengthOf(shown[0])) / 2 : 0) +
        Number(bowsTowards(bounds, curve)) +
        sprawl(curve, bounds);
      if (cost < best.cost) best = { curve, cost };
    }
    return best.curve;
  };

  /** The clear detours through points that lie `offsets` to the side of the straight way. */
  function* detours(trip: Trip, lane: number, clearance: number, offsets: number[]): Generator<Curve> {
    for (const offset of offsets) {
      const via = beside(trip.from, trip.to, 0.5, offset);
      if (offset ? blockerOf(trip, clearance)([line(via, via)]) : trip.kind === '<->') continue;
      const through = offset ? [trip.from, via, trip.to] : [trip.from, trip.to];
      const curve = detour(through, clearance + lane, blockerOf(trip, clearance));
      if (!curve.some(isHairpin) && fits(trip, curve, clearance / 2)) yield curve;
    }
  }

  const swerve = (trip: Trip, index: number): Curve => {
    // Lanes keep the edges that swerve round one node from merging.
    const lane = 4 + (index % 4) * 3;
    const options = trips.length > CAREFUL_EDGES ? [] : [...detours(trip, lane, CLEARANCE, WIDE_OFFSETS)];
    const costs = options.map(
      (curve) => occupancy.along(visible(curve, trip)) + TURN_COST * curve.length + sprawl(curve, bounds),
    );
    if (options.length > 0) return options[costs.indexOf(Math.min(...costs))];
    for (const curve of detours(trip, lane, TIGHT_CLEARANCE, TIGHT_OFFSETS)) return curve;
    return detour([trip.from, trip.to], TIGHT_CLEARANCE + lane, blockerOf(trip, TIGHT_CLEARANCE));
  };

  // Short lines go first, so that what has to bend can keep out of their way.
  // Bidirected edges go last: either side suits them.
  const length = (i: number): number => distance(trips[i].from, trips[i].to);
  const late = (i: number): number => Number(trips[i].kind === '<->');
  const order = [...trips.keys()]
    .filter((i) => !trips[i].settled)
    .sort((a, b) => late(a) - late(b) || length(a) - length(b));
  trips.forEach(({ settled }, i) => settled && take(i, settled));
  for (const i of order) {
    const trip = trips[i];
    const straight = [line(facing(trip.from, trip.to), facing(trip.to, trip.from))];
    if (trip.kind !== '<->' && fits(trip, straight, CLEARANCE)) take(i, straight);
  }
  for (const i of order) if (!routes[i]) take(i, bestArc(trips[i]) ?? swerve(trips[i], i));
  spreadEnds(trips, routes, obstacles);
  return routes;
}

/** Spreads out the ends of the routes at each node that has a new route. */
function spreadEnds(trips: readonly Trip[], routes: Curve[], obstacles: BoxIndex): void {
  const ends = new Map<Box, { trip: number; end: number; far: Box }[]>();
  trips.forEach(({ from, to }, trip) => {
    append(ends, from, { trip, end: 0, far: to });
    append(ends, to, { trip, end: 1, far: from });
  });
  const outwards = (curve: Curve, end: number): Curve => (end === 0 ? curve : reverse(curve));
  const open = new Set(trips.flatMap(({ settled, from, to }) => (settled ? [] : [from, to])));
  let due = [...open];
  for (let round = 0; round < SPREADINGS; round++) {
    const changed = new Set<Box>();
    for (const node of due) {
      const own = ends.get(node) ?? [];
      const ports = own.map(({ trip, end, far }) => ({
        curve: outwards(routes[trip], end),
        marked: END_MARKS[trips[trip].kind][end] !== 'tail',
        blocker: (curve: Curve) => obstacles.inWay(curve, TIGHT_CLEARANCE, far, far),
      }));
      spreadPorts(node, ports).forEach((curve, i) => {
        if (curve === ports[i].curve) return;
        routes[own[i].trip] = outwards(curve, own[i].end);
        changed.add(node).add(own[i].far);
      });
    }
    due = [...open].filter((node) => changed.has(node));
  }
}

function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Whether the curve turns back on itself. */
function isHairpin([a, b, c, d]: Bezier): boolean {
  return (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y) < -0.7 * distance(a, b) * distance(c, d);
}

/** The cost of bending so far out from the nodes that the picture no longer fits the panel. */
function sprawl(curve: Curve, { x, y, width, height }: Box): number {
  let excess = 0;
  for (const bezier of curve)
    for (const point of [pointAt(bezier, 0.5), bezier[3]]) {
      const across = Math.abs(point.x - x) - Math.max(width / 2 + CLEARANCE, PANEL_REACH);
      excess = Math.max(
        excess,
        across,
        Math.abs(point.y - y) - Math.max(height / 2 + CLEARANCE, PANEL_REACH),
      );
    }
  return excess / 3;
}

/** Roughly, by its middle. */
function lengthOf(bezier: Bezier): number {
  const middle = pointAt(bezier, 0.5);
  return distance(bezier[0], middle) + distance(middle, bezier[3]);
}

function bowsTowards(point: Point, [bezier]: Curve): boolean {
  return distance(pointAt(bezier, 0.5), point) < distance(between(bezier[0], bezier[3], 0.5), point) - 1;
}

function visible(curve: Curve, { from, to }: Trip): Curve {
  return leave(reverse(leave(curve, from)), to);
}

/** Parallel edges must meet near their ends, and may cross; for most of the way they must not touch. */
function keepsApart(curve: Curve, other: Curve, { from, to }: Trip): boolean {
  const step = Math.max(4, distance(from, to) / 200);
  const outside = (p: Point): boolean => distanceToBox(p, from) > 0 && distanceToBox(p, to) > 0;
  const mine = sample(curve, step).filter(outside);
  const theirs = sample(other, step);
  const close = mine.filter((p) => theirs.some((q) => distance(p, q) < PARALLEL_GAP));
  return close.length <= mine.length / 5;
}
