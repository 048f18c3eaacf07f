import { freePauses, type Search } from './search';

/** An allowance of steps that many searches share. */
export class Budget {
  constructor(public left: number) {}

  get spent(): boolean {
    return this.left <= 0;
  }

  /** The search's result, or undefined if it takes more than `most` steps. A search that has begun may overdraw. */
  *run<Result>(search: Search<Result>, most = Infinity): Search<Result | undefined> {
    for (let steps = 0; steps < most;) {
      yield;
      const before = freePauses();
      const step = search.next();
      if (freePauses() === before || step.done) {
        steps++;
        this.left--;
      }
      if (step.done) return step.value;
    }
    return undefined;
  }
}
