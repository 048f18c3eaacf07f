import { between, type Bezier, type Box, type Curve, distance, grow, line, type Point } from '../geometry';

/** The first box in a curve's way. */
export type Blocker = (curve: Curve) => Box | undefined;

/** A way that keeps coming back to one box is caught between it and its neighbours. */
const MAX_VISITS = 6;

/** A way through the given points that swerves `margin` pixels wide of each box, with rounded turns. */
export function detour(through: readonly Point[], margin: number, blocker: Blocker): Curve {
  const ahead = through.toReversed();
  const way = ahead.splice(-1);
  const visits = new Map<Box, number>();
  while (ahead.length > 0) {
    const [from, to] = [way[way.length - 1], ahead[ahead.length - 1]];
    const box = blocker([line(from, to)]);
    if (box) visits.set(box, (visits.get(box) ?? 0) + 1);
    const corners = box && visits.get(box)! <= MAX_VISITS ? cornersRound(grow(box, margin), from, to) : [];
    if (corners.length > 0) ahead.push(...corners.reverse());
    else way.push(...ahead.splice(-1));
  }
  return smooth(taut(way, through, blocker), blocker);
}

/** Drops the corners that later ones made needless, which would show as kinks. */
function taut(way: readonly Point[], through: readonly Point[], blocker: Blocker): Point[] {
  const kept: Point[] = [];
  for (const point of way) {
    while (kept.length > 1 && !through.includes(kept[kept.length - 1])) {
      if (blocker([line(kept[kept.length - 2], point)])) break;
      kept.pop();
    }
    kept.push(point);
  }
  return kept;
}

/** The corners on the side of the line that is the shorter way round, in the order they are met. */
function cornersRound(box: Box, from: Point, to: Point): Point[] {
  const side = (p: Point): number => (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x);
  const away = side(box) > 0 ? -1 : 1;
  const bearing = (p: Point): number =>
    Math.atan2(away * side(p), (to.x - from.x) * (p.x - from.x) + (to.y - from.y) * (p.y - from.y));
  return [-0.5, 0.5]
    .flatMap((i) => [-0.5, 0.5].map((j) => ({ x: box.x + i * box.width, y: box.y + j * box.height })))
    .filter((corner) => away * side(corner) > 1e-6)
    .sort((a, b) => bearing(b) - bearing(a));
}

function smooth(way: readonly Point[], blocker: Blocker): Curve {
  const curve: Bezier[] = [];
  let from = way[0];
  for (let i = 1; i + 1 < way.length; i++) {
    const [before, corner, after] = [way[i - 1], way[i], way[i + 1]];
    const towards = (p: Point, reach: number): Point =>
      between(corner, p, Math.min(0.5, reach / (distance(corner, p) || 1)));
    const turns = [160, 48, 16, 4].map((reach): Bezier => {
      const [start, end] = [towards(before, reach), towards(after, reach)];
      return [start, between(start, corner, 2 / 3), between(end, corner, 2 / 3), end];
    });
    const turn = turns.find((candidate) => !blocker([candidate])) ?? turns[turns.length - 1];
    if (distance(from, turn[0]) > 1e-6) curve.push(line(from, turn[0]));
    curve.push(turn);
    from = turn[3];
  }
  return [...curve, line(from, way[way.length - 1])];
}
