import { JobCache } from '../../base/job-cache';
import { keyOf } from '../../model/experiments/experiments';
import type { DeclaredGraph, Experiment, Family } from '../../model/model';
import { Budget } from '../../base/budget';
import { classesOf, type Labels } from '../../theory/design/cover';
import type { Search } from '../../base/search';
import { partition } from '../compare/partition';
import { extend, stepsFor } from './proposal';
import { TRIAL_STEPS } from './tell-apart';

/** The work that a plan may do, and on top of it the passes over each graph. */
const PLAN_WORK = 10_000_000;
const PASSES = 40;
const OMEGAS_IN_A_STEP = 8;

/** Comparable graphs, and how further experiments split them. Graphs count as apart only once that is proven. */
export class Rivals {
  readonly budget: Budget;
  readonly trials = new JobCache();
  /** How many splits left some pair undecided. */
  undecided = 0;
  /** The classes under the given experiments, once `begin` has run. */
  start: Labels;
  private readonly places: ReadonlyMap<DeclaredGraph, number>;
  private readonly splits = new Map<string, Labels>();

  constructor(
    readonly graphs: readonly DeclaredGraph[],
    readonly family: Family,
  ) {
    this.budget = new Budget(stepsFor(PLAN_WORK, graphs[0], family) + PASSES * graphs.length);
    this.places = new Map(graphs.map((graph, place) => [graph, place]));
    this.start = new Int32Array(graphs.length);
  }

  *begin(jobs: JobCache): Search<void> {
    this.start = yield* this.classify(this.family, jobs);
  }

  /** The classes with all of these experiments added at once. */
  *split(further: readonly Experiment[]): Search<Labels> {
    if (further.length === 0) return this.start;
    const key = JSON.stringify(
      further.map((each) => JSON.stringify([each.perfect, keyOf(each), each.alias?.name])).sort(),
    );
    let labels = this.splits.get(key);
    if (labels === undefined) {
      // A step takes longer with each ω node.
      const omegas = further.length ** (this.family.mode === 'controlled' ? 2 : 1);
      this.budget.left -= Math.floor(omegas / OMEGAS_IN_A_STEP) * this.graphs.length;
      const search = this.classify(extend(this.family, further), this.trials);
      labels = yield* this.budget.run(search, TRIAL_STEPS * this.graphs.length);
      if (labels === undefined) this.undecided++;
      this.splits.set(key, (labels ??= this.start));
    }
    return labels;
  }

  private *classify(family: Family, jobs: JobCache): Search<Labels> {
    const labels = this.start.slice();
    for (const group of classesOf(this.start)) {
      if (group.length === 1) continue;
      const members = group.map((place) => this.graphs[place]);
      const { classes, undecided } = yield* partition(members, family, jobs);
      if (undecided.length > 0) this.undecided++;
      const doubtful = new Set(undecided.flatMap(({ graphs }) => graphs));
      const firstDoubtful = classes.find(([first]) => doubtful.has(first))?.[0];
      for (const graphs of classes) {
        const first = this.places.get(doubtful.has(graphs[0]) ? firstDoubtful! : graphs[0])!;
        for (const graph of graphs) labels[this.places.get(graph)!] = first;
      }
      yield;
    }
    return labels;
  }
}
