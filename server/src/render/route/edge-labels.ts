import type { EdgeData } from '../../protocol/protocol';
import type { BoxIndex } from './box-index';
import type { RoutedEdge } from './edge-shape';
import { beside, boundsOf, type Curve, distance, grow, sample } from '../geometry';
import { OccupancyGrid } from './occupancy-grid';
import { FONT_SIZE, type Label } from '../draw/node-shape';
import { setLabel } from '../maths/label';
import type { TextBlock } from '../text';

const STOPS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/** A label on its own edge hides some of it, but is better than one on another edge. */
const ON_EDGE_COST = 4;
const MAX_GAP = 400;

export function edgeLabelText(edge: EdgeData): TextBlock | undefined {
  return edge.attributes?.label ? setLabel(edge.attributes.label, FONT_SIZE) : undefined;
}

/** The edges, with labels where they have them. */
export function labelEdges(edges: readonly RoutedEdge[], taken: BoxIndex): readonly RoutedEdge[] {
  const texts = edges.map(({ data }) => edgeLabelText(data));
  if (!texts.some(Boolean)) return edges;
  const occupancy = new OccupancyGrid();
  for (const { curve, marks } of edges) {
    occupancy.add(curve);
    for (const { base, tip } of marks) taken.add(grow(boundsOf([base, tip]), 2));
  }
  return edges.map((edge, i) => {
    const text = texts[i];
    if (!text) return edge;
    occupancy.add(edge.curve, -1);
    const label = placeLabel(text, edge.curve, taken, occupancy);
    occupancy.add(edge.curve);
    return { ...edge, label };
  });
}

/** Near the middle of the edge, off every node, label and arrowhead, and off other edges where possible. */
function placeLabel(text: TextBlock, curve: Curve, taken: BoxIndex, occupancy: OccupancyGrid): Label {
  const points = sample(curve, 4);
  for (let gap = 6; ; gap *= 1.6) {
    let best: { label: Label; cost: number } | undefined;
    for (const stop of STOPS) {
      const i = Math.floor((points.length - 1) * stop);
      const [a, b] = [points[Math.max(i - 1, 0)], points[i + 1]];
      const across = Math.abs(b.y - a.y) * text.width + Math.abs(b.x - a.x) * text.height;
      const offset = across / 2 / (distance(a, b) || 1) + gap;
      for (const side of [1, -1, 0]) {
        const label = { ...text, ...beside(a, b, 0.5, side * offset) };
        if (gap < MAX_GAP && taken.overlaps(grow(label, 3))) continue;
        const cost = occupancy.under(label) + Math.abs(stop - 0.5) * 10 + (side ? 0 : ON_EDGE_COST);
        if (!best || cost < best.cost) best = { label, cost };
      }
    }
    if (best) {
      taken.add(best.label);
      return best.label;
    }
  }
}
