import type { None } from '../base/none';
import { listed } from '../base/wording';
import { parseFamily } from '../model/experiments/families';
import type { DeclaredGraph, Family, Model } from '../model/model';
import { Report, show } from '../model/report';
import { resolveUnder } from '../model/experiments/under';
import { Speller } from '../syntax/text/suggest';
import { CgraphError } from './error';
import { documentError } from './locate';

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

export function familyOf(model: Model, graph: DeclaredGraph, under: string | undefined): Family {
  if (under === undefined) {
    const family = resolveUnder(undefined, [graph], model, new Report());
    if ('reason' in family) throw documentError(model, family.reason);
    return family;
  }
  const parsed = parseFamily(model, graph, under);
  if (parsed.kind === 'error') throw new CgraphError('argument', parsed.message);
  return parsed.family;
}

/** The distinct nodes with these names. */
export function nodesOf(graph: DeclaredGraph, names: readonly string[], option = 'nodes'): number[] {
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

export const unavailable = (what: string, graph: DeclaredGraph, { reason }: None): CgraphError =>
  new CgraphError('unavailable', `Cannot ${what} of ${show(graph.name)}: ${reason}.`);
