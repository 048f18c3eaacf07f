// Actions that add to a file. The `-fixes` files mend diagnostics, and `trial` tests a fix before it is offered.
import type { Analysis } from '../../analysis/analysis';
import { askable } from '../../analysis/claims/claims';
import { haveSameNodes } from '../../analysis/claims/over-shared';
import { OBSERVATIONAL, pairFamily } from '../../model/experiments/families';
import { statementAt } from '../../model/edits/list-edits';
import type { Asked, Claim, DeclaredGraph, Model, QuestionKind } from '../../model/model';
import { MAIN } from '../../model/graphs/sources';
import type { Span } from '../../syntax/diagnostic';
import { touches } from '../../syntax/tree';
import type { Action } from './action';
import { graphActions } from './graph-actions';
import { nearMissActions } from './over-shared';
import { pairActions, witnessAction } from './pair-actions';

/** A graph's actions are about this many of the graphs that it can be compared with, the nearest first. */
const MOST_RIVALS = 3;

/** What can be added for the claim at an offset, or for the graph whose header or loose statement is there. */
export function actionsAt(analysis: Analysis, offset: number): Action[] {
  const { model } = analysis;
  const cursor = { start: offset, end: offset };
  const claim = model.claims.find(({ span }) => touches(span, cursor));
  if (claim) return claim.question.kind === 'error' ? [] : claimActions(analysis, claim, claim.question);
  const graph = graphAt(model, cursor);
  if (!graph || graph.broken || graph.structure.graph.size === 0) return [];
  return [
    ...rivalActions(analysis, graph),
    ...nearMissActions(analysis, graph),
    ...graphActions(analysis, graph),
  ];
}

export function graphAt({ tree, graphs }: Model, cursor: Span): DeclaredGraph | undefined {
  const item = tree.items.find((each) => touches(each, cursor));
  const header = item?.kind === 'block' ? item.header : undefined;
  if (header ? !touches(header, cursor) || header.keyword.text === 'setting' : item?.kind !== 'declaration')
    return undefined;
  return graphs.find(({ name }) => name === (header?.name?.text ?? MAIN));
}

const CLAIM_ACTIONS: {
  [K in QuestionKind]: (analysis: Analysis, claim: Claim, question: Asked<K>) => Action[];
} = {
  equivalent: equivalenceActions,
  imap: witnessActions,
  'minimal-imap': witnessActions,
  is: () => [],
  separated: () => [],
  invariant: () => [],
  adjust: () => [],
  identifiable: () => [],
  fits: () => [],
  'data-separated': () => [],
};

const claimActions = <K extends QuestionKind>(
  analysis: Analysis,
  claim: Claim,
  question: Asked<K>,
): Action[] => CLAIM_ACTIONS[question.kind](analysis, claim, question);

function witnessActions(analysis: Analysis, claim: Claim): Action[] {
  const witness = analysis.answer(claim).result?.witness;
  return witness ? [witnessAction(analysis, witness, claim.span)] : [];
}

function equivalenceActions(analysis: Analysis, claim: Claim, written: Asked<'equivalent'>): Action[] {
  if (!haveSameNodes([written.left, written.right])) return witnessActions(analysis, claim);
  const after = claim.span;
  const question = askable<'equivalent'>(written);
  if (question.kind === 'none') return [];
  const { left, right, family } = question;
  const statement = statementAt(analysis.model, after);
  const byDefault = statement?.kind === 'claim' && !statement.under;
  return pairActions(analysis, { graphs: [left, right], family, byDefault, after });
}

function rivalActions(analysis: Analysis, declared: DeclaredGraph): Action[] {
  const { model } = analysis;
  if (model.brokenExperiments) return [];
  const isIt = ({ name }: DeclaredGraph): boolean => name === declared.name;
  const group =
    analysis
      .comparisons()
      .items.find(({ source, graphs }) => source.kind === 'observational' && graphs.some(isIt))?.graphs ?? [];
  const at = group.findIndex(isIt);
  const above = group.slice(Math.max(0, at - MOST_RIVALS), Math.max(0, at));
  const below = group.slice(at + 1, at + 1 + MOST_RIVALS - above.length);
  const pairs = [
    ...above.map((other) => [other, group[at]] as const),
    ...below.map((other) => [group[at], other] as const),
  ];
  return pairs.flatMap((graphs) => {
    const family = graphs.some(({ memberOf }) => memberOf)
      ? OBSERVATIONAL
      : pairFamily(model, graphs[0], graphs[1]);
    return pairActions(analysis, { graphs, family, byDefault: true, after: graphs[1].span });
  });
}
