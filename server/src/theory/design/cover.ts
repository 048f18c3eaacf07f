// Choosing few partitions that together split every pair of items that a goal splits. Pairs of items are never listed.
import type { Search } from '../../base/search';

/** A partition: for each item, the first item of its class. */
export type Labels = Int32Array;

/** The coarsest partition that splits whatever either does. */
export function meet(a: Labels, b: Labels): Labels {
  const firsts = new Map<number, number>();
  return a.map((label, item) => {
    const key = label * a.length + b[item];
    if (!firsts.has(key)) firsts.set(key, item);
    return firsts.get(key)!;
  });
}

/** Whether `labels` splits whatever `goal` does. */
export const refines = (labels: Labels, goal: Labels): boolean =>
  labels.every((first, item) => goal[first] === goal[item]);

export function classesOf(labels: Labels): number[][] {
  const classes = new Map<number, number[]>();
  labels.forEach((first, item) => classes.get(first)?.push(item) ?? classes.set(first, [item]));
  return [...classes.values()];
}

function pairsTogether(labels: Labels): number {
  const sizes = new Int32Array(labels.length);
  return labels.reduce((pairs, first) => pairs + sizes[first]++, 0);
}

/** Places in `options`, each splitting the most pairs that are left, without any that the others make needless. */
export function* greedyCover(start: Labels, options: readonly Labels[], goal: Labels): Search<number[]> {
  let chosen: number[] = [];
  for (let labels = start; !refines(labels, goal);) {
    let [best, fewest] = [-1, Infinity];
    for (const [place, option] of options.entries()) {
      const left = pairsTogether(meet(labels, option));
      if (left < fewest) [best, fewest] = [place, left];
      yield;
    }
    chosen.push(best);
    labels = meet(labels, options[best]);
  }
  for (const spare of [...chosen]) {
    const rest = chosen.filter((place) => place !== spare);
    const labels = rest.reduce((sofar, place) => meet(sofar, options[place]), start);
    if (refines(labels, goal)) chosen = rest;
    yield;
  }
  return chosen;
}

/** At most `size` places in `options` that reach the goal, or 'none'. It recurses `size` deep. */
export function* coverWithin(
  size: number,
  labels: Labels,
  options: readonly Labels[],
  goal: Labels,
  allowed: readonly number[] = [...options.keys()],
): Search<number[] | 'none'> {
  yield;
  if (refines(labels, goal)) return [];
  if (size === 0) return 'none';
  // Some option must split each pair, so branch on the pair that the fewest do.
  let branches: number[] | undefined;
  for (const [item, first] of labels.entries()) {
    if (goal[item] === goal[first]) continue;
    const parting = allowed.filter((place) => options[place][item] !== options[place][first]);
    if (parting.length < (branches?.length ?? Infinity)) branches = parting;
    if (parting.length <= 1) break;
  }
  for (const place of branches!) {
    allowed = allowed.filter((other) => other !== place);
    const rest = yield* coverWithin(size - 1, meet(labels, options[place]), options, goal, allowed);
    if (rest !== 'none') return [place, ...rest];
  }
  return 'none';
}
