// The server's side of "Analyse Graph": the picker's choices, and the answer as text. Both come from the table of queries.
import type { Analysis } from '../analysis/analysis';
import { isClass } from '../analysis/classes/member';
import { comparableGroups } from '../analysis/compare/comparable';
import { experimentData } from '../analysis/graph-data';
import { QUERIES, type Query } from '../analysis/queries/queries';
import { describeFamily } from '../analysis/regime';
import { guarded } from '../base/job';
import { none } from '../base/none';
import type { Search } from '../base/search';
import { writeCgraph } from '../formats/cgraph';
import { namer } from '../formats/shared/renaming';
import type { ViewData } from '../formats/view-data';
import { requestOf, run } from '../library/request';
import { familyOf, groupFamily } from '../model/experiments/default-targets';
import { defaultFamily, fits, settingFamily } from '../model/experiments/families';
import type { DeclaredGraph, Model } from '../model/model';
import type { AnalysisChoices, AnalysisParams, AnalysisResult, GraphChoices } from '../protocol/protocol';
import { formatName } from '../syntax/text/names';
import { graphAt } from './preview/editing/follow';
import { refusal } from './refusal';

/** Each query, and again with each switch on that it offers. */
const OFFERS = Object.values(QUERIES)
  .flatMap((group) => Object.values<Query>(group))
  .flatMap((query) => [
    { query, name: query.name, summary: query.summary, given: {} },
    ...Object.entries(query.options).flatMap(([key, option]) => {
      if (option.kind !== 'switch' || !option.offer) return [];
      const given = { [key]: option.words?.[1] ?? true };
      return [{ query, name: `${query.name} ${option.offer}`, summary: option.help, given }];
    }),
  ]);

/** Those, and a plan from each setting as a menu. */
const offersFor = ({ settings }: Model): typeof OFFERS => [
  ...OFFERS,
  ...settings
    .filter(({ broken, experiments }) => !broken && experiments.length > 0)
    .map(({ name }) => ({
      query: QUERIES.design.experiments,
      name: `${QUERIES.design.experiments.name} from ${formatName(name)}`,
      summary: 'the cheapest experiments of that setting that tell it and its rivals apart',
      given: { from: name },
    })),
];

/** What can be asked, and of which graphs. The one at the cursor comes first. */
export function analysisChoices({ model }: Analysis, offset?: number): AnalysisChoices {
  const first = offset === undefined ? undefined : graphAt(model, offset);
  const graphs = first ? [first, ...model.graphs.filter((graph) => graph !== first)] : model.graphs;
  const rivalFamilies = new Map<DeclaredGraph, GraphChoices['families']>();
  for (const group of comparableGroups(model.graphs.filter((graph) => !graph.broken && !isClass(graph)))) {
    const families = familyChoices(model, group);
    for (const graph of group) rivalFamilies.set(graph, families);
  }
  return {
    analyses: offersFor(model).map(
      ({ name, summary, given, query: { options, graphs, usesExperiments } }) => ({
        name,
        summary,
        nodes: options.nodes && ('pair' in options.nodes ? 'pair' : 'optional'),
        wholeFile: graphs === 'rivals' && !('identify' in given),
        ignoresExperiments: !usesExperiments,
      }),
    ),
    graphs: graphs.map((graph) => {
      const families = familyChoices(model, [graph]);
      const { name, structure } = graph;
      return { name, nodes: structure.names, families, rivalFamilies: rivalFamilies.get(graph) ?? families };
    }),
  };
}

function familyChoices(model: Model, graphs: readonly DeclaredGraph[]): GraphChoices['families'] {
  const settings = model.settings
    .filter(({ broken, experiments }) => !broken && experiments.every((e) => graphs.every((g) => fits(g, e))))
    .map((setting) => ({ under: formatName(setting.name), summary: describeFamily(settingFamily(setting)) }));
  const family = graphs.length === 1 ? defaultFamily(model, graphs[0]) : groupFamily(model, graphs);
  const observation = family.experiments.length > 0 ? [{ under: '<>', summary: 'observationally' }] : [];
  return [{ summary: describeFamily(family) }, ...observation, ...settings];
}

export const analyse = (analysis: Analysis, params: AnalysisParams): Search<AnalysisResult> =>
  guarded(answerAsText(analysis, params), none);

function* answerAsText(analysis: Analysis, params: AnalysisParams): Search<AnalysisResult> {
  const offer = offersFor(analysis.model).find(({ name }) => name === params.analysis);
  if (offer === undefined) return none(`there is no analysis called ${params.analysis}`);
  const given = { ...params, nodes: params.nodes?.length ? params.nodes : undefined, ...offer.given };
  try {
    const request = requestOf(analysis.model, offer.query, given);
    const page = offer.query.show(yield* run(analysis, offer.query, request), request);
    if ('edges' in page)
      return {
        kind: 'text',
        language: 'cgraph',
        text: writeCgraph(pastable(analysis.model, page, offer.name)),
      };
    const paragraphs = page.text.filter((lines) => lines.length > 0).map((lines) => `${lines.join('\n')}\n`);
    return { kind: 'text', language: page.language, text: paragraphs.join('\n') };
  } catch (error) {
    return refusal(error);
  }
}

/** The view as a block for its source's file: under a free name, and without the experiments that the file gives it. */
function pastable(model: Model, view: ViewData, analysis: string): ViewData {
  const free = namer([...model.graphs, ...model.settings].map(({ name }) => name));
  const given = experimentData(familyOf(model.experiments)).map((each) => JSON.stringify(each));
  const experiments = view.experiments.filter((each) => {
    const place = given.indexOf(JSON.stringify(each));
    if (place >= 0) given.splice(place, 1);
    return place < 0;
  });
  // A node may not have the name of an experiment, as that experiment's own node does in an I-graph.
  const aliases = new Set(view.nodes.flatMap(({ experiment }) => experiment?.alias ?? []));
  const rename = (name: string): string => (aliases.has(name) ? `<${name}>` : name);
  return {
    ...view,
    name: free(`${view.name}_${analysis.split(' ').at(-1)}`),
    nodes: view.nodes.map((node) => ({ ...node, name: rename(node.name) })),
    edges: view.edges.map((edge) => ({ ...edge, from: rename(edge.from), to: rename(edge.to) })),
    experiments,
  };
}
