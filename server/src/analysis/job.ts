import { GraphTooLargeError } from '../graph/builder';
import { memo } from '../base/memo';
import type { Search } from '../base/search';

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

export function describeFault(error: unknown): string {
  if (error instanceof GraphTooLargeError) return error.message;
  return `cgraph hit a fault of its own (${error instanceof Error ? error.message : String(error)})`;
}

let nextId = 0;

/** A number that stands for an object in a cache key. */
export const idOf = memo<object, number>(() => nextId++);

interface Entry {
  readonly job: Job<unknown>;
  /** The keys that its search has asked for. */
  readonly parts: ReadonlySet<string>;
}

/** A paused search may hold a whole old model, so few are kept that the last version did not ask for. */
const MOST_PAUSED = 4;

/**
 * The jobs of one version of a document. It takes over those of earlier versions that are asked for again, finished
 * or not, and lets the rest go.
 */
export class JobCache {
  /** Least recently asked first. All versions share it, so a paused search that holds its cache holds no old jobs. */
  private entries = new Map<string, Entry>();
  private readonly asked = new Set<string>();
  /** The most that any version has asked for: one with a half-typed line must not cost the older answers. */
  private readonly room: number = 0;

  constructor(previous?: JobCache) {
    if (previous === undefined) return;
    // A search asks for its parts as it runs, so only now are they known.
    for (const key of previous.asked) previous.renewParts(key);
    this.entries = previous.entries;
    this.room = Math.max(previous.room, previous.asked.size);
    const stale = [...this.entries.keys()].filter((key) => !previous.asked.has(key));
    const paused = stale.filter((key) => !this.entries.get(key)!.job.done);
    for (const key of paused.slice(0, -MOST_PAUSED)) this.entries.delete(key);
    for (const key of stale) if (this.entries.size > this.room) this.entries.delete(key);
  }

  /**
   * The key must determine the result, which holds no source position. The jobs that the search asks of `parts` are
   * kept for as long as this one is, so that its successor finds them.
   */
  job<Result>(key: string, start: (parts: JobCache) => Search<Result>): Job<Result> {
    if (!this.entries.has(key)) {
      const parts = new JobCache();
      parts.entries = this.entries;
      this.entries.set(key, { job: new Job(start(parts)), parts: parts.asked });
    }
    this.renew(key);
    return this.entries.get(key)!.job as Job<Result>;
  }

  private renew(key: string): void {
    const entry = this.entries.get(key);
    if (entry === undefined || this.asked.has(key)) return;
    this.asked.add(key);
    this.entries.delete(key);
    this.entries.set(key, entry);
    this.renewParts(key);
  }

  private renewParts(key: string): void {
    for (const part of this.entries.get(key)?.parts ?? []) this.renew(part);
  }
}

/** Remembers the last few values derived from each object, for as long as that object lives. */
export function recentMemo<Value>(most = 8): (owner: object, key: string, compute: () => Value) => Value {
  const valuesOf = memo<object, Map<string, Value>>(() => new Map());
  return (owner, key, compute) => {
    const values = valuesOf(owner);
    const value = values.get(key) ?? compute();
    values.delete(key);
    values.set(key, value);
    if (values.size > most) values.delete(values.keys().next().value!);
    return value;
  };
}
