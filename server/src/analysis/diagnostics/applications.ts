import { defaultFamily, fits } from '../../model/experiments/families';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { experimentIn } from '../../model/experiments/rival-targets';
import { ribbonAnchors } from '../../theory/kinds/ribbon';
import type { Comparison } from '../compare/comparisons';

/** One family of experiments, in source order, on one graph. */
export interface Application {
  readonly graph: DeclaredGraph;
  readonly experiments: readonly Experiment[];
}

/** Each family that the file applies to a graph with selection or a cycle. In other graphs, any family is harmless. */
export function applications(model: Model, comparisons: readonly Comparison[]): Application[] {
  const exposed = new Set(
    model.graphs.filter(
      ({ structure: { graph } }) => graph.selection.length + ribbonAnchors(graph).length > 0,
    ),
  );
  const found: Application[] = [];
  const apply = (graphs: Iterable<DeclaredGraph>, unordered: readonly Experiment[]): void => {
    if (exposed.size === 0 || unordered.length === 0) return;
    const experiments = unordered.toSorted((a, b) => a.span.start - b.span.start);
    for (const graph of graphs) {
      if (exposed.has(graph) && experiments.every((each) => fits(graph, each)))
        found.push({ graph, experiments: experiments.map((each) => experimentIn(each, graph)) });
    }
  };
  for (const graph of exposed) apply([graph], defaultFamily(model, graph).experiments);
  for (const setting of model.settings) apply(exposed, setting.experiments);
  for (const { graphs, experiments } of model.underLists) apply(graphs, experiments);
  for (const { source, graphs, family } of comparisons)
    if (source.kind === 'default') apply(graphs, family.experiments);
  for (const { graphs, question } of model.claims)
    if (graphs.length > 1 && question.kind !== 'error') apply(graphs, question.family.experiments);
  return found;
}
