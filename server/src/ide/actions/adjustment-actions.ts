import { none } from '../../base/none';
import { setText } from '../../analysis/wording';
import type { Analysis } from '../../analysis/analysis';
import { hasEffect } from '../../analysis/effect/effect';
import { adjustmentAdvice } from '../../analysis/effect/advice';
import { addTopLevel } from '../../model/edits/edits';
import type { DeclaredGraph, Role } from '../../model/model';
import { show } from '../../model/report';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { type Action, edited, type Outcome } from './action';

/** For a graph that has no error. */
export function adjustmentActions(analysis: Analysis, graph: DeclaredGraph): Action[] {
  if (!hasEffect(graph)) return [];
  const title = `Insert an adjustment set of ${show(graph.name)} as an assertion`;
  return [{ id: 'adjust', title, work: () => insertAdjustment(analysis, graph) }];
}

function* insertAdjustment({ model, jobs }: Analysis, graph: DeclaredGraph): Search<Outcome> {
  const found = yield* adjustmentAdvice(jobs, graph);
  if (found.kind === 'none') return found;
  if (found.kind === 'no-set') return none(`no adjustment set exists: ${found.reason}`);
  const side = (role: Role): string => {
    const names = graph.nodesWithRole(role).map((node) => graph.structure.names[node]);
    return names.length === 1 ? formatName(names[0]) : setText(names);
  };
  const claim = `assert ${formatName(graph.name)}: adjust ${setText(found.sets[0])} for ${side('exposure')} -> ${side('outcome')}`;
  return edited(addTopLevel(model, [claim], graph.span));
}
