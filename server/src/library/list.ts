import { withRoles } from '../analysis/effect/effect';
import { factorizationOf } from '../analysis/factorization';
import { Job } from '../analysis/job';
import { LIST_NAMES, listOf, LISTS } from '../analysis/lists/lists';
import { oneGraph } from '../analysis/classes/member';
import { defaultLimit } from '../analysis/lists/extent';
import type { DeclaredGraph, Model } from '../model/model';
import { copy } from './copy';
import { CgraphError } from './error';
import type { Listing, ListItems, ListName, ListOptions, NodesOptions } from './list-types';
import { checkChoice, familyOf, nodesOf, soundGraph, unavailable } from './request';

export function list<Name extends ListName>(
  model: Model,
  name: Name,
  options: ListOptions,
): Listing<ListItems[Name]> {
  checkChoice('list', name, LIST_NAMES);
  checkEffectOptions(name, options);
  const graph = withChosenRoles(soundGraph(model, options.graph), options);
  const { limit = defaultLimit(name, graph.structure.graph) } = options;
  if (!(limit >= 0 && Math.floor(limit) === limit))
    throw new CgraphError('argument', 'The limit is a whole number, 0 or more.');
  const nodes = options.nodes && nodesOf(graph, options.nodes);
  checkNodeCount(name, nodes?.length);
  const family = familyOf(model, graph, options.under);
  const result = new Job(listOf(name, { graph, family, nodes, effect: options.effect }, limit)).finish();
  if (result.kind === 'none') throw unavailable(`list the ${name}`, graph, result);
  const { entries, complete, limited, count, notes } = result;
  return {
    items: copy(entries.map(({ item }) => item as ListItems[Name])),
    complete,
    ...(limited && { limited }),
    ...(count !== undefined && { count: String(count) }),
    notes: [...notes],
    lines: entries.map(({ text }) => text),
  };
}

export function latex(model: Model, options: NodesOptions): string {
  const declared = soundGraph(model, options.graph);
  const nodes = options.nodes && nodesOf(declared, options.nodes);
  const graph = oneGraph(declared);
  const result =
    'reason' in graph
      ? graph
      : new Job(factorizationOf(graph, familyOf(model, graph, options.under), nodes)).finish();
  if (result.kind === 'none') throw unavailable('list the factors', declared, result);
  return result.latex();
}

function checkEffectOptions(name: ListName, { effect, exposure, outcome }: ListOptions): void {
  const refuse = (what: string): never => {
    throw new CgraphError('argument', `The list of ${name} takes no ${what}.`);
  };
  if (effect !== undefined) checkChoice('effect', effect, ['total', 'direct']);
  if (effect === 'direct' && name !== 'adjustments') refuse('direct effect: only that of adjustments does');
  if (!LISTS[name].ofEffect && (exposure ?? outcome)) refuse('exposure or outcome');
}

function withChosenRoles(graph: DeclaredGraph, { exposure, outcome }: ListOptions): DeclaredGraph {
  if (!exposure && !outcome) return graph;
  return withRoles(graph, {
    ...(exposure && { exposure: nodesOf(graph, exposure, 'exposure') }),
    ...(outcome && { outcome: nodesOf(graph, outcome, 'outcome') }),
  });
}

function checkNodeCount(name: ListName, count: number | undefined): void {
  const { nodes } = LISTS[name];
  if (nodes === 'pair' && count !== 2)
    throw new CgraphError('argument', `The list of ${name} needs two different nodes, as in --nodes a,b.`);
  if (nodes === undefined && count !== undefined)
    throw new CgraphError('argument', `The list of ${name} is for the whole graph, and takes no nodes.`);
}
