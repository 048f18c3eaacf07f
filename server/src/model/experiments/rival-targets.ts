import { memo } from '../../base/memo';
import { keyOf } from './experiments';
import type { DeclaredGraph, Experiment, Family } from '../model';

type Named = Pick<DeclaredGraph, 'name'>;

/** The experiment with the target that this graph gives it. */
export function experimentIn(experiment: Experiment, { name }: Named): Experiment {
  if (!experiment.rivals) return experiment;
  const own = experiment.rivals.get(name) ?? experiment;
  // One target keeps one spelling, since the ω nodes of `controlled` are called by it.
  const { target, span, alias } = keyOf(own) === keyOf(experiment) ? experiment : own;
  return { ...experiment, target, span, alias, rivals: undefined };
}

/** Those whose target varies come last, so that `<a>@2` is the same ω node in every graph. */
const ordered = memo(({ experiments }: Family): readonly Experiment[] | undefined =>
  experiments.some(({ rivals }) => rivals)
    ? [...experiments.filter(({ rivals }) => !rivals), ...experiments.filter(({ rivals }) => rivals)]
    : undefined,
);

/** A family of several graphs as it acts on one of them. Its ω nodes are in the same order for each. */
export function familyIn(family: Family, graph: Named): Family {
  const experiments = ordered(family)?.map((each) => experimentIn(each, graph));
  return experiments ? { mode: family.mode, experiments } : family;
}

/** Whether the graphs disagree on what the experiment hits. */
export const isDisputed = (experiment: Experiment, graphs: readonly Named[]): boolean =>
  experiment.rivals !== undefined &&
  new Set(graphs.map((graph) => keyOf(experimentIn(experiment, graph)))).size > 1;
