import { distance } from 'fastest-levenshtein';

/** How many pairs of names one file may compare, so that many unknown names in a large graph stay cheap. */
const COMPARISONS = 300_000;
const LONGEST_NAME = 64;

/** Finds what a misspelt name was meant to be. */
export class Speller {
  searches = 0;
  private budget = COMPARISONS;

  /** The nearest candidate: one that differs only in letter case, or in at most a third of its letters. */
  nearest(name: string, candidates: Iterable<string>): string | undefined {
    this.searches++;
    if (name.length > LONGEST_NAME) return undefined;
    const folded = name.toLowerCase();
    let best: string | undefined;
    let least = Math.min(Math.floor(name.length / 3), 3) + 1;
    for (const candidate of candidates) {
      if (this.budget-- <= 0) break;
      if (candidate === name || Math.abs(candidate.length - name.length) >= least) continue;
      const edits = editsBetween(folded, candidate.toLowerCase());
      if (edits < least) [best, least] = [candidate, edits];
    }
    return best;
  }
}

/** Two letters that changed places are one slip of the hand, though they are two edits. */
export function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join('') === [...b].sort().join('') ? 1 : edits;
}
