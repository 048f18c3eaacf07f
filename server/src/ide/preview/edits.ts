import type { Analysis } from '../../analysis/analysis';
import { type None, none } from '../../base/none';
import { buildModel } from '../../model/build';
import { addTopLevel, setNodeAttribute } from '../../model/edits/edits';
import type { DeclaredGraph, Model } from '../../model/model';
import type { Change, NodePosition } from '../../protocol/drawing';
import type { Picks } from '../../protocol/preview';
import type { Edit } from '../../syntax/diagnostic';
import { applyEdits } from '../../model/edits/apply';
import { ask, askable, whyNotAsk } from './ask';
import { claimText, type Subject, subjectOf } from './subject';
import { findingOf, sheetsFor } from './verdict';

/** What a change made in the picture does to the text. */
export function editsFor(analysis: Analysis, picks: Picks, change: Change): readonly Edit[] | None {
  const { model } = analysis;
  const subject = model.graphs.length > 0 ? subjectOf(model, picks) : undefined;
  if (!subject || subject.fault) return none('the file has an error');
  if (change.kind === 'assert') return assert(analysis, subject);
  if (change.kind !== 'move') return none('that cannot be drawn');
  if (!change.positions.every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y)))
    return none('a position is not a number');
  return place(model, subject.graphs, change.positions);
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

/**
 * Positions go into the graphs that are shown and no other, so an inherited one is overridden. Of a pair, a graph
 * that extends the other gets only those that it does not then inherit.
 */
function place(model: Model, graphs: readonly DeclaredGraph[], positions: readonly NodePosition[]): Edit[] {
  const editsOf = (graph: DeclaredGraph, current = graph): Edit[] => {
    const moved = positions
      .map(({ name, x, y }): [string, string] => [name, `${x},${y}`])
      .filter(([name, pos]) => {
        const node = current.structure.indexOf(name);
        return node >= 0 && current.attributesOf(node).get('pos') !== pos;
      });
    return setNodeAttribute(model, graph, new Map(moved), 'pos');
  };
  if (graphs.length === 1) return editsOf(graphs[0]);
  const [first, second] = isBasedOn(graphs[0], graphs[1]) ? graphs.toReversed() : graphs;
  const edits = editsOf(first);
  const after = buildModel(applyEdits(model.text, edits)!, undefined, model.files).graphs.find(
    ({ name }) => name === second.name,
  );
  return [...edits, ...editsOf(second, after)];
}

function isBasedOn(graph: DeclaredGraph, base: DeclaredGraph): boolean {
  for (let above = graph.parent; above; above = above.parent) if (above === base) return true;
  return false;
}
