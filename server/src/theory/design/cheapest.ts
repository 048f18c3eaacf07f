// Choosing options that split items into the most classes within a budget, at the least cost, by branch and bound.
import type { Search } from '../../base/search';
import { classCount, type Labels, meet } from './cover';

export interface Option {
  /** The classes under this option alone. They refine `start`. */
  readonly labels: Labels;
  readonly cost: number;
}

export interface Choice {
  /** In `options`. */
  readonly places: readonly number[];
  readonly labels: Labels;
}

export interface Problem {
  readonly start: Labels;
  readonly options: readonly Option[];
  readonly budget: number;
  /**
   * The classes under several options, where they may split more together than each does alone. More options never
   * split less. Undefined gives up the search.
   */
  readonly together?: (places: readonly number[]) => Search<Labels | undefined>;
  /** A choice that is known to be good. */
  readonly seed?: Choice;
}

/** The work that the exact search may do, in items looked at. */
const WORK = 200_000_000;

/** Sums of decimal costs are rounded, so that 0.1 + 0.2 would otherwise exceed 0.3. */
export const exceeds = (cost: number, limit: number): boolean => cost > limit * (1 + 1e-12);

/** The most classes, then the least cost, then the fewest options. It is `proven` unless the search gave up. */
export function* cheapest(problem: Problem, work = WORK): Search<Choice & { readonly proven: boolean }> {
  const search = new Cheapest(problem, work);
  const { start, options, budget, seed } = problem;
  const affordable = [...options.keys()].filter((place) => !exceeds(options[place].cost, budget));
  yield* search.offerTrimmed(yield* greedy(problem, affordable));
  if (seed) yield* search.offerTrimmed(seed);
  affordable.sort((a, b) => options[a].cost - options[b].cost);
  yield* search.branch({ places: [], labels: start }, affordable);
  const { places, labels } = search.best;
  return { places: places.toSorted((a, b) => a - b), labels, proven: !search.gaveUp };
}

function pairsTogether(labels: Labels): number {
  const sizes = new Int32Array(labels.length);
  return labels.reduce((pairs, first) => pairs + sizes[first]++, 0);
}

/** Each time the option that splits the most pairs for its cost. */
function* greedy({ start, options, budget }: Problem, allowed: readonly number[]): Search<Choice> {
  const places: number[] = [];
  for (let labels = start, spent = 0; ;) {
    const before = pairsTogether(labels);
    const useful: number[] = [];
    let [best, most] = [-1, -1];
    for (const place of allowed) {
      const { cost, labels: own } = options[place];
      const gain = exceeds(spent + cost, budget) ? 0 : before - pairsTogether(meet(labels, own));
      if (gain > 0) useful.push(place);
      if (gain > 0 && gain / cost > most) [best, most] = [place, gain / cost];
      yield;
    }
    if (best < 0) return { places, labels };
    places.push(best);
    [labels, spent, allowed] = [meet(labels, options[best].labels), spent + options[best].cost, useful];
  }
}

class Cheapest {
  best: Choice & { readonly classes: number; readonly cost: number };
  gaveUp = false;
  /** How many classes each option makes. */
  private readonly widths: readonly number[];
  private readonly scratch: Labels;
  private readonly slack: Float64Array;

  constructor(
    private readonly problem: Problem,
    private work: number,
  ) {
    const { start, options } = problem;
    this.best = { places: [], labels: start, classes: classCount(start), cost: 0 };
    this.widths = options.map(({ labels }) => classCount(labels) - this.best.classes + 1);
    this.scratch = new Int32Array(start.length);
    this.slack = new Float64Array(options.length);
  }

  private costOf(places: readonly number[]): number {
    return places.reduce((sum, place) => sum + this.problem.options[place].cost, 0);
  }

  private wouldWin(classes: number, cost: number, count: number): boolean {
    const { best } = this;
    if (exceeds(cost, this.problem.budget)) return false;
    if (classes !== best.classes) return classes > best.classes;
    return exceeds(best.cost, cost) || (!exceeds(cost, best.cost) && count < best.places.length);
  }

  private offer({ places, labels }: Choice): void {
    const [classes, cost] = [classCount(labels), this.costOf(places)];
    if (this.wouldWin(classes, cost, places.length)) this.best = { places, labels, classes, cost };
  }

  /** The classes under a choice and further options. */
  private *extended({ places, labels }: Choice, further: readonly number[]): Search<Labels> {
    const { together, options } = this.problem;
    const apart = labels.slice();
    for (const place of further) meet(apart, options[place].labels, apart);
    if (!together || classCount(apart) === apart.length) return apart;
    const joint = this.gaveUp ? undefined : yield* together([...places, ...further]);
    if (joint) return meet(apart, joint, apart);
    this.gaveUp = true;
    return apart;
  }

  /** Offers a choice without the options that the others make needless, the dearest first. */
  *offerTrimmed({ places, labels }: Choice): Search<void> {
    const { start, options } = this.problem;
    for (const spare of places.toSorted((a, b) => options[b].cost - options[a].cost)) {
      const rest = places.filter((place) => place !== spare);
      const without = yield* this.extended({ places: [], labels: start }, rest);
      if (classCount(without) >= classCount(labels)) [places, labels] = [rest, without];
      yield;
    }
    this.offer({ places, labels });
  }

  /** Tries each way to add some of `allowed`, which come cheapest first, unless it cannot beat the best. */
  *branch(choice: Choice, allowed: readonly number[]): Search<void> {
    const { options, together } = this.problem;
    const { places, labels } = choice;
    const spent = this.costOf(places);
    this.offer(choice);
    if (classCount(labels) === labels.length) return;
    if (!together) allowed = allowed.filter((place) => splitsAny(labels, options[place].labels));
    while (!this.gaveUp) {
      yield;
      const canWin = (classes: number): number[] =>
        allowed.filter((place) => this.wouldWin(classes, spent + options[place].cost, places.length + 1));
      allowed = canWin(this.best.classes < labels.length ? Infinity : labels.length);
      if (allowed.length === 0) return;
      this.work -= labels.length * (allowed.length + 4);
      if (this.work < 0) this.gaveUp = true;
      const reach = yield* this.extended(choice, allowed);
      const most = Math.min(
        classCount(reach),
        this.mostClasses(labels, reach, allowed, spent, this.problem.budget),
      );
      if (most < this.best.classes || most === classCount(labels)) return;
      if (most === this.best.classes) {
        // Only a cheaper way to as many classes is left.
        const fewer = canWin(most);
        if (fewer.length < allowed.length) {
          allowed = fewer;
          continue;
        }
        if (!this.mayBeCheaper(choice, reach, allowed, spent)) return;
      }
      const parting = yield* this.parting(choice, reach, allowed);
      // Each branch rules its option out of those after it. The loop then goes on with the pair left together.
      for (const place of parting) {
        if (this.gaveUp) return;
        allowed = allowed.filter((other) => other !== place);
        yield* this.branch(
          { places: [...places, place], labels: yield* this.extended(choice, [place]) },
          allowed,
        );
      }
    }
  }

  /** No more classes can be had up to the limit, as an option cuts a class in no more parts than its width. */
  private mostClasses(
    labels: Labels,
    reach: Labels,
    allowed: readonly number[],
    spent: number,
    limit: number,
    room = Infinity,
  ): number {
    if (this.problem.together) return Infinity;
    let [count, width] = [0, 1];
    for (const place of allowed) {
      spent += this.problem.options[place].cost;
      if (exceeds(limit, spent) || (!exceeds(spent, limit) && count < room)) count++;
      width = Math.max(width, this.widths[place]);
    }
    const [parts, most] = [this.scratch.fill(0), width ** count];
    let classes = 0;
    for (let item = 0; item < labels.length; item++)
      if (reach[item] === item && parts[labels[item]]++ < most) classes++;
    return classes;
  }

  private mayBeCheaper(
    { places, labels }: Choice,
    reach: Labels,
    allowed: readonly number[],
    spent: number,
  ): boolean {
    const { best, slack } = this;
    const { options, together } = this.problem;
    if (together) return true;
    const room = best.places.length - places.length - 1;
    if (this.mostClasses(labels, reach, allowed, spent, best.cost, room) < best.classes) return false;
    if (classCount(reach) > best.classes) return true;
    // Every pair must be split. Each pays what is still unpaid of its cheapest option, so no cost is counted twice.
    for (const place of allowed) slack[place] = options[place].cost;
    let pairs = 0;
    for (let item = 0; item < labels.length; item++) {
      const first = labels[item];
      if (reach[item] !== item || first === item) continue;
      let least = Infinity;
      for (const place of allowed) {
        const own = options[place].labels;
        if (own[item] !== own[first]) least = Math.min(least, slack[place]);
      }
      for (const place of allowed) {
        const own = options[place].labels;
        if (own[item] !== own[first]) slack[place] -= least;
      }
      spent += least;
      pairs++;
    }
    return this.wouldWin(best.classes, spent, places.length + Math.min(pairs, 1));
  }

  /** Options of which one is needed to split some pair that `reach` splits. They are as few as is quickly found. */
  private *parting(choice: Choice, reach: Labels, allowed: readonly number[]): Search<number[]> {
    const { options, together } = this.problem;
    const { labels } = choice;
    let [item, first, fewest] = [-1, -1, Infinity];
    // Each part of a class is paired with the part before it.
    const before = this.scratch;
    for (let each = 0; each < labels.length; each++) {
      if (reach[each] !== each) continue;
      const other = before[labels[each]];
      before[labels[each]] = each;
      if (labels[each] === each) continue;
      let count = 0;
      for (const place of allowed) if (options[place].labels[each] !== options[place].labels[other]) count++;
      if (count < fewest) [item, first, fewest] = [each, other, count];
    }
    const parts = (own: Labels): boolean => own[item] !== own[first];
    const parting = allowed.filter((place) => parts(options[place].labels));
    if (!together) return parting;
    const rest = allowed.filter((place) => !parts(options[place].labels));
    if (!parts(yield* this.extended(choice, rest)) && parting.length > 0) return parting;
    // The options that are left out here keep the pair together even all at once.
    const idle: number[] = [];
    for (const place of rest)
      (parts(yield* this.extended(choice, [...idle, place])) ? parting : idle).push(place);
    return parting;
  }
}

function splitsAny(labels: Labels, option: Labels): boolean {
  for (let item = 0; item < labels.length; item++) if (option[item] !== option[labels[item]]) return true;
  return false;
}
