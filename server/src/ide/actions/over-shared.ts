import type { Analysis } from '../../analysis/analysis';
import type { Search } from '../../base/search';
import { FEWEST_SHARED, sharedCount } from '../../model/claims/shared-nodes';
import { addTopLevel } from '../../model/edits/edits';
import { contains } from '../../model/edits/layout';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Diagnostic, Fix } from '../../syntax/diagnostic';
import { insert } from '../../syntax/fixes';
import { formatName } from '../../syntax/text/names';
import { type Action, edited, type Outcome } from './action';

export function compareOverShared(model: Model, { span }: Diagnostic): Fix[] {
  const claim = model.tree.items.find((item) => contains(item, span));
  const [left, right] = model.claims.find((each) => contains(each.span, span))?.graphs ?? [];
  if (claim?.kind !== 'claim' || claim.body.kind !== 'equivalent' || !left || !right) return [];
  if (sharedCount(left.structure, right.structure) < FEWEST_SHARED) return [];
  return [insert('Compare them over the nodes that they share', claim.end, ' over shared')];
}

/** For a graph that would be comparable with an earlier one, but for a node or two. */
export function nearMissActions(analysis: Analysis, graph: DeclaredGraph): Action[] {
  const { model } = analysis;
  const other = analysis.nearMiss(graph)?.other;
  if (!other) return [];
  const names = [other.name, graph.name];
  const isAsked = model.claims.some(
    ({ question }) =>
      question.kind === 'equivalent' &&
      names.every((name) => name === question.left.name || name === question.right.name),
  );
  if (isAsked) return [];
  const line = `check ${names.map(formatName).join(' ~ ')} over shared`;
  return [
    {
      id: line,
      title: `Add ${line}`,
      *work(): Search<Outcome> {
        yield;
        return edited(addTopLevel(model, [line], graph.span));
      },
    },
  ];
}
