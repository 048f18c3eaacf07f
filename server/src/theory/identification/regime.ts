// Districts are found among the latent nodes as drawn, since projecting those out can square the number of edges.
import { cycleLabels } from '../../graph/cycles';
import { CHILD, LATENT, type MixedGraph, type Nodes, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { isAcyclic } from '../../graph/order';
import { cutInto } from '../intervention/perfect';

const within = new NodeSet();
const reached = new NodeSet();

const reachedFrom = (first: number): Int32Array => reached.members.slice(first, reached.size);

/** A graph without `--`, while the nodes of `target` are set by intervention. */
export class Regime {
  readonly isSet: Uint8Array;
  /** A label that the nodes of each remaining loop share, or else -1. */
  readonly loops: Int32Array;
  /** The selection nodes and their ancestors, whose distribution the sampling distorts. */
  readonly distorted: Int32Array;

  constructor(
    readonly graph: MixedGraph,
    readonly target: readonly number[],
  ) {
    this.isSet = new Uint8Array(graph.size);
    for (const node of target) this.isSet[node] = 1;
    this.loops = cycleLabels(isAcyclic(graph) ? graph : cutInto(graph, target));
    this.distorted = this.ancestors(graph.selection);
  }

  /** The ancestors of `nodes` by paths that stay in `scope`, which by default is all that is not set. */
  ancestors(nodes: Nodes, scope?: Nodes): Int32Array {
    const { graph, isSet } = this;
    if (scope) within.reset(graph.size).addAll(scope);
    reached.reset(graph.size).addAll(nodes);
    reached.close(graph, PARENT, PARENT, scope ? (node) => within.has(node) : (node) => !isSet[node]);
    return reachedFrom(0);
  }

  /** Splits `scope` into districts, with each loop in one. The first holds all of `tied`, if there are any. */
  districts(scope: Nodes, tied: Nodes = []): Int32Array[] {
    within.reset(this.graph.size).addAll(scope);
    const admit = (node: number): boolean => within.has(node);
    reached.reset(this.graph.size).addAll(tied);
    const found = tied.length > 0 ? [this.spread(0, admit)] : [];
    for (let i = 0; i < scope.length; i++)
      if (reached.add(scope[i])) found.push(this.spread(reached.size - 1, admit));
    return found;
  }

  /** What confounding and loops join to `nodes`, among the nodes that `admit` accepts. */
  district(nodes: Nodes, admit: (node: number) => boolean): Int32Array {
    reached.reset(this.graph.size).addAll(nodes);
    return this.spread(0, admit);
  }

  /** What any edges join to `nodes` in `scope`, but for the arrows by which a given node leaves its loop. */
  component(nodes: Nodes, scope: Nodes, given: Nodes): Int32Array {
    const isGiven = new Set(given);
    within.reset(this.graph.size).addAll(scope);
    reached.reset(this.graph.size).addAll(nodes);
    return this.spread(
      0,
      (node) => within.has(node),
      (tail) => !isGiven.has(tail),
    );
  }

  /** Extends `reached` from its `first` member on, by `<->`, within loops, and by arrows whose tail `joins` accepts. */
  private spread(
    first: number,
    admit: (node: number) => boolean,
    joins = (tail: number): boolean => this.graph.status[tail] === LATENT,
  ): Int32Array {
    const { graph, loops } = this;
    for (let next = first; next < reached.size; next++) {
      const node = reached.members[next];
      const [parents, spouses] = [graph.start(node, PARENT), graph.start(node, SPOUSE)];
      for (let i = graph.start(node, CHILD), end = graph.end(node, SPOUSE); i < end; i++) {
        const other = graph.targets[i];
        if (reached.has(other) || !admit(other)) continue;
        if (
          i >= spouses ||
          joins(i < parents ? node : other) ||
          (loops[node] >= 0 && loops[node] === loops[other])
        )
          reached.add(other);
      }
    }
    return reachedFrom(first);
  }
}
