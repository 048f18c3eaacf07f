import { Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { byAlias, familyOf, namedIn } from '../../model/experiments/default-targets';
import { labelOf, targetOf } from '../../model/experiments/experiments';
import {
  defaultFamily,
  fits,
  OBSERVATIONAL,
  pairFamily,
  settingFamily,
} from '../../model/experiments/families';
import type { DeclaredGraph, Experiment, Family, Model, Setting } from '../../model/model';
import { experimentNames } from '../../model/experiments/under';
import { type Partition, partition } from './partition';

/** How some graphs over the same observed nodes fall into equivalence classes under one family. */
export interface Comparison {
  readonly source:
    { readonly kind: 'observational' | 'default' } | { readonly kind: 'setting'; readonly setting: Setting };
  readonly family: Family;
  /** Two or more, in source order. */
  readonly graphs: readonly DeclaredGraph[];
  readonly job: Job<Partition>;
}

export interface Comparisons {
  readonly items: readonly Comparison[];
  /** False where so many graphs have experiments of their own that not every pair's default targets are listed. */
  readonly complete: boolean;
}

/** Graphs with this many different sets of default targets make 36 families. */
const MAX_DEFAULT_FAMILIES = 8;

/** For each group: observation alone, each pair's default targets, and each setting that fits. */
export function listComparisons(
  model: Model,
  groups: readonly (readonly DeclaredGraph[])[],
  jobs: JobCache,
): Comparisons {
  const items: Comparison[] = [];
  let complete = true;
  const add = (source: Comparison['source'], family: Family, candidates: readonly DeclaredGraph[]): void => {
    if (source.kind !== 'observational' && family.experiments.length === 0) return;
    const graphs = candidates.filter((graph) =>
      family.experiments.every((experiment) => fits(graph, experiment)),
    );
    if (graphs.length > 1)
      items.push({ source, family, graphs, job: new Job(partition(graphs, family, jobs)) });
  };
  for (const group of groups) {
    if (group.length < 2) continue;
    add({ kind: 'observational' }, OBSERVATIONAL, group);
    // The members of a class respond differently to an experiment.
    const single = group.filter(({ memberOf }) => memberOf === undefined);
    const kinds = model.brokenExperiments ? [] : byDefaultTargets(model, single);
    complete &&= kinds.length <= MAX_DEFAULT_FAMILIES;
    for (const { family, graphs } of defaultFamilies(model, kinds)) add({ kind: 'default' }, family, graphs);
    for (const setting of model.settings) {
      if (!setting.broken) add({ kind: 'setting', setting }, settingFamily(setting), single);
    }
  }
  return { items, complete };
}

/** Equal for lists of the same experiments. The names come in any order, and `varies` picks those whose target does not count. */
function listKey(experiments: readonly Experiment[], varies: (named: Experiment) => boolean): string {
  const keyOf = (each: Experiment): string =>
    JSON.stringify([labelOf(each), each.perfect, each.alias && !varies(each) && targetOf(each).toSorted()]);
  const [named, unnamed] = [
    experiments.filter(({ alias }) => alias),
    experiments.filter(({ alias }) => !alias),
  ];
  return [...named.map(keyOf).sort(), ...unnamed.map(keyOf)].join();
}

/** Graphs that differ only in the targets of experiments that all of them name are compared as one set. */
function byDefaultTargets(model: Model, graphs: readonly DeclaredGraph[]): DeclaredGraph[][] {
  const common = new Set(
    experimentNames(model, graphs.slice(0, 1)).filter((name) =>
      graphs.every((graph) => namedIn(model, graph, name)),
    ),
  );
  const kinds = new Map<string, DeclaredGraph[]>();
  for (const graph of graphs) {
    const key = listKey(defaultFamily(model, graph).experiments, ({ alias }) => common.has(alias!.name));
    if (kinds.get(key)?.push(graph) === undefined) kinds.set(key, [graph]);
  }
  return [...kinds.values()];
}

/** Each family that is the default of some pair, with the graphs of those pairs. */
function defaultFamilies(
  model: Model,
  kinds: readonly (readonly DeclaredGraph[])[],
): { family: Family; graphs: DeclaredGraph[] }[] {
  const families = new Map<string, { family: Family; members: Set<readonly DeclaredGraph[]> }>();
  kinds.forEach((later, i) => {
    for (const earlier of kinds.length <= MAX_DEFAULT_FAMILIES ? kinds.slice(0, i + 1) : [kinds[0], later]) {
      const family = pairFamily(model, earlier[0], later[0]);
      const key = listKey(family.experiments, ({ rivals }) => rivals !== undefined);
      const entry = families.get(key) ?? { family, members: new Set() };
      families.set(key, entry);
      // A name that one of the graphs lacks is spelled out for all.
      const local = byAlias(family.experiments.filter((each) => each.local));
      const spelled = (each: Experiment): Experiment => (each.alias && local.get(each.alias.name)) ?? each;
      if (local.size > 0) entry.family = familyOf(entry.family.experiments.map(spelled));
      entry.members.add(earlier).add(later);
    }
  });
  return [...families.values()].map(({ family, members }) => ({
    family,
    graphs: [...members].flat().sort((a, b) => a.span.start - b.span.start),
  }));
}
