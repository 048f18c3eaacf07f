import { memo, recentMemo } from '../../base/memo';
import { hasGaps, rowsWithValues, valuesAt } from '../gaps';
import type { Column, Sample } from '../sample';
import { CrossProducts } from './cross-products';

/** The rows of a sample in which some columns all have a value. */
export interface CompleteRows extends Sample {
  readonly products: CrossProducts;
}

const recent = recentMemo<CompleteRows>(2);
const whole = memo((sample: Sample): CompleteRows => ({
  rows: sample.rows,
  column: (name) => sample.column(name),
  products: new CrossProducts(),
}));

export function completeRows(sample: Sample, names: readonly string[]): CompleteRows {
  const gapped = names.filter((name) => hasGaps(sample.column(name))).sort();
  if (gapped.length === 0) return whole(sample);
  return recent(sample, gapped, () => {
    const kept = rowsWithValues(sample, gapped);
    const cut = memo((column: Column): Column => ({ ...column, values: valuesAt(column.values, kept) }));
    return { rows: kept.length, column: (name) => cut(sample.column(name)), products: new CrossProducts() };
  });
}
