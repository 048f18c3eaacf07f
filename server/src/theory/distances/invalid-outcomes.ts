import { CHILD, type MixedGraph, PARENT } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';

/** How a walk from the treatment came to a node: by a causal walk that is open, or that has passed an adjusted node, */
const CAUSAL = 1;
const BLOCKED = 2;
/** or by an open walk that is not causal, from a parent or from a child. */
const DOWN = 4;
const UP = 8;

/**
 * The outcomes for which a set is not a valid adjustment set in a DAG, all in one pass. They are those that a blocked
 * causal walk or an open non-causal walk reaches, without coming back to the treatment.
 */
export class InvalidOutcomes {
  /** Edges and nodes visited so far. */
  steps = 0;
  private readonly seen: Uint8Array;
  private readonly queue: Int32Array;
  private length = 0;
  private readonly ancestors = new NodeSet();
  /** The steps that `above` took last. */
  private narrowingCost = 0;

  constructor(private readonly dag: MixedGraph) {
    this.seen = new Uint8Array(dag.size);
    this.queue = new Int32Array(4 * dag.size + 1);
  }

  /** With an `outcome`, it stops once that is known to be invalid. The answer is for nodes outside the set. */
  find(treatment: number, adjusted: NodeSet, outcome = treatment): this {
    const { seen, queue } = this;
    for (let i = 0; i < this.length; i++) seen[queue[i] >> 4] = 0;
    this.length = 0;
    // Most walks to an invalid outcome are short, so the search is narrowed only once it has cost several times as much.
    const narrowAt = outcome === treatment ? Infinity : this.steps + 6 * this.narrowingCost;
    let useful: NodeSet | undefined;
    seen[treatment] = CAUSAL | BLOCKED | DOWN | UP;
    queue[this.length++] = treatment << 4;
    this.spread(4 * treatment + CHILD, CAUSAL);
    this.spread(4 * treatment + PARENT, UP);
    for (let next = 1; next < this.length; next++) {
      if (outcome !== treatment && this.has(outcome)) break;
      const node = queue[next] >> 4;
      const state = queue[next] & 15;
      const children = 4 * node + CHILD;
      const parents = 4 * node + PARENT;
      if (this.steps > narrowAt && state !== UP && !(useful ??= this.above(outcome, adjusted)).has(node))
        continue;
      if (state === BLOCKED) this.spread(children, BLOCKED);
      else if (adjusted.has(node)) {
        if (state === CAUSAL) this.spread(children, BLOCKED);
        if (state !== UP) this.spread(parents, UP);
      } else if (state === CAUSAL) this.spread(children, CAUSAL);
      else {
        // A node that was reached from a child passes the walk down as well.
        if (state === UP || (seen[node] & UP) === 0) this.spread(children, DOWN);
        if (state === UP) this.spread(parents, UP);
      }
    }
    return this;
  }

  has(node: number): boolean {
    return this.seen[node] > CAUSAL;
  }

  /** It may visit a node more than once. */
  forEach(visit: (node: number) => void): void {
    for (let i = 1; i < this.length; i++) if ((this.queue[i] & 15) !== CAUSAL) visit(this.queue[i] >> 4);
  }

  /** A walk that goes down must end at the outcome or turn at an adjusted node, so it stays among their ancestors. */
  private above(outcome: number, adjusted: NodeSet): NodeSet {
    const { dag, ancestors } = this;
    ancestors.reset(dag.size).add(outcome);
    for (let i = 0; i < adjusted.size; i++) ancestors.add(adjusted.members[i]);
    ancestors.close(dag, PARENT);
    this.narrowingCost = ancestors.size;
    for (let i = 0; i < ancestors.size; i++) this.narrowingCost += dag.degree(ancestors.members[i], PARENT);
    this.steps += this.narrowingCost;
    return ancestors;
  }

  private spread(slot: number, state: number): void {
    const { seen, queue } = this;
    const { offsets, targets } = this.dag;
    const end = offsets[slot + 1];
    let { length } = this;
    for (let i = offsets[slot]; i < end; i++) {
      const node = targets[i];
      if (seen[node] & state) continue;
      seen[node] |= state;
      queue[length++] = (node << 4) | state;
    }
    this.length = length;
    this.steps += 1 + end - offsets[slot];
  }
}
