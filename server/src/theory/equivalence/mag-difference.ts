import { CHILD, type MixedGraph, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { markNearby, UnshieldedPartners } from './unshielded';

/** Which of two graphs. */
export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];
export const SIDES: Pair<Side> = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

/** What one MAG has and the other lacks. */
export type MagDifference =
  | { readonly kind: 'adjacency'; readonly onlyIn: Side; readonly nodes: readonly [number, number] }
  /** The last node but one is a collider. The nodes are a v-structure, or a path that discriminates it in both. */
  | { readonly kind: 'collider'; readonly onlyIn: Side; readonly nodes: readonly number[] };

/**
 * Undefined exactly when two MAGs are Markov equivalent: the criterion of Wienöbst, Bannach and Liśkiewicz (2022),
 * applied only at nodes whose edges differ.
 */
export function magDifference(mags: Pair<MixedGraph>): MagDifference | undefined {
  const changed = changedNodes(mags);
  for (const find of [missingAdjacency, missingVStructure]) {
    for (const node of changed) {
      const difference = find(mags, 0, node) ?? find(mags, 1, node);
      if (difference !== undefined) return difference;
    }
  }
  // Only the shortest is sure to discriminate in both graphs, as its own colliders cannot then differ.
  let shortest: MagDifference | undefined;
  for (const node of changed) {
    for (const side of SIDES) {
      const found = missingDiscriminatedCollider(mags, side, node);
      if (found !== undefined && found.nodes.length < (shortest?.nodes.length ?? Infinity)) shortest = found;
    }
  }
  return shortest;
}

/** The nodes whose edges are not the same in two graphs of one size. */
export function changedNodes([g, h]: Pair<MixedGraph>): number[] {
  const changed: number[] = [];
  for (let node = 0; node < g.size; node++) {
    const slot = 4 * node;
    const shift = h.offsets[slot] - g.offsets[slot];
    let same = true;
    for (let i = slot + 1; same && i <= slot + 4; i++) same = h.offsets[i] === g.offsets[i] + shift;
    for (let i = g.offsets[slot]; same && i < g.offsets[slot + 4]; i++)
      same = g.targets[i] === h.targets[i + shift];
    if (!same) changed.push(node);
  }
  return changed;
}

function missingAdjacency(mags: Pair<MixedGraph>, side: Side, node: number): MagDifference | undefined {
  const mag = mags[side];
  const nearby = markNearby(mags[otherSide(side)], node);
  for (let i = mag.start(node, CHILD); i < mag.end(node, SPOUSE); i++) {
    if (!nearby.has(mag.targets[i]))
      return { kind: 'adjacency', onlyIn: side, nodes: [node, mag.targets[i]] };
  }
  return undefined;
}

function missingVStructure(mags: Pair<MixedGraph>, side: Side, first: number): MagDifference | undefined {
  const mag = mags[side];
  const other = mags[otherSide(side)];
  let partners: UnshieldedPartners | undefined;
  for (let i = mag.start(first, CHILD); i < mag.end(first, SPOUSE); i++) {
    const hasArrowhead = i < mag.end(first, CHILD) || i >= mag.start(first, SPOUSE);
    const node = mag.targets[i];
    if (!hasArrowhead || other.has(first, CHILD, node) || other.has(first, SPOUSE, node)) continue;
    const last = (partners ??= new UnshieldedPartners(mag, first)).at(node);
    if (last >= 0) return { kind: 'collider', onlyIn: side, nodes: [first, node, last] };
  }
  return undefined;
}

/** A shortest path that discriminates some `b <-> last` where the other graph has `b -> last`. */
function missingDiscriminatedCollider(
  mags: Pair<MixedGraph>,
  side: Side,
  last: number,
): MagDifference | undefined {
  const mag = mags[side];
  if (mag.degree(last, SPOUSE) === 0) return undefined;
  const other = mags[otherSide(side)];
  const differing = new Set(mag.related(last, SPOUSE).filter((spouse) => other.has(last, PARENT, spouse)));
  if (differing.size === 0) return undefined;
  /** The search's queue: parents of `last`, each with the node before it on the path. */
  const previous = new Map<number, number>();
  const partners = new UnshieldedPartners(mag, last);
  for (const parent of mag.related(last, PARENT)) {
    const first = partners.at(parent);
    if (first >= 0) previous.set(parent, first);
  }
  for (const parent of previous.keys()) {
    for (const spouse of mag.related(parent, SPOUSE)) {
      if (differing.has(spouse)) {
        const nodes = [last, spouse];
        for (let at: number | undefined = parent; at !== undefined; at = previous.get(at)) nodes.push(at);
        return { kind: 'collider', onlyIn: side, nodes: nodes.reverse() };
      }
      if (!previous.has(spouse) && mag.has(last, PARENT, spouse)) previous.set(spouse, parent);
    }
  }
  return undefined;
}
