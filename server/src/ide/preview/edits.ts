import type { Analysis } from '../../analysis/analysis';
import { type None, none } from '../../base/none';
import { addTopLevel } from '../../model/edits/edits';
import { placeNodes } from '../../model/edits/positions';
import type { Change } from '../../protocol/drawing';
import type { Picks } from '../../protocol/preview';
import type { Edit } from '../../syntax/diagnostic';
import { draw } from '../drawing/drawing';
import { ask, askable, whyNotAsk } from './ask';
import { claimText, type Subject, subjectOf } from './subject';
import { findingOf, sheetsFor } from './verdict';

/** What a change made in the picture does to the text. */
export function editsFor(analysis: Analysis, picks: Picks, change: Change): readonly Edit[] | None {
  const { model } = analysis;
  const subject = model.graphs.length > 0 ? subjectOf(model, picks) : undefined;
  if (subject?.fault) return none('the file has an error');
  if (change.kind === 'assert') return subject ? assert(analysis, subject) : none('the file has no graph');
  const places = [
    ...(('positions' in change && change.positions) || []),
    ...('at' in change && change.at ? [change.at] : []),
  ];
  if (!places.every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y)))
    return none('a position is not a number');
  const graphs = subject?.graphs ?? [];
  if (change.kind === 'move')
    return subject
      ? placeNodes(model, graphs, change.positions, change.moved)
      : none('the file has no graph');
  if (graphs.length > 1) return none('show one graph to draw in it');
  if (change.kind.endsWith('experiment') && (subject?.picks.setting ?? subject?.picks.mode))
    return none('the picture shows other experiments than the graph’s own, so pick its default ones first');
  return draw(model, graphs.at(0), change);
}

function assert(analysis: Analysis, subject: Subject): Edit[] | None {
  const { model } = analysis;
  const sheets = sheetsFor(subject, findingOf(analysis, subject));
  const asked = sheets.some(whyNotAsk) ? [] : askable(sheets, subject.picks.asked ?? []);
  const assertions = sheets.flatMap((sheet) => ask(sheet, asked).answer?.assertion ?? []);
  if (assertions.length === 0) return none('pick two nodes first');
  const written = new Set(model.claims.map((claim) => claimText(model, claim)));
  const fresh = assertions.filter((each) => !written.has(each));
  return fresh.length > 0 ? addTopLevel(model, fresh) : none('the file asserts this already');
}
