// Views: graphs derived from a declared one, such as its MAG or essential graph. Each is one entry of `VIEWS`.
import { describeFault, type Job } from '../../base/job';
import type { Search } from '../../base/search';
import type { DeclaredGraph, Family } from '../../model/model';
import { assumptionNotes, memberAssumptions } from '../assumptions';
import { declaredData, directionData, iGraphData } from '../graph-data';
import { pagSearch } from '../classes/mag-class';
import { anyMember, asWritten, oneGraph, type StandIn } from '../classes/member';
import { none } from '../../base/none';
import type { Options } from '../queries/options';
import { doView } from './do';
import { essentialSearch, essentialView } from './essential';
import { pagView } from './pag';
import {
  magSearch,
  magView,
  maximalSearch,
  maximalView,
  projectionSearch,
  projectionView,
} from './projections';
import { anteriorView, canonicalView, moralView, skeletonView } from './transforms';
import type { View, ViewResult } from './view';

interface ViewEntry {
  readonly summary: string;
  readonly standIn: StandIn;
  readonly view: View;
  readonly ignoresExperiments?: true;
  readonly options?: Options;
  /** Long work that the view finishes. */
  readonly search?: (graph: DeclaredGraph, family: Family) => Job<unknown>;
}

const entry = (summary: string, standIn: StandIn, view: View, search?: ViewEntry['search']): ViewEntry => ({
  summary,
  standIn,
  view,
  search,
});
const observational = (view: ViewEntry): ViewEntry => ({ ...view, ignoresExperiments: true });

const graphView: View = (graph) => ({ kind: 'graph', data: declaredData(graph) });
const iGraphView: View = (graph, family) => ({ kind: 'graph', data: iGraphData(graph, family) });

const CUT: Options = {
  nodes: {
    kind: 'nodes',
    help: "the nodes to cut (default: the exposures, or else the perfect experiments' targets)",
  },
};

export const VIEWS = {
  graph: entry('the graph as written', asWritten, graphView),
  igraph: entry('the graph with a node for each experiment', asWritten, iGraphView),
  mag: observational(
    entry('the maximal ancestral graph over the observed nodes', anyMember, magView, magSearch),
  ),
  maximal: entry('the graph with an edge for each inducing path', oneGraph, maximalView, maximalSearch),
  projection: entry(
    'the graph with its latent nodes projected out',
    oneGraph,
    projectionView,
    projectionSearch,
  ),
  anterior: entry('the graph with no arrowhead at an undirected edge', oneGraph, anteriorView),
  canonical: entry('the DAG with a hidden node for each <-> and --', oneGraph, canonicalView),
  moral: observational(entry('the pairs that stay connected given all other nodes', anyMember, moralView)),
  skeleton: observational(entry('the adjacencies alone', asWritten, skeletonView)),
  essential: entry('the arrows that all equivalent DAGs share', anyMember, essentialView, essentialSearch),
  pag: entry('the marks that all equivalent MAGs share', anyMember, pagView, pagSearch),
  do: { ...entry('the graph without the arrowheads into some nodes', oneGraph, doView), options: CUT },
};

export type ViewName = keyof typeof VIEWS;
export const VIEW_NAMES = Object.keys(VIEWS) as readonly ViewName[];

/** One way of looking at a graph that has no error, under a family that fits it. */
export function viewOf(
  declared: DeclaredGraph,
  name: ViewName,
  family: Family,
  nodes?: readonly number[],
): ViewResult {
  try {
    const { standIn, view } = VIEWS[name];
    const graph = standIn(declared);
    if ('reason' in graph) return graph;
    const found = view(graph, family, nodes);
    if (found.kind === 'none') return found;
    const result = { ...found, data: { ...found.data, ...directionData(declared) } };
    if (graph === declared) return result;
    const aside =
      name === 'mag' ? ['This is one member of the class.'] : assumptionNotes(memberAssumptions([graph]));
    return { ...result, notes: [...(result.notes ?? []), ...aside] };
  } catch (error) {
    return none(describeFault(error));
  }
}

/** The search that `viewOf` finishes, for a caller that would rather run it in slices first. */
export function searchOfView(
  declared: DeclaredGraph,
  name: ViewName,
  family: Family,
): Job<unknown> | undefined {
  const { standIn, search } = VIEWS[name];
  if (search === undefined) return undefined;
  try {
    const graph = standIn(declared);
    return 'reason' in graph ? undefined : search(graph, family);
  } catch {
    // The view meets the same fault, and says what it is.
    return undefined;
  }
}

/** A view whose long search lets other requests in, and can be cancelled. */
export function* slicedView(
  graph: DeclaredGraph,
  name: ViewName,
  family: Family,
  nodes?: readonly number[],
): Search<ViewResult> {
  const search = searchOfView(graph, name, family);
  if (search) yield* search.wait();
  return viewOf(graph, name, family, nodes);
}
