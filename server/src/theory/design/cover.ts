// Partitions of items, as experiments make them of graphs. cheapest.ts chooses among them.

/** A partition: for each item, the first item of its class. */
export type Labels = Int32Array;

// A search meets millions of small partitions, so the work space is shared.
let next = new Int32Array(0);
let seen = new Int32Array(0);

/** The coarsest partition that splits whatever either does. `into` may be `a`. */
export function meet(a: Labels, b: Labels, into: Labels = new Int32Array(a.length)): Labels {
  const size = a.length;
  if (next.length < size) [next, seen] = [new Int32Array(size), new Int32Array(size)];
  // Link the items of each class of `a` in order. Then -1 in `into` marks where each list starts.
  for (let item = 0; item < size; item++) seen[item] = -1;
  for (let item = size - 1; item >= 0; item--) {
    next[item] = seen[a[item]];
    seen[a[item]] = item;
  }
  for (let item = 0; item < size; item++) {
    seen[item] = -1;
    into[item] = a[item] === item ? -1 : 0;
  }
  for (let first = 0; first < size; first++) {
    if (into[first] !== -1) continue;
    for (let item = first; item >= 0; item = next[item]) {
      if (seen[b[item]] < 0) seen[b[item]] = item;
      into[item] = seen[b[item]];
    }
    for (let item = first; item >= 0; item = next[item]) seen[b[item]] = -1;
  }
  return into;
}

export function classCount(labels: Labels): number {
  let count = 0;
  for (let item = 0; item < labels.length; item++) if (labels[item] === item) count++;
  return count;
}

/** Whether `labels` splits whatever `goal` does. */
export const refines = (labels: Labels, goal: Labels): boolean =>
  labels.every((first, item) => goal[first] === goal[item]);

export function classesOf(labels: Labels): number[][] {
  const classes = new Map<number, number[]>();
  labels.forEach((first, item) => classes.get(first)?.push(item) ?? classes.set(first, [item]));
  return [...classes.values()];
}
