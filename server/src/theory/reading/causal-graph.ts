// reading/ interprets a `graph` block. Feedback follows σ-separation, and a `--` that an arrowhead meets is selection.
// Both become hidden nodes here, so that the rest of the theory needs m-separation alone.
import { GraphBuilder } from '../../graph/builder';
import { cycleLabels } from '../../graph/cycles';
import { memo } from '../../base/memo';
import { CHILD, LATENT, MixedGraph, NEIGHBOUR, PARENT, SELECTION, SPOUSE } from '../../graph/mixed-graph';
import { isAcyclic } from '../../graph/order';
import { undirectedEnds } from '../../graph/reachability';

/** A graph with the separations that `declared` has as a causal model. Its further nodes are all hidden. */
export class CausalGraph extends MixedGraph {
  constructor(
    graph: MixedGraph,
    readonly declared: MixedGraph,
    /** For each declared node, the node that takes its arrowheads: the hidden one of its loop, or else itself. */
    readonly entries: Int32Array,
  ) {
    super(graph.offsets, graph.targets, graph.status, graph.counts);
  }
}

const hasArrowhead = (graph: MixedGraph, node: number): boolean => graph.degree(node, PARENT, SPOUSE) > 0;

/** Whether the graph has feedback or an arrowhead at `--`, so that its two readings may differ. */
export const hasTwoReadings = (graph: MixedGraph): boolean =>
  !isAcyclic(graph) || undirectedEnds(graph).some((node) => hasArrowhead(graph, node));

/** The graph with `a -> S <- b`, S selected on, in the place of each `a -- b` that an arrowhead meets. */
export const withSelectionNodes = memo((graph: MixedGraph): MixedGraph => {
  if (!undirectedEnds(graph).some((node) => hasArrowhead(graph, node))) return graph;
  const builder = new GraphBuilder(graph.edgeCount);
  let size = graph.size;
  graph.forEachEdge((from, relation, to) => {
    if (relation !== NEIGHBOUR || !(hasArrowhead(graph, from) || hasArrowhead(graph, to)))
      return builder.add(from, relation, to);
    for (const end of [from, to]) builder.add(end, CHILD, size);
    size++;
  });
  const status = new Uint8Array(size).fill(SELECTION);
  status.set(graph.status);
  return builder.build(status);
});

/**
 * The acyclification of Forré and Mooij (2017), in a form that stays linear in size. Each loop gets a latent node, which
 * takes every arrowhead that enters the loop and has an arrow to each member.
 *
 * That node is numbered `graph.size` above the loop's first member. So two graphs agree on it, and there is room for all
 * the loops that a cut can leave.
 */
export const asCausalModel = memo((graph: MixedGraph): MixedGraph => {
  if (!hasTwoReadings(graph)) return graph;
  const { size } = graph;
  const selected = withSelectionNodes(graph);
  const room = isAcyclic(graph) ? 0 : size;
  const entries = cycleLabels(graph).map((label, node) => (label < 0 ? node : size + label));
  const entryOf = (node: number): number => (node < size ? entries[node] : node + room);

  const builder = new GraphBuilder(selected.edgeCount);
  selected.forEachEdge((from, relation, to) => {
    if (entryOf(from) !== entryOf(to))
      builder.add(relation === SPOUSE ? entryOf(from) : from, relation, entryOf(to));
  });
  entries.forEach((entry, node) => entry !== node && builder.add(entry, CHILD, node));

  const status = new Uint8Array(selected.size + room).fill(LATENT);
  status.set(graph.status);
  status.fill(SELECTION, size + room);
  return new CausalGraph(builder.build(status), graph, entries);
});

/** The graph with more nodes, latent and isolated, or without its last ones, which must have no edge. */
export function resized(graph: MixedGraph, size: number): MixedGraph {
  if (graph.size === size) return graph;
  const offsets = new Int32Array(4 * size + 1).fill(graph.targets.length);
  offsets.set(graph.offsets.subarray(0, offsets.length));
  const status = new Uint8Array(size).fill(LATENT);
  status.set(graph.status.subarray(0, size));
  const sized = new MixedGraph(offsets, graph.targets, status, graph.counts);
  return graph instanceof CausalGraph ? new CausalGraph(sized, graph.declared, graph.entries) : sized;
}

/** The edges that the user wrote. */
export const declaredOf = (graph: MixedGraph): MixedGraph =>
  graph instanceof CausalGraph ? graph.declared : graph;

/** Takes edges out of the graph as it was declared, and reads the rest in the same way. That can open a loop. */
export const thinned = (graph: MixedGraph, thin: (declared: MixedGraph) => MixedGraph): MixedGraph =>
  graph instanceof CausalGraph ? resized(asCausalModel(thin(graph.declared)), graph.size) : thin(graph);

/** The node at which an arrowhead into this one lands. */
export const entryOf = (graph: MixedGraph, node: number): number =>
  graph instanceof CausalGraph ? graph.entries[node] : node;

/** Whether this is the hidden node that stands for a loop. */
export const isLoopNode = (graph: MixedGraph, node: number): boolean =>
  graph instanceof CausalGraph && graph.entries[node - graph.declared.size] === node;
