import { Job } from '../../base/job';
import { memo } from '../../base/memo';
import type { DeclaredGraph } from '../../model/model';
import type { Search } from '../../base/search';
import type { Comparison } from './comparisons';
import { fitOf } from './fit';
import { hasKnowledge } from '../classes/knowledge';
import type { Partition } from './partition';

type Graphs = readonly DeclaredGraph[];

/** A block with knowledge that is in no class, as it fits only some graphs of one, or graphs of several. */
export interface Overlap {
  readonly graph: DeclaredGraph;
  /** It fits no graph that is in neither list. */
  readonly fits: DeclaredGraph[];
  readonly undecided: DeclaredGraph[];
}

/** With knowledge `~` is not transitive. Here it holds of each pair in a class, and of no pair from two classes. */
export interface Grouping extends Partition {
  readonly overlaps: readonly Overlap[];
}

export const groupingOf = memo((comparison: Comparison): Job<Grouping> => new Job(group(comparison)));

const inSourceOrder = (a: DeclaredGraph, b: DeclaredGraph): number => a.span.start - b.span.start;

function* group({ graphs, job }: Comparison): Search<Grouping> {
  const partition = yield* job.wait();
  if (!graphs.some(hasKnowledge)) return { ...partition, overlaps: [] };
  const splits = new Map<DeclaredGraph, Split>();
  for (const members of partition.classes) splits.set(members[0], yield* split(members));
  const undecided = partition.undecided.flatMap(({ graphs, reason }) => {
    const [a, b] = graphs.map((first) => splits.get(first)!);
    for (const overlap of a.overlaps) overlap.undecided.push(...b.members);
    for (const overlap of b.overlaps) overlap.undecided.push(...a.members);
    return a.classes.flatMap(([one]) =>
      b.classes.map(([other]) => ({ graphs: [one, other] as const, reason })),
    );
  });
  const all = [...splits.values()];
  return {
    classes: all.flatMap(({ classes }) => classes).sort(([a], [b]) => inSourceOrder(a, b)),
    undecided,
    overlaps: all.flatMap(({ overlaps }) => overlaps),
  };
}

interface Split {
  readonly members: Graphs;
  readonly classes: readonly Graphs[];
  readonly overlaps: readonly Overlap[];
}

/** Of one Markov equivalence class. */
function* split(members: Graphs): Search<Split> {
  const plain = members.filter((graph) => !hasKnowledge(graph));
  const classes = plain.length > 0 ? [plain] : [];
  const overlaps: Overlap[] = [];
  for (const graph of members.filter(hasKnowledge)) {
    const [fits, undecided] = [new Set<DeclaredGraph>(), new Set<DeclaredGraph>()];
    for (const other of members) {
      if (other === graph) continue;
      const { kind } = yield* fitOf([other, graph]);
      if (kind !== 'misfit') (kind === 'fits' ? fits : undecided).add(other);
      yield;
    }
    const met = classes.filter((each) => each.some((other) => fits.has(other) || undecided.has(other)));
    if (met.length === 0) classes.push([graph]);
    else if (met.length === 1 && met[0].every((other) => fits.has(other))) met[0].push(graph);
    else overlaps.push({ graph, fits: [...fits], undecided: [...undecided] });
  }
  for (const each of classes) each.sort(inSourceOrder);
  return { members, classes, overlaps };
}
