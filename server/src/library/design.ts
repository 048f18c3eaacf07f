import type { Analysis } from '../analysis/analysis';
import { describeWitness } from '../analysis/claims/equivalent';
import { comparableGroups } from '../analysis/compare/comparable';
import { type Plan as FoundPlan, planJob } from '../analysis/design/plan';
import { extend } from '../analysis/design/proposal';
import { type TellApart, tellApartJob } from '../analysis/design/tell-apart';
import { describeSmallest, describeTried, describeUnsplit } from '../analysis/design/wording';
import { isClass } from '../analysis/classes/member';
import { assumptions, describeFamily } from '../analysis/regime';
import type { DeclaredGraph, Family, Model } from '../model/model';
import { Report, show, showAll } from '../model/report';
import { resolveUnder } from '../model/experiments/under';
import { parseUnder } from '../syntax/parse';
import { copy } from './copy';
import type { FileDesign, PairDesign, Plan } from './design-types';
import { CgraphError } from './error';
import { documentError } from './locate';
import { assuming, witnessOf } from './report';
import { soundGraph } from './request';

export function tellApart(
  { model, jobs }: Analysis,
  left: string,
  right: string,
  under?: string,
): PairDesign {
  const graphs = [soundGraph(model, left), soundGraph(model, right)] as const;
  const block = graphs.find(isClass);
  if (block)
    throw new CgraphError(
      'unavailable',
      `${show(block.name)} is a \`${block.kind}\`, which takes no experiments.`,
    );
  const names = [graphs[0].name, graphs[1].name] as const;
  if (comparableGroups(graphs).length > 1)
    throw new CgraphError(
      'argument',
      `${names.map(show).join(' and ')} do not have the same observed nodes.`,
    );
  const family = doneFor(model, graphs, under);
  if (family instanceof CgraphError) throw family;
  const result = tellApartJob(jobs, graphs, family).finish();
  const further = result.kind === 'searched' ? (result.suggestions.at(0)?.experiments ?? []) : [];
  return copy({
    graphs: names,
    suggestions: [],
    complete: true,
    notes: [],
    ...outcomeOf(result, describeFamily(family)),
    ...assuming(assumptions(graphs, extend(family, further))),
  });
}

function outcomeOf(
  result: TellApart,
  regime: string,
): Pick<PairDesign, 'outcome' | 'explanation'> & Partial<PairDesign> {
  switch (result.kind) {
    case 'identical':
      return { outcome: 'identical', explanation: 'the same graph' };
    case 'undecided':
      return { outcome: 'undecided', explanation: `undecided: ${result.reason}`, complete: false };
    case 'different': {
      const explanation = `already told apart ${regime}: ${describeWitness(result.witness)}`;
      return { outcome: 'already-apart', explanation, witness: witnessOf(result.witness) };
    }
    case 'searched': {
      const found = result.suggestions.length > 0;
      return {
        outcome: found ? 'found' : 'none-found',
        explanation: `equivalent ${regime}, and ${found ? 'each of these tells' : 'nothing that was tried tells'} them apart`,
        suggestions: result.suggestions.map((each) => ({ ...each, witness: witnessOf(each.witness) })),
        complete: result.stopped === undefined && result.undecided.length === 0,
        notes: [describeTried(result)],
      };
    }
  }
}

export function design(analysis: Analysis, under?: string): FileDesign {
  const { model } = analysis;
  const graphs = model.graphs.map((graph) => (graph.broken ? soundGraph(model, graph.name) : graph));
  const groups = comparableGroups(
    graphs.filter((graph) => !isClass(graph) && graph.structure.graph.size > 0),
  );
  const rivals = groups.filter((group) => group.length > 1);
  if (rivals.length === 0) {
    const message =
      'There is nothing to tell apart: no two `graph` or `mag` blocks have the same observed nodes.';
    throw new CgraphError('unavailable', message);
  }
  const outcomes = rivals.map((group) => planFor(analysis, group, under));
  const plans = outcomes.filter((each): each is Plan => !(each instanceof CgraphError));
  if (plans.length === 0) throw outcomes[0] as CgraphError;
  const leftOut = (skipped: readonly DeclaredGraph[], why: string): string[] =>
    skipped.length > 0 ? [`No plan for ${showAll(skipped.map(({ name }) => name))}. ${why}`] : [];
  const notes = [
    ...outcomes.flatMap((each, i) => (each instanceof CgraphError ? leftOut(rivals[i], each.message) : [])),
    ...leftOut(
      groups.filter((group) => group.length === 1).flat(),
      'No other graph has the same observed nodes.',
    ),
    ...leftOut(graphs.filter(isClass), 'A class of graphs takes no experiments.'),
  ];
  return copy({ plans, notes });
}

function planFor(
  { model, jobs }: Analysis,
  graphs: readonly DeclaredGraph[],
  under?: string,
): Plan | CgraphError {
  const family = doneFor(model, graphs, under);
  if (family instanceof CgraphError) return family;
  const plan = planJob(jobs, graphs, family).finish();
  if (plan.kind === 'undecided') return new CgraphError('unavailable', `The search gave up: ${plan.reason}.`);
  return planData(plan, graphs, family);
}

export function planData(plan: FoundPlan, graphs: readonly DeclaredGraph[], family: Family): Plan {
  const { experiments, text, classes, unsplit, provenSmallest, among } = plan;
  return {
    graphs: graphs.map(({ name }) => name),
    description: describeFamily(family),
    ...{ experiments, text, under: plan.under, classes, unsplit, provenSmallest, among },
    ...assuming(assumptions(graphs, extend(family, experiments))),
    notes: [...(experiments.length > 0 ? [describeSmallest(plan)] : []), ...unsplit.map(describeUnsplit)],
  };
}

/** The experiments that count as done. */
function doneFor(model: Model, graphs: readonly DeclaredGraph[], text?: string): Family | CgraphError {
  const under = text === undefined ? undefined : parseUnder(text);
  if (under && 'message' in under) return new CgraphError('argument', under.message);
  const report = new Report();
  const family = resolveUnder(under, graphs, model, report);
  if (report.errors > 0) return new CgraphError('argument', report.diagnostics[0].message);
  if ('reason' in family) return documentError(model, family.reason);
  return family;
}
