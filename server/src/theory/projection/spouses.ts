import { Ancestors } from '../../graph/ancestry';
import { CHILD, type MixedGraph, OBSERVED, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { districtLabels } from '../../graph/reachability';
import { Frontiers } from './frontiers';

/** A node of the search above costs as much as this many of the search below. */
const COST_ABOVE = 4;

const spouses = new NodeSet();
const below = new NodeSet();
const linked = new NodeSet();
const joint = new NodeSet();
const found = new NodeSet();
const addLinked = (node: number): boolean => linked.add(node);

/**
 * The `<->` edges of a graph's MAG: they join two nodes, neither an ancestor of the other, that a path of `<->` joins
 * within their ancestors. A node's district is here the one within its ancestors, and its frontier the spouses of that
 * district outside it. For each node in topological order, the earlier spouses are:
 * 1. the earlier nodes in its frontier;
 * 2. the nodes whose own frontier meets its district;
 * 3. those of `farCandidates` for which `isFarSpouse` finds a path through the ancestors of both.
 */
export class SpouseSearch {
  private readonly rank: Int32Array;
  private readonly aboveOther: Ancestors;
  /** The districts of the whole graph. */
  private readonly labels: Int32Array;
  /** By label: how many members are finished, the last of them, and the rank of the first with children. */
  private readonly finished: Int32Array;
  private readonly last: Int32Array;
  private readonly floors: Int32Array;
  /** By node: the member that was finished before it. */
  private readonly previous: Int32Array;
  /** The frontiers of the finished nodes, but for their own spouses. */
  private readonly frontiers: Frontiers;
  private ownSteps = 0;

  /** `above` follows the present node, and `isAncestor` adds the selected nodes to it. */
  constructor(
    private readonly graph: MixedGraph,
    private readonly above: Ancestors,
    private readonly isAncestor: (node: number) => boolean,
  ) {
    this.rank = topologicalOrder(graph).rank;
    this.aboveOther = new Ancestors(graph, found);
    this.labels = districtLabels(graph);
    this.finished = new Int32Array(graph.size);
    this.last = new Int32Array(graph.size);
    this.floors = new Int32Array(graph.size).fill(graph.size);
    this.previous = new Int32Array(graph.size);
    this.frontiers = new Frontiers(graph.size);
  }

  get steps(): number {
    return this.ownSteps + this.aboveOther.steps;
  }

  /** The node's earlier spouses as scratch space, or undefined if it is alone in its district and gains none. */
  find(node: number, district: NodeSet): NodeSet | undefined {
    const { graph, frontiers, rank } = this;
    const label = this.labels[node];
    spouses.reset(graph.size);
    for (let k = 0; k < district.size; k++) {
      const member = district.members[k];
      for (let i = graph.start(member, SPOUSE), end = graph.end(member, SPOUSE); i < end; i++) {
        const spouse = graph.targets[i];
        if (district.has(spouse)) continue;
        if (rank[spouse] < rank[node]) spouses.add(spouse);
        if (k > 0) frontiers.add(node, spouse);
      }
    }
    const inFrontier = spouses.size;
    this.ownSteps += frontiers.forEachOwner(district.members, 0, district.size, (owner) => {
      if (!district.has(owner)) spouses.add(owner);
    });
    // A path to a further spouse passes one in the frontier, and an ancestor.
    if (inFrontier > 0 && this.finished[label] >= spouses.size + 2) {
      const { members, size } = this.farCandidates(label, district, inFrontier);
      for (let i = 0; i < size; i++) {
        const other = members[i];
        if (this.labels[other] !== label || rank[other] >= rank[node] || spouses.has(other)) continue;
        if (graph.status[other] !== OBSERVED || district.has(other)) continue;
        if (this.isFarSpouse(other, district)) spouses.add(other);
      }
    }
    this.finish(node);
    return district.size > 1 || spouses.size > inFrontier ? spouses : undefined;
  }

  /** A latent node needs only this: paths pass it, but its own spouses are of no use. */
  finish(node: number): void {
    const label = this.labels[node];
    this.finished[label]++;
    this.previous[node] = this.last[label];
    this.last[label] = node;
    if (this.graph.degree(node, CHILD) > 0)
      this.floors[label] = Math.min(this.floors[label], this.rank[node]);
  }

  /**
   * Nodes that include all spouses whose frontier misses the district. A collider path leaves each end's district at
   * an ancestor of the other end, so those are below the frontier, and have an ancestor in their own. Either search can
   * be long where the other is short, so they take turns until one ends, or until it is cheaper to try all members.
   */
  private farCandidates(label: number, district: NodeSet, inFrontier: number): NodeSet {
    const { graph, frontiers, labels, rank, above } = this;
    const ceiling = rank[this.last[label]];
    below.reset(graph.size);
    linked.reset(graph.size);
    for (let i = 0; i < inFrontier; i++) below.add(spouses.members[i]);
    for (let next = 0, read = 0; next < below.size; next++) {
      if (next > this.finished[label]) return this.finishedMembers(label);
      const from = below.members[next];
      for (let i = graph.start(from, CHILD), end = graph.end(from, CHILD); i < end; i++)
        if (rank[graph.targets[i]] <= ceiling) below.add(graph.targets[i]);
      this.ownSteps += graph.degree(from, CHILD);
      if (next < COST_ABOVE * (read + linked.size)) continue;
      while (read === above.found.size) if (above.explore(this.floors[label]) < 0) return linked;
      const ancestor = above.found.members[read++];
      if (labels[ancestor] !== label || district.has(ancestor)) continue;
      for (let i = graph.start(ancestor, SPOUSE); i < graph.end(ancestor, SPOUSE); i++)
        linked.add(graph.targets[i]);
      this.ownSteps += frontiers.forEachOwner(above.found.members, read - 1, read, addLinked);
    }
    return below;
  }

  private finishedMembers(label: number): NodeSet {
    linked.reset(this.graph.size);
    for (let node = this.last[label]; linked.size < this.finished[label]; node = this.previous[node])
      linked.add(node);
    return linked;
  }

  /** Whether `<->` edges lead from a finished node to the district, within its ancestors and the present node's. */
  private isFarSpouse(other: number, district: NodeSet): boolean {
    const { graph, frontiers, above } = this;
    joint.reset(graph.size);
    for (let i = graph.start(other, SPOUSE); i < graph.end(other, SPOUSE); i++, this.ownSteps++)
      if (above.has(graph.targets[i])) joint.add(graph.targets[i]);
    for (let i = frontiers.start(other); i < frontiers.end(other); i++, this.ownSteps++)
      if (above.has(frontiers.members[i])) joint.add(frontiers.members[i]);
    if (joint.size === 0 || this.isAncestor(other)) return false;
    const aboveOther = this.aboveOther.reset().add(other);
    for (let next = 0; next < joint.size; next++) {
      const member = joint.members[next];
      this.ownSteps += graph.degree(member, SPOUSE);
      for (let i = graph.start(member, SPOUSE), end = graph.end(member, SPOUSE); i < end; i++) {
        const spouse = graph.targets[i];
        if (district.has(spouse)) return true;
        if (aboveOther.has(spouse) || this.isAncestor(spouse)) joint.add(spouse);
      }
    }
    return false;
  }
}
