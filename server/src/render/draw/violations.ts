import { recentMemo } from '../../base/memo';
import type { Emphasis, Violation } from '../../protocol/emphasis';
import {
  beside,
  boundsOf,
  type Box,
  type Curve,
  distance,
  distanceToBox,
  grow,
  leave,
  type Point,
  reverse,
  sample,
} from '../geometry';
import type { Layout } from '../place/arrange';
import { arcBetween, arcsFor } from '../route/arcs';
import { drawLine, element, xy } from '../svg/markup';

/** The corners of a zigzag line, which no edge resembles. */
export type Zigzag = readonly Point[];

const TOOTH = 5;
const AMPLITUDE = 2.6;
/** Enough for the frame round a node that is conditioned on. */
const CLEARANCE = 11;

const routed = recentMemo<Zigzag[]>();

export const zigzagsOf = (layout: Layout, { violations = [] }: Emphasis = {}): Zigzag[] =>
  violations.length === 0 ? [] : routed(layout, JSON.stringify(violations), () => route(layout, violations));

/** A zigzag may have to go round the outside of the picture. */
export function boundsWithZigzags(layout: Layout, emphasis?: Emphasis): Box {
  const zigzags = zigzagsOf(layout, emphasis).map((corners) => grow(boundsOf(corners), 4));
  return zigzags.length === 0 ? layout.bounds : boundsOf([layout.bounds, ...zigzags]);
}

/** Each takes the arc that keeps best within the picture, and clear of its nodes, its edges and the others. */
function route(layout: Layout, violations: readonly Violation[]): Zigzag[] {
  const outlines = new Map(layout.nodes.map(({ data, outline }) => [data.name, outline]));
  const captions = layout.nodes.filter(({ data }) => data.experiment).map(({ label }) => label);
  const cellOf = ({ x, y }: Point): string => `${Math.round(x / 10)} ${Math.round(y / 10)}`;
  const taken = new Set(layout.edges.flatMap(({ curve }) => sample(curve, 5, 200).map(cellOf)));
  return violations.flatMap(({ a, b }) => {
    const [from, to] = [outlines.get(a), outlines.get(b)];
    if (!from || !to) return [];
    const obstacles: Box[] = [...outlines.values(), ...captions].filter((box) => box !== from && box !== to);
    const costAt = (point: Point): number =>
      (obstacles.some((box) => distanceToBox(point, box) < CLEARANCE) ? 60 : 0) +
      (distanceToBox(point, layout.bounds) > -AMPLITUDE ? 2 : 0) +
      (taken.has(cellOf(point)) ? 4 : 0);
    const arcs = arcsFor(false).map((arc) => {
      const whole = arcBetween(from, to, false, arc);
      const curve = reverse(leave(reverse(leave(whole, grow(from, 1))), grow(to, 1)));
      return { curve, cost: sample(curve, 8, 60).reduce((sum, point) => sum + costAt(point), arc.cost) };
    });
    const { curve } = arcs.reduce((best, arc) => (arc.cost < best.cost ? arc : best));
    for (const point of sample(curve, 5, 200)) taken.add(cellOf(point));
    return [zigzag(curve)];
  });
}

export function zigzag(curve: Curve): Zigzag {
  const fine = sample(curve, 1);
  const spine = [fine[0]];
  for (const point of fine) if (distance(point, spine[spine.length - 1]) >= TOOTH) spine.push(point);
  const teeth = spine.slice(1, -1).map((point, i) => beside(point, spine[i + 2], 0, (-1) ** i * AMPLITUDE));
  return [fine[0], ...teeth, fine[fine.length - 1]];
}

export function drawViolation(corners: Zigzag): string {
  const style = { stroke: '#c22f2f', 'stroke-width': 2, 'stroke-linejoin': 'round' };
  const line = drawLine('zigzag', `M${corners.map(xy).join('L')}`, style);
  return element('g', { class: 'violation' }, line);
}
