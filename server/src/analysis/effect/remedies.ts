// What would help with an effect that is not identifiable. Each measurement and experiment is put to the test.
import type { JobCache } from '../../base/job-cache';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import { MixedGraph, OBSERVED } from '../../graph/mixed-graph';
import { isTargetable } from '../../model/experiments/costs';
import type { DeclaredGraph } from '../../model/model';
import { formatName, formatTarget } from '../../syntax/text/names';
import { isIdentifiable } from '../../theory/identification/identify';
import type { EffectQuestion, Hedge } from '../../theory/identification/question';
import { anInstrument } from './advice';
import { withRoles } from './effect';
import { latentsWithin } from './hedge';
import { questionKey } from './identification';

/** Examples, and not all that there are. */
export interface Remedies {
  /** As in `z given {w}`. It gives the effect only under further assumptions. */
  readonly instrument?: string;
  /** Sets of latent nodes. Measuring any one set would make the effect identifiable. */
  readonly measure: readonly (readonly string[])[];
  /** Targets. A perfect experiment on any one would make the effect identifiable. */
  readonly experiments: readonly (readonly string[])[];
}

const MOST_TRIED = 20;
const MOST_GIVEN = 3;

export const INSTRUMENT_NOTE =
  'An instrument gives the effect only under further assumptions, such as a linear model';

export const remediesFor = (
  jobs: JobCache,
  declared: DeclaredGraph,
  question: EffectQuestion,
  hedge: Hedge,
): Search<Remedies> =>
  jobs
    .job(['remedies', questionKey(declared, question), declared.nodesWithRole('untargetable')], () =>
      findRemedies(jobs, declared, question, hedge),
    )
    .wait();

function* findRemedies(
  jobs: JobCache,
  declared: DeclaredGraph,
  question: EffectQuestion,
  hedge: Hedge,
): Search<Remedies> {
  const { graph, exposures, outcomes, given, experiments } = question;
  const outer = hedge.outer.filter((node) => node < graph.size);
  const measure = yield* enough(latentsWithin(graph, outer), [graph.latent], (nodes) => {
    const status = graph.status.slice();
    for (const node of nodes) status[node] = OBSERVED;
    return { ...question, graph: new MixedGraph(graph.offsets, graph.targets, status, graph.counts) };
  });
  const barred = new Set([...hedge.inner, ...outcomes]);
  const canTarget = (node: number): boolean => !barred.has(node) && isTargetable(declared, node);
  const candidates = [...new Set([...exposures, ...outer])].filter(canTarget);
  const targets = yield* enough(candidates, [exposures.filter(canTarget), candidates], (nodes) => ({
    ...question,
    experiments: [...experiments, nodes],
  }));
  const roles = { exposure: exposures, outcome: outcomes, adjusted: [] };
  const instrument = given.length === 0 ? yield* anInstrument(jobs, withRoles(declared, roles)) : undefined;
  const named = (nodes: readonly number[]): string[] => nodes.map((node) => declared.structure.names[node]);
  return { ...(instrument && { instrument }), measure: measure.map(named), experiments: targets.map(named) };
}

/** A few single nodes that make the effect identifiable. Failing that, the first group that does, less what it can spare. */
function* enough(
  singles: readonly number[],
  groups: readonly (readonly number[])[],
  changed: (nodes: readonly number[]) => EffectQuestion,
): Search<(readonly number[])[]> {
  function* works(nodes: readonly number[]): Search<boolean> {
    yield;
    return nodes.length > 0 && isIdentifiable(changed(nodes)) === true;
  }
  const found: number[][] = [];
  for (const node of singles.slice(0, MOST_TRIED))
    if (found.length < MOST_GIVEN && (yield* works([node]))) found.push([node]);
  if (found.length > 0) return found;
  for (let group of groups) {
    if (!(yield* works(group))) continue;
    for (const node of group.slice(0, MOST_TRIED)) {
      const fewer = group.filter((other) => other !== node);
      if (yield* works(fewer)) group = fewer;
    }
    return [group];
  }
  return [];
}

const measuring = (nodes: readonly string[]): string =>
  nodes.length > 1 ? `{${listed(nodes.map(formatName))}}` : formatName(nodes[0]);

/** The one that asks least of a study, for a lens. */
export function firstRemedy({ instrument, measure, experiments }: Remedies): string | undefined {
  if (instrument) return `instrument: ${instrument}`;
  if (measure.length > 0) return `measuring ${measuring(measure[0])} would do`;
  return experiments.length > 0 ? `perfect ${formatTarget(experiments[0])} would do` : undefined;
}

export function remedyNotes({ instrument, measure, experiments }: Remedies): string[] {
  const ways = [
    ...(measure.length > 0 ? [`by measuring ${measure.map(measuring).join(' or ')}`] : []),
    ...(experiments.length > 0
      ? [`by a perfect experiment on ${experiments.map((target) => formatTarget(target)).join(' or ')}`]
      : []),
  ];
  return [
    ...(ways.length > 0 ? [`It would become identifiable ${ways.join(', or ')}.`] : []),
    ...(instrument
      ? [`The instrument ${instrument} gives it only under further assumptions, such as a linear model.`]
      : []),
  ];
}
