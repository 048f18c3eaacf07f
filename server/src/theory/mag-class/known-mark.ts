import type { HEAD, TAIL } from '../../graph/partial-graph';

/** The mark at one node of its edge with another, where the Markov equivalence class leaves it open. */
export interface KnownMark {
  readonly at: number;
  readonly other: number;
  readonly mark: typeof TAIL | typeof HEAD;
}
