import { beside, type Box, clamp, type Curve, distance, type Point } from '../geometry';

interface Arc {
  /** How far it bows to one side near its start, and near its end. */
  readonly bends: readonly [number, number];
  /** Flatter and more even arcs cost less. */
  readonly cost: number;
}

const bothSides = (bends: readonly (readonly [number, number])[]): Arc[] =>
  bends
    .flatMap(([a, b]) =>
      (a || b ? [1, -1] : [1]).map((side): Arc => ({
        bends: [a * side, b * side],
        cost: 6 * Math.max(Math.abs(a), Math.abs(b)) + 4 * Math.abs(a - b),
      })),
    )
    .sort((a, b) => a.cost - b.cost);

const BOWS = [
  [1, 1],
  [1.5, 1.5],
  [2.1, 2.1],
  [2.8, 2.8],
  [2.5, 0.8],
  [0.8, 2.5],
  [4, 2],
  [2, 4],
  [4, 4],
] as const;
const CURVED = bothSides(BOWS);
const ANY = bothSides([[0, 0], [0.5, 0.5], ...BOWS, [1.5, 0], [0, 1.5], [1.2, -1.2], [2.5, -2.5]]);

/** The cheapest first. */
export const arcsFor = (curved: boolean): readonly Arc[] => (curved ? CURVED : ANY);

export function arcBetween(tail: Box, head: Box, curved: boolean, { bends }: Arc): Curve {
  const [from, to] = [facing(tail, head), facing(head, tail)];
  const length = Math.min(distance(from, to), 600);
  const unit = curved ? 20 + length * 0.13 : 10 + length * 0.08;
  return [[from, beside(from, to, 0.25, bends[0] * unit), beside(from, to, 0.75, bends[1] * unit), to]];
}

/** An edge from the centre of a wide node would graze its outline, so it starts nearer its other end. */
export function facing(node: Box, other: Point): Point {
  return { x: node.x + clamp((other.x - node.x) / 3, Math.max(node.width - node.height, 0) / 2), y: node.y };
}
