import { memo } from '../../base/memo';
import { edgeKey, END_MARKS, type EndMark } from '../../protocol/edges';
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

const MARK_LENGTH = 8;

/** Each redraw looks up every edge. */
export const cachedEdgeKey = memo<EdgeData, string>(edgeKey);

/** Cuts a route that starts and ends inside the nodes at their outlines, and puts the marks on it. */
export function shapeEdge(data: EdgeData, route: Curve, from: Box, to: Box): RoutedEdge {
  const marks: Mark[] = [];
  const cut = (curve: Curve, node: Box, kind: EndMark): Curve => {
    if (kind === 'tail') return leave(curve, node);
    const outside = leave(curve, grow(node, 1.5));
    const tip = outside[0][0];
    const rest = leave(outside, grow({ ...tip, width: 0, height: 0 }, MARK_LENGTH));
    marks.push({ kind, tip, base: rest[0][0] });
    return rest;
  };
  const [start, end] = END_MARKS[data.kind];
  return { data, route, curve: reverse(cut(reverse(cut(route, from, start)), to, end)), marks };
}
