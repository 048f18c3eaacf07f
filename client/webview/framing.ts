/** How large a picture opens, and how a pair shares the panel. */
import type { Panel } from '../../server/src/render/figure';
import { boundsOf, type Box, clamp, grow, type Point } from '../../server/src/render/geometry';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A pan and a zoom. */
export interface View extends Point {
  readonly k: number;
}

export type Arrangement = 'beside' | 'stacked' | 'overlaid';

/** Labels are set at 14 px, and cannot be read below 9. */
export const LEGIBLE_SCALE = 9.01 / 14;
const MAX_SCALE = 1.5;
/** Above each of two panes. */
const HEADING = 20;

/** The scale at which all of the picture shows. Its bounds include a margin. */
export function scaleToFit(bounds: Box, { width, height }: Size): number {
  return Math.min(MAX_SCALE, Math.max(width, 1) / bounds.width, Math.max(height, 1) / bounds.height);
}

export function viewOf(centre: Point, k: number, { width, height }: Size): View {
  return { x: width / 2 - k * centre.x, y: height / 2 - k * centre.y, k };
}

/** All of the picture if that can be read, or else the part about `centre`, which is at first the topmost node. */
export function legibleView(bounds: Box, nodes: readonly Box[], size: Size, centre?: Point): View {
  const k = Math.max(scaleToFit(bounds, size), LEGIBLE_SCALE);
  const slack = (box: Box, side: keyof Size): number => Math.max(0, box[side] - size[side] / k) / 2;
  const crowd = grow(boundsOf(nodes), 4);
  const topmost = nodes.reduce<Point>((best, node) => (node.y < best.y ? node : best), crowd);
  const { x, y } = centre ?? {
    x: crowd.x + clamp(topmost.x - crowd.x, slack(crowd, 'width')),
    y: crowd.y - slack(crowd, 'height'),
  };
  const across = clamp(x - bounds.x, slack(bounds, 'width'));
  return viewOf(
    { x: bounds.x + across, y: bounds.y + clamp(y - bounds.y, slack(bounds, 'height')) },
    k,
    size,
  );
}

/** The middle of the worst refuted independence, or else of the nodes that a claim is about. */
export function findingIn({ layout, emphasis }: Panel): Point | undefined {
  const worst = emphasis?.violations?.at(0);
  const ends = emphasis?.nodes?.filter(({ as }) => as === 'end').map(({ name }) => name);
  const names = new Set(worst ? [worst.a, worst.b] : ends);
  const boxes = layout.nodes.filter(({ data }) => names.has(data.name)).map(({ outline }) => outline);
  return boxes.length > 0 ? boundsOf(boxes) : undefined;
}

/** Two panes are stacked where that draws them clearly larger, and overlaid where neither way can be read. */
export function arrangementOf(bounds: Box, { width, height }: Size): Arrangement {
  const beside = scaleToFit(bounds, { width: width / 2, height: height - HEADING });
  const stacked = scaleToFit(bounds, { width, height: height / 2 - HEADING });
  if (Math.max(beside, stacked) < LEGIBLE_SCALE) return 'overlaid';
  return beside < LEGIBLE_SCALE || (beside < 1 && stacked > 1.1 * beside) ? 'stacked' : 'beside';
}
