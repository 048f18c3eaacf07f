import { type Box, type Curve, distance, distanceToBox, grow, overlap, pointAt } from '../geometry';

const CELL = 96;
/** A cell lists the boxes within this distance of it, which is more than any clearance. */
const REACH = 64;

/** Callers' boxes come in many shapes of object, and comparing copies of one shape is much quicker. */
interface Entry extends Box {
  readonly original: Box;
}

/** Boxes on a grid, so that asking what is at a place does not depend on the size of the picture. */
export class BoxIndex {
  private readonly cells = new Map<number, Entry[]>();

  constructor(boxes: readonly Box[] = []) {
    for (const box of boxes) this.add(box);
  }

  add(box: Box): void {
    const { x, y, width, height, radius = 0 } = box;
    const entry = { x, y, width, height, radius, original: box };
    for (const key of keysOf(grow(box, REACH))) {
      const cell = this.cells.get(key);
      if (cell) cell.push(entry);
      else this.cells.set(key, [entry]);
    }
  }

  /** The first box, other than `a` and `b`, that the curve passes within `clearance`. */
  inWay(curve: Curve, clearance: number, a: Box, b: Box): Box | undefined {
    for (const bezier of curve) {
      const ends = Math.max(distance(bezier[0], bezier[1]), distance(bezier[2], bezier[3]));
      const topSpeed = 3 * Math.max(ends, distance(bezier[1], bezier[2]));
      for (let t = 0; ;) {
        const point = pointAt(bezier, t);
        let room = REACH;
        const key = keyOf(Math.floor(point.x / CELL), Math.floor(point.y / CELL));
        for (const entry of this.cells.get(key) ?? []) {
          if (Math.abs(point.x - entry.x) - entry.width / 2 >= room) continue;
          if (Math.abs(point.y - entry.y) - entry.height / 2 >= room) continue;
          if (entry.original === a || entry.original === b) continue;
          room = Math.min(room, distanceToBox(point, entry));
          if (room < clearance) return entry.original;
        }
        if (t === 1) break;
        // Strides are long in the open, and too short to step over a box.
        t = Math.min(1, t + (room - clearance / 2) / topSpeed);
      }
    }
    return undefined;
  }

  overlaps(box: Box): boolean {
    return keysOf(box).some((key) => this.cells.get(key)?.some((other) => overlap(box, other)));
  }
}

/** Cells that share a key cost only a few more comparisons. */
function keyOf(column: number, row: number): number {
  return (column * 16_411 + row) | 0;
}

function keysOf({ x, y, width, height }: Box): number[] {
  const keys = [];
  for (let column = Math.floor((x - width / 2) / CELL); column * CELL <= x + width / 2; column++) {
    for (let row = Math.floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++) {
      keys.push(keyOf(column, row));
    }
  }
  return keys;
}
