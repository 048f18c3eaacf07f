/** Distances round a box with round corners, measured clockwise from the middle of its left side. */
import { type Box, clamp, type Point } from '../geometry';

/** Half the length of the straight sides, and the corners' radius. */
function sidesOf({ width, height, radius = 0 }: Box): { across: number; down: number; radius: number } {
  return { across: width / 2 - radius, down: height / 2 - radius, radius };
}

export function perimeter(box: Box): number {
  const { across, down, radius } = sidesOf(box);
  return 4 * (across + down) + 2 * Math.PI * radius;
}

/** How far round the outline the nearest point on it lies. */
export function distanceAlong(point: Point, box: Box): number {
  const { across, down, radius } = sidesOf(box);
  // The lower half is the upper one, turned over.
  const side = point.y > box.y ? -1 : 1;
  const [x, rise] = [side * (point.x - box.x), Math.abs(point.y - box.y)];
  const [along, up] = [clamp(x, across), Math.min(rise, down)];
  const straight = across + along + (x < 0 ? up : 2 * down - up);
  return straight + radius * Math.atan2(rise - up, along - x) + (side < 0 ? perimeter(box) / 2 : 0);
}

/** The point that lies so far round the outline. The distance may be negative, or longer than the outline. */
export function pointAlong(position: number, box: Box): Point {
  const { across, down, radius } = sidesOf(box);
  const half = perimeter(box) / 2;
  const halves = Math.floor(position / half);
  let rest = position - halves * half;
  const corner = (Math.PI * radius) / 2;
  const [up, first, along, second, back] = [down, corner, 2 * across, corner, down].map((length) => {
    const part = Math.min(rest, length);
    rest -= part;
    return part;
  });
  const angle = (first + second) / radius;
  const side = halves % 2 === 0 ? 1 : -1;
  return {
    x: box.x + side * (along - across - radius * Math.cos(angle)),
    y: box.y + side * (back - up - radius * Math.sin(angle)),
  };
}
