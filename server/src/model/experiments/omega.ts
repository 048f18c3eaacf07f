import { memo } from '../../base/memo';
import { formatTarget } from '../../syntax/text/names';
import { keyOf, labelOf, targetKey, targetOf } from './experiments';
import type { Experiment, Family } from '../model';

/** A node that a family adds to the I-graph. */
export interface Omega {
  /** As in a claim: its name, or else `<1,4>`, or `<1,4>@2` for the second with that target. */
  readonly name: string;
  readonly target: readonly string[];
  /** After the mode's override. */
  readonly perfect: boolean;
  readonly alias: string | undefined;
  /** The experiment's own. */
  readonly cost?: number;
}

export const isPerfect = ({ mode }: Family, experiment: Experiment): boolean =>
  mode === 'perfect' || (mode !== 'soft' && experiment.perfect);

/** The experiments of each distinct target, in order. */
export function groupByTarget(experiments: readonly Experiment[]): Map<string, Experiment[]> {
  const groups = new Map<string, Experiment[]>();
  for (const experiment of experiments) {
    const group = groups.get(keyOf(experiment));
    if (group) group.push(experiment);
    else groups.set(keyOf(experiment), [experiment]);
  }
  return groups;
}

/** One for each experiment; under `controlled`, one for each non-empty symmetric difference. */
export const omegaNodes = memo((family: Family): readonly Omega[] => {
  if (family.mode === 'controlled') return differences(family);
  const counts = new Map<string, number>();
  return family.experiments.map((experiment) => {
    const ordinal = (counts.get(keyOf(experiment)) ?? 0) + 1;
    counts.set(keyOf(experiment), ordinal);
    const target = targetOf(experiment);
    const name = labelOf(experiment) + (ordinal > 1 && !experiment.alias ? `@${ordinal}` : '');
    const { alias, cost } = experiment;
    return { name, target, perfect: isPerfect(family, experiment), alias: alias?.name, cost };
  });
});

function differences(family: Family): Omega[] {
  const omegas = new Map<string, Omega>();
  for (const [key, group] of groupByTarget(family.experiments)) {
    const target = targetOf(group[0]);
    const named = group.find((each) => each.alias) ?? group[0];
    omegas.set(key, {
      name: labelOf(named),
      target,
      perfect: group.some((each) => each.perfect),
      alias: named.alias?.name,
    });
  }
  const plain = [...omegas.values()];
  plain.forEach((first, i) => {
    for (const second of plain.slice(i + 1)) {
      const target = symmetricDifference(first.target, second.target);
      const key = targetKey(target);
      if (!omegas.has(key))
        omegas.set(key, { name: formatTarget(target), target, perfect: false, alias: undefined });
    }
  });
  return [...omegas.values()];
}

export function symmetricDifference(a: readonly string[], b: readonly string[]): string[] {
  const names = new Set(a);
  for (const name of b) if (!names.delete(name)) names.add(name);
  return [...names];
}

/** The positions in `omegaNodes(family)` of each target, by its key. */
export const omegasByTarget = memo((family: Family): ReadonlyMap<string, readonly number[]> => {
  const positions = new Map<string, number[]>();
  omegaNodes(family).forEach(({ target }, index) => {
    const key = targetKey(target);
    if (!positions.get(key)?.push(index)) positions.set(key, [index]);
  });
  return positions;
});

/** The distinct targets that are perfect. `controlled` leaves each experiment as it was declared. */
export const perfectTargets = (family: Family): readonly (readonly string[])[] =>
  [...groupByTarget(family.experiments.filter((each) => isPerfect(family, each))).values()].map(([first]) =>
    targetOf(first),
  );
