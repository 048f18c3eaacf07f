/**
 * Work that may be long. It yields now and then, so that a caller can pause it or drop it, and it counts
 * steps rather than time, so that its answer is the same on every machine.
 */
export type Search<Result> = Generator<void, Result, void>;

export interface Undecided {
  readonly kind: 'undecided';
  readonly reason: string;
}

export const gaveUp = (reason: string): Undecided => ({ kind: 'undecided', reason });

/** About how many edges a search follows between two pauses, where it has no larger unit of work. */
export const EDGES_BETWEEN_PAUSES = 200_000;

/** Runs a search to its end. */
export function finish<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** A search as a part of a list in which `undefined` is a pause. */
export const pausing = <Result>(search: Search<Result>): Generator<undefined, Result, void> =>
  search as Generator<undefined, Result, void>;

let pausesInMemos = 0;

/** It rises with each pause of a `memoSearch`. A budget must not count those, or its answer would depend on earlier ones. */
export const freePauses = (): number => pausesInMemos;

/** Remembers a search on an immutable object, finished or not, for all who ask while that object lives. */
export function memoSearch<Key extends object, Result>(
  start: (key: Key) => Search<Result>,
): (key: Key) => Search<Result> {
  const states = new WeakMap<Key, { search: Search<Result> } | { result: Result }>();
  return function* (key) {
    for (;;) {
      const state = states.get(key) ?? { search: start(key) };
      if ('result' in state) return state.result;
      // A search that throws cannot be resumed.
      states.delete(key);
      const step = state.search.next();
      states.set(key, step.done ? { result: step.value } : state);
      if (step.done) return step.value;
      pausesInMemos++;
      yield;
    }
  };
}
