import type { Analysis } from '../analysis/analysis';
import { comparableGroups } from '../analysis/compare/comparable';
import { groupFamily, planJob } from '../analysis/design/plan';
import { factorizationOf } from '../analysis/factorization';
import { experimentData } from '../analysis/graph-data';
import { LIST_NAMES, type ListName, listOf, LISTS } from '../analysis/lists/lists';
import type { ListRequest } from '../analysis/lists/list';
import { isClass, oneGraph } from '../analysis/classes/member';
import { type None, none } from '../base/none';
import { describeFamily } from '../analysis/regime';
import { VIEW_NAMES, type ViewName, VIEWS } from '../analysis/views/views';
import { listed } from '../base/wording';
import { writeCgraph } from '../formats/cgraph';
import { defaultLimit, describeExtent } from '../analysis/lists/extent';
import { planLines } from '../analysis/design/plan-text';
import { planData } from '../library/design';
import { fits } from '../model/experiments/families';
import type { AnalysisChoice, AnalysisResult } from '../protocol/protocol';
import { formatName } from '../syntax/text/names';
import type { Search } from '../base/search';
import { slicedView } from './sliced-view';

type Outcome = Extract<AnalysisResult, { kind: 'text' }> | None;

interface Request extends ListRequest {
  /** The user chose no experiments. */
  readonly byDefault: boolean;
}

interface Offer extends AnalysisChoice {
  readonly run: (request: Request, analysis: Analysis) => Search<Outcome>;
}

const LISTS_OF_EXPERIMENTS: readonly ListName[] = [
  'factors',
  'colliders',
  'invariances',
  'members',
  'experiments',
];
const VIEWS_WITHOUT_EXPERIMENTS: readonly ViewName[] = ['mag', 'moral', 'skeleton'];

/** All that the editor can ask of a graph. */
export const OFFERS: readonly Offer[] = [
  ...LIST_NAMES.map((name): Offer => {
    const { summary, nodes } = LISTS[name];
    const ignoresExperiments = !LISTS_OF_EXPERIMENTS.includes(name);
    return {
      name: `list ${name}`,
      summary,
      nodes,
      ignoresExperiments,
      run: (request) => list(name, request),
    };
  }),
  {
    name: 'list adjustments for the direct effect',
    summary: 'the minimal sets that also hold the mediators fixed',
    ignoresExperiments: true,
    run: (request) => list('adjustments', { ...request, effect: 'direct' }),
  },
  {
    name: 'factorization as LaTeX',
    summary: 'the product of the factors, for a paper',
    nodes: 'optional',
    run: latex,
  },
  {
    name: 'design experiments',
    summary: 'a few experiments that tell it and its rivals apart',
    wholeFile: true,
    run: design,
  },
  ...VIEW_NAMES.map((name): Offer => ({
    name: `view ${name}`,
    summary: VIEWS[name].summary,
    ignoresExperiments: VIEWS_WITHOUT_EXPERIMENTS.includes(name),
    run: (request) => view(name, request),
  })),
];

const plain = (paragraphs: readonly (readonly string[])[]): Outcome => ({
  kind: 'text',
  language: 'plaintext',
  text: `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`,
});

function* list(name: ListName, request: ListRequest): Search<Outcome> {
  const limit = defaultLimit(name, request.graph.structure.graph);
  const result = yield* listOf(name, request, limit);
  if (result.kind === 'none') return result;
  const { graph, family, nodes } = request;
  const { entries, complete, limited, count, notes } = result;
  const about = nodes?.map((node) => formatName(graph.structure.names[node])).join(', ');
  const under = LISTS_OF_EXPERIMENTS.includes(name) ? `, ${describeFamily(family)}` : '';
  const scope = LISTS[name].ofEffect ? `, ${describeEffect(request)}` : under;
  const title = `The ${name}${about ? ` for ${about} in` : ' of'} ${formatName(graph.name)}${scope}`;
  const extent = describeExtent(name, entries.length, complete, count);
  const more = limited ? ' `cgraph list --limit` gives more.' : '';
  return plain([
    [title, ...(extent === undefined ? [] : [extent + more])],
    notes,
    entries.map(({ text }) => text),
  ]);
}

function describeEffect({ graph, effect = 'total' }: ListRequest): string {
  const [from, to] = (['exposure', 'outcome'] as const).map((role) =>
    listed(graph.nodesWithRole(role).map((node) => formatName(graph.structure.names[node]))),
  );
  return `for the ${effect} effect of ${from} on ${to}`;
}

function* latex({ graph: declared, family, nodes }: ListRequest): Search<Outcome> {
  const graph = oneGraph(declared);
  const result = 'reason' in graph ? graph : yield* factorizationOf(graph, family, nodes);
  if (result.kind === 'none') return result;
  yield;
  return { kind: 'text', language: 'latex', text: `${result.latex()}\n` };
}

function* design({ graph, family: chosen, byDefault }: Request, { model, jobs }: Analysis): Search<Outcome> {
  if (isClass(graph)) return none('a class of graphs takes no experiments');
  const sound = model.graphs.filter((each) => !each.broken && !isClass(each));
  const group = comparableGroups(sound).find((each) => each.includes(graph))!;
  const family = byDefault ? groupFamily(model, group) : chosen;
  const graphs = group.filter((each) => family.experiments.every((experiment) => fits(each, experiment)));
  if (graphs.length < 2) return none('no other graph has the same observed nodes');
  const plan = yield* planJob(jobs, graphs, family).wait();
  if (plan.kind === 'undecided') return none(plan.reason);
  return plain([planLines(planData(plan, graphs, family))]);
}

function* view(name: ViewName, { graph, family }: ListRequest): Search<Outcome> {
  const result = yield* slicedView(graph, name, family);
  if (result.kind === 'none') return result;
  const experiments = name === 'graph' && family.mode !== 'controlled' ? experimentData(family) : [];
  const title = `The ${name} view of ${formatName(graph.name)}: ${VIEWS[name].summary}.`;
  const text = writeCgraph({ ...result.data, experiments, notes: [title, ...(result.notes ?? [])] });
  return { kind: 'text', language: 'cgraph', text };
}
