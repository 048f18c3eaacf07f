import type { MixedGraph, Nodes } from '../../graph/mixed-graph';
import { arrowheadsAtUndirected } from '../kinds/ancestral';
import { isRibbonless } from '../kinds/ribbon';
import { findMag } from '../projection/mag';
import { pausing } from '../../base/search';
import { type Bounds, minimalSeparator } from './minimal-separator';
import { searchMinimalSeparators, type Separators } from './ribbon-separators';

/**
 * Each set of observed nodes that separates the observed nodes `a` from `b`, and has no subset that does. The delay
 * between two is polynomial, unless the graph has both a ribbon and an arrowhead at an end of `--`.
 */
export function* minimalSeparators(graph: MixedGraph, a: Nodes, b: Nodes, bounds: Bounds = {}): Separators {
  if (arrowheadsAtUndirected(graph).length === 0) return yield* sweep(graph, a, b, bounds);
  if (!isRibbonless(graph)) return yield* searchMinimalSeparators(graph, a, b, bounds);
  return yield* sweep(yield* pausing(findMag(graph)), a, b, bounds);
}

/** The members of one separator that another could do without, and how many of them have had their turn. */
interface Branching {
  readonly movable: readonly number[];
  tried: number;
}

/**
 * Moves a separator from `a` towards `b` (Takata 2010; van der Zander, Liśkiewicz and Textor 2019). Any further one
 * lacks some first member of the present one: that member is banned, and those before it are kept. If the nearest
 * separator without the banned nodes has passed a kept node, all of them have, so no branch is a dead end for long.
 */
function* sweep(graph: MixedGraph, a: Nodes, b: Nodes, { required, allowed }: Bounds): Separators {
  const banned = new Set<number>();
  const kept = new Set<number>();
  const bounds: Bounds = { required, allowed: (node) => !banned.has(node) && (allowed?.(node) ?? true) };
  const stack: Branching[] = [];
  for (;;) {
    const nearest = minimalSeparator(graph, a, b, bounds);
    if (nearest?.filter((node) => kept.has(node)).length === kept.size) {
      yield nearest;
      // What the nearest and the farthest separator share, all those between them have too.
      const farthest = new Set(minimalSeparator(graph, b, a, bounds));
      stack.push({ movable: nearest.filter((node) => !kept.has(node) && !farthest.has(node)), tried: 0 });
    } else yield;

    for (;;) {
      const top = stack.at(-1);
      if (top === undefined) return undefined;
      const { movable } = top;
      if (top.tried > 0) {
        banned.delete(movable[top.tried - 1]);
        kept.add(movable[top.tried - 1]);
      }
      if (top.tried < movable.length) {
        banned.add(movable[top.tried++]);
        break;
      }
      for (const node of stack.pop()!.movable) kept.delete(node);
    }
  }
}
