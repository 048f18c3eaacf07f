import { type None, none } from '../../base/none';
import {
  declarations,
  namedEdges,
  rewrite,
  standingNodes,
  textsOf,
  variantsOf,
} from '../../model/edits/edge-edits';
import { ownStatements } from '../../model/edits/layout';
import { statementAt } from '../../model/edits/list-edits';
import { fits, targetOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Model } from '../../model/model';
import { termNames } from '../../model/names/free-name';
import { show } from '../../model/report';
import { freeNodeName } from '../../protocol/drawing';
import type { Edit } from '../../syntax/diagnostic';
import { formatName } from '../../syntax/text/names';
import { mentionsIn, type Statement } from '../../syntax/tree';
import { readName, rename } from '../navigation/rename';
import type { Draft } from './draft';
import { addExperiment, asDrawn } from './experiments';
import { dropIdleRemovals } from './removals';
import { formatExperiment, withExperiments, withoutNode } from './statements';

export const hasNode = (graph: DeclaredGraph | undefined, name: string): boolean =>
  graph !== undefined && graph.structure.has(name);

/** The name that was typed, with or without quotes, or else one that nothing in the file has. */
export function nameFor({ model, graph }: Draft, typed?: string): string | None {
  if (typed === undefined) return freeNodeName(termNames(model));
  const name = readName(typed.trim());
  if (name === '' || /[\r\n]/.test(name)) return none('a name is one line of text');
  return hasNode(graph, name) ? none(`the graph has a node ${show(name)} already`) : name;
}

export function renameNode(draft: Draft, name: string, to: string): None | undefined {
  const graph = draft.graph!;
  const result = rename(draft.model, graph.nodeSpan(graph.structure.indexOf(name)).start, to);
  if (result.kind === 'refused') return none(asClause(result.reason));
  draft.apply(result.edits);
  return undefined;
}

/** A sentence may open with a name, whose letter case counts. */
const asClause = (sentence: string): string =>
  sentence.replace(/^(A|Fix|This|There|With) (?!already)/, (word) => word.toLowerCase()).replace(/\.$/, '');

const names = (statement: Statement, name: string): boolean =>
  statement.kind === 'declaration'
    ? mentionsIn(statement).some(({ text }) => text === name)
    : statement.kind === 'intervention' &&
      statement.experiments.some(({ target }) => target.names.some(({ text }) => text === name));

export function deleteNode(draft: Draft, name: string): void {
  const { model } = draft;
  const graph = draft.graph!;
  const losing = graphsLosing(model, graph, name);
  const inherited = graph.experiments.filter(
    (each) => targetOf(each).includes(name) && graph.parent?.experiments.includes(each),
  );
  const lost = orphans(model, losing, name);
  const shared = new Set(lost.flatMap(({ span }) => statementAt(model, span) ?? []));
  const shrink = <Drawn extends { target: readonly string[] }>(each: Drawn): Drawn => ({
    ...each,
    target: each.target.filter((member) => member !== name),
  });
  const orphaned = new Set(lost.map(({ span }) => span.start));
  const edits: Edit[] = [...shared].flatMap((statement) => {
    if (statement.kind !== 'intervention') return [];
    const rest = withExperiments(model, statement, (each, { target }) =>
      orphaned.has(target.start) ? shrink(each) : each,
    );
    return rewrite(model, statement, rest);
  });
  for (const each of losing) {
    const standing = standingNodes(model, each);
    for (const { from, to } of namedEdges(each)) if (from !== name && to !== name) standing.add(from).add(to);
    // A node that is removed and comes back must still be there to remove.
    for (const { remove, links, first } of declarations(model, each))
      if (remove && links.length === 0)
        for (const other of textsOf(first)) if (!hasNode(each.parent, other)) standing.delete(other);
    const needsLine = (other: string): boolean => !standing.has(other) && !!standing.add(other);
    for (const statement of ownStatements(model, each).filter((own) => names(own, name))) {
      if (statement.kind === 'declaration')
        edits.push(rewrite(model, statement, withoutNode(model, statement, name, needsLine)));
      // What the graph removes of its base's experiments is still there to remove.
      else if (
        statement.kind === 'intervention' &&
        !(statement.remove && each === graph && hasNode(graph.parent, name))
      )
        edits.push(rewrite(model, statement, withExperiments(model, statement, shrink)));
    }
  }
  draft.apply(edits);
  if (hasNode(draft.graph, name)) draft.append(`remove ${formatName(name)}`);
  for (const each of inherited) {
    const rest = shrink(asDrawn(each));
    draft.append(`remove intervene ${formatExperiment(asDrawn(each))}`);
    if (rest.target.length > 0) addExperiment(draft, rest, each.cost);
  }
  dropIdleRemovals(draft, { kind: 'node', name });
}

/** The graph and its variants, but for those that give the node an edge or a line of their own. */
function graphsLosing(model: Model, graph: DeclaredGraph, name: string): Set<DeclaredGraph> {
  const losing = new Set([graph]);
  for (const variant of variantsOf(model, graph)) {
    const declares = declarations(model, variant).some(
      (each) =>
        !each.remove && names(each, name) && (each.links.length > 0 || !(each.role ?? each.attributes)),
    );
    if (losing.has(variant.parent!) && !declares) losing.add(variant);
  }
  return losing;
}

/** The experiments on the node, at the top level or in a setting, that would be left with no graph. */
function orphans(model: Model, losing: ReadonlySet<DeclaredGraph>, name: string): Experiment[] {
  const lists = [
    ...model.experiments.map((each) => [each]),
    ...model.settings.map(({ experiments }) => experiments),
  ];
  return lists.flatMap((list) => {
    const fitting = model.graphs.filter((graph) => list.every((each) => fits(graph, each)));
    const isLost = fitting.length > 0 && fitting.every((graph) => losing.has(graph));
    return isLost ? list.filter((each) => targetOf(each).includes(name)) : [];
  });
}
