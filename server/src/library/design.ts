import type { Analysis } from '../analysis/analysis';
import { assumptionsField, assumptions } from '../analysis/assumptions';
import { describeWitness } from '../analysis/claims/equivalent';
import { comparableGroups } from '../analysis/compare/comparable';
import { extend } from '../analysis/design/proposal';
import { type TellApart, tellApartJob } from '../analysis/design/tell-apart';
import { describeTried, type Plan } from '../analysis/design/wording';
import { isClass } from '../analysis/classes/member';
import { QUERIES } from '../analysis/queries/queries';
import { describeFamily } from '../analysis/regime';
import type { DeclaredGraph } from '../model/model';
import { show, showAll } from '../model/report';
import { copy } from './copy';
import { CgraphError } from './error';
import { witnessOf } from './report';
import { answer, familyOf, rivalGroups, soundGraph } from './request';
import type { CostedPlan, DesignOptions, FileDesign, PairDesign } from './types';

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
  const family = familyOf(model, graphs, under);
  const result = tellApartJob(jobs, graphs, family).finish();
  const further = result.kind === 'searched' ? (result.suggestions.at(0)?.experiments ?? []) : [];
  return copy({
    graphs: names,
    suggestions: [],
    complete: true,
    notes: [],
    ...outcomeOf(result, describeFamily(family)),
    ...assumptionsField(assumptions(graphs, extend(family, further))),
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

export function design(analysis: Analysis, options: DesignOptions = {}): FileDesign<Plan | CostedPlan> {
  if (options.identify)
    return copy({ plans: [answer(analysis, QUERIES.design.experiments, options)], notes: [] });
  const { model } = analysis;
  const groups = rivalGroups(model);
  const rivals = groups.filter((group) => group.length > 1);
  if (rivals.length === 0) {
    const message =
      'There is nothing to tell apart: no two `graph` or `mag` blocks have the same observed nodes.';
    throw new CgraphError('unavailable', message);
  }
  const outcomes = rivals.map(([{ name }]) => {
    try {
      return answer(analysis, QUERIES.design.experiments, { ...options, graph: name });
    } catch (error) {
      if (error instanceof CgraphError) return error;
      throw error;
    }
  });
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
    ...leftOut(model.graphs.filter(isClass), 'A class of graphs takes no experiments.'),
  ];
  return copy({ plans, notes });
}
