import type { AnalysisChoice, GraphChoices } from '../../server/src/protocol/protocol';

/** The sets of experiments to offer for an analysis of this graph. */
export function familiesFor(analysis: AnalysisChoice, graph: GraphChoices): GraphChoices['families'] {
  const all = analysis.wholeFile ? graph.rivalFamilies : graph.families;
  return analysis.ignoresExperiments ? all.slice(0, 1) : all;
}
