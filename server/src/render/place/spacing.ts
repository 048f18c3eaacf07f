import type { NodeData } from '../../protocol/protocol';
import { BoxIndex } from '../route/box-index';
import { boundsOf, type Box, distance, grow, overlap, type Point } from '../geometry';

/** Room between two nodes for an edge with both its marks, or for edges to pass. */
export const NODE_GAP = 40;

/** The least room that a layout or a drag leaves between two nodes. */
export const TIGHT_GAP = 28;

/** A node may grow this near to another, by a longer name or more edges, before either leaves its given place. */
export const LEAST_GAP = TIGHT_GAP / 2;

const MAX_PIXELS = 1e6;
const MAX_PIXELS_TO_NEIGHBOUR = 2000;
const USUAL_DISTANCE = 90;
/** Two nodes almost on one spot must not blow the whole picture up: `separate` parts them. */
const MAX_STRETCH = 4;

/** A node's `pos = "x,y"`, in the author's own units. */
export function positionOf(node: NodeData): Point | undefined {
  const parts = node.attributes?.pos?.match(/[^\s,;!()]+/g)?.map(Number);
  return parts?.length === 2 && parts.every(Number.isFinite) ? { x: parts[0], y: parts[1] } : undefined;
}

/** Whether centres make sense as pixels: most boxes are clear of all others, and within sight of one. */
export function areInPixels(boxes: readonly Box[]): boolean {
  if (boxes.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > MAX_PIXELS)) return false;
  // Among the first few nodes of a drawing, one close pair is already most of them.
  if (boxes.length <= 4 && boxes.every((a) => boxes.every((b) => a === b || isStepAway(a, b)))) return true;
  const atEase = boxes.filter((a) => {
    const room = grow(a, LEAST_GAP);
    return (
      boxes.every((b) => a === b || !overlap(room, b)) &&
      boxes.some((b) => a !== b && distance(a, b) < MAX_PIXELS_TO_NEIGHBOUR)
    );
  });
  return 2 * atEase.length >= boxes.length;
}

function isStepAway(a: Point, b: Point): boolean {
  return distance(a, b) >= TIGHT_GAP && distance(a, b) < MAX_PIXELS_TO_NEIGHBOUR;
}

/** Scales boxes' centres, alike in x and y, from any units to pixels at which the boxes keep apart. */
export function scaleApart(boxes: readonly Box[], gap: number): Box[] {
  const bounds = boundsOf(boxes.map(({ x, y }) => ({ x, y })));
  const extent = Math.max(bounds.width, bounds.height) || 1;
  const unit = boxes.map((box) => ({
    ...box,
    x: (box.x - bounds.x) / extent,
    y: (box.y - bounds.y) / extent,
  }));
  // For each box, the least scale at which it is clear of all the others.
  const needs = unit.map((a) => {
    let need = 0;
    for (const b of unit) {
      if (a.x === b.x && a.y === b.y) continue;
      const across = ((a.width + b.width) / 2 + gap) / Math.abs(a.x - b.x);
      const down = ((a.height + b.height) / 2 + gap) / Math.abs(a.y - b.y);
      need = Math.max(need, Math.min(across, down) * 1.001, USUAL_DISTANCE / distance(a, b));
    }
    return need;
  });
  needs.sort((a, b) => a - b);
  const room = unit.reduce((sum, box) => sum + box.width + gap, 0);
  const scale = Math.min(
    Math.max(needs[needs.length - 1], needs[0] * 1.1),
    needs[(needs.length - 1) >> 1] * MAX_STRETCH,
    Math.min(room, USUAL_DISTANCE * Math.sqrt(room)) * MAX_STRETCH,
  );
  return unit.map((box) => ({ ...box, x: box.x * scale, y: box.y * scale }));
}

/** Moves each box, in the order given, to the nearest whole pixel that is clear of `taken`, and adds it there. */
export function separate(boxes: readonly Box[], gap: number, taken = new BoxIndex()): Box[] {
  return boxes.map((box) => {
    const stride = Math.sqrt((box.width + gap) * (box.height + gap)) / 8;
    for (let i = 0; ; i++) {
      // A sunflower spiral visits the plane evenly, nearest first.
      const [radius, angle] = [stride * Math.sqrt(i), i * 2.39996];
      // Adding 0 turns -0 into 0.
      const x = Math.round(box.x + radius * Math.cos(angle)) + 0;
      const y = Math.round(box.y + radius * Math.sin(angle)) + 0;
      const moved = { ...box, x, y };
      if (taken.overlaps(grow(moved, gap))) continue;
      taken.add(moved);
      return moved;
    }
  });
}
