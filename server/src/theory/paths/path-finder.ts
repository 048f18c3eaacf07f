import { CHILD, type Relation } from '../../graph/mixed-graph';
import type { Search } from '../../base/search';
import { BY_HEAD } from '../separation/states';
import { flaws } from './class-flaws';
import { NON_CAUSAL, type PathRules, THROUGH_EDGE } from './path-rules';

/** For each fact, the states of a node that have it, as bits. */
const STATES_WITH = [
  [THROUGH_EDGE, 0b11110000],
  [NON_CAUSAL, 0b11001100],
  [BY_HEAD, 0b10101010],
];

export interface Hop {
  readonly state: number;
  /** What its node is to the one before. */
  readonly relation: Relation;
}

export interface Step {
  readonly from: number;
  readonly relation: Relation;
  readonly to: number;
}

/** The states that are left to a node, or a step that may not be taken from it. */
type Limit = { readonly node: number } & ({ readonly states: number } | { readonly notTo: number });

interface Limits {
  readonly limit: Limit;
  readonly rest?: Limits;
}

interface Branch {
  readonly limits?: Limits;
  readonly walk: readonly Hop[];
}

interface Wanted {
  /** An edge that the path takes, in that direction. */
  readonly through?: Step;
  /** The nodes that led to its start. */
  readonly before?: readonly number[];
}

export const nodeOf = ({ state }: Hop): number => state >> 3;

export const startAt = (exposure: number): Hop => ({ state: 8 * exposure, relation: CHILD });

/**
 * Finds paths of one kind. A shortest walk is nearly always a path. Where it visits a node in two states, a path can
 * have only one of them, so the search branches on which. Where it has a flaw, it branches on the step to leave out.
 */
export class PathFinder {
  /** The number of edges that the finder may still visit. Below zero, finding nothing proves nothing. */
  budget = 0;
  /** For each node, the states in which a walk may arrive, as bits. */
  private readonly states: Uint8Array;
  /** The steps that a walk may not take, as size * from + to. */
  private readonly barred = new Set<number>();
  /** The states reached, up to `queued`. */
  private readonly queue: Int32Array;
  private queued = 0;
  /** For each state reached, 4 * (the state before it + 1) + the relation that led here. */
  private readonly previous: Int32Array;

  constructor(private readonly rules: PathRules) {
    this.states = rules.states.slice();
    this.queue = new Int32Array(8 * rules.graph.size);
    this.previous = new Int32Array(8 * rules.graph.size).fill(-1);
  }

  /** Keeps later searches off a node, or lets them back. */
  reserve(node: number, isReserved: boolean): void {
    this.states[node] = isReserved ? 0 : this.rules.states[node];
  }

  /** The state after one more edge, or -1 if the path may not take it. */
  step(state: number, relation: Relation, other: number): number {
    const facts = this.rules.factsAfter(state, relation);
    return facts >= 0 && this.states[other] & (1 << facts) ? 8 * other + facts : -1;
  }

  /** A path from one of `starts` to the first outcome that ends it. */
  *find(starts: readonly Hop[], { through, before = [] }: Wanted = {}): Search<readonly Hop[] | undefined> {
    const attempt = (limits?: Limits): Branch[] => {
      const walk = this.walkWithin(starts, limits, through);
      return walk ? [{ limits, walk }] : [];
    };
    const pending = attempt();
    while (pending.length > 0 && this.budget >= 0) {
      const { limits, walk } = pending.pop()!;
      let branches: Branch[] | undefined;
      for (const choice of [...clashes(walk), ...this.flawedSteps(before, walk)]) {
        const viable = choice.flatMap((limit) => attempt({ limit, rest: limits }));
        // A node that leaves no choice, such as one that both halves of a path need, saves branching on the others.
        if (viable.length < (branches?.length ?? Infinity)) branches = viable;
        if (viable.length < 2 || this.budget < 0) break;
        yield;
      }
      if (branches === undefined) return walk;
      for (const branch of branches) pending.push(branch);
      yield;
    }
    return undefined;
  }

  /** For each flaw, those of its steps that are still open to choice. */
  private flawedSteps(before: readonly number[], walk: readonly Hop[]): Limit[][] {
    const { effect, kind } = this.rules;
    if (effect.marks === undefined) return [];
    const nodes = [...before, ...walk.map(nodeOf)];
    this.budget -= nodes.length;
    return flaws(effect.marks, kind, nodes).map(([first, last]) => {
      const free = nodes.slice(Math.max(first, before.length), last + 1);
      return free.slice(1).map((notTo, i) => ({ node: free[i], notTo }));
    });
  }

  private walkWithin(starts: readonly Hop[], limits?: Limits, through?: Step): Hop[] | undefined {
    const saved: [number, number][] = [];
    for (; limits; limits = limits.rest) {
      const { limit } = limits;
      saved.push([limit.node, this.states[limit.node]]);
      if ('states' in limit) this.states[limit.node] &= limit.states;
      else this.barred.add(this.states.length * limit.node + limit.notTo);
    }
    const end = this.explore(starts, through);
    const walk: Hop[] = [];
    for (let state = end; state >= 0; state = (this.previous[state] >> 2) - 1)
      walk.push({ state, relation: (this.previous[state] & 3) as Relation });
    while (this.queued > 0) this.previous[this.queue[--this.queued]] = -1;
    for (const [node, states] of saved.reverse()) this.states[node] = states;
    this.barred.clear();
    return end < 0 ? undefined : walk.reverse();
  }

  /** Breadth first. Returns the state that ends a shortest walk, or -1. */
  private explore(starts: readonly Hop[], through?: Step): number {
    const { previous, queue, states, barred, rules } = this;
    const { offsets, targets, size } = rules.graph;
    const throughSlot = through ? 4 * through.from + through.relation : -1;
    for (const { state, relation } of starts) {
      previous[state] = relation;
      queue[this.queued++] = state;
    }
    for (let place = 0; place < this.queued; place++) {
      const state = queue[place];
      const node = state >> 3;
      if ((!through || state & THROUGH_EDGE) && rules.mayEnd(state)) return state;
      this.budget -= offsets[4 * node + 4] - offsets[4 * node];
      for (let slot = 4 * node; slot < 4 * node + 4; slot++) {
        const end = offsets[slot + 1];
        const facts = offsets[slot] < end ? rules.factsAfter(state, (slot & 3) as Relation) : -1;
        for (let i = offsets[slot]; facts >= 0 && i < end; i++) {
          const other = targets[i];
          const next =
            8 * other + (slot === throughSlot && other === through!.to ? facts | THROUGH_EDGE : facts);
          if (!(states[other] & (1 << (next & 7))) || previous[next] >= 0) continue;
          if (barred.size > 0 && barred.has(size * node + other)) continue;
          previous[next] = 4 * (state + 1) + (slot & 3);
          queue[this.queued++] = next;
        }
      }
    }
    return -1;
  }
}

/** For each node that a walk repeats, the outermost first, two halves of its states that hold one visit each. */
function clashes(walk: readonly Hop[]): Limit[][] {
  const visits = new Map<number, number>();
  const found: Limit[][] = [];
  for (const { state } of walk) {
    const node = state >> 3;
    const earlier = visits.get(node);
    visits.set(node, state);
    if (earlier === undefined) continue;
    const [, half] = STATES_WITH.find(([fact]) => (state ^ earlier) & fact)!;
    found.push([half, ~half].map((states) => ({ node, states })));
  }
  return found.reverse();
}
