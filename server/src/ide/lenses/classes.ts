import { assumptions, assumptionNotes } from '../../analysis/assumptions';
import type { Comparison } from '../../analysis/compare/comparisons';
import { type Grouping, groupingOf } from '../../analysis/compare/grouping';
import { briefFamily, describeFamily } from '../../analysis/regime';
import { memo } from '../../base/memo';
import { listed, plural } from '../../base/wording';
import type { DeclaredGraph, Model } from '../../model/model';
import { formatName } from '../../syntax/text/names';
import type { Search } from '../../base/search';
import { familyPicks } from '../preview/subject';
import { type LensContent, sentences } from './lens';

type Graphs = readonly DeclaredGraph[];

interface Standing {
  /** The graph and those that are equivalent to it, starting with its class if it has one. */
  readonly members: Graphs;
  /** How many graphs of other classes may yet be equivalent to these. */
  undecided: number;
}

/** Worked out once for all the lenses of a comparison, so that each costs the same however many graphs there are. */
const standings = memo(({ classes, undecided, overlaps }: Grouping): ReadonlyMap<DeclaredGraph, Standing> => {
  const byGraph = new Map<DeclaredGraph, Standing>();
  for (const members of classes) {
    const standing = { members, undecided: 0 };
    for (const graph of members) byGraph.set(graph, standing);
  }
  for (const { graphs } of undecided) {
    const [a, b] = graphs.map((graph) => byGraph.get(graph)!);
    a.undecided += b.members.length;
    b.undecided += a.members.length;
  }
  const amend = (graph: DeclaredGraph, fits: Graphs, doubts: number): void => {
    const { members, undecided } = byGraph.get(graph) ?? { members: [graph], undecided: 0 };
    byGraph.set(graph, { members: [...members, ...fits], undecided: undecided + doubts });
  };
  const outside = new Set(overlaps.map(({ graph }) => graph));
  for (const { graph, fits, undecided } of overlaps) {
    amend(graph, fits, undecided.length);
    for (const other of fits) if (!outside.has(other)) amend(other, [graph], 0);
    for (const other of undecided) if (!outside.has(other)) amend(other, [], 1);
  }
  return byGraph;
});

const wording = memo(({ graphs, family }: Comparison) => ({
  regime: briefFamily(family),
  tooltip: sentences(
    briefFamily(family) === describeFamily(family) ? undefined : `Compared ${describeFamily(family)}`,
    ...assumptionNotes(assumptions(graphs, family)),
  ),
}));

/** `A, B, +3`, given the first few of `count` graphs. */
function names(first: Graphs, count: number): string {
  const shown = first.slice(0, count > 3 ? 2 : 3).map(({ name }) => formatName(name));
  return [...shown, ...(count > shown.length ? [`+${count - shown.length}`] : [])].join(', ');
}

/** A click sets the graph beside one of another class, or else of its own. */
function opening(
  model: Model,
  { graphs, family }: Comparison,
  partition: Grouping,
  graph: DeclaredGraph,
): Pick<LensContent, 'graph' | 'picks'> {
  const { members } = standings(partition).get(graph)!;
  const other = (partition.classes.find(([first]) => first !== members[0]) ?? graphs).find(
    (each) => each !== graph,
  )!;
  const pair = [graph, other].sort((a, b) => a.span.start - b.span.start);
  return { graph: graph.name, picks: { against: other.name, ...familyPicks(model, pair, family) } };
}

/** `equivalent to A, B, +3 observationally · differs from 12 others` */
export function* classOfGraph(
  model: Model,
  comparison: Comparison,
  graph: DeclaredGraph,
): Search<LensContent> {
  const partition = yield* groupingOf(comparison).wait();
  const { members, undecided } = standings(partition).get(graph)!;
  const peers = members.slice(0, 4).filter((member) => member !== graph);
  const different = comparison.graphs.length - members.length - undecided;
  const parts = [
    ...(peers.length > 0 ? [`equivalent to ${names(peers, members.length - 1)}`] : []),
    ...(different > 0 ? [`differs from ${plural(different, 'other')}`] : []),
    ...(undecided > 0 ? [`${undecided} undecided`] : []),
  ];
  const { regime, tooltip } = wording(comparison);
  return {
    title: parts.with(0, `${parts[0]} ${regime}`).join(' · '),
    tooltip,
    ...opening(model, comparison, partition, graph),
  };
}

/** `2 classes under soft <1>: {A, B, +3}, {C}` */
export function* splitIntoClasses(model: Model, comparison: Comparison): Search<LensContent> {
  const partition = yield* groupingOf(comparison).wait();
  const { classes, undecided } = partition;
  const count = classes.length === 1 ? '1 class' : `${classes.length} classes`;
  const shown = listed(
    classes.map((members) => `{${names(members, members.length)}}`),
    5,
  );
  const { regime, tooltip } = wording(comparison);
  const title =
    undecided.length === 0
      ? `${count} ${regime}: ${shown}`
      : `at most ${count} ${regime}: ${shown} · ${plural(undecided.length, 'pair')} undecided`;
  return { title, tooltip, ...opening(model, comparison, partition, comparison.graphs[0]) };
}
