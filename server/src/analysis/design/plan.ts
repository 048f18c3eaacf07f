// Design: further experiments that tell equivalent graphs apart. tell-apart.ts searches for one pair, this file joins
// such searches into a plan for a group, and fewest.ts makes the plan small.
import { guarded, type Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import type { DeclaredGraph, Family } from '../../model/model';
import { classesOf, type Labels, meet, refines } from '../../theory/design/cover';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { contestKey, pairJob } from '../compare/pair';
import { fewest } from './fewest';
import { type Proposal, propose, type Proposed, roomIn } from './proposal';
import { Rivals } from './rivals';
import { tellApart } from './tell-apart';

/** Graphs that a plan leaves together. */
export interface Unsplit {
  readonly graphs: readonly string[];
  /**
   * `tried`: no candidate of `tellApartJob` tells the first from any other. `undecided`: a trial was undecided.
   * `budget`: the search ran out of steps.
   */
  readonly why: 'identical' | 'tried' | 'undecided' | 'budget';
}

/** Further experiments that tell graphs apart. They are none where the given ones do all that can be done. */
export interface Plan extends Proposal {
  readonly kind: 'plan';
  /** By graph name, under all the experiments as one family. Graphs of two classes are not equivalent. */
  readonly classes: readonly (readonly string[])[];
  /** The classes with more than one graph. */
  readonly unsplit: readonly Unsplit[];
  /** No fewer of the candidates in `among` tell apart all that these do. */
  readonly provenSmallest: boolean;
  /** Experiments on one observed node each, which may repeat. A target of several nodes is never a candidate. */
  readonly among: 'soft' | 'soft or perfect';
}

export { groupFamily } from '../../model/experiments/default-targets';

/** The graphs must be comparable, free of errors and no `cpdag` or `pag`, and the family must fit them all. */
export const planJob = (
  jobs: JobCache,
  graphs: readonly DeclaredGraph[],
  family: Family,
): Job<Plan | Undecided> =>
  jobs.job(['plan', contestKey(graphs, family)], (parts) =>
    guarded<Plan | Undecided>(plan(parts, graphs, family), gaveUp),
  );

const WORST_FIRST: readonly Unsplit['why'][] = ['budget', 'undecided', 'tried', 'identical'];

function* plan(jobs: JobCache, graphs: readonly DeclaredGraph[], family: Family): Search<Plan | Undecided> {
  const rivals = new Rivals(graphs, family);
  yield* rivals.begin(jobs);
  const { known, goal, whys } = yield* explore(rivals);
  const { experiments, proven } = yield* fewest(rivals, known, goal);
  if (experiments.length > Math.max(0, roomIn(family)))
    return { kind: 'undecided', reason: 'the plan needs more experiments than a claim can list' };

  const labels = yield* rivals.split(experiments);
  const classes = classesOf(labels);
  const names = (places: readonly number[]): string[] => places.map((place) => graphs[place].name);
  const whyTogether = ([first, ...rest]: readonly number[]): Unsplit['why'] => {
    const found = new Set(
      rest.map((place) => (goal[place] === goal[first] ? (whys.get(place) ?? 'budget') : 'undecided')),
    );
    return WORST_FIRST.find((why) => found.has(why))!;
  };
  return {
    kind: 'plan',
    ...propose(family, experiments),
    classes: classes.map(names),
    unsplit: classes
      .filter((members) => members.length > 1)
      .map((members) => ({ graphs: names(members), why: whyTogether(members) })),
    provenSmallest: proven && refines(labels, goal),
    among: known.flat().some(({ perfect }) => perfect) ? 'soft or perfect' : 'soft',
  };
}

interface Explored {
  readonly known: readonly (readonly Proposed[])[];
  /** The classes that all of `known` make. */
  readonly goal: Labels;
  /** Why each graph stays with the first of its class, if the search got that far. */
  readonly whys: ReadonlyMap<number, Unsplit['why']>;
}

/** Tells each graph from the first of its class, and splits all classes by what did: one search for each graph. */
function* explore(rivals: Rivals): Search<Explored> {
  const { graphs, family, budget, trials } = rivals;
  const known: (readonly Proposed[])[] = [];
  const whys = new Map<number, Unsplit['why']>();
  let goal = rivals.start;
  for (let place = 1; place < graphs.length && !budget.spent; place++) {
    const first = goal[place];
    if (first === place || whys.has(place)) continue;
    const pair = [graphs[first], graphs[place]] as const;
    const found = (yield* budget.run(tellApart(pair, family, pairJob(trials, pair, family), 1)))!;
    whys.set(place, found.kind === 'identical' ? 'identical' : 'undecided');
    if (found.kind !== 'searched') continue;
    const [suggestion] = found.suggestions;
    if (suggestion === undefined) {
      if (found.undecided.length === 0) whys.set(place, found.stopped ? 'budget' : 'tried');
      continue;
    }
    const finer = meet(goal, yield* rivals.split(suggestion.experiments));
    if (finer[place] === first) continue;
    known.push(suggestion.experiments);
    // An earlier graph that has left its first, as this one has, must be told from its new first.
    const moved = finer.findIndex((label, other) => label !== goal[other]);
    finer.forEach((label, other) => {
      if (label !== goal[other]) whys.delete(other);
    });
    goal = finer;
    place = moved;
  }
  return { known, goal, whys };
}
