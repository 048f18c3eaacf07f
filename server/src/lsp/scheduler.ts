import type { Job } from '../base/job';

/** Resolves in a later macrotask. A microtask would let no message in. */
export type Pause = () => Promise<unknown>;

/** Jobs run for this long, and finish their current step, before a waiting message is handled. */
const SLICE_MS = 2;
/** Turns are measured in time, so that a job with small steps is not held back by one with large steps. */
const TURN_MS = 0.5;
/** A message takes several turns of the event loop to be read, handled and answered. */
const QUIET_TURNS = 4;
/** A flood of requests delays the jobs' next slice by no more than this. */
const MOST_DELAY_MS = 10;

interface Task {
  readonly job: Job<unknown>;
  readonly isWanted: () => boolean;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Tells whether a span of time that starts now is still running. */
export function within(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() < end;
}

/** Runs jobs by turns. They share one slice between pauses, so the server stays as quick however many there are. */
export class Scheduler {
  /** The next to run is the last. A new task goes first, as someone is waiting for it. */
  private waiting: Task[] = [];
  private served: Task[] = [];
  private running = false;
  private quietTurns = 0;

  constructor(readonly pause: Pause) {}

  get busy(): boolean {
    return this.waiting.length + this.served.length > 0;
  }

  /** Resolves once the job is done or no longer wanted. */
  run(job: Job<unknown>, isWanted: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      if (job.done) return resolve();
      this.waiting.push({ job, isWanted, resolve, reject });
      if (!this.running) void this.work();
    });
  }

  /** A request has come. More may be queued behind it, and should not wait for a slice each. */
  giveWay(): void {
    this.quietTurns = 0;
  }

  private async work(): Promise<void> {
    this.running = true;
    while (this.slice()) {
      const mayWait = within(MOST_DELAY_MS);
      for (this.quietTurns = 0; this.quietTurns < QUIET_TURNS && mayWait(); this.quietTurns++)
        await this.pause();
    }
    this.running = false;
  }

  /** Returns whether its time ran out. A pause is then due, even before a task that is yet to come. */
  private slice(): boolean {
    const hasTime = within(SLICE_MS);
    do {
      if (this.waiting.length === 0) [this.waiting, this.served] = [this.served.reverse(), []];
      const task = this.waiting.pop();
      if (task === undefined) return false;
      this.giveTurn(task);
    } while (hasTime());
    return true;
  }

  private giveTurn(task: Task): void {
    const hasTurn = within(TURN_MS);
    try {
      do if (!task.isWanted() || task.job.advance(1)) return task.resolve();
      while (hasTurn());
      this.served.push(task);
    } catch (error) {
      task.reject(error);
    }
  }
}
