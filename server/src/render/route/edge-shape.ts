import { memo } from '../../base/memo';
import type { EdgeData } from '../../protocol/protocol';
import { type Box, type Curve, grow, leave, type Point, reverse } from '../geometry';
import type { Label } from '../draw/node-shape';

/** What ends an edge. It fills the stretch from the end of the line to the tip, at the node. */
export interface Mark {
  readonly kind: 'arrow' | 'circle';
  readonly base: Point;
  readonly tip: Point;
}

export interface RoutedEdge {
  readonly data: EdgeData;
  /** From inside `data.from` to inside `data.to`. */
  readonly route: Curve;
  /** The part of the route that is drawn, stopping short of the marks. */
  readonly curve: Curve;
  readonly marks: readonly Mark[];
  readonly label?: Label;
}

type End = Mark['kind'] | 'tail';

export const ENDS: Record<EdgeData['kind'], readonly [End, End]> = {
  '->': ['tail', 'arrow'],
  '<->': ['arrow', 'arrow'],
  '--': ['tail', 'tail'],
  'o->': ['circle', 'arrow'],
  'o-o': ['circle', 'circle'],
  'o--': ['circle', 'tail'],
};
const MARK_LENGTH = 8;

/** The same for one edge whichever way round it is written. */
export const edgeKey = memo(({ from, kind, to }: EdgeData): string => {
  const [start, end] = ENDS[kind];
  return JSON.stringify(start === end && to < from ? [to, kind, from] : [from, kind, to]);
});

/** Cuts a route that starts and ends inside the nodes at their outlines, and puts the marks on it. */
export function shapeEdge(data: EdgeData, route: Curve, from: Box, to: Box): RoutedEdge {
  const marks: Mark[] = [];
  const cut = (curve: Curve, node: Box, kind: End): Curve => {
    if (kind === 'tail') return leave(curve, node);
    const outside = leave(curve, grow(node, 1.5));
    const tip = outside[0][0];
    const rest = leave(outside, grow({ ...tip, width: 0, height: 0 }, MARK_LENGTH));
    marks.push({ kind, tip, base: rest[0][0] });
    return rest;
  };
  const [start, end] = ENDS[data.kind];
  return { data, route, curve: reverse(cut(reverse(cut(route, from, start)), to, end)), marks };
}
