import { memo, recentMemo } from '../../base/memo';
import type { Column, Sample } from '../sample';
import { CrossProducts, meanOf } from './cross-products';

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
  const gapped = names.filter((name) => Number.isNaN(meanOf(sample.column(name).values))).sort();
  if (gapped.length === 0) return whole(sample);
  return recent(sample, gapped, () => {
    let kept = new Int32Array(sample.rows).map((_, row) => row);
    for (const { values } of gapped.map((name) => sample.column(name)))
      kept = kept.filter((row) => !Number.isNaN(values[row]));
    const cut = memo((column: Column): Column => {
      const values = new Float64Array(kept.length);
      for (let i = 0; i < kept.length; i++) values[i] = column.values[kept[i]];
      return { ...column, values };
    });
    return { rows: kept.length, column: (name) => cut(sample.column(name)), products: new CrossProducts() };
  });
}
