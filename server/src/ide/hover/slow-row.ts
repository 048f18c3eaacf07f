import { contestKey } from '../../analysis/compare/pair';
import { guarded } from '../../base/job';
import type { JobCache } from '../../base/job-cache';
import type { DeclaredGraph, Family } from '../../model/model';
import type { Search } from '../../base/search';
import type { Row, Text } from './markup';

/** All that a slow row depends on, besides its label. */
interface RowKey {
  readonly graph: DeclaredGraph;
  readonly family: Family;
  readonly part?: string;
}

/** A row that is worked out in slices, and kept for the next hover. */
export function slowRow(
  jobs: JobCache,
  label: string,
  { graph, family, part = '' }: RowKey,
  search: () => Search<Text>,
): Row {
  const key = ['hover', label, contestKey([graph], family), part];
  return { label, text: jobs.job(key, () => guarded<Text>(search(), (reason) => [`not known: ${reason}`])) };
}

/** A row that takes one step, but a long one on a large graph. Other requests get in between two such rows. */
export const laterRow = (jobs: JobCache, label: string, subject: RowKey, compute: () => Text): Row =>
  slowRow(jobs, label, subject, function* () {
    yield;
    return compute();
  });
