import { Job } from './job';
import { type Key, keyText } from './memo';
import type { Search } from './search';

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
  /** Least recently asked first. All versions share this map, so that a paused search keeps no old jobs alive. */
  private entries = new Map<string, Entry>();
  private readonly asked = new Set<string>();
  /** How many jobs are kept: the most that any version asked for, so that a half-typed line drops no answers. */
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
  job<Result>(name: Key, start: (parts: JobCache) => Search<Result>): Job<Result> {
    const key = keyText(name);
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
