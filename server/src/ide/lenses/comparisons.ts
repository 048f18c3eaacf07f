import type { Analysis } from '../../analysis/analysis';
import { assumptions, assumptionNotes } from '../../analysis/assumptions';
import { describeOpenPath, describeWitness } from '../../analysis/claims/equivalent';
import type { Comparison } from '../../analysis/compare/comparisons';
import { fitJob } from '../../analysis/compare/fit';
import { describeFamily } from '../../analysis/regime';
import type { DeclaredGraph } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { familyPicks } from '../preview/subject';
import { classOfGraph, splitIntoClasses } from './classes';
import { describeDispute } from './effect';
import { describeIMap } from './imap';
import { growingLens, type Lens, type LensContent, plainLens, sentences, type Show } from './lens';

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
  for (const comparison of items) {
    const { source, graphs } = comparison;
    if (source.kind === 'setting') {
      add(source.setting.span.start, (show) =>
        graphs.length === 2
          ? pair(analysis, comparison, graphs[0], graphs[1], show)
          : splitIntoClasses(analysis.model, comparison),
      );
      continue;
    }
    graphs.forEach((graph, place) => {
      const offset = graph.nameSpan.start;
      if (!complete && graph.experiments.length > 0) cutShort.add(offset);
      if (graphs.length > PAIRWISE_GRAPHS) add(offset, () => classOfGraph(analysis.model, comparison, graph));
      else
        for (const earlier of graphs.slice(0, place)) {
          const index = lines.get(offset)?.length ?? 0;
          // A reason would push the verdicts on the other graph out of sight.
          const isBrief = (): boolean => place > 1 && index < lines.get(offset)!.length - 1;
          add(offset, (show) => pair(analysis, comparison, earlier, graph, show, isBrief));
        }
    });
  }
  return [
    ...[...lines.values()].flat(),
    ...[...cutShort].map((offset) => plainLens(offset, () => CUT_SHORT)),
  ];
}

/** `≉ G under soft <1>: …` on the line of `later`, and `G ≉ H under soft <1>: …` on a setting's. */
function* pair(
  analysis: Analysis,
  { source, family }: Comparison,
  earlier: DeclaredGraph,
  later: DeclaredGraph,
  show: Show,
  isBrief = () => false,
): Search<LensContent> {
  const verdict = yield* analysis.compare(earlier, later, family).wait();
  const [first, second] = [formatName(earlier.name), formatName(later.name)];
  const relate = (sign: string): string =>
    `${source.kind === 'setting' ? `${first} ${sign} ${second}` : `${sign} ${first}`} ${describeFamily(family)}`;
  const picks = { against: earlier.name, ...familyPicks(analysis.model, [earlier, later], family) };
  const opens = { graph: later.name, picks };
  if (verdict.kind === 'undecided')
    return { title: `${relate('?')}: undecided: ${verdict.reason}`, ...opens };
  const proviso = assumptionNotes(assumptions([earlier, later], family));
  if (verdict.kind === 'equivalent') {
    const marks = fitJob(analysis.jobs, [earlier, later]);
    const fit = marks && (yield* marks.wait());
    if (fit?.kind === 'undecided') return { title: `${relate('?')}: undecided: ${fit.reason}`, ...opens };
    if (fit?.kind === 'misfit') {
      const details = [`Why: ${fit.why}`, ...proviso];
      return isBrief()
        ? { title: relate('≉'), tooltip: sentences(fit.text, ...details), ...opens }
        : { title: `${relate('≉')}: ${fit.text}`, tooltip: sentences(...details), ...opens };
    }
    const tooltip = sentences(`${first} and ${second} imply the same separations`, ...proviso);
    const content = { title: relate('≈'), tooltip, ...opens };
    if (source.kind !== 'observational') return content;
    show(content);
    return { ...content, title: content.title + (yield* describeDispute(analysis.jobs, [earlier, later])) };
  }
  const { witness } = verdict;
  const different = (imap: Partial<LensContent> = {}): LensContent => {
    const reason = `${describeWitness(witness)}${imap.title ? ` · ${imap.title}` : ''}`;
    const details = [describeOpenPath(witness), `Why: ${witness.difference.text}`, imap.tooltip, ...proviso];
    return isBrief()
      ? { title: relate('≉'), tooltip: sentences(reason, ...details), ...opens }
      : { title: `${relate('≉')}: ${reason}`, tooltip: sentences(...details), ...opens };
  };
  if (source.kind !== 'observational') return different();
  show(different());
  return different(yield* describeIMap(analysis, [earlier, later], witness));
}
