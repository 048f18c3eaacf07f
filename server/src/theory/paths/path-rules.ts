import { cycleLabels } from '../../graph/cycles';
import { memo } from '../../base/memo';
import {
  CHILD,
  converse,
  type MixedGraph,
  NEIGHBOUR,
  type Relation,
  RELATIONS,
} from '../../graph/mixed-graph';
import { CIRCLE, type PartialGraph, TAIL } from '../../graph/partial-graph';
import { ancestorMask, undirectedEnds } from '../../graph/reachability';
import { declaredOf } from '../reading/causal-graph';
import { withoutBlockedExits } from '../reading/loops';
import { arrivalBy, exits } from '../separation/states';
import { deadEnds } from './dead-ends';
import { type PathQuery, sharedEdges } from '../adjustment/path-query';

/**
 * A causal path is directed. A biasing one is open and not directed. Neither meets a second exposure. In a class, they
 * are the possibly causal paths, and the open non-causal ones of definite status (Perković et al. 2018).
 */
export type PathKind = 'causal' | 'biasing';

// A state here is 8 * node, plus BY_HEAD and these two further facts about the walk that led there. That, and the
// search backwards from the outcomes, keep these searches apart from `bayesBall`.
export const NON_CAUSAL = 2;
/** The search sets this one, and the rules only pass it on. */
export const THROUGH_EDGE = 4;

const withTailsForCircles = memo((marks: PartialGraph): MixedGraph =>
  marks.withMarks(marks.marks.map((mark) => (mark === CIRCLE ? TAIL : mark))).toMixed(),
);

/** What a walk of one kind may do at a node, given the way that it came. */
export class PathRules {
  /** The edges that a path takes. Those of a class have a tail for each circle. */
  readonly graph: MixedGraph;
  /** 1 for the nodes that are conditioned on. */
  readonly blocked: Uint8Array;
  /** For each node, as bits, the states that lie on some walk and that are not plainly on no path. */
  readonly states: Uint8Array;
  private readonly opened: Uint8Array;
  private readonly isOutcome: Uint8Array;
  /** The outcome, at which every path ends, or -1 if there are several. */
  private readonly onlyOutcome: number;
  /** The relations up to this one may be causal. */
  private readonly lastCausal: Relation;

  constructor(
    readonly effect: PathQuery,
    readonly kind: PathKind,
  ) {
    const { marks, exposures, outcomes, adjusted } = effect;
    const graph = declaredOf(effect.graph);
    const given = kind === 'causal' ? [] : [...adjusted, ...graph.selection];
    this.graph = marks ? withTailsForCircles(marks) : withoutBlockedExits(graph, new Set(given));
    this.lastCausal = marks ? NEIGHBOUR : CHILD;
    this.blocked = new Uint8Array(graph.size);
    for (const node of given) this.blocked[node] = Number(cycleLabels(graph)[node] < 0);
    // A `--` that is read as selection opens the colliders above it.
    const selected = graph === effect.graph ? [] : undirectedEnds(graph);
    this.opened = ancestorMask(sharedEdges(effect), [...given, ...selected]);
    this.isOutcome = new Uint8Array(graph.size);
    for (const node of outcomes) this.isOutcome[node] = 1;
    this.onlyOutcome = outcomes.length === 1 ? outcomes[0] : -1;

    const ends = [...exposures, ...outcomes];
    const relevant =
      kind === 'causal'
        ? new Uint8Array(graph.size).fill(1)
        : ancestorMask(graph, [...ends, ...given, ...undirectedEnds(graph)]);
    for (const node of exposures) relevant[node] = 0;
    const onWalks = this.statesOnWalks(relevant);
    const visited = onWalks.map((states) => Number(states !== 0));
    for (const node of deadEnds(this.graph, visited, ends)) onWalks[node] = 0;
    this.states = onWalks.map((states) => states | (states << THROUGH_EDGE));
  }

  /** The facts after leaving by an edge in this relation, or -1 if the path may not. */
  factsAfter(state: number, relation: Relation): number {
    const node = state >> 3;
    if (!(exits(state, this.blocked[node] === 1, this.opened[node] === 1) & (1 << relation))) return -1;
    const mayBeCausal = relation <= this.lastCausal;
    if ((this.kind === 'causal' && !mayBeCausal) || node === this.onlyOutcome) return -1;
    return (state & (NON_CAUSAL | THROUGH_EDGE)) | arrivalBy(relation) | (mayBeCausal ? 0 : NON_CAUSAL);
  }

  mayEnd(state: number): boolean {
    return this.isOutcome[state >> 3] === 1 && (this.kind === 'causal' || (state & NON_CAUSAL) !== 0);
  }

  /** The states that a walk reaches from an exposure, and from which it can go on to an end. */
  private statesOnWalks(relevant: Uint8Array): Uint8Array {
    const { graph } = this;
    const [reached, kept] = [new Uint8Array(graph.size), new Uint8Array(graph.size)];
    const add = (set: Uint8Array, queue: number[], state: number): void => {
      if (!(set[state >> 3] & (1 << (state & 7)))) queue.push(state);
      set[state >> 3] |= 1 << (state & 7);
    };
    const forwards = this.effect.exposures.map((node) => 8 * node);
    for (const state of forwards) {
      for (const relation of RELATIONS) {
        const facts = this.factsAfter(state, relation);
        for (
          let i = graph.start(state >> 3, relation);
          facts >= 0 && i < graph.end(state >> 3, relation);
          i++
        )
          if (relevant[graph.targets[i]]) add(reached, forwards, 8 * graph.targets[i] + facts);
      }
    }
    const backwards: number[] = [];
    for (const state of forwards) if (this.mayEnd(state)) add(kept, backwards, state);
    for (const state of backwards) {
      for (const relation of RELATIONS) {
        for (let i = graph.start(state >> 3, relation); i < graph.end(state >> 3, relation); i++) {
          const other = graph.targets[i];
          for (let facts = 0, left = reached[other] & ~kept[other]; left > 0; facts++, left >>= 1) {
            if (left & 1 && this.factsAfter(8 * other + facts, converse(relation)) === (state & 7))
              add(kept, backwards, 8 * other + facts);
          }
        }
      }
    }
    return kept;
  }
}
