import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import type { Effect } from './criterion';

export const isArrow = (graph: PartialGraph, end: number): boolean =>
  end >= 0 && graph.marks[end] === TAIL && graph.farMark(end) === HEAD;

/** Whether the edge may be an arrow out of this end. */
export const mayBeArrow = (graph: PartialGraph, end: number): boolean =>
  graph.marks[end] !== HEAD && graph.farMark(end) !== TAIL;

/** Whether an edge of a MAG or PAG is an arrow that hides no confounding (Zhang 2008, in JMLR). */
export function isVisible(graph: PartialGraph, end: number): boolean {
  if (!isArrow(graph, end)) return false;
  const child = graph.targets[end];
  const colliders = new Set([graph.nodeAt(end)]);
  for (const collider of colliders) {
    for (const into of graph.endsAt(collider, (each) => graph.marks[each] === HEAD)) {
      const other = graph.targets[into];
      if (!graph.adjacent(other, child)) return true;
      if (graph.farMark(into) === HEAD && isArrow(graph, graph.end(other, child))) colliders.add(other);
    }
  }
  return false;
}

/**
 * The end at an exposure of an edge that may start a path that carries the effect, and that `isSafe` rejects. With
 * none, the graph is amenable (Perković, Textor, Kalisch and Maathuis 2018).
 */
export function unsafeFirstEdge(
  graph: PartialGraph,
  effect: Effect,
  isSafe: (graph: PartialGraph, end: number) => boolean,
): number | undefined {
  const exposures = new Set(effect.exposures);
  for (const exposure of exposures) {
    const ends = graph.endsAt(exposure, (end) => mayBeArrow(graph, end) && !isSafe(graph, end));
    if (ends.length === 0) continue;
    const admits = (node: number): boolean =>
      effect.kind === 'total' && !exposures.has(node) && !isArrow(graph, graph.end(node, exposure));
    const outcomes = effect.outcomes.filter((outcome) => !isArrow(graph, graph.end(outcome, exposure)));
    const causalNodes = possibleAncestors(graph, outcomes, admits);
    const found = ends.find((end) => causalNodes.has(graph.targets[end]));
    if (found !== undefined) return found;
  }
  return undefined;
}

/**
 * With background knowledge, edges that can each point forwards need not be able to at once. Along a path with no
 * shielded triple they can, and such paths are enough (Perković, Kalisch and Maathuis 2017).
 */
function possibleAncestors(
  graph: PartialGraph,
  nodes: readonly number[],
  admits: (node: number) => boolean,
): Set<number> {
  const queue = nodes.map((node) => ({ node, next: -1 }));
  const untaken = new Map<number, number[]>();
  for (const { node, next } of queue) {
    const ends =
      untaken.get(node) ??
      graph.endsAt(node, (end) => mayBeArrow(graph, graph.farEnds[end]) && admits(graph.targets[end]));
    const left: number[] = [];
    for (const end of ends) {
      const before = graph.targets[end];
      if (next >= 0 && (before === next || isShortcut(graph, graph.end(before, next)))) left.push(end);
      else queue.push({ node: before, next: node });
    }
    untaken.set(node, left);
  }
  return new Set(untaken.keys());
}

export function possibleDescendants(graph: PartialGraph, nodes: readonly number[]): Set<number> {
  const reversed = graph.withMarks(graph.marks.map((_, end) => graph.farMark(end)));
  return possibleAncestors(reversed, nodes, () => true);
}

/** A path gains nothing by going round an edge that it could take, and cannot go round an arrow against it. */
const isShortcut = (graph: PartialGraph, end: number): boolean =>
  end >= 0 && (graph.marks[end] !== HEAD || graph.farMark(end) === TAIL);

/** An end at an outcome with an arrow from an exposure, of an edge that is not oriented. */
export function unorientedAtOutcome(
  graph: PartialGraph,
  { exposures, outcomes }: Effect,
): number | undefined {
  const isExposure = new Set(exposures);
  const isHit = (outcome: number): boolean =>
    graph.endsAt(outcome, (end) => graph.marks[end] === HEAD && isExposure.has(graph.targets[end])).length >
    0;
  return outcomes
    .filter(isHit)
    .flatMap((outcome) => graph.endsAt(outcome, (end) => graph.marks[end] === CIRCLE))[0];
}
