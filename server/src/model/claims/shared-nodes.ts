// Graphs with different nodes are compared over the observed nodes that they share, the rest being latent.
import { memo, recentMemo } from '../../base/memo';
import { LATENT, MixedGraph } from '../../graph/mixed-graph';
import { NamedGraph } from '../../graph/named-graph';
import type { DeclaredGraph } from '../model';

/** With fewer, there is no pair of nodes to compare. */
export const FEWEST_SHARED = 2;

/** How many nodes both graphs observe. */
export const sharedCount = (structure: NamedGraph, other: NamedGraph): number =>
  structure.graph.size -
  structure.graph.latent.length -
  structure.graph.selection.length -
  structure.observedNotIn(other).length;

const unshared = memo((structure: NamedGraph) =>
  memo((other: NamedGraph) => structure.indicesOf(structure.observedNotIn(other))),
);

const hidden = recentMemo<NamedGraph>();

/**
 * The graph with each node latent that it observes and `other` does not. Nodes keep their numbers. It is the same
 * object for as long as the same nodes are hidden, so an edit to `other` leaves what is known of it.
 */
export function hideUnshared(structure: NamedGraph, other: NamedGraph): NamedGraph {
  const nodes = unshared(structure)(other);
  if (nodes.length === 0) return structure;
  return hidden(structure, nodes.join(), () => {
    const { offsets, targets, status, counts } = structure.graph;
    const changed = status.slice();
    for (const node of nodes) changed[node] = LATENT;
    const graph = new MixedGraph(offsets, targets, changed, counts);
    return new NamedGraph(graph, structure.names, structure.literal);
  });
}

const standIns = recentMemo<DeclaredGraph>();

/** The same for a declared graph. Of a `cpdag` or `pag`, pass a member. */
export function overShared(graph: DeclaredGraph, other: DeclaredGraph): DeclaredGraph {
  const structure = hideUnshared(graph.structure, other.structure);
  if (structure === graph.structure) return graph;
  const { name, kind, span, nameSpan, parent, memberOf, broken, experiments, layouts, plainEdges } = graph;
  const isHidden = (node: number): boolean =>
    structure.graph.status[node] !== graph.structure.graph.status[node];
  return standIns(graph, structure, () => ({
    ...{ name, kind, span, nameSpan, parent, memberOf, broken, experiments, layouts, plainEdges, structure },
    get edges() {
      return graph.edges;
    },
    nodeSpan: (node) => graph.nodeSpan(node),
    rolesOf: (node) => (isHidden(node) ? ['latent', ...graph.rolesOf(node)] : graph.rolesOf(node)),
    nodesWithRole: (role) => (role === 'latent' ? structure.graph.latent : graph.nodesWithRole(role)),
    attributesOf: (node) => graph.attributesOf(node),
  }));
}
