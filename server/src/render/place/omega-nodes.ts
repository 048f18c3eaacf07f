import type { NodeData } from '../../protocol/protocol';
import { BoxIndex } from '../route/box-index';
import { boundsOf, type Box, distance, grow, line, type Point } from '../geometry';
import { OccupancyGrid } from '../route/occupancy-grid';
import type { Union } from '../route/links';
import { positionOf, separate } from './spacing';

/** From the edge of a target, or from the middle of several. */
const REACHES = [58, 82, 115, 160];
const DIRECTIONS = 16;
const GAP = 16;
const BLOCKED_COST = 45;

/** The language has no way to give an ω node a position, though a caller's own data may. */
export function isUnplacedOmega(node: NodeData): boolean {
  return node.experiment !== undefined && !positionOf(node);
}

/** Finds ω nodes a place among nodes that cannot move: near their targets, and off the edges. */
export function placeOmegaNodes({ nodes, sizes, links, direction }: Union, places: readonly Box[]): Box[] {
  const boxes = [...places];
  const targets = new Map<number, Box[]>();
  const taken = new BoxIndex();
  nodes.forEach((node, i) => (isUnplacedOmega(node) ? targets.set(i, []) : taken.add(boxes[i])));
  if (targets.size === 0) return boxes;
  const occupancy = new OccupancyGrid();
  for (const { tail, head } of links) {
    if (targets.has(head)) continue;
    if (targets.has(tail)) targets.get(tail)?.push(boxes[head]);
    else occupancy.add([line(boxes[tail], boxes[head])]);
  }
  // An experiment on several targets has fewer good positions, so it chooses first.
  for (const [i, own] of [...targets].sort(([, a], [, b]) => b.length - a.length)) {
    let best = { box: sizes[i], cost: Infinity };
    for (const { x, y, bias } of candidatesAround(own, direction)) {
      const box = { ...sizes[i], x, y };
      let cost = own.reduce((sum, target) => sum + distance(box, target) / 7, bias);
      if (cost >= best.cost) continue;
      cost += taken.overlaps(grow(box, GAP)) ? 1000 : occupancy.under(grow(box, 4));
      for (const target of own) {
        if (cost >= best.cost) break;
        const edge = [line(box, target)];
        const blocked = taken.inWay(edge, 12, box, target);
        cost += occupancy.along(edge) + (blocked ? BLOCKED_COST : 0);
      }
      if (cost < best.cost) best = { box, cost };
    }
    [boxes[i]] = separate([best.box], GAP - 1, taken);
    for (const target of own) occupancy.add([line(boxes[i], target)]);
  }
  return boxes;
}

/** Causes stand above their effects, or to their left, so positions there have less bias against them. */
function candidatesAround(
  targets: readonly Box[],
  direction: Union['direction'],
): (Point & { bias: number })[] {
  const middle = { ...boundsOf(targets), width: 0, height: 0 };
  const hubs = targets.length === 1 ? targets : [middle, ...targets.slice(0, 3)];
  return REACHES.flatMap((reach) =>
    hubs.flatMap(({ x, y, width, height }) =>
      Array.from({ length: DIRECTIONS }, (_, i) => {
        const angle = (2 * Math.PI * i) / DIRECTIONS;
        return {
          x: x + (reach + width / 2) * Math.sin(angle),
          y: y - (reach + height / 2) * Math.cos(angle),
          bias: 2 * (1 - (direction === 'right' ? -Math.sin(angle) : Math.cos(angle))),
        };
      }),
    ),
  );
}
