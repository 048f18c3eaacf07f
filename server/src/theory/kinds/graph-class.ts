// kinds/ tests whether a graph is a DAG, an ADMG, ancestral, maximal or ribbonless, with a path as witness if not.
import { directedCycles } from '../../graph/cycles';
import { type MixedGraph, NEIGHBOUR, type Path, type Relation, SPOUSE } from '../../graph/mixed-graph';
import type { Search, Undecided } from '../../base/search';
import { arrowheadsAtUndirected, findAlmostDirectedCycle } from './ancestral';
import { findInducingPath } from './maximal';
import { firstRibbon } from './ribbon';

export type GraphClass = 'dag' | 'admg' | 'ancestral' | 'maximal' | 'mag' | 'ribbonless';

/** What keeps a graph out of a class. */
export interface ClassViolation {
  readonly kind:
    | 'undirected-edge'
    | 'bidirected-edge'
    | 'directed-cycle'
    | 'arrowhead-at-undirected'
    | 'almost-directed-cycle'
    | 'ribbon'
    | 'inducing-path';
  readonly path: Path;
}

/** What each class forbids (§2.2), in the order in which it is looked for. */
const FORBIDDEN: Record<GraphClass, readonly ClassViolation['kind'][]> = {
  dag: ['undirected-edge', 'bidirected-edge', 'directed-cycle'],
  admg: ['undirected-edge', 'directed-cycle'],
  ancestral: ['directed-cycle', 'arrowhead-at-undirected', 'almost-directed-cycle'],
  mag: ['directed-cycle', 'arrowhead-at-undirected', 'almost-directed-cycle', 'inducing-path'],
  maximal: ['inducing-path'],
  ribbonless: ['ribbon'],
};

type Finder = (graph: MixedGraph) => Path | undefined | Search<Path | Undecided | undefined>;

const FINDERS: Record<ClassViolation['kind'], Finder> = {
  'undirected-edge': (graph) => firstEdge(graph, NEIGHBOUR),
  'bidirected-edge': (graph) => firstEdge(graph, SPOUSE),
  'directed-cycle': (graph) => directedCycles(graph)[0],
  'arrowhead-at-undirected': (graph) => arrowheadsAtUndirected(graph)[0],
  'almost-directed-cycle': findAlmostDirectedCycle,
  ribbon: firstRibbon,
  'inducing-path': findInducingPath,
};

/** Undefined where the graph, with latent and selection nodes as plain nodes, is in the class. */
export function* findClassViolation(
  graph: MixedGraph,
  graphClass: GraphClass,
): Search<ClassViolation | Undecided | undefined> {
  for (const kind of FORBIDDEN[graphClass]) {
    const answer = FINDERS[kind](graph);
    const found = answer && 'next' in answer ? yield* answer : answer;
    if (found !== undefined) return 'reason' in found ? found : { kind, path: found };
  }
  return undefined;
}

function firstEdge(graph: MixedGraph, relation: Relation): Path | undefined {
  for (let node = 0; node < graph.size; node++) {
    if (graph.degree(node, relation) > 0)
      return { nodes: [node, graph.related(node, relation)[0]], steps: [relation] };
  }
  return undefined;
}
