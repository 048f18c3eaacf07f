// What the views share that show a graph derived from the declared one.
import { LATENT, type MixedGraph, type Path } from '../../graph/mixed-graph';
import type { NamedGraph } from '../../graph/named-graph';
import type { DeclaredGraph, Family } from '../../model/model';
import type { EdgeData, GraphData, NodeData } from '../../protocol/protocol';
import { firstRibbon } from '../../theory/kinds/ribbon';
import { edgeData, nodeData } from '../graph-data';
import { type None, none } from '../../base/none';
import { graphAsRead, iGraphOf, withSelection } from '../named-i-graph';

export const spell = (structure: NamedGraph, path: Path): string => iGraphOf(structure).path(path).text;

export function needsRibbonless(structure: NamedGraph, what: string): None | undefined {
  const ribbon = firstRibbon(graphAsRead(structure));
  return (
    ribbon &&
    none(`only a ribbonless graph is sure to have ${what}, and ${spell(structure, ribbon)} is a ribbon`)
  );
}

/** A warning where a ribbon, in the graph or in its I-graph, lets a transform change the separations. */
export function caveats({ structure }: DeclaredGraph, family: Family, derived: MixedGraph): string[] {
  if (derived.equals(structure.graph)) return [];
  const named = iGraphOf(structure, family);
  const own = firstRibbon(named.igraph.base);
  const ribbon = own ?? firstRibbon(named.igraph.graph);
  if (ribbon === undefined) return [];
  const scope = own ? '' : ' under these targets';
  return [`Its separations${scope} may differ from the graph's, as ${named.path(ribbon).text} is a ribbon.`];
}

/** For a view in which a `--` of the block has become a node. */
export const selectionNotes = (structure: NamedGraph): string[] =>
  withSelection(structure) === structure.graph
    ? []
    : ['Each `--` that an arrowhead meets is drawn as the selection node that it stands for.'];

/** A graph over all the declared nodes, and any hidden ones after them. A `mag` block stays one only if nothing changed. */
export function derivedData(declared: DeclaredGraph, derived: MixedGraph, ...matches: EdgeKey[]): GraphData {
  const { graph, names } = declared.structure;
  const [latentName, selectionName] = ['U', 'S'].map((prefix) => freshNames(prefix, names));
  const hidden = Array.from(derived.status.subarray(graph.size), (status): NodeData =>
    status === LATENT
      ? { name: latentName(), roles: ['latent'] }
      : { name: selectionName(), roles: ['selection'] },
  );
  const nodes = [...names.map((_, node) => nodeData(declared, node)), ...hidden];
  return {
    name: declared.name,
    kind: declared.kind === 'lmg' || derived.equals(graph) ? declared.kind : 'graph',
    nodes,
    edges: withAttributes(
      declared,
      edgeData(
        derived,
        nodes.map(({ name }) => name),
      ),
      ...matches,
    ),
  };
}

/** `U1`, `U2`, …, without those that a node has in any letter case. */
function freshNames(prefix: string, names: readonly string[]): () => string {
  const taken = new Set(names.map((name) => name.toUpperCase()));
  let count = 0;
  return () => {
    while (taken.has(`${prefix}${++count}`));
    return `${prefix}${count}`;
  };
}

/** Equal for a declared edge and what it became. */
type EdgeKey = (edge: EdgeData) => string;
/** Gives the attributes of each declared edge to the first edge that matches it, trying each match in turn. */
export function withAttributes(
  declared: DeclaredGraph,
  edges: readonly EdgeData[],
  ...matches: EdgeKey[]
): readonly EdgeData[] {
  const { names } = declared.structure;
  const annotated = declared.plainEdges ? [] : declared.edges.filter(({ attributes }) => attributes.size > 0);
  if (annotated.length === 0) return edges;
  const result = [...edges];
  const places = new Map(matches.flatMap((key) => edges.map((edge, i) => [key(edge), i] as const)));
  for (const { from, kind, to, attributes } of annotated) {
    const edge = { from: names[from], kind, to: names[to] };
    const i = matches.map((key) => places.get(key(edge))).find((place) => place !== undefined);
    if (i !== undefined)
      result[i] = {
        ...result[i],
        attributes: { ...Object.fromEntries(attributes), ...result[i].attributes },
      };
  }
  return result;
}
