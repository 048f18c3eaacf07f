import { CHILD, type MixedGraph, PARENT, type Path, SPOUSE } from '../../graph/mixed-graph';
import { CIRCLE, HEAD, type PartialGraph, TAIL } from '../../graph/partial-graph';
import { findClassViolation, type ClassViolation } from '../kinds/graph-class';
import { inducingPath, inseparablePairs } from '../kinds/maximal';
import { finish } from '../../base/search';
import { propagateMarks } from './orientation';
import { orientSimplicial } from './simplicial';

export interface MagFlaw {
  readonly kind: ClassViolation['kind'] | 'new-collider';
  readonly path: Path;
}

export type Completion =
  | { readonly kind: 'member'; readonly mag: MixedGraph }
  /** The flaw is in the marks as written, or in those that they force. */
  | { readonly kind: 'written' | 'forced'; readonly flaw: MagFlaw }
  /** The flaw is that of one way to fill in the circles. All ways fail, or all that were tried. */
  | { readonly kind: 'exhausted' | 'gave-up'; readonly flaw: MagFlaw };

/** How many nodes and ends the search may look at, over all its tries. */
const BUDGET = 400_000;

/**
 * A MAG with every mark of the graph but its circles, and no further unshielded collider. For a PAG the first try
 * succeeds (Zhang 2008, Theorem 2). Other marks may need a search, which branches on a circle near the last flaw.
 */
export function completeToMag(written: PartialGraph): Completion {
  const stack = [written.withMarks()];
  const tries = Math.max(8, BUDGET / (100 + written.size + written.marks.length));
  let firstFlaw: MagFlaw | undefined;
  for (let tried = 0; stack.length > 0; tried++) {
    if (tried > tries) return { kind: 'gave-up', flaw: firstFlaw! };
    const graph = stack.pop()!;
    finish(propagateMarks(graph));
    const filled = fillCircles(graph);
    const mag = filled.toMixed();
    const flaw = findFlaw(filled, written, mag);
    if (flaw === undefined) return { kind: 'member', mag };
    const forced = findFlaw(graph, written);
    if (forced !== undefined && tried === 0) {
      const plain = findFlaw(written, written);
      return plain ? { kind: 'written', flaw: plain } : { kind: 'forced', flaw: forced };
    }
    firstFlaw ??= flaw;
    if (forced !== undefined) continue;
    const end = circleNear(graph, flaw.path);
    for (const mark of filled.marks[end] === HEAD ? [HEAD, TAIL] : [TAIL, HEAD]) {
      const branch = graph.withMarks();
      branch.marks[end] = mark;
      stack.push(branch);
    }
  }
  return { kind: 'exhausted', flaw: firstFlaw! };
}

/** Makes arrows of `o->` and `--o`, and a DAG of the `o-o` edges. */
function fillCircles(graph: PartialGraph): PartialGraph {
  const filled = graph.withMarks();
  const { marks } = filled;
  orientSimplicial(filled, CIRCLE);
  for (let end = 0; end < marks.length; end++) {
    if (marks[end] === CIRCLE) marks[end] = filled.farMark(end) === TAIL ? HEAD : TAIL;
  }
  return filled;
}

/** A flaw that stays however the graph's circles are filled in. */
function findFlaw(graph: PartialGraph, written: PartialGraph, known = graph.toMixed()): MagFlaw | undefined {
  const obstacle = finish(findClassViolation(known, 'ancestral'));
  if (obstacle !== undefined && 'path' in obstacle) return obstacle;
  const collider = newCollider(graph, written);
  if (collider !== undefined) return { kind: 'new-collider', path: collider };
  const pair = inseparablePairs(known).find(([a, b]) => !graph.adjacent(a, b));
  return pair && { kind: 'inducing-path', path: inducingPath(known, ...pair) };
}

function newCollider(graph: PartialGraph, written: PartialGraph): Path | undefined {
  const { marks, targets } = graph;
  const isHead = (end: number): boolean => marks[end] === HEAD;
  for (let node = 0; node < graph.size; node++) {
    const heads = graph.endsAt(node, isHead);
    for (const one of heads) {
      if (written.marks[one] === HEAD) continue;
      const other = heads.find((end) => end !== one && !graph.adjacent(targets[one], targets[end]));
      if (other === undefined) continue;
      return {
        nodes: [targets[one], node, targets[other]],
        steps: [
          graph.farMark(one) === HEAD ? SPOUSE : CHILD,
          graph.farMark(other) === HEAD ? SPOUSE : PARENT,
        ],
      };
    }
  }
  return undefined;
}

/** A circle on the path, or failing that any. */
function circleNear(graph: PartialGraph, { nodes }: Path): number {
  const ends = nodes.slice(1).flatMap((node, i) => [graph.end(node, nodes[i]), graph.end(nodes[i], node)]);
  return ends.find((end) => graph.marks[end] === CIRCLE) ?? graph.marks.indexOf(CIRCLE);
}
