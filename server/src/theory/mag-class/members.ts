import type { MixedGraph } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, PartialGraph, TAIL } from '../../graph/partial-graph';
import { magDifference } from '../equivalence/mag-difference';
import { findClassViolation } from '../kinds/graph-class';
import { pausing } from '../../base/search';
import { pagOf } from './pag';

/**
 * Each MAG that is equivalent to this one, once, starting with itself; `undefined` is a pause. With ω nodes (see
 * `pagOf`), each directed one that keeps their edges.
 *
 * Changes of one mark connect the equivalent MAGs that have the same `--` edges (Zhang and Spirtes 2005; Tian 2005),
 * and making a sink of one node after another leaves each with only the `--` edges that all have. So a breadth-first
 * search over these two moves meets every member, and never a dead end.
 */
export function* equivalentMags(mag: MixedGraph, firstOmega = mag.size): Generator<PartialGraph | undefined> {
  const first = PartialGraph.of(mag);
  yield first;
  const pag = yield* pausing(pagOf(mag, firstOmega));
  // A member is kept as the ends at which it differs from the first.
  const queue: number[][] = [[]];
  const seen = new Set(['']);
  for (const changes of queue) {
    const current = flipped(first, changes);
    for (const move of moves(current, pag, firstOmega === mag.size)) {
      const next = symmetricDifference(changes, move);
      const key = next.join();
      if (seen.has(key)) continue;
      seen.add(key);
      const candidate = flipped(current, move);
      const graph = candidate.toMixed();
      const isMember = !magDifference([mag, graph]) && !(yield* pausing(findClassViolation(graph, 'mag')));
      if (isMember) queue.push(next);
      yield isMember ? candidate : undefined;
    }
    yield;
  }
}

function flipped(graph: PartialGraph, ends: readonly number[]): PartialGraph {
  const copy = graph.withMarks();
  for (const end of ends) copy.marks[end] = graph.marks[end] === HEAD ? TAIL : HEAD;
  return copy;
}

function symmetricDifference(a: readonly number[], b: readonly number[]): number[] {
  const ends = new Set(a);
  for (const end of b) if (!ends.delete(end)) ends.add(end);
  return [...ends].sort((x, y) => x - y);
}

/** The sets of ends whose marks may turn together, as far as the nodes next to them tell. */
function* moves(mag: PartialGraph, pag: PartialGraph, selection: boolean): Generator<number[]> {
  const { marks, targets } = mag;
  const hasHead = new Uint8Array(mag.size);
  for (let end = 0; end < marks.length; end++) if (marks[end] === HEAD) hasHead[mag.nodeAt(end)] = 1;
  const isFree = (end: number): boolean => pag.marks[end] === CIRCLE;
  for (let node = 0; node < mag.size; node++) {
    const free = mag.endsAt(node, isFree);
    if (free.length === 0) continue;
    const heads = mag.endsAt(node, (end) => marks[end] === HEAD);
    const undirected = mag.endsAt(node, (end) => marks[end] === TAIL && mag.farMark(end) === TAIL);
    if (undirected.length > 0) {
      if (undirected.every(isFree) && mag.leadToClique(undirected)) yield undirected;
      continue;
    }
    if (selection && heads.length > 0 && heads.every((end) => isFree(end) && !hasHead[targets[end]]))
      yield heads;
    for (const end of free) if (mag.farMark(end) === HEAD && mayTurn(mag, end, heads)) yield [end];
  }
}

/** `a -> b` and `a <-> b` can only be swapped where b shares a's other arrowheads, and no child of a is b's parent. */
function mayTurn(mag: PartialGraph, ab: number, headsAtA: readonly number[]): boolean {
  const { marks, targets } = mag;
  let possible = headsAtA.every((ac) => {
    if (ac === ab) return true;
    const bc = mag.end(targets[ab], targets[ac]);
    return bc >= 0 && marks[bc] === HEAD && (mag.farMark(ac) === HEAD || mag.farMark(bc) === TAIL);
  });
  if (possible) {
    mag.forEachTriangle(ab, (ac, bc) => {
      if (marks[ac] === TAIL && mag.farMark(bc) === TAIL) possible = false;
    });
  }
  return possible;
}
