import { type Box, type Curve, type Point, walk } from '../geometry';

const CELL = 8;
const SIDE = 512;
/** An edge that is longer than a screen is looked at more coarsely. */
const MOST_STEPS = 300;

/** Roughly where edges already run. It only ranks choices, so the grid may wrap round on a huge picture. */
export class OccupancyGrid {
  private readonly cells = new Uint8Array(SIDE * SIDE);

  /** A `change` of -1 takes the curve out again. */
  add(curve: Curve, change = 1): void {
    walk(curve, CELL / 2, (point) => (this.cells[cellOf(point)] += change), MOST_STEPS);
  }

  /** Small for a crossing, large for running along another edge. */
  along(curve: Curve): number {
    let total = 0;
    walk(curve, CELL / 2, (point) => (total += Math.sign(this.cells[cellOf(point)])), MOST_STEPS);
    return total;
  }

  under(box: Box): number {
    let total = 0;
    for (let x = box.x - box.width / 2; x <= box.x + box.width / 2; x += CELL / 2) {
      for (let y = box.y - box.height / 2; y <= box.y + box.height / 2; y += CELL / 2) {
        total += Math.sign(this.cells[cellOf({ x, y })]);
      }
    }
    return total;
  }
}

function cellOf({ x, y }: Point): number {
  return (Math.floor(x / CELL) & (SIDE - 1)) * SIDE + (Math.floor(y / CELL) & (SIDE - 1));
}
