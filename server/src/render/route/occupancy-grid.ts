import { memo } from '../../base/memo';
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
    for (const cell of cellsUnder(curve)) this.cells[cell] += change;
  }

  /** Small for a crossing, large for running along another edge. */
  along(curve: Curve): number {
    let total = 0;
    for (const cell of cellsOf(curve)) total += Math.sign(this.cells[cell]);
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

function cellsOf(curve: Curve): number[] {
  const cells: number[] = [];
  walk(curve, CELL / 2, (point) => cells.push(cellOf(point)), MOST_STEPS);
  return cells;
}

/** A step of a drag keeps most curves. */
const cellsUnder = memo((curve: Curve) => new Int32Array(cellsOf(curve)));

function cellOf({ x, y }: Point): number {
  return (Math.floor(x / CELL) & (SIDE - 1)) * SIDE + (Math.floor(y / CELL) & (SIDE - 1));
}
