// A study's next step: the plan for those rivals that its data have not refuted.
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { listed } from '../../base/wording';
import { unreadCost } from '../../model/experiments/costs';
import type { DeclaredGraph, Family, Setting } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import { dataFitJob } from '../data/fit';
import type { FileContext } from '../lists/list';
import { type Laboratory, laboratoryOf, withMenu } from './laboratory';
import { emptyPlan, type Plan, planJob } from './plan';

export interface NextStep {
  readonly kind: 'step';
  readonly plan: Plan;
  readonly lab: Laboratory;
  /** Those that the plan is for. */
  readonly graphs: readonly DeclaredGraph[];
  readonly refuted: readonly string[];
  /** What the data did to the rivals, in words. */
  readonly notes: readonly string[];
}

export function* nextStep(
  file: FileContext,
  rivals: readonly DeclaredGraph[],
  family: Family,
  { menu, budget }: { readonly menu?: Setting; readonly budget?: number } = {},
): Search<NextStep | Undecided> {
  const fault = unreadCost(rivals);
  if (fault) return gaveUp(fault);
  const graphs: DeclaredGraph[] = [];
  const refuted: string[] = [];
  const untested = new Map<string, string[]>();
  for (const graph of rivals) {
    const fit = file.model.data.sources.length > 0 ? yield* dataFitJob(file, graph).wait() : undefined;
    if (fit?.kind === 'none') untested.set(fit.reason, [...(untested.get(fit.reason) ?? []), graph.name]);
    if (fit?.kind === 'fit' && fit.verdict === 'false') refuted.push(graph.name);
    else graphs.push(graph);
  }
  const names = (each: readonly string[]): string => listed(each.map(formatName), 10);
  const notes = [
    ...(refuted.length > 0 ? [`Left out, as refuted by the data: ${names(refuted)}.`] : []),
    ...[...untested].map(
      ([reason, kept]) => `Kept without a test on the data: ${names(kept)}, as ${reason}.`,
    ),
  ];

  // A refuted graph still says what the laboratory can do, but not what a reagent hits.
  let lab = laboratoryOf(rivals, budget);
  if (graphs.length < 2)
    return { kind: 'step', plan: emptyPlan(graphs, family, menu !== undefined), lab, graphs, refuted, notes };
  if (menu) lab = withMenu(lab, file.model, graphs, family, menu);
  const plan = yield* planJob(file.jobs, graphs, family, lab).wait();
  return plan.kind === 'undecided' ? plan : { kind: 'step', plan, lab, graphs, refuted, notes };
}
