import { type MixedGraph, NEIGHBOUR, type Relation, SPOUSE } from '../graph/mixed-graph';
import { omegaNodes } from '../model/experiments/families';
import { LAYOUT_KEYS } from '../model/layouts/layouts';
import type { Attributes, DeclaredGraph, Family } from '../model/model';
import type { EdgeData, ExperimentData, GraphData, NodeData } from '../protocol/protocol';
import { doubleInterventions } from '../theory/intervention/i-graph';
import { literalIGraphOf, withSelection } from './named-i-graph';

const withAttributes = <Data extends NodeData | EdgeData>(data: Data, attributes: Attributes): Data =>
  attributes.size > 0 ? { ...data, attributes: Object.fromEntries(attributes) } : data;

/** Its position and tier are among its attributes, wherever they are written. */
export function nodeData(graph: DeclaredGraph, node: number): NodeData {
  const name = graph.structure.names[node];
  const written = graph.memberOf ?? graph;
  let attributes = graph.attributesOf(node);
  for (const key of LAYOUT_KEYS) {
    const placing = written.layouts?.placing(written, name, key);
    if (placing && placing.value !== attributes.get(key))
      attributes = new Map(attributes).set(key, placing.value);
  }
  return withAttributes({ name, roles: graph.rolesOf(node) }, attributes);
}

/** To be spread into any view of the graph. */
export function directionData(graph: DeclaredGraph): Pick<GraphData, 'direction'> {
  const written = graph.memberOf ?? graph;
  const direction = written.layouts?.directionOf(written);
  return direction ? { direction } : {};
}

/** The graph as it was written. */
export function declaredData(graph: DeclaredGraph): GraphData {
  const { names } = graph.structure;
  return {
    name: graph.name,
    kind: graph.kind,
    ...directionData(graph),
    nodes: names.map((_, node) => nodeData(graph, node)),
    edges: graph.edges.map(({ from, kind, to, attributes }) =>
      withAttributes({ from: names[from], kind, to: names[to] }, attributes),
    ),
  };
}

/** One for each ω node. */
export const experimentData = (family: Family): ExperimentData[] =>
  omegaNodes(family).map(({ target, perfect, alias, cost }) => ({
    target: [...target],
    perfect,
    ...(alias === undefined ? {} : { alias }),
    ...(cost === undefined ? {} : { cost }),
  }));

export function iGraphData(graph: DeclaredGraph, family: Family): GraphData {
  const data = declaredData(graph);
  const named = literalIGraphOf(graph.structure, family);
  const { base, targets } = named.igraph;
  const twice = new Set(doubleInterventions(withSelection(graph.structure), targets).map(({ node }) => node));
  const omegas = experimentData(family).map((experiment, i) => ({
    name: named.name(base.size + i),
    roles: [],
    experiment,
  }));
  return {
    ...data,
    nodes: [
      ...data.nodes.map((node, i) => (twice.has(i) ? { ...node, doublyIntervened: true } : node)),
      ...omegas,
    ],
    edges: [
      ...data.edges,
      ...omegas.flatMap(({ name, experiment }) =>
        experiment.target.map((to): EdgeData => ({ from: name, kind: '->', to })),
      ),
    ],
  };
}

export const edgeKindOf = (relation: Relation): EdgeData['kind'] =>
  relation === SPOUSE ? '<->' : relation === NEIGHBOUR ? '--' : '->';

export function edgeData(graph: MixedGraph, names: readonly string[]): EdgeData[] {
  const edges = new Array<EdgeData>(graph.edgeCount);
  let count = 0;
  graph.forEachEdge((from, relation, to) => {
    edges[count++] = { from: names[from], kind: edgeKindOf(relation), to: names[to] };
  });
  return edges;
}
