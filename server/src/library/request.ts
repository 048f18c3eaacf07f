// A query's way from a user's options to its answer. The library, the command and the editor all take it.
import { isClass } from '../analysis/classes/member';
import { comparableGroups } from '../analysis/compare/comparable';
import { withRoles } from '../analysis/effect/effect';
import type { FileContext, Listing } from '../analysis/lists/list';
import { LIST_NAMES, type ListItems, type ListName, LISTS } from '../analysis/lists/lists';
import type { Option } from '../analysis/queries/options';
import { QUERIES, type Query, type Request } from '../analysis/queries/queries';
import { guarded, Job } from '../base/job';
import { none } from '../base/none';
import type { Search } from '../base/search';
import { listed } from '../base/wording';
import { parseUnder } from '../syntax/parse';
import type { DeclaredGraph, Family, Model, Setting } from '../model/model';
import { Report, show } from '../model/report';
import { resolveUnder } from '../model/experiments/under';
import { quote } from '../syntax/text/names';
import { Speller } from '../syntax/text/suggest';
import { copy } from './copy';
import { CgraphError } from './error';
import { documentError } from './locate';
import type { DesignOptions, GraphOptions, ListOptions } from './types';

/** Plain JavaScript has no types to do this. */
export function checkChoice(what: string, choice: string, choices: readonly string[]): void {
  if (choices.includes(choice)) return;
  throw new CgraphError(
    'argument',
    `There is no ${what} called ${choice}. Choose from: ${choices.join(', ')}.`,
  );
}

/** The graph of that name, or the first, if it has no error. */
export function soundGraph(model: Model, name: string | undefined): DeclaredGraph {
  const { graphs } = model;
  if (graphs.length === 0)
    throw documentError(model, model.tree.truncated ? 'The file is past a limit.' : 'The file has no graph.');
  const wanted = name?.normalize() ?? graphs[0].name;
  const graph = graphs.find((each) => each.name === wanted);
  if (graph === undefined) {
    const names = listed(graphs.map((each) => show(each.name)));
    throw new CgraphError('argument', `There is no graph called ${show(wanted)}. The file has: ${names}.`);
  }
  if (graph.broken) throw documentError(model, `${show(graph.name)} has an error.`);
  return graph;
}

/** The graphs that take experiments, grouped by their observed nodes. One with an error might belong to any group. */
export function rivalGroups(model: Model): (readonly DeclaredGraph[])[] {
  const graphs = model.graphs.map((graph) => (graph.broken ? soundGraph(model, graph.name) : graph));
  return comparableGroups(graphs.filter((graph) => !isClass(graph) && graph.structure.graph.size > 0));
}

function rivalsOf(model: Model, graph: DeclaredGraph): readonly DeclaredGraph[] {
  const group = rivalGroups(model).find((each) => each.includes(graph)) ?? [];
  if (group.length > 1) return group;
  const why = isClass(graph)
    ? 'A class of graphs takes no experiments.'
    : 'No other graph has the same observed nodes.';
  throw new CgraphError('unavailable', why);
}

/** The experiments of `under`, or the default targets of these graphs. */
export function familyOf(model: Model, graphs: readonly DeclaredGraph[], text: string | undefined): Family {
  const under = text === undefined ? undefined : parseUnder(text);
  if (under && 'message' in under) throw new CgraphError('argument', under.message);
  const report = new Report();
  const family = resolveUnder(under, graphs, model, report);
  if (report.errors > 0) throw new CgraphError('argument', report.diagnostics[0].message);
  if ('reason' in family) throw documentError(model, family.reason);
  return family;
}

/** The setting of that name, if it fits the graphs. */
function menuOf(model: Model, graphs: readonly DeclaredGraph[], name: string): Setting {
  const setting = model.settings.find((each) => each.name === name.normalize());
  if (setting === undefined) {
    const names = listed(model.settings.map((each) => show(each.name))) || 'none';
    throw new CgraphError('argument', `There is no setting called ${show(name)}. The file has: ${names}.`);
  }
  familyOf(model, graphs, quote(setting.name));
  return setting;
}

/** The distinct nodes with these names. */
export function nodesOf(graph: DeclaredGraph, names: readonly string[], option: string): number[] {
  if (typeof names === 'string' || !names.every((name) => typeof name === 'string')) {
    throw new CgraphError('argument', `\`${option}\` is a list of strings, such as ['a', 'b'].`);
  }
  const { structure } = graph;
  return [...new Set(names.map((name) => name.normalize()))].map((name) => {
    const node = structure.indexOf(name);
    if (node >= 0) return node;
    const meant = new Speller().nearest(name, structure.names);
    const hint = meant === undefined ? '' : ` Did you mean ${show(meant)}?`;
    throw new CgraphError('argument', `${show(name)} is not a node of ${show(graph.name)}.${hint}`);
  });
}

function valueOf(key: string, option: Option, given: unknown, graph: DeclaredGraph): unknown {
  if (option.kind === 'nodes' || option.kind === 'role') return nodesOf(graph, given as string[], key);
  if (option.kind === 'switch' && option.words) checkChoice(key, given as string, option.words);
  else if (option.kind === 'count') {
    if (!(typeof given === 'number' && given >= 0 && Math.floor(given) === given))
      throw new CgraphError('argument', `The ${key} is a whole number, 0 or more.`);
  } else if (option.kind === 'amount') {
    if (!(typeof given === 'number' && given >= 0))
      throw new CgraphError('argument', `The ${key} is a number, 0 or more.`);
  } else if (typeof given !== (option.kind === 'text' ? 'string' : 'boolean'))
    throw new CgraphError(
      'argument',
      `\`${key}\` is ${option.kind === 'text' ? 'a string' : 'true or false'}.`,
    );
  return given;
}

export function requestOf(model: Model, query: Query, given: DesignOptions): Request {
  const graph = soundGraph(model, given.graph);
  const rivals = query.graphs === 'rivals' && !given.identify ? rivalsOf(model, graph) : [graph];
  const values: Record<string, unknown> = {};
  const roles: Record<string, number[]> = {};
  for (const [key, option] of Object.entries(query.options)) {
    const value = given[key as keyof GraphOptions] ?? undefined;
    if (value !== undefined) values[key] = valueOf(key, option, value, graph);
    const nodes = values[key] as number[] | undefined;
    if (option.kind === 'role' && nodes) roles[key] = nodes;
    if (option.kind === 'nodes' && option.pair && nodes?.length !== 2)
      throw new CgraphError('argument', `To ${query.action}, name two different nodes, as in --${key} a,b.`);
  }
  const family = familyOf(model, rivals, given.under);
  return {
    ...values,
    ...(typeof values.from === 'string' && { menu: menuOf(model, rivals, values.from) }),
    graph: Object.keys(roles).length > 0 ? withRoles(graph, roles) : graph,
    rivals,
    family,
  };
}

export function* run<Result extends object>(
  file: FileContext,
  query: Query<Result>,
  request: Request,
): Search<Result> {
  const result = yield* guarded(query.run(request, file), none);
  if (!('reason' in result)) return result;
  const action = request.identify ? 'plan for the effect' : query.action;
  throw new CgraphError('unavailable', `Cannot ${action} of ${show(request.graph.name)}: ${result.reason}.`);
}

export const answer = <Result extends object>(
  file: FileContext,
  query: Query<Result>,
  given: DesignOptions,
): Result => new Job(run(file, query, requestOf(file.model, query, given))).finish();

export function list<Name extends ListName>(
  file: FileContext,
  name: Name,
  given: ListOptions,
): Listing<ListItems[Name]> {
  checkChoice('list', name, LIST_NAMES);
  const query: Query<Listing<unknown>> = QUERIES.list[name];
  for (const [key, option] of Object.values(QUERIES.list).flatMap(({ options }) => Object.entries(options))) {
    const [off, on] = option.kind === 'switch' ? (option.words ?? [false]) : [];
    if (!(key in query.options) && (given[key as keyof ListOptions] ?? off) !== off)
      throw new CgraphError('argument', `The list of ${name} takes no ${on ? `${on} ` : ''}${key}.`);
  }
  const { items, ...rest } = answer(file, query, given) as Listing<ListItems[Name]>;
  return { items: LISTS[name].isOnDemand ? items : copy(items), ...rest };
}

export function latex(file: FileContext, given: ListOptions, name: ListName = 'factors'): string {
  checkChoice('LaTeX list', name, Object.keys(QUERIES.latex));
  return answer(file, QUERIES.latex[name], given).latex;
}
