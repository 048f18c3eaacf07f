import { CHILD, type MixedGraph, PARENT } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { CIRCLE, HEAD, PartialGraph, TAIL } from '../../graph/partial-graph';
import { ancestorMask, undirectedEnds } from '../../graph/reachability';
import { magDifference } from '../equivalence/mag-difference';
import { pausing, type Search } from '../../base/search';
import { completeToMag } from './completion';
import type { KnownMark } from './known-mark';
import { equivalentMags } from './members';
import { pagOf } from './pag';

/** Why a graph has a tail or an arrowhead at one node of a pair. */
export type Ancestry = 'ancestor' | 'selected' | 'neither';

/**
 * The first mark that is false of a graph. A tail says that its node is an ancestor of the other or of the selection,
 * and an arrowhead that it is not. Without a cycle, these are the marks of the graph's MAG.
 */
export function* falseMark(
  graph: MixedGraph,
  known: readonly KnownMark[],
): Search<{ readonly known: KnownMark; readonly ancestry: Ancestry } | undefined> {
  const selected = ancestorMask(graph, [...graph.selection, ...undirectedEnds(graph)]);
  const acyclic = isAcyclic(graph);
  for (const each of known) {
    const { at, other, mark } = each;
    let isAncestor = graph.has(at, CHILD, other);
    if (!isAncestor && !(acyclic && graph.has(at, PARENT, other))) {
      isAncestor = ancestorMask(graph, [other])[at] === 1;
      yield;
    }
    const ancestry = isAncestor ? 'ancestor' : selected[at] ? 'selected' : 'neither';
    if ((ancestry === 'neither') !== (mark === HEAD)) return { known: each, ancestry };
  }
  return undefined;
}

/** The PAG with the marks in the place of its circles, or undefined if one contradicts it or another. */
export function withKnown(pag: PartialGraph, known: readonly KnownMark[]): PartialGraph | undefined {
  const graph = pag.withMarks();
  for (const { at, other, mark } of known) {
    const end = graph.end(at, other);
    if (graph.marks[end] !== CIRCLE && graph.marks[end] !== mark) return undefined;
    graph.marks[end] = mark;
  }
  return graph;
}

/** A MAG that is equivalent to `mag` and has the marks of `graph`, which must hold those of its PAG. */
export function memberWith(mag: MixedGraph, graph: PartialGraph): PartialGraph | 'none' | 'gave-up' {
  const found = completeToMag(graph);
  if (found.kind !== 'member') return found.kind === 'gave-up' ? found.kind : 'none';
  // Two of the marks may be an unshielded collider that the class lacks.
  return magDifference([mag, found.mag]) ? 'none' : PartialGraph.of(found.mag);
}

const opposite = (mark: number): number => (mark === HEAD ? TAIL : HEAD);

/**
 * Each equivalent MAG that has the marks, once, starting with this one, which must have them; `undefined` is a pause.
 * The others are split by the first circle at which they differ from a member that is already listed.
 */
export function* magsWith(mag: MixedGraph, known: readonly KnownMark[]): Generator<PartialGraph | undefined> {
  const first = PartialGraph.of(mag);
  yield first;
  const stack = [{ graph: withKnown(yield* pausing(pagOf(mag)), known)!, member: first }];
  while (stack.length > 0) {
    const { graph, member } = stack.at(-1)!;
    const end = graph.marks.indexOf(CIRCLE);
    if (end < 0) {
      stack.pop();
      continue;
    }
    const branch = graph.withMarks();
    branch.marks[end] = opposite((graph.marks[end] = member.marks[end]));
    const found = memberWith(mag, branch);
    if (found === 'none') yield;
    else if (found === 'gave-up') {
      for (const each of equivalentMags(mag))
        yield each?.marks.every((mark, i) => branch.marks[i] !== opposite(mark)) ? each : undefined;
    } else {
      stack.push({ graph: branch, member: found });
      yield found;
    }
  }
}

/** How many nodes and ends may be looked at to try the circles. */
const BUDGET = 20_000_000;

/**
 * The marks that those MAGs share, or undefined if that takes too long. Zhang's rules are not complete with knowledge,
 * so each circle is tried.
 */
export function* pagWith(mag: MixedGraph, known: readonly KnownMark[]): Search<PartialGraph | undefined> {
  const { marks } = PartialGraph.of(mag);
  const shared = withKnown(yield* pagOf(mag), known)!;
  const varies = new Uint8Array(marks.length);
  let tries = BUDGET / (100 + mag.size + marks.length);
  for (let end = 0; end < marks.length; end++) {
    if (shared.marks[end] !== CIRCLE || varies[end]) continue;
    const branch = shared.withMarks();
    branch.marks[end] = opposite(marks[end]);
    const found = --tries < 0 ? 'gave-up' : memberWith(mag, branch);
    if (found === 'gave-up') return undefined;
    if (found === 'none') shared.marks[end] = marks[end];
    else found.marks.forEach((mark, i) => (varies[i] ||= Number(mark !== marks[i])));
    yield;
  }
  return shared;
}
