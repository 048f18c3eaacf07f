/** Units are SVG pixels, and y grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle about its centre. A radius of half the height makes it a circle or a pill. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
  readonly radius?: number;
}

export type Bezier = readonly [Point, Point, Point, Point];

/** Cubic Béziers, each starting where the last ends. */
export type Curve = readonly Bezier[];

export const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

/** The point `t` of the way from a to b, moved `offset` pixels sideways. */
export function beside(a: Point, b: Point, t: number, offset: number): Point {
  const { x, y } = between(a, b, t);
  const scale = offset / (distance(a, b) || 1);
  return { x: x + (b.y - a.y) * scale, y: y - (b.x - a.x) * scale };
}

/** Negative inside the box. */
export function distanceToBox(point: Point, box: Box): number {
  const radius = box.radius ?? 0;
  const dx = Math.abs(point.x - box.x) - box.width / 2 + radius;
  const dy = Math.abs(point.y - box.y) - box.height / 2 + radius;
  return Math.sqrt(Math.max(dx, 0) ** 2 + Math.max(dy, 0) ** 2) + Math.min(Math.max(dx, dy), 0) - radius;
}

export function overlap(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
}

export function grow(box: Box, margin: number): Box {
  const { x, y, width, height, radius = 0 } = box;
  return { x, y, width: width + 2 * margin, height: height + 2 * margin, radius: radius + margin };
}

export function boundsOf(items: readonly (Point | Box)[]): Box {
  if (items.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const item of items) {
    const dx = 'width' in item ? item.width / 2 : 0;
    const dy = 'width' in item ? item.height / 2 : 0;
    left = Math.min(left, item.x - dx);
    right = Math.max(right, item.x + dx);
    top = Math.min(top, item.y - dy);
    bottom = Math.max(bottom, item.y + dy);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

export function line(a: Point, b: Point): Bezier {
  return [a, between(a, b, 1 / 3), between(a, b, 2 / 3), b];
}

export function pointAt(bezier: Bezier, t: number): Point {
  // Routing spends most of its time here, and taking an array apart would double that.
  const s = 1 - t;
  const p = s * s * s;
  const q = 3 * s * s * t;
  const r = 3 * s * t * t;
  const u = t * t * t;
  return {
    x: p * bezier[0].x + q * bezier[1].x + r * bezier[2].x + u * bezier[3].x,
    y: p * bezier[0].y + q * bezier[1].y + r * bezier[2].y + u * bezier[3].y,
  };
}

/** Visits points about `step` pixels apart, in order. `most` is for each Bézier. */
export function walk(curve: Curve, step: number, visit: (point: Point) => void, most = Infinity): void {
  for (const bezier of curve) {
    const length =
      distance(bezier[0], bezier[1]) + distance(bezier[1], bezier[2]) + distance(bezier[2], bezier[3]);
    const steps = Math.min(Math.ceil(length / step) || 1, most);
    for (let i = 0; i <= steps; i++) visit(pointAt(bezier, i / steps));
  }
}

export function sample(curve: Curve, step: number, most?: number): Point[] {
  const points: Point[] = [];
  walk(curve, step, (point) => points.push(point), most);
  return points;
}

export function reverse(curve: Curve): Curve {
  return curve.map((bezier): Bezier => [bezier[3], bezier[2], bezier[1], bezier[0]]).reverse();
}

/** What is left of a curve once it has come out of the box that it starts in. */
export function leave(curve: Curve, box: Box): Curve {
  const first = curve.findIndex((bezier) => distanceToBox(bezier[3], box) > 0);
  if (first < 0) return curve;
  let inside = 0;
  let outside = 1;
  for (let i = 0; i < 16; i++) {
    const t = (inside + outside) / 2;
    if (distanceToBox(pointAt(curve[first], t), box) > 0) outside = t;
    else inside = t;
  }
  const [, b, c, d] = curve[first];
  const last = between(c, d, outside);
  const rest: Bezier = [
    pointAt(curve[first], outside),
    between(between(b, c, outside), last, outside),
    last,
    d,
  ];
  return [rest, ...curve.slice(first + 1)];
}
