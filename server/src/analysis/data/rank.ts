// Orders rival graphs by how badly the data refute them.
import { plural } from '../../base/wording';
import type { DataFit } from './findings';

export const RANK_BASIS =
  'Graphs that no test refutes come first, and tie. The others are ranked by the size of their worst refuted effect, ' +
  'then by how many tests refute them. The rank is no test of one graph against another';

/** What a rank rests on. Equivalent graphs get the same tests, so they tie. */
export interface Tally {
  readonly tests: number;
  readonly refuted: number;
  /** The size of the largest refuted effect, to the two decimals that are shown, or 0. */
  readonly worst: number;
}

export interface Ranked<Graph> extends Tally {
  readonly graph: Graph;
  /** One more than the number of graphs that fare better. */
  readonly rank: number;
  readonly isTied: boolean;
}

export function tallyOf({ tests }: DataFit): Tally {
  const refuted = tests.filter(({ item }) => item.refuted);
  const worst = refuted.reduce((most, { item }) => Math.max(most, Math.abs(item.effect)), 0);
  return { tests: tests.length, refuted: refuted.length, worst: Number(worst.toFixed(2)) };
}

/** `12 of 31 refuted, worst r = 0.41` */
export function describeTally({ tests, refuted, worst }: Tally): string {
  if (tests === 0) return 'nothing to test';
  if (refuted === 0) return `none of ${plural(tests, 'test')} refuted`;
  return `${refuted} of ${tests} refuted, worst r = ${worst.toFixed(2)}`;
}

const byMisfit = (a: Tally, b: Tally): number => a.worst - b.worst || a.refuted - b.refuted;

/** For graphs with the same observed nodes: the best first. One of which nothing could be tested gets no rank. */
export function rankRivals<Graph>(rivals: readonly { graph: Graph; fit: DataFit }[]): Ranked<Graph>[] {
  const sorted = rivals
    .filter(({ fit }) => fit.verdict !== 'undecided')
    .map(({ graph, fit }) => ({ graph, ...tallyOf(fit) }))
    .sort(byMisfit);
  const ties = (a: number, b: number): boolean => b in sorted && byMisfit(sorted[a], sorted[b]) === 0;
  let rank = 0;
  return sorted.map((each, i) => {
    if (!ties(i, i - 1)) rank = i + 1;
    return { ...each, rank, isTied: ties(i, i - 1) || ties(i, i + 1) };
  });
}
