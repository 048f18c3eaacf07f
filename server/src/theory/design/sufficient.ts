import type { Budget } from '../../base/budget';
import type { Search } from '../../base/search';

export interface Choice {
  readonly chosen: readonly number[];
  readonly cost: number;
  readonly proven: boolean;
}

/** The search recurses once for each item that it takes. */
const MOST_ITEMS = 500;

/**
 * The cheapest items of the pool that suffice, or undefined if the whole pool does not. The choice always suffices, and
 * `proven` holds provided that more items never do harm. Each failure is grown until it leaves out few items, one of
 * which any answer must have, and the search branches on those (Akbari, Etesami and Kiyavash 2022).
 */
export function* cheapestSufficient(
  pool: readonly number[],
  costs: readonly number[],
  suffices: (items: readonly number[]) => Search<boolean>,
  budget: Budget,
): Search<Choice | undefined> {
  if (!(yield* suffices(pool))) return undefined;
  const cheapFirst = pool.toSorted((a, b) => costs[a] - costs[b]);
  const without = (items: readonly number[]): number[] => {
    const gone = new Set(items);
    return cheapFirst.filter((item) => !gone.has(item));
  };
  const costOf = (items: readonly number[]): number => items.reduce((sum, item) => sum + costs[item], 0);
  const trimmed = function* (items: readonly number[]): Search<number[]> {
    const spare = without(items);
    return without(yield* grown(spare, without(spare).reverse(), (gone) => suffices(without(gone))));
  };
  const fails = function* (items: readonly number[]): Search<boolean> {
    return !(yield* suffices(items));
  };

  let best = yield* trimmed(pool);
  let proven = true;
  const cores: number[][] = [];

  function* branch(taken: readonly number[], barred: ReadonlySet<number>): Search<void> {
    if (costOf(taken) >= costOf(best)) return;
    if (budget.spent || taken.length > MOST_ITEMS) return void (proven = false);
    yield;
    const has = new Set(taken);
    budget.left -= cores.reduce((sum, core) => sum + core.length, pool.length);
    const open = cores.filter((core) => !core.some((item) => has.has(item)));
    if (open.length === 0) {
      if (yield* suffices(taken)) return void (best = yield* trimmed(taken));
      open.push(without(yield* grown(taken, without(taken), fails)));
      cores.push(open[0]);
    }
    const options = open.map((core) => core.filter((item) => !barred.has(item)));
    options.sort((a, b) => a.length - b.length);
    if (costOf(taken) + lowerBound(options, costs) >= costOf(best)) return;
    const tried = new Set(barred);
    for (const item of options[0]) {
      yield* branch([...taken, item], tried);
      tried.add(item);
    }
  }

  yield* branch([], new Set());
  return { chosen: best.toSorted((a, b) => a - b), cost: costOf(best), proven };
}

/** Adds each item in turn unless `holds` would then fail. Halving spares most of the trials. */
function* grown(
  base: readonly number[],
  items: readonly number[],
  holds: (items: readonly number[]) => Search<boolean>,
): Search<readonly number[]> {
  const all = [...base, ...items];
  if (items.length === 0 || (yield* holds(all))) return all;
  if (items.length === 1) return base;
  const half = items.length >> 1;
  return yield* grown(yield* grown(base, items.slice(0, half), holds), items.slice(half), holds);
}

/** No items that meet every set cost less. */
function lowerBound(sets: readonly (readonly number[])[], costs: readonly number[]): number {
  const paid = new Map<number, number>();
  let bound = 0;
  for (const set of sets) {
    const least = set.reduce((low, item) => Math.min(low, costs[item] - (paid.get(item) ?? 0)), Infinity);
    for (const item of set) paid.set(item, (paid.get(item) ?? 0) + least);
    bound += least;
    if (bound === Infinity) break;
  }
  return bound;
}
