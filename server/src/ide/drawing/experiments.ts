import { type None, none } from '../../base/none';
import { rewrite, variantsOf } from '../../model/edits/edge-edits';
import { addTopLevel } from '../../model/edits/edits';
import { partsOf } from '../../model/edits/layout';
import { statementAt } from '../../model/edits/list-edits';
import { defaultFamily } from '../../model/experiments/default-targets';
import { fits, keyOf, takesExperiments, targetKey, targetOf } from '../../model/experiments/experiments';
import type { Experiment } from '../../model/model';
import { show } from '../../model/report';
import type { DrawnExperiment } from '../../protocol/drawing';
import type { Draft } from './draft';
import { dropIdleRemovals } from './removals';
import { formatExperiment, withExperiments } from './statements';

export const asDrawn = (experiment: Experiment): DrawnExperiment => ({
  target: targetOf(experiment),
  perfect: experiment.perfect,
  alias: experiment.alias?.name,
});

/** `cost` is that of the experiment whose place it takes. */
export function addExperiment(draft: Draft, experiment: DrawnExperiment, cost?: number): None | undefined {
  const { model } = draft;
  const graph = draft.graph!;
  if (!takesExperiments(graph)) return none(`a ${graph.kind} takes no experiments`);
  const statement = `intervene ${formatExperiment(experiment)}${cost === undefined ? '' : ` [cost = ${cost}]`}`;
  // Outside a block it would apply to the other graphs too.
  if (partsOf(model, graph).at(-1)?.kind !== 'block' && model.graphs.length > 1)
    draft.apply(addTopLevel(model, [`graph { ${statement} }`], graph.span));
  else draft.append(statement);
  return undefined;
}

/** With an empty target, `by` deletes it. */
export function replaceExperiment(
  draft: Draft,
  drawn: DrawnExperiment,
  by: DrawnExperiment,
): None | undefined {
  const { model } = draft;
  const graph = draft.graph!;
  const found = defaultFamily(model, graph).experiments.findLast(
    (each) =>
      keyOf(each) === targetKey(drawn.target) &&
      each.perfect === drawn.perfect &&
      each.alias?.name === drawn.alias,
  );
  if (!found) return none('the graph has no such experiment');
  const next = { ...by, alias: drawn.alias };
  // Those that a file gives all have one span.
  const isFound = (each: Experiment): boolean =>
    each.span.start === found.span.start && (each.alias ? each.alias.name === drawn.alias : each === found);

  if (model.experiments.some(isFound)) {
    const family = new Set([graph, ...variantsOf(model, graph)]);
    const other = model.graphs.find((each) => !family.has(each) && fits(each, found));
    if (other) return none(`${show(other.name)} shares this experiment, so change it in the text`);
  }
  if (graph.parent?.experiments.some(isFound)) {
    draft.append(`remove intervene ${formatExperiment(asDrawn(graph.parent.experiments.find(isFound)!))}`);
    if (next.target.length > 0) addExperiment(draft, next, found.cost);
  } else {
    const statement = statementAt(model, found.span);
    if (statement?.kind !== 'intervention') return none('the graph has no such experiment');
    const rest = withExperiments(model, statement, (each, { target }) =>
      target.start === found.span.start ? next : each,
    );
    draft.apply([rewrite(model, statement, rest)]);
  }
  dropIdleRemovals(draft, { kind: 'experiment' });
  // A named experiment may be declared again further up, and that declaration now counts.
  const { experiments } = defaultFamily(draft.model, draft.graph!);
  const namesake =
    drawn.alias === undefined ? undefined : experiments.find(({ alias }) => alias?.name === drawn.alias);
  return namesake && (next.target.length === 0 || namesake.perfect !== next.perfect)
    ? none(`${show(drawn.alias!)} is declared outside this graph too, so change it in the text`)
    : undefined;
}
