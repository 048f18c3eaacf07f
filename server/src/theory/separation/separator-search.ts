import { CHILD, type MixedGraph, type Path, positionsOf } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { Budget } from '../../base/budget';
import type { Search, Undecided } from '../../base/search';
import { isCollider, openPath } from './separation';

/** With up to this many observed nodes, a search always runs to its end. */
export const EXACT_NODES = 16;
/** Above that, it may visit about this many nodes and edges. */
export const STEP_BUDGET = 40_000_000;

export const separatorBudget = (): Budget => new Budget(STEP_BUDGET);

/** "Is there a set that separates a and b in `holdsIn` but, where that is given, not in `failsIn`?" */
export interface SeparatorQuery {
  readonly a: number;
  readonly b: number;
  readonly holdsIn: MixedGraph;
  readonly failsIn?: MixedGraph;
}

type SeparatorOutcome =
  | { readonly kind: 'found'; readonly given: number[] }
  | { readonly kind: 'none' }
  | { readonly kind: 'unfinished' };

interface Settled {
  readonly kind: 'settled';
  readonly query: SeparatorQuery;
  readonly outcome: SeparatorOutcome;
}

/**
 * Works through queries whose sets are drawn from `pool`, until one has the outcome `wanted`. Each gets a little
 * effort before any gets much, so a hard query cannot hide an easy answer.
 */
export function* searchSeparators(
  queries: Iterable<SeparatorQuery>,
  pool: readonly number[],
  wanted: 'found' | 'none',
  shared = separatorBudget(),
): Search<Settled | Undecided | undefined> {
  const budget = pool.length <= EXACT_NODES ? new Budget(Infinity) : shared;
  for (let effort = 64; ; effort *= 16) {
    const unfinished: SeparatorQuery[] = [];
    for (const query of queries) {
      const search = new BranchAndBound(query, pool);
      const cost = query.holdsIn.size + query.holdsIn.edgeCount;
      let outcome: SeparatorOutcome = { kind: 'unfinished' };
      for (let steps = 0; steps < effort && outcome.kind === 'unfinished'; steps++) {
        if ((budget.left -= cost) < 0) return tooHard(pool.length);
        outcome = search.step();
        yield;
      }
      if (outcome.kind === wanted) return { kind: 'settled', query, outcome };
      if (outcome.kind === 'unfinished') unfinished.push(query);
    }
    if (unfinished.length === 0) return undefined;
    queries = unfinished;
  }
}

export const tooHard = (nodes: number): Undecided => ({
  kind: 'undecided',
  reason: `a ribbon rules out the fast criteria, and ${nodes} nodes are too many to try every conditioning set`,
});

const EXCLUDED = 0;
const FREE = 1;
const INCLUDED = 2;

interface Choice {
  readonly node: number;
  readonly value: typeof EXCLUDED | typeof INCLUDED;
}

const below = new NodeSet();

/** Tries every conditioning set, but fixes only the nodes that some path depends on. */
class BranchAndBound {
  private readonly state: Uint8Array;
  private readonly trail: { node: number; flipped: boolean }[] = [];

  constructor(
    private readonly query: SeparatorQuery,
    pool: readonly number[],
  ) {
    this.state = new Uint8Array(query.holdsIn.size);
    for (const node of pool) if (node !== query.a && node !== query.b) this.state[node] = FREE;
  }

  step(): SeparatorOutcome {
    const { holdsIn, failsIn, a, b } = this.query;
    const included = positionsOf(this.state, INCLUDED);
    const possible = included.concat(positionsOf(this.state, FREE));
    if (openPath(holdsIn, [a], [b], possible, included)) return this.backtrack();
    if (failsIn !== undefined) {
      const hoped = openPath(failsIn, [a], [b], included, possible);
      if (hoped === undefined) return this.backtrack();
      const choice = this.choiceToOpen(failsIn, hoped);
      if (choice !== undefined) return this.choose(choice);
    }
    const unwanted = openPath(holdsIn, [a], [b], included);
    if (unwanted === undefined) return { kind: 'found', given: included };
    return this.choose({ node: this.freeNonCollider(unwanted)!, value: INCLUDED });
  }

  /** A choice that the path needs in order to be open, or undefined if it is open whatever else is chosen. */
  private choiceToOpen(graph: MixedGraph, path: Path): Choice | undefined {
    const passed = this.freeNonCollider(path);
    if (passed !== undefined) return { node: passed, value: EXCLUDED };
    for (let i = 1; i < path.steps.length; i++) {
      if (!isCollider(path, i)) continue;
      below.reset(graph.size).add(path.nodes[i]);
      const descendants = below.close(graph, CHILD).members.subarray(0, below.size);
      if (graph.selection.some((node) => below.has(node))) continue;
      if (descendants.some((node) => this.state[node] === INCLUDED)) continue;
      return { node: descendants.find((node) => this.state[node] === FREE)!, value: INCLUDED };
    }
    return undefined;
  }

  private freeNonCollider(path: Path): number | undefined {
    return path.nodes.find((node, i) => this.state[node] === FREE && !isCollider(path, i));
  }

  private choose({ node, value }: Choice): SeparatorOutcome {
    this.state[node] = value;
    this.trail.push({ node, flipped: false });
    return { kind: 'unfinished' };
  }

  private backtrack(): SeparatorOutcome {
    while (this.trail.at(-1)?.flipped) this.state[this.trail.pop()!.node] = FREE;
    const last = this.trail.at(-1);
    if (last === undefined) return { kind: 'none' };
    last.flipped = true;
    this.state[last.node] = this.state[last.node] === INCLUDED ? EXCLUDED : INCLUDED;
    return { kind: 'unfinished' };
  }
}
