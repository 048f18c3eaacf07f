// Long work as something that can be paused, shared and resumed. The other files of this folder are the small tools
// that every layer uses: searches, budgets, caches and wording.
import { type Key, recentMemo } from './memo';
import type { Search } from './search';

let onStep: (() => void) | undefined;

/** Lets the command notice that a job which it is waiting for takes long. */
export function watchSteps(watcher: () => void): void {
  onStep = watcher;
}

/** A search that can be paused, shared and resumed. Nothing runs until someone advances it. */
export class Job<Result> {
  private state: { search: Search<Result> } | { result: Result };

  constructor(search: Search<Result>) {
    this.state = { search };
  }

  get done(): boolean {
    return 'result' in this.state;
  }

  /** Undefined until the job is done. */
  get result(): Result | undefined {
    return 'result' in this.state ? this.state.result : undefined;
  }

  /** Takes up to `steps` steps, each at most a few passes over a graph, and returns whether the job is done. */
  advance(steps: number): boolean {
    for (; steps > 0 && 'search' in this.state; steps--) {
      const step = this.state.search.next();
      if (step.done) this.state = { result: step.value };
    }
    return this.done;
  }

  finish(): Result {
    while (!this.advance(1)) onStep?.();
    return this.result!;
  }

  /** The job as a part of another search. */
  *wait(): Search<Result> {
    while (!this.advance(1)) yield;
    return this.result!;
  }
}

/** Turns a fault into a result, so that one question cannot take the other answers down with it. */
export function* guarded<Result>(search: Search<Result>, giveUp: (reason: string) => Result): Search<Result> {
  try {
    return yield* search;
  } catch (error) {
    return giveUp(describeFault(error));
  }
}

/** The work is past a stated limit, which is no fault of cgraph's. */
export class TooLargeError extends Error {}

export function describeFault(error: unknown): string {
  if (error instanceof TooLargeError) return error.message;
  return `cgraph hit a fault of its own (${error instanceof Error ? error.message : String(error)})`;
}

/** One job for each of the last few keys of an object, for as long as that object lives. */
export function memoJob<Result>(
  most?: number,
): (owner: object, key: Key, start: () => Search<Result>) => Job<Result> {
  const jobs = recentMemo<Job<Result>>(most);
  return (owner, key, start) => jobs(owner, key, () => new Job(start()));
}
