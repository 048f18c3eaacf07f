// Design: further experiments that tell equivalent graphs apart. tell-apart.ts searches for one pair, this file joins
// such searches into a plan for a group, and choose.ts makes the plan cheap.
import { guarded, type Job } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import { labelOf } from '../../model/experiments/experiments';
import { formatFamily } from '../../model/experiments/families';
import type { DeclaredGraph, Family } from '../../model/model';
import { classesOf, type Labels, meet } from '../../theory/design/cover';
import { gaveUp, type Search, type Undecided } from '../../base/search';
import { contestKey, pairJob } from '../compare/pair';
import { choose, chooseSingles, splitBy } from './choose';
import type { PlannedExperiment } from './costed';
import { type Laboratory, laboratoryKey, laboratoryOf, totalCost } from './laboratory';
import { experimentOf, extend, type Proposed, roomIn } from './proposal';
import { Rivals } from './rivals';
import { tellApart } from './tell-apart';

/** Graphs that a plan leaves together. */
export interface Unsplit {
  readonly graphs: readonly string[];
  /**
   * `tried`: no candidate of `tellApartJob` tells the first from any other. `undecided`: a trial was undecided.
   * `budget`: the search ran out of steps. `menu`: the whole menu leaves them together. `cost`: the plan's budget
   * does not reach to what would split them.
   */
  readonly why: 'identical' | 'tried' | 'undecided' | 'budget' | 'menu' | 'cost';
}

/** Further experiments that tell graphs apart. They are none where the given ones do all that can be done. */
export interface Plan {
  readonly kind: 'plan';
  readonly experiments: readonly PlannedExperiment[];
  /** For reading: each experiment, by its name if it has one. */
  readonly labels: readonly string[];
  readonly text: string;
  /** The given experiments and the further ones. */
  readonly family: Family;
  /** The same as text that is valid after `under`, or empty if there is none. */
  readonly under: string;
  readonly cost: number;
  /** No choice of the candidates in `among` makes more classes within the budget, or as many for less. */
  readonly provenCheapest: boolean;
  /** By graph name, under all the experiments as one family. Graphs of two classes are not equivalent. */
  readonly classes: readonly (readonly string[])[];
  /** The classes with more than one graph. */
  readonly unsplit: readonly Unsplit[];
  /** No fewer of the candidates in `among` tell apart all that these do. */
  readonly provenSmallest: boolean;
  /** Experiments on one observed node each, which may repeat, or else the menu's, each once at most. */
  readonly among: 'soft' | 'soft or perfect' | 'menu';
}

export { groupFamily } from '../../model/experiments/default-targets';

/** The graphs must be comparable, free of errors and no `cpdag` or `pag`, and the family must fit them all. */
export const planJob = (
  jobs: JobCache,
  graphs: readonly DeclaredGraph[],
  family: Family,
  lab = laboratoryOf(graphs),
): Job<Plan | Undecided> =>
  jobs.job(['plan', contestKey(graphs, family), laboratoryKey(lab)], (parts) =>
    guarded<Plan | Undecided>(plan(parts, graphs, family, lab), gaveUp),
  );

/** For fewer than two graphs. */
export const emptyPlan = (graphs: readonly DeclaredGraph[], family: Family, hasMenu: boolean): Plan => ({
  kind: 'plan',
  ...{ experiments: [], labels: [], text: '', family, under: formatFamily(family), cost: 0 },
  classes: graphs.map(({ name }) => [name]),
  ...{ unsplit: [], provenCheapest: true, provenSmallest: true, among: hasMenu ? 'menu' : 'soft' },
});

const WORST_FIRST: readonly Unsplit['why'][] = ['budget', 'undecided', 'cost', 'menu', 'tried', 'identical'];

function* plan(
  jobs: JobCache,
  graphs: readonly DeclaredGraph[],
  given: Family,
  lab: Laboratory,
): Search<Plan | Undecided> {
  const { menu, budget } = lab;
  if (given.mode === 'controlled' && menu?.reagents.some(({ planned }) => planned.targets))
    return {
      kind: 'undecided',
      reason: '‘controlled’ needs the graphs to agree on the target of each reagent',
    };
  const rivals = new Rivals(graphs, given);
  yield* rivals.begin(jobs);
  const explored = menu ? undefined : yield* explore(rivals, lab);
  const { candidates, goal, isSurveyed, proven, costsAreEqual } = explored
    ? yield* chooseSingles(rivals, lab, explored.known, explored.goal)
    : yield* choose(rivals, menu!.reagents, budget);
  if (candidates.length > Math.max(0, roomIn(given)))
    return { kind: 'undecided', reason: 'the plan needs more experiments than a claim can list' };

  const classes = classesOf(yield* splitBy(rivals, candidates));
  const names = (places: readonly number[]): string[] => places.map((place) => graphs[place].name);
  const whyWith = (first: number, place: number): Unsplit['why'] => {
    if (goal[place] !== goal[first]) return budget < Infinity ? 'cost' : 'undecided';
    if (explored) return explored.whys.get(place) ?? 'budget';
    return !isSurveyed ? 'budget' : rivals.undecided > 0 ? 'undecided' : 'menu';
  };
  const unsplit = classes
    .filter((members) => members.length > 1)
    .map((members) => {
      const found = new Set(members.slice(1).map((place) => whyWith(members[0], place)));
      return { graphs: names(members), why: WORST_FIRST.find((why) => found.has(why))! };
    });
  const isSettled =
    rivals.undecided === 0 && unsplit.every(({ why }) => why !== 'budget' && why !== 'undecided');
  const further = candidates.map(({ experiment }) => experiment);
  const labels = further.map((each) => `${each.perfect ? 'perfect ' : ''}${labelOf(each)}`);
  const family = extend(given, further);
  const hasPerfect = explored?.known.flat().some(({ perfect }) => perfect);
  return {
    kind: 'plan',
    experiments: candidates.map(({ planned }) => planned),
    ...{ labels, text: labels.join(', '), family, classes: classes.map(names), unsplit },
    under: candidates.some(({ isUnstated }) => isUnstated) ? '' : formatFamily(family),
    cost: totalCost(candidates.map(({ planned }) => planned.cost)),
    provenCheapest: proven && isSettled,
    provenSmallest: proven && rivals.undecided === 0 && (costsAreEqual || candidates.length <= 1),
    among: menu ? 'menu' : hasPerfect ? 'soft or perfect' : 'soft',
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
function* explore(rivals: Rivals, { untargetable }: Laboratory): Search<Explored> {
  const { graphs, family, budget, trials } = rivals;
  const known: (readonly Proposed[])[] = [];
  const whys = new Map<number, Unsplit['why']>();
  let goal = rivals.start;
  for (let place = 1; place < graphs.length && !budget.spent; place++) {
    const first = goal[place];
    if (first === place || whys.has(place)) continue;
    const pair = [graphs[first], graphs[place]] as const;
    const found = (yield* budget.run(
      tellApart(pair, family, pairJob(trials, pair, family), 1, untargetable),
    ))!;
    whys.set(place, found.kind === 'identical' ? 'identical' : 'undecided');
    if (found.kind !== 'searched') continue;
    const [suggestion] = found.suggestions;
    if (suggestion === undefined) {
      if (found.undecided.length === 0) whys.set(place, found.stopped ? 'budget' : 'tried');
      continue;
    }
    const finer = meet(goal, yield* rivals.split(suggestion.experiments.map(experimentOf)));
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
