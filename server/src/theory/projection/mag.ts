// projection/ derives one graph from another: the MAG, the latent projection, the moral graph and the canonical DAG.
import { Ancestors } from '../../graph/ancestry';
import { GraphBuilder } from '../../graph/builder';
import { LATENT, type MixedGraph, NEIGHBOUR, OBSERVED, PARENT, SPOUSE } from '../../graph/mixed-graph';
import { NodeSet } from '../../graph/node-set';
import { topologicalOrder } from '../../graph/order';
import { ancestorMask } from '../../graph/reachability';
import { ribbonAnchors } from '../kinds/ribbon';
import { EDGES_BETWEEN_PAUSES, finish, memoSearch, type Search } from '../../base/search';
import { asColliders } from './large-latents';
import { findProjection } from './latent-projection';
import { SpouseSearch } from './spouses';

/**
 * The maximal ancestral graph with the same separations among the observed nodes. The graph must be ribbonless.
 * Hidden nodes keep their numbers and lose their edges.
 *
 * Call a node selected if it is an ancestor of a selection node, of an end of `--` or of a directed cycle. Two nodes
 * are adjacent when a path of colliders joins them within their ancestors and the selected nodes. This extends
 * Hu and Evans (2020) from ADMGs.
 */
export const findMag: (graph: MixedGraph) => Search<MixedGraph> = memoSearch(function* (
  graph: MixedGraph,
): Search<MixedGraph> {
  const roots = [...graph.selection, ...ribbonAnchors(graph)];
  const withColliders = asColliders(graph);
  const projected = yield* findProjection(withColliders);
  const projection = withColliders === graph ? projected : projected.withStatus(graph.status);
  if (roots.length === 0 && !projection.hasBidirected && graph.latent.length === 0) return projection;
  const builder = new MagBuilder(projection, ancestorMask(graph, roots));
  while (!builder.advance()) yield;
  return builder.build();
});

/** `findMag` with no pause. It costs nothing once that has run. */
export const magOf = (graph: MixedGraph): MixedGraph => finish(findMag(graph));

const found = new NodeSet();
const district = new NodeSet();
const tail = new NodeSet();

class MagBuilder {
  private readonly edges: GraphBuilder;
  private readonly above: Ancestors;
  private readonly spouses: SpouseSearch;
  /** 1 for each node whose edges to earlier nodes have been added. The others keep those that they have. */
  private readonly joined: Uint8Array;
  private next = 0;
  private steps = 0;

  constructor(
    private readonly graph: MixedGraph,
    private readonly selected: Uint8Array,
  ) {
    this.edges = new GraphBuilder(graph.edgeCount);
    this.above = new Ancestors(graph, found);
    this.spouses = new SpouseSearch(graph, this.above, this.isAncestor);
    this.joined = new Uint8Array(graph.size);
  }

  /** Takes some more nodes in topological order, and returns whether those were the last. */
  advance(): boolean {
    const { graph, selected } = this;
    const { nodes } = topologicalOrder(graph);
    const pause = this.allSteps + EDGES_BETWEEN_PAUSES;
    while (this.next < nodes.length) {
      const node = nodes[this.next++];
      if (selected[node]) this.joinSelected(node);
      else if (graph.status[node] === LATENT) {
        this.joined[node] = 1;
        this.spouses.finish(node);
      } else if (graph.degree(node, SPOUSE) > 0) {
        this.addArrowheadsAt(node);
        if (this.allSteps > pause) return false;
      }
    }
    return true;
  }

  build(): MixedGraph {
    const { graph, joined } = this;
    const { rank } = topologicalOrder(graph);
    // The graph itself keeps its analyses.
    if (!joined.includes(1)) return graph;
    for (let node = 0; node < graph.size; node++) {
      if (joined[node]) continue;
      this.copyEdges(node, PARENT);
      for (let i = graph.start(node, SPOUSE), end = graph.end(node, SPOUSE); i < end; i++)
        if (rank[graph.targets[i]] < rank[node]) this.addSpouse(node, graph.targets[i]);
    }
    return this.edges.build(graph.status);
  }

  private get allSteps(): number {
    return this.steps + this.above.steps + this.spouses.steps;
  }

  private readonly isSelected = (node: number): boolean => this.selected[node] === 1;
  private readonly isAncestor = (node: number): boolean => this.selected[node] === 1 || this.above.has(node);

  private copyEdges(node: number, relation: typeof PARENT | typeof NEIGHBOUR): void {
    const { graph } = this;
    if (graph.status[node] !== OBSERVED) return;
    for (let i = graph.start(node, relation), end = graph.end(node, relation); i < end; i++) {
      if (graph.status[graph.targets[i]] === OBSERVED) this.edges.add(node, relation, graph.targets[i]);
    }
  }

  /** Among the selected nodes, each district and its parents become a clique of `--`. */
  private joinSelected(node: number): void {
    this.copyEdges(node, NEIGHBOUR);
    if (this.joined[node]) return;
    this.findDistrict(node, this.isSelected);
    this.findTail();
    for (let i = 0; i < district.size; i++) this.joined[district.members[i]] = 1;
    for (let i = 1; i < tail.size; i++) {
      for (let j = 0; j < i; j++) this.edges.add(tail.members[i], NEIGHBOUR, tail.members[j]);
    }
  }

  private findDistrict(node: number, within: (node: number) => boolean): void {
    district.reset(this.graph.size).add(node);
    district.close(this.graph, SPOUSE, SPOUSE, (other) => !district.has(other) && within(other));
  }

  /** Fills `tail` with the district's observed members and parents. */
  private findTail(): void {
    const { graph } = this;
    tail.reset(graph.size);
    for (let k = 0; k < district.size; k++) {
      const member = district.members[k];
      if (graph.status[member] === OBSERVED) tail.add(member);
      for (let i = graph.start(member, PARENT), end = graph.end(member, PARENT); i < end; i++) {
        if (graph.status[graph.targets[i]] === OBSERVED) tail.add(graph.targets[i]);
      }
      this.steps += graph.degree(member, PARENT, SPOUSE);
    }
  }

  /** Finds the node's parents, and those of its spouses that come before it in topological order. */
  private addArrowheadsAt(node: number): void {
    this.above.reset().add(node);
    this.findDistrict(node, this.isAncestor);
    const spouses = this.spouses.find(node, district);
    if (spouses === undefined) return;
    this.findTail();
    this.joined[node] = 1;
    for (let i = 1; i < tail.size; i++) this.edges.add(node, PARENT, tail.members[i]);
    for (let i = 0; i < spouses.size; i++) this.addSpouse(node, spouses.members[i]);
  }

  private addSpouse(node: number, other: number): void {
    if (this.graph.status[other] === OBSERVED) this.edges.add(node, SPOUSE, other);
  }
}
