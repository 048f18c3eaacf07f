// Identifiability by a search through all sets of nodes for a hedge. Graphs here have no hidden node and no `--`.
import type { Effect } from './discrete';
import { type Graph, hasArrowheadAt, subsets } from './graph';
import { ancestors, spouses } from './relatives';
import { separated } from './separation';
import { inSameLoop } from './sigma';

const without = (nodes: readonly string[], gone: readonly string[]): string[] =>
  nodes.filter((v) => !gone.includes(v));

const induced = (graph: Graph, nodes: readonly string[]): Graph => ({
  ...graph,
  nodes,
  edges: graph.edges.filter(([from, , to]) => nodes.includes(from) && nodes.includes(to)),
});

/** The district of a node, where a loop joins its nodes too. */
function districtOf(graph: Graph, v: string): string[] {
  const found = new Set([v]);
  for (const a of found)
    for (const b of graph.nodes) if (spouses(graph, a).includes(b) || inSameLoop(graph, a, b)) found.add(b);
  return [...found];
}

/** Whether both sets are joined by confounding, and all of the larger leads to the smaller without leaving it. */
export function isHedge(graph: Graph, inner: readonly string[], outer: readonly string[]): boolean {
  return (
    outer.length > inner.length &&
    inner.every((v) => outer.includes(v)) &&
    [inner, outer].every((set) => districtOf(induced(graph, set), set[0]).length === set.length) &&
    ancestors(induced(graph, outer), inner).size === outer.length
  );
}

/** Turns conditions into interventions, one at a time, while rule 2 allows it. The rest become outcomes. */
function unconditional(graph: Graph, effect: Effect): Effect {
  const { exposures, outcomes, given } = effect;
  for (const v of given) {
    const edges = graph.edges.filter(
      (edge) => !exposures.some((x) => hasArrowheadAt(edge, x)) && !(edge[0] === v && edge[1] === '->'),
    );
    const rest = without(given, [v]);
    if (separated({ ...graph, edges }, outcomes, [v], [...exposures, ...rest]))
      return unconditional(graph, { ...effect, exposures: [...exposures, v], given: rest });
  }
  return { ...effect, outcomes: [...outcomes, ...given], given: [] };
}

/** The districts that have a hedge, or a target inside, in every regime. With loops, there must be no condition. */
export function unidentifiedDistricts(graph: Graph, effect: Effect): string[][] {
  const { exposures, outcomes, experiments } = unconditional(graph, effect);
  const causes = [...ancestors(induced(graph, without(graph.nodes, exposures)), outcomes)];
  return causes
    .map((v) => districtOf(induced(graph, causes), v).sort())
    .filter((inner) =>
      [[], ...experiments].every(
        (target) =>
          inner.some((v) => target.includes(v)) ||
          subsets(without(graph.nodes, [...inner, ...target])).some((more) =>
            isHedge(graph, inner, [...inner, ...more]),
          ),
      ),
    );
}
