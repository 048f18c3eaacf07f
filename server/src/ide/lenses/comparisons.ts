import type { Analysis } from '../../analysis/analysis';
import type { DeclaredGraph, Family } from '../../model/model';
import type { Search } from '../../base/search';
import { classOfGraph, splitIntoClasses } from './classes';
import { pairLens } from './pair';
import { growingLens, type Lens, type LensContent, plainLens, type Show } from './lens';

/** Up to this many graphs are compared pair by pair, each with the ones above it. More are put in classes. */
export const PAIRWISE_GRAPHS = 3;
const MOST_ON_A_LINE = 6;

const CUT_SHORT: LensContent = {
  title: 'more comparisons not shown',
  tooltip: 'Ask for one with a claim, such as: check G ~ H',
};

export function comparisonLenses(analysis: Analysis): Lens[] {
  const lines = new Map<number, Lens[]>();
  const cutShort = new Set<number>();
  const add = (offset: number, search: (show: Show) => Search<LensContent>): void => {
    const line = lines.get(offset) ?? [];
    lines.set(offset, line);
    if (line.length < MOST_ON_A_LINE) line.push(growingLens(offset, search));
    else cutShort.add(offset);
  };

  const { items, complete } = analysis.comparisons();
  /** For each graph, the families under which it is compared with each one above it. */
  const pairs = new Map<DeclaredGraph, Map<DeclaredGraph, Family[]>>();
  for (const { source, graphs, family } of items) {
    if (source.kind === 'setting' || graphs.length > PAIRWISE_GRAPHS) continue;
    graphs.forEach((later, place) => {
      const above = pairs.get(later) ?? new Map<DeclaredGraph, Family[]>();
      pairs.set(later, above);
      for (const earlier of graphs.slice(0, place))
        above.set(earlier, [...(above.get(earlier) ?? []), family]);
    });
  }

  for (const comparison of items) {
    const { source, graphs, family } = comparison;
    if (source.kind === 'setting') {
      add(source.setting.span.start, (show) =>
        graphs.length === 2
          ? pairLens(analysis, { graphs: [graphs[0], graphs[1]], families: [family], namesBoth: true }, show)
          : splitIntoClasses(analysis.model, comparison),
      );
      continue;
    }
    for (const graph of graphs) {
      const offset = graph.nameSpan.start;
      if (!complete && graph.experiments.length > 0) cutShort.add(offset);
      if (graphs.length > PAIRWISE_GRAPHS) add(offset, () => classOfGraph(analysis.model, comparison, graph));
    }
  }
  for (const [later, above] of pairs)
    [...above].forEach(([earlier, families], index) =>
      add(later.nameSpan.start, (show) =>
        pairLens(analysis, { graphs: [earlier, later], families, isBrief: index < above.size - 1 }, show),
      ),
    );
  return [
    ...[...lines.values()].flat(),
    ...[...cutShort].map((offset) => plainLens(offset, () => CUT_SHORT)),
  ];
}
