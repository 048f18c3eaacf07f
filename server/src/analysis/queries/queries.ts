// The table of queries: all that the library, the command and the editor can ask about graphs, apart from claims.
// The command's flags, the library's types and the editor's picker come from it, and library/request.ts runs an
// entry for all three. A new list goes in ../lists/table.ts, and a new view in ../views/views.ts.
import type { None } from '../../base/none';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import type { DeclaredGraph, Setting } from '../../model/model';
import type { ExperimentData, GraphData } from '../../protocol/protocol';
import { formatName } from '../../syntax/text/names';
import type { CostedPlan } from '../design/costed';
import { identifyingPlan } from '../design/identifying';
import { nextStep } from '../design/next-step';
import { type Plan, planData, planLines } from '../design/wording';
import { experimentData } from '../graph-data';
import type { FileContext, Listing, ListRequest } from '../lists/list';
import { collect, describeExtent, LIMIT, type ListName, LISTS, start } from '../lists/lists';
import { describeFamily } from '../regime';
import { slicedView, type ViewName, VIEWS } from '../views/views';
import type { Options } from './options';

/** It also holds the value of each option that was given. */
export interface Request extends ListRequest {
  /** The graph and, for a query about rivals, the others with the same observed nodes. */
  readonly rivals: readonly DeclaredGraph[];
  readonly nodes?: readonly number[];
  readonly effect?: string;
  readonly limit?: number;
  readonly identify?: boolean;
  /** The setting that the option `from` names. */
  readonly menu?: Setting;
  readonly budget?: number;
}

type View = GraphData & { readonly experiments: ExperimentData[]; readonly notes?: string[] };

export interface Query<Result extends object = object> {
  /** As in the editor's picker. */
  readonly name: string;
  readonly summary: string;
  /** It completes "Cannot … of G". */
  readonly action: string;
  readonly graphs: 'one' | 'rivals';
  readonly options: Options;
  readonly usesExperiments: boolean;
  run(request: Request, file: FileContext): Search<Result | None>;
  /** The answer as a page of its own: a graph, or paragraphs of lines. */
  show(
    result: Result,
    request: Request,
  ): View | { language: 'plaintext' | 'latex'; text: (readonly string[])[] };
}

const namesOf = ({ structure }: DeclaredGraph, nodes: readonly number[]): string[] =>
  nodes.map((node) => formatName(structure.names[node]));

function listQuery(name: ListName): Query<Listing<unknown>> {
  const { summary, options = {}, usesExperiments = false } = LISTS[name];
  return {
    ...{ name: `list ${name}`, summary, action: `list the ${name}`, graphs: 'one', usesExperiments },
    options: { ...options, ...LIMIT },
    *run(request, file) {
      const result = yield* collect(LISTS[name], request, request.limit, file);
      if (result.kind === 'none') return result;
      const { entries, complete, limited, count, notes } = result;
      const extent = {
        complete,
        ...(limited && { limited }),
        ...(count !== undefined && { count: `${count}` }),
      };
      return {
        get items() {
          return entries.map(({ item }) => item);
        },
        ...extent,
        notes,
        lines: entries.map(({ text }) => text),
      };
    },
    show(listing, { graph, family, nodes, effect = 'total' }) {
      const [from, to] = (['exposure', 'outcome'] as const).map((role) =>
        listed(namesOf(graph, graph.nodesWithRole(role))),
      );
      const title = [
        `The ${name} ${nodes ? `for ${namesOf(graph, nodes).join(', ')} in` : 'of'} ${formatName(graph.name)}`,
        ...('exposure' in options ? [`for the ${effect} effect of ${from} on ${to}`] : []),
        ...(usesExperiments ? [describeFamily(family)] : []),
      ].join(', ');
      const extent = describeExtent(name, listing, '`cgraph list --limit` gives more.');
      return { language: 'plaintext', text: [[title, ...extent], listing.notes, listing.lines] };
    },
  };
}

const latexQuery = (name: ListName): Query<{ latex: string }> => ({
  ...listQuery(name),
  usesExperiments: false,
  ...LISTS[name].latex,
  options: LISTS[name].options ?? {},
  *run(request, file) {
    const found = yield* start(LISTS[name], request, file);
    const latex = found.kind === 'none' ? found : found.latex!();
    return typeof latex === 'string' ? { latex } : latex;
  },
  show: ({ latex }) => ({ language: 'latex', text: [[latex]] }),
});

function viewQuery(name: ViewName): Query<View> {
  const { summary, options = {} } = VIEWS[name];
  const usesExperiments = !VIEWS[name].ignoresExperiments;
  return {
    ...{ name: `view ${name}`, summary, action: `give the ${name} view`, graphs: 'one', usesExperiments },
    options,
    *run({ graph, family, nodes }) {
      const result = yield* slicedView(graph, name, family, nodes);
      if (result.kind === 'none') return result;
      // `controlled` is a way to read experiments, which a graph's own text cannot state.
      const declared = family.mode === 'controlled' ? { ...family, mode: undefined } : family;
      const experiments = name === 'graph' ? experimentData(declared) : [];
      return { ...result.data, experiments, ...(result.notes?.length && { notes: [...result.notes] }) };
    },
    show(view, { graph, family }) {
      const under = usesExperiments ? `, ${describeFamily(family)}` : '';
      const title = `The ${name} view of ${formatName(graph.name)}${under}: ${summary}.`;
      return { ...view, notes: [title, ...(view.notes ?? [])] };
    },
  };
}

const design: Query<Plan | CostedPlan> = {
  name: 'design experiments',
  summary: 'the cheapest experiments that tell it and its rivals apart',
  action: 'plan for the rivals',
  graphs: 'rivals',
  options: {
    from: { kind: 'text', help: 'a setting, as the menu to choose from (default: any one observed node)' },
    budget: { kind: 'amount', help: 'the most that the plan may cost' },
    identify: {
      kind: 'switch',
      help: "the cheapest perfect experiments that make the graph's effect identifiable",
      offer: 'to identify the effect',
    },
  },
  usesExperiments: true,
  *run(request, file) {
    if (request.identify) return yield* identifyingPlan(request, file);
    const step = yield* nextStep(file, request.rivals, request.family, request);
    return step.kind === 'undecided' ? { ...step, kind: 'none' } : planData(step, request.family);
  },
  show: (plan) => ({ language: 'plaintext', text: [planLines(plan)] }),
};

const byName = <Name extends string, Entry>(
  names: string[],
  make: (name: Name) => Entry,
): Record<Name, Entry> =>
  Object.fromEntries(names.map((name) => [name, make(name as Name)])) as Record<Name, Entry>;

const listNames = Object.keys(LISTS).sort() as ListName[];
const latexNames = listNames.filter((name) => LISTS[name].latex);

export const QUERIES = {
  list: byName(listNames, listQuery),
  latex: byName(latexNames, latexQuery),
  design: { experiments: design },
  view: byName(Object.keys(VIEWS), viewQuery),
};
