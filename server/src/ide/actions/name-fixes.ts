import { OBSERVED } from '../../graph/mixed-graph';
import { addToGraph, addTopLevel } from '../../model/edits/edits';
import { blockNames, freeNames, termNames } from '../../model/names/free-name';
import { contains } from '../../model/edits/layout';
import { statementAt } from '../../model/edits/list-edits';
import type { DeclaredGraph, Model } from '../../model/model';
import { show, showAll } from '../../model/report';
import { termsOf } from '../../syntax/claim-parts';
import type { Diagnostic, Fix, Span } from '../../syntax/diagnostic';
import { insert, replace } from '../../syntax/fixes';
import { formatName, formatTarget } from '../../syntax/text/names';
import type { Header, Word } from '../../syntax/tree';
import { experimentsIn } from '../structure/statements';

export function headerAt({ tree }: Model, span: Span): Header | undefined {
  const item = tree.items.find((each) => contains(each, span));
  return item?.kind === 'block' && contains(item.header, span) ? item.header : undefined;
}

/** For a graph, setting or experiment whose name is taken. */
export function rename(model: Model, { span }: Diagnostic): Fix[] {
  const change = (word: Word, taken: Iterable<string>): Fix[] => {
    const name = freeNames(word.text, [word.text, ...taken])();
    return [replace(`Call it ${show(name)}`, word, formatName(name))];
  };
  const header = headerAt(model, span);
  if (header) return header.name ? change(header.name, blockNames(model)) : giveName(model, header);
  const statement = statementAt(model, span);
  const experiments = statement && experimentsIn(statement);
  const alias = experiments?.find((each) => each.alias?.start === span.start)?.alias;
  return alias ? change(alias, termNames(model)) : [];
}

export function giveName(model: Model, { keyword }: Header): Fix[] {
  const name = freeNames(keyword.text === 'setting' ? 'Study' : 'G', blockNames(model))();
  return [insert(`Call it ${name}`, keyword.end, ` ${name}`)];
}

/** For a claim that names an experiment which is not declared. */
export function declareExperiment(model: Model, { span }: Diagnostic): Fix[] {
  const statement = statementAt(model, span);
  if (statement?.kind !== 'claim' || statement.under) return [];
  const term = termsOf(statement.body).find(({ start }) => start === span.start);
  if (!term || !('target' in term) || term.target.names.length === 0) return [];
  const line = `intervene ${formatTarget(term.target.names.map(({ text }) => text))}`;
  return [
    { title: `Add ${line}`, edits: addTopLevel(model, [line], model.experiments.at(-1)?.span ?? statement) },
  ];
}

/** For a graph that removes, or selects on, the target of an experiment that it inherits. */
export function dropInherited(model: Model, { span, related }: Diagnostic): Fix[] {
  const graph = model.graphs.findLast((each) => each.parent && contains(each.span, span));
  const experiment = graph?.parent?.experiments.find((each) => each.span.start === related?.[0].span.start);
  if (!graph || !experiment) return [];
  const line = `remove intervene ${formatTarget(experiment.target.map(({ name }) => name))}`;
  return [{ title: `Add ${line}`, edits: addToGraph(model, graph, [line]), preferred: true }];
}

export function makeComparable(model: Model, { span }: Diagnostic): Fix[] {
  const [left, right] = model.claims.find((claim) => contains(claim.span, span))?.graphs ?? [];
  if (!left || !right) return [];
  const sides = [
    { graph: left, other: right, names: left.structure.observedNotIn(right.structure) },
    { graph: right, other: left, names: right.structure.observedNotIn(left.structure) },
  ].filter(({ names }) => names.length > 0);
  const list = (names: readonly string[]): string => names.map(formatName).join(', ');
  const observeIn =
    (graph: DeclaredGraph) =>
    (name: string): string => {
      const node = graph.structure.indexOf(name);
      if (node < 0 || graph.structure.graph.status[node] === OBSERVED) return formatName(name);
      return `remove ${graph.rolesOf(node).includes('latent') ? 'latent' : 'selection'} ${formatName(name)}`;
    };
  return [
    {
      title: `Add ${sides.map(({ other, names }) => `${showAll(names)} to the observed nodes of ${show(other.name)}`).join(', and ')}`,
      edits: sides.flatMap(({ other, names }) => addToGraph(model, other, names.map(observeIn(other)))),
    },
    {
      title: `Declare ${sides.map(({ graph, names }) => `${showAll(names)} latent in ${show(graph.name)}`).join(', and ')}`,
      edits: sides.flatMap(({ graph, names }) => addToGraph(model, graph, [`latent ${list(names)}`])),
    },
  ];
}
