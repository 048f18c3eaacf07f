// What a laboratory can run on a group of rivals, and at what cost.
import type { Key } from '../../base/memo';
import { listed } from '../../base/wording';
import { costIn } from '../../model/experiments/costs';
import { byAlias, namedIn } from '../../model/experiments/default-targets';
import { keyOf, labelOf, targetOf } from '../../model/experiments/experiments';
import { experimentIn } from '../../model/experiments/rival-targets';
import type { DeclaredGraph, Experiment, Family, Model, Setting } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { PlannedExperiment } from './costed';

/** An experiment that a plan may choose. */
export interface Candidate {
  readonly experiment: Experiment;
  readonly planned: PlannedExperiment;
  /** Its target varies, and the file lacks it for some graph, so that no `under` stands for it. */
  readonly isUnstated?: boolean;
}

export interface Laboratory {
  readonly untargetable: ReadonlySet<string>;
  /** Of the nodes that state one. */
  readonly costs: ReadonlyMap<string, number>;
  readonly budget: number;
  /** Without it, any one observed node may be a target. */
  readonly menu?: {
    readonly name: string;
    readonly reagents: readonly Candidate[];
    readonly notes: readonly string[];
  };
}

/** What any of the graphs rules out is ruled out for all, since one experiment serves them all. */
export const untargetableIn = (graphs: readonly DeclaredGraph[]): Set<string> =>
  new Set(
    graphs.flatMap((graph) => graph.nodesWithRole('untargetable').map((node) => graph.structure.names[node])),
  );

/** Where the graphs state different costs for a node, the highest holds. */
export function laboratoryOf(graphs: readonly DeclaredGraph[], budget = Infinity): Laboratory {
  const costs = new Map<string, number>();
  for (const graph of graphs) {
    graph.structure.names.forEach((name, node) => {
      const cost = costIn(graph.attributesOf(node).get('cost'));
      if (cost !== undefined) costs.set(name, Math.max(cost, costs.get(name) ?? 0));
    });
  }
  return { untargetable: untargetableIn(graphs), costs, budget };
}

/** Without the noise of binary fractions. */
export const totalCost = (costs: readonly number[]): number =>
  Number(costs.reduce((sum, cost) => sum + cost, 0).toPrecision(14));

export const targetCost = ({ costs }: Laboratory, target: readonly string[]): number =>
  totalCost(target.map((name) => costs.get(name) ?? 1));

export const laboratoryKey = ({ untargetable, costs, budget, menu }: Laboratory): Key =>
  JSON.stringify([
    [...untargetable],
    [...costs],
    budget,
    menu?.name,
    menu?.reagents.map(({ planned, isUnstated, experiment }) => [
      planned,
      isUnstated,
      experiment.shadowed,
      experiment.softened,
    ]),
  ]);

/** The laboratory with a setting, which must fit the graphs, as its menu. */
export function withMenu(
  lab: Laboratory,
  model: Model,
  graphs: readonly DeclaredGraph[],
  done: Family,
  setting: Setting,
): Laboratory {
  const reagents: Candidate[] = [];
  const [repeated, barred]: string[][] = [[], []];
  for (const entry of setting.experiments) {
    const reagent = reagentOf(lab, model, graphs, entry);
    const hits = graphs.flatMap((graph) => targetOf(experimentIn(reagent.experiment, graph)));
    if (entry.alias && byAlias(done.experiments).has(entry.alias.name)) repeated.push(labelOf(entry));
    else if (hits.some((name) => lab.untargetable.has(name))) barred.push(labelOf(entry));
    else reagents.push(reagent);
  }
  const leftOut = (labels: string[], why: string): string[] =>
    labels.length > 0 ? [`Left out of ${formatName(setting.name)}, ${why}: ${listed(labels, 10)}.`] : [];
  const notes = [...leftOut(repeated, 'as already done'), ...leftOut(barred, 'for an untargetable node')];
  return { ...lab, menu: { name: setting.name, reagents, notes } };
}

/** A graph that declares an experiment of the entry's name gives it its own target. */
function reagentOf(
  lab: Laboratory,
  model: Model,
  graphs: readonly DeclaredGraph[],
  entry: Experiment,
): Candidate {
  const { alias, perfect } = entry;
  const versions = graphs.map((graph) => (alias && byAlias(graph.experiments).get(alias.name)) ?? entry);
  const stated = versions.flatMap(({ cost }) => cost ?? []);
  const costs = stated.length > 0 ? stated : versions.map((each) => targetCost(lab, targetOf(each)));
  const cost = entry.cost ?? Math.max(...costs);
  const isDisputed = versions.some((each) => keyOf(each) !== keyOf(versions[0]));
  const target = targetOf(isDisputed ? entry : versions[0]);
  const planned = { target, perfect, cost, ...(alias && { name: alias.name }) };
  if (!alias || !isDisputed)
    return {
      experiment: { ...entry, target: versions[0].target },
      planned: { ...planned, ...(target.length === 1 && { node: target[0] }) },
    };
  const declared = graphs.map((graph) => namedIn(model, graph, alias.name));
  return {
    experiment: {
      ...entry,
      local: false,
      shadowed: model.settings.some(({ name }) => name === alias.name),
      softened: !perfect && declared.some((each) => each?.perfect),
      rivals: new Map(graphs.map(({ name }, i) => [name, versions[i]])),
    },
    planned: {
      ...planned,
      targets: Object.fromEntries(graphs.map(({ name }, i) => [name, targetOf(versions[i])])),
    },
    isUnstated: declared.some((each, i) => !each || keyOf(each) !== keyOf(versions[i])),
  };
}
