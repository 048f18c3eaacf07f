import type { Analysis } from '../analysis/analysis';
import { guarded } from '../analysis/job';
import { none } from '../base/none';
import { describeFamily } from '../analysis/regime';
import { familyOf, nodesOf, soundGraph } from '../library/request';
import { defaultFamily, fits, settingFamily } from '../model/experiments/families';
import type { DeclaredGraph, Model } from '../model/model';
import type { AnalysisChoices, AnalysisParams, AnalysisResult, GraphChoices } from '../protocol/protocol';
import { formatName } from '../syntax/text/names';
import type { Search } from '../base/search';
import { OFFERS } from './analyses';
import { graphAt } from './preview/follow';
import { refusal } from './refusal';

/** What can be asked, and of which graphs. The one at the cursor comes first. */
export function analysisChoices({ model }: Analysis, offset?: number): AnalysisChoices {
  const first = offset === undefined ? undefined : graphAt(model, offset);
  const graphs = first ? [first, ...model.graphs.filter((graph) => graph !== first)] : model.graphs;
  return {
    analyses: OFFERS.map(({ name, summary, nodes, wholeFile, ignoresExperiments }) => ({
      name,
      summary,
      nodes,
      wholeFile,
      ignoresExperiments,
    })),
    graphs: graphs.map((graph) => graphChoices(model, graph)),
  };
}

function graphChoices(model: Model, graph: DeclaredGraph): GraphChoices {
  const settings = model.settings
    .filter(({ broken, experiments }) => !broken && experiments.every((each) => fits(graph, each)))
    .map((setting) => ({ under: formatName(setting.name), summary: describeFamily(settingFamily(setting)) }));
  const family = defaultFamily(model, graph);
  const observation = family.experiments.length > 0 ? [{ under: '<>', summary: 'observationally' }] : [];
  return {
    name: graph.name,
    nodes: graph.structure.names,
    families: [{ summary: describeFamily(family) }, ...observation, ...settings],
  };
}

export const analyse = (analysis: Analysis, params: AnalysisParams): Search<AnalysisResult> =>
  guarded(run(analysis, params), none);

function* run(analysis: Analysis, params: AnalysisParams): Search<AnalysisResult> {
  const { model } = analysis;
  const offer = OFFERS.find(({ name }) => name === params.analysis);
  if (offer === undefined) return none(`there is no analysis called ${params.analysis}`);
  try {
    const graph = soundGraph(model, params.graph);
    const family = familyOf(model, graph, params.under);
    const named = nodesOf(graph, params.nodes ?? []);
    if (offer.nodes === 'pair' && named.length !== 2) return none('it takes two different nodes');
    const nodes = offer.nodes && named.length > 0 ? named : undefined;
    return yield* offer.run({ graph, family, nodes, byDefault: params.under === undefined }, analysis);
  } catch (error) {
    return refusal(error);
  }
}
