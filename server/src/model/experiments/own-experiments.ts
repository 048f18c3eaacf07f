import type { BuiltGraph } from '../graphs/declared-graph';
import { byAlias, withTraitsOf } from './default-targets';
import { canTarget, checkAlias, checkFit, checkList, fits, keyOf, readIntervention } from './experiments';
import { reportClassOfGraphs, showTarget, takesExperiments, targetOf } from './experiments';
import type { Experiment } from '../model';
import { type Report, show } from '../report';
import type { GraphSource } from '../graphs/sources';

/** A graph's inherited experiments, with those that it adds and without those that it removes. */
export function ownExperiments(
  graph: BuiltGraph,
  source: GraphSource,
  inherited: readonly Experiment[],

  report: Report,
): Experiment[] {
  const listed = new Set(inherited);
  let byTarget: Map<string, Experiment[]> | undefined;
  const withTarget = (experiment: Experiment): Experiment[] => {
    const list = byTarget?.get(keyOf(experiment)) ?? [];
    byTarget?.set(keyOf(experiment), list);
    return list;
  };
  const { body } = source;
  for (const statement of body.digest?.hasInterventions === false ? [] : body.statements) {
    if (statement.kind !== 'intervention') continue;
    if (!byTarget) {
      byTarget = new Map();
      for (const experiment of inherited) withTarget(experiment).push(experiment);
    }
    for (const experiment of readIntervention(statement, report)) {
      const same = withTarget(experiment);
      if (!statement.remove) {
        listed.add(experiment);
        same.push(experiment);
        continue;
      }
      const at = positionToRemove(same, experiment);
      const message = `${show(graph.name)} has no such experiment ${showTarget(targetOf(experiment))} to remove`;
      const hint = 'Only an experiment written inside a graph can be removed, not a top-level one.';
      if (at >= 0) listed.delete(same.splice(at, 1)[0]);
      else report.error('nothing-to-remove', experiment.span, message, { hint });
    }
  }
  if (listed.size === 0) return [];
  const experiments = checkList(retargeted([...listed], new Set(inherited)), report);
  check(graph, experiments, new Set(inherited), report);
  return experiments.filter((experiment) => fits(graph, experiment));
}

/** The latest that matches. Without `perfect` it takes a soft one if there is one. */
function positionToRemove(sameTarget: readonly Experiment[], { perfect, alias }: Experiment): number {
  const named = (each: Experiment): boolean => !alias || each.alias?.name === alias.name;
  const exact = sameTarget.findLastIndex((each) => named(each) && each.perfect === perfect);
  return exact >= 0 || perfect ? exact : sameTarget.findLastIndex(named);
}

/** A name that is declared again gives the inherited experiment a new target. It keeps its mode and its cost. */
function retargeted(listed: readonly Experiment[], inherited: ReadonlySet<Experiment>): Experiment[] {
  const earlier = byAlias(listed.filter((each) => inherited.has(each)));
  const own = byAlias(listed.filter((each) => !inherited.has(each)));
  return listed.flatMap((each) => {
    if (!each.alias) return each;
    if (inherited.has(each)) return own.has(each.alias.name) ? [] : each;
    return withTraitsOf(earlier.get(each.alias.name), each);
  });
}

function check(
  graph: BuiltGraph,
  experiments: readonly Experiment[],
  inherited: ReadonlySet<Experiment>,
  report: Report,
): void {
  for (const experiment of experiments) {
    const own = !inherited.has(experiment);
    if (!takesExperiments(graph)) reportClassOfGraphs(graph, own ? experiment.span : graph.nameSpan, report);
    else if (own) checkFit(experiment, [graph], report);
    else checkInherited(graph, experiment, report);
  }
}

/** The fault lies where this graph removes the node or selects on it, and not in the graph that it extends. */
function checkInherited(graph: BuiltGraph, experiment: Experiment, report: Report): void {
  checkAlias(experiment, [graph], report);
  const lost = targetOf(experiment).find((name) => !canTarget(graph, name));
  if (lost === undefined) return;
  const removed = !graph.structure.has(lost);
  const span = (removed ? graph.builder.removedAt : graph.builder.hiddenAt).get(lost) ?? graph.nameSpan;
  const target = showTarget(targetOf(experiment));
  const message = `${show(graph.name)} inherits the experiment ${target}, but ${show(lost)} is ${removed ? 'removed' : 'a selection node'}`;
  report.error(removed ? 'unknown-node' : 'selection-target', span, message, {
    hint: `Drop it with: remove intervene ${target}.`,
    related: [{ span: experiment.span, message: 'the experiment is declared here' }],
  });
}
