import { comparableGroups } from '../../analysis/compare/comparable';
import { memo } from '../../base/memo';
import type { DeclaredGraph, Model } from '../../model/model';
import {
  experimentsIn,
  graphsOfClaim,
  graphsPlacing,
  graphsUnder,
  isSetting,
  settingBlock,
} from '../../model/names/occurrences';
import type { Block } from '../../syntax/tree';

/**
 * Graphs share their node names if one extends the other, if they are comparable, or if an experiment, a setting, a
 * claim or a line of a layout speaks of both. This gives one graph for each such group, to stand for all of it.
 */
export const leaders = memo((model: Model): ReadonlyMap<DeclaredGraph, DeclaredGraph> => {
  const groups = new Map(model.graphs.map((graph) => [graph, [graph]]));
  const groupOf = (graph: DeclaredGraph): DeclaredGraph[] => groups.get(graph) as DeclaredGraph[];
  for (const tie of ties(model)) {
    for (const graph of tie) {
      const [a, b] = [groupOf(tie[0]), groupOf(graph)];
      if (a === b) continue;
      const [smaller, larger] = a.length < b.length ? [a, b] : [b, a];
      for (const member of smaller) {
        larger.push(member);
        groups.set(member, larger);
      }
    }
  }
  return new Map(model.graphs.map((graph) => [graph, groupOf(graph)[0]]));
});

function* ties(model: Model): Iterable<readonly DeclaredGraph[]> {
  for (const graph of model.graphs) if (graph.parent) yield [graph, graph.parent];
  yield* comparableGroups(model.graphs);
  for (const layout of model.tree.layouts)
    for (const word of layout.lines.flatMap(({ nodes }) => nodes)) yield graphsPlacing(model, layout, word);
  const underSetting = memo((setting: Block) => graphsUnder(model, experimentsIn(setting)));
  for (const item of model.tree.items) {
    if (item.kind === 'block' && isSetting(item)) {
      yield underSetting(item);
    } else if (item.kind === 'intervention' && !item.remove) {
      for (const experiment of item.experiments) yield graphsUnder(model, [experiment]);
    } else if (item.kind === 'claim') {
      const setting = item.under?.setting && settingBlock(model, item.under.setting.text);
      yield [...graphsOfClaim(model, item), ...(setting ? underSetting(setting).slice(0, 1) : [])];
    }
  }
}
