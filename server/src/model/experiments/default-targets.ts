import { memo } from '../../base/memo';
import { fits, keyOf } from './experiments';
import type { DeclaredGraph, Experiment, Family, Model, Setting } from '../model';
import { groupByTarget } from './omega';

export const OBSERVATIONAL: Family = { mode: undefined, experiments: [] };

export const familyOf = (experiments: readonly Experiment[]): Family =>
  experiments.length === 0 ? OBSERVATIONAL : { mode: undefined, experiments };

type TopLevel = Pick<Model, 'experiments' | 'graphs' | 'settings'>;

export const byAlias = memo(
  (experiments: readonly Experiment[]): ReadonlyMap<string, Experiment> =>
    new Map(experiments.flatMap((each) => (each.alias ? [[each.alias.name, each]] : []))),
);

/** Whether the graph gives this top-level experiment a target of its own. */
export const retargets = (graph: DeclaredGraph, { alias }: Experiment): boolean =>
  alias !== undefined && byAlias(graph.experiments).has(alias.name);

/** An experiment with a new target stays perfect, and keeps its cost unless it states another. */
export function withTraitsOf(earlier: Experiment | undefined, experiment: Experiment): Experiment {
  const perfect = experiment.perfect || earlier?.perfect === true;
  const cost = experiment.cost ?? earlier?.cost;
  return perfect === experiment.perfect && cost === experiment.cost
    ? experiment
    : { ...experiment, perfect, cost };
}

const defaultsUnder = memo((settings: readonly Setting[]) => {
  const taken = new Set(settings.map(({ name }) => name));
  return memo((topLevel: readonly Experiment[]) => {
    const complete = memo((each: Experiment): Experiment => {
      if (!each.alias) return each;
      const whole = withTraitsOf(byAlias(topLevel).get(each.alias.name), each);
      return taken.has(each.alias.name) ? { ...whole, shadowed: true } : whole;
    });
    return memo((graph: DeclaredGraph) => {
      const shared = topLevel.filter((each) => fits(graph, each) && !retargets(graph, each));
      return familyOf([...shared, ...graph.experiments].map(complete));
    });
  });
});

/** The top-level experiments that fit the graph, and its own. */
export const defaultFamily = (model: TopLevel, graph: DeclaredGraph): Family =>
  defaultsUnder(model.settings)(model.experiments)(graph);

export const namedIn = (model: TopLevel, graph: DeclaredGraph, name: string): Experiment | undefined =>
  byAlias(defaultFamily(model, graph).experiments).get(name);

const knownRivals = memo<readonly DeclaredGraph[], Map<string, Experiment['rivals']>>(() => new Map());

function rivalsOf(model: TopLevel, name: string): Experiment['rivals'] {
  const known = knownRivals(model.graphs);
  if (!known.has(name)) {
    const versions = new Map<string, Experiment>();
    for (const graph of model.graphs) {
      const version = namedIn(model, graph, name);
      if (version) versions.set(graph.name, version);
    }
    known.set(name, new Set([...versions.values()].map(keyOf)).size > 1 ? versions : undefined);
  }
  return known.get(name);
}

/**
 * The one experiment that a name stands for among these graphs, which is perfect if any of them says so. A graph
 * that does not have it takes the target that the others give it, so there is none if they disagree.
 */
export function namedAmong(
  model: TopLevel,
  graphs: readonly DeclaredGraph[],
  name: string,
): Experiment | undefined {
  const versions = graphs.flatMap((graph) => namedIn(model, graph, name) ?? []);
  const [first] = versions;
  if (!first || graphs.length === 1) return first;
  const perfect = versions.some((each) => each.perfect);
  // The highest that is stated, so that the order of the graphs does not matter.
  const costs = versions.flatMap((each) => each.cost ?? []);
  const cost = costs.length > 0 ? Math.max(...costs) : undefined;
  if (versions.length === graphs.length) {
    const rivals = rivalsOf(model, name);
    return rivals || perfect !== first.perfect || cost !== first.cost
      ? { ...first, perfect, cost, rivals }
      : first;
  }
  if (versions.some((each) => keyOf(each) !== keyOf(first))) return undefined;
  const isNode = graphs.some(({ structure }) => structure.has(name));
  return { ...first, perfect, cost, alias: isNode ? undefined : first.alias, local: true };
}

export const pairFamily = (model: TopLevel, left: DeclaredGraph, right: DeclaredGraph): Family =>
  groupFamily(model, [left, right]);

/** The top-level experiments and the graphs' own, as far as they fit all the graphs. */
export function groupFamily(model: TopLevel, graphs: readonly DeclaredGraph[]): Family {
  const isPooled = ({ alias }: Experiment): boolean =>
    !alias ||
    !(
      byAlias(model.experiments).has(alias.name) || graphs.every((graph) => namedIn(model, graph, alias.name))
    );
  const own = [...new Set(graphs.flatMap(({ experiments }) => experiments))];
  const pooled = new Set(own.filter(isPooled));
  const chosen = pool(graphs.map(({ experiments }) => experiments.filter((each) => pooled.has(each))));
  const names = new Set<string>();
  const experiments = [
    ...model.experiments,
    ...own.flatMap((each) => (pooled.has(each) ? (chosen.get(each) ?? []) : each)),
  ].flatMap((each) => {
    if (!each.alias) return each;
    if (names.has(each.alias.name)) return [];
    names.add(each.alias.name);
    const named = namedAmong(model, graphs, each.alias.name);
    return named && each.perfect && !named.perfect ? { ...named, perfect: true } : (named ?? []);
  });
  return familyOf(experiments.filter((each) => graphs.every((graph) => fits(graph, each))));
}

/** Each target as often as in the list that has it most often, and once for each name that it has. */
function pool(lists: readonly (readonly Experiment[])[]): Map<Experiment, Experiment> {
  const byTarget = new Map<string, Experiment[][]>();
  for (const list of lists) {
    for (const [key, same] of groupByTarget(list))
      if (!byTarget.get(key)?.push(same)) byTarget.set(key, [same]);
  }
  const chosen = new Map<Experiment, Experiment>();
  for (const groups of byTarget.values()) {
    // Where they disagree on whether it is perfect, it is, so that the order of the graphs does not matter.
    const perfect = longest(groups.map((group) => group.filter((each) => each.perfect)));
    const most = longest(groups);
    const kept = [...perfect, ...most.filter((each) => !each.perfect)].slice(0, most.length);
    for (const each of kept) chosen.set(each, each);
    const unnamed = kept.filter(({ alias }) => !alias);
    const names = new Set(kept.map(({ alias }) => alias?.name));
    for (const each of groups.flat()) {
      if (!each.alias || names.has(each.alias.name)) continue;
      names.add(each.alias.name);
      const twin = unnamed.pop();
      if (twin) chosen.delete(twin);
      chosen.set(each, twin?.perfect ? { ...each, perfect: true } : each);
    }
  }
  return chosen;
}

const longest = <Item>(lists: readonly Item[][]): Item[] =>
  lists.reduce((best, list) => (list.length > best.length ? list : best));
