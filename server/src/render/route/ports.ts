/** Where edges meet a node. An edge that runs into another's arrowhead would be misread. */
import type { Blocker } from './detour';
import {
  between,
  type Bezier,
  type Box,
  clamp,
  type Curve,
  distance,
  grow,
  leave,
  line,
  type Point,
} from '../geometry';
import { distanceAlong, perimeter, pointAlong } from './outline';

/** An edge, as it leaves a node. */
export interface Port {
  readonly curve: Curve;
  /** Whether the edge has an arrowhead or a circle at this node. */
  readonly marked: boolean;
  /** The obstacles that the edge must still avoid once its end has moved. */
  readonly blocker: Blocker;
}

/** Ports are spread on a ring this far from the node, where arrowheads are widest. */
const RING_GAP = 9;
/** Ports are ordered by where their edges are this much further out, so that edges do not cross near the node. */
const APPROACH = 20;
export const MARK_ROOM = 12;
export const TAIL_ROOM = 5;
/** An edge that comes in at a slant takes more of the ring, up to this many times as much. */
const MAX_SLANT = 2.5;
const LEAST_SHIFT = 0.7;

/** The ports' curves, with ends that were too close moved round the node. */
export function spreadPorts(node: Box, ports: readonly Port[]): Curve[] {
  const ring = grow(node, RING_GAP);
  const length = perimeter(ring);
  const ends = ports
    .map(({ curve, marked }, index) => {
      const outside = leave(curve, ring);
      const position = distanceAlong(outside[0][0], ring);
      const further = distanceAlong(leave(outside, grow(ring, APPROACH))[0][0], ring);
      const room = (marked ? MARK_ROOM : TAIL_ROOM) * slant(outside[0], pointAlong(position + 1, ring));
      const turns = Math.round((further - position) / length);
      return { index, outside, further, room, position: position + length * turns };
    })
    .sort((a, b) => a.further - b.further);
  const curves = ports.map(({ curve }) => curve);
  spreadRound(ends, length).forEach((shift, i) => {
    if (Math.abs(shift) < LEAST_SHIFT) return;
    const { index, outside, position } = ends[i];
    // Just inside the ring, so that the next spreading finds the whole curve beyond it.
    const to = between(pointAlong(position + shift, ring), node, 0.001);
    curves[index] = moveStart(outside, node, to, ports[index].blocker) ?? curves[index];
  });
  return curves;
}

/** 1 for a curve that starts at a right angle to the ring, which goes on to `next`. */
function slant([start, ahead]: Bezier, next: Point): number {
  const cross = (ahead.x - start.x) * (next.y - start.y) - (ahead.y - start.y) * (next.x - start.x);
  return Math.min(MAX_SLANT, distance(start, ahead) / Math.abs(cross) || 1);
}

/** The least shifts that give each end its room on a ring, or its share if the ring is too short. */
function spreadRound(ends: readonly { position: number; room: number }[], length: number): number[] {
  const count = ends.length;
  const at = (i: number): number => ends[i % count].position + length * Math.floor(i / count);
  // The ring is cut open at its widest gap.
  let first = 1;
  for (let i = 2; i <= count; i++) if (at(i) - at(i - 1) > at(first) - at(first - 1)) first = i;
  const needed = ends.reduce((sum, { room }) => sum + room, 0);
  const share = Math.min(1, length / needed);
  // Each end's position, less the room of the ends before it, must not decrease: an isotonic regression.
  const packed: number[] = [];
  const runs: { sum: number; size: number }[] = [];
  for (let i = first, taken = 0; i < first + count; i++) {
    const room = share * ends[i % count].room;
    const run = { sum: at(i) - taken - room / 2, size: 1 };
    packed.push(run.sum);
    taken += room;
    for (let last; (last = runs.at(-1)) && last.sum / last.size > run.sum / run.size; runs.pop()) {
      run.sum += last.sum;
      run.size += last.size;
    }
    runs.push(run);
  }
  const levels = runs.flatMap(({ sum, size }) => new Array<number>(size).fill(sum / size));
  // The two sides of the cut must not meet either.
  const middle = (levels[0] + levels[count - 1]) / 2;
  const shifts = new Array<number>(count);
  levels.forEach((level, i) => {
    shifts[(first + i) % count] = middle + clamp(level - middle, (length - share * needed) / 2) - packed[i];
  });
  return shifts;
}

/** The curve from inside the node through `to`. It swings as a whole, and bends only so as to point at the node. */
function moveStart(
  [[a, b, c, d], ...rest]: Curve,
  node: Box,
  to: Point,
  blocker: Blocker,
): Curve | undefined {
  const swung = (point: Point, share: number): Point => ({
    x: point.x + share * (to.x - a.x),
    y: point.y + share * (to.y - a.y),
  });
  const ahead = swung(b, 2 / 3);
  const arm = distance(to, ahead);
  const inside = nearestIn(grow(node, -5), between(to, ahead, -(RING_GAP + node.height / 2) / (arm || 1)));
  for (const reach of [arm, arm / 2, arm / 5]) {
    const control = between(to, inside, -reach / distance(to, inside));
    // Where the curve goes on, it must not get a kink.
    const moved: Bezier = [to, control, rest.length > 0 ? c : swung(c, 1 / 3), d];
    if (!blocker([moved])) return [line(inside, to), moved, ...rest];
  }
  return undefined;
}

function nearestIn({ x, y, width, height, radius = 0 }: Box, point: Point): Point {
  const round = Math.max(radius, 0);
  const core = {
    x: x + clamp(point.x - x, width / 2 - round),
    y: y + clamp(point.y - y, height / 2 - round),
  };
  return between(core, point, Math.min(1, round / (distance(core, point) || 1)));
}
