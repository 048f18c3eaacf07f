// The rows that are complete for a test, and its columns on those rows, as ranks, scores and indicators.
import type { Key } from '../../../base/memo';
import type { Search } from '../../../base/search';
import { hasGaps, rowsWithValues, valuesAt } from '../../gaps';
import type { Sample } from '../../sample';
import { normalQuantile } from '../distributions';
import { standardise } from './algebra';
import { remember, type Cost } from './cache';
import { leadingLevels, type RankedColumn } from './level-order';
import { ranksOf, type Ranks } from './ranks';

/** A category with fewer rows is pooled with the other rare ones, where it is tested. As a condition it never is. */
export const FEWEST_IN_CATEGORY = 5;
const MOST_INDICATORS = 11;
const ROWS_BETWEEN_PAUSES = 16_384;

export class Rows {
  readonly count: number;
  private readonly leading = new Map<string, readonly number[]>();

  private constructor(
    private readonly sample: Sample,
    /** The columns that decide which rows are complete. */
    private readonly gapped: readonly string[],
    private readonly kept: Uint32Array | undefined,
  ) {
    this.count = kept?.length ?? sample.rows;
  }

  static *completeFor(sample: Sample, names: readonly string[]): Search<Rows> {
    const rows = yield* Rows.without(sample, names);
    const columns: RankedColumn[] = [];
    for (const name of names)
      columns.push({ ...(yield* rows.ranks(name)), isContinuous: rows.isContinuous(name) });
    const leading = yield* leadingLevels(columns, MOST_INDICATORS, FEWEST_IN_CATEGORY);
    names.forEach((name, index) => rows.leading.set(name, leading[index]));
    return rows;
  }

  /** Leaves out the rows with a gap in one of these columns. */
  private static *without(sample: Sample, names: readonly string[]): Search<Rows> {
    const gapped: string[] = [];
    for (const name of names.toSorted()) {
      if (hasGaps(sample.column(name))) gapped.push(name);
      yield;
    }
    if (gapped.length === 0) return new Rows(sample, gapped, undefined);
    const kept = yield* remember(sample, ['complete', gapped], function* () {
      yield;
      return rowsWithValues(sample, gapped);
    });
    return new Rows(sample, gapped, kept);
  }

  remember<Value>(key: Key, compute: (this: Rows) => Search<Value>, cost?: Cost): Search<Value> {
    return remember(this.sample, [this.gapped, key], compute.bind(this), cost);
  }

  /** All that the features of a column depend on. */
  featureKey(name: string): Key {
    return [name, this.leading.get(name)];
  }

  isContinuous(name: string): boolean {
    return this.sample.column(name).type === 'continuous';
  }

  /** A new array. */
  values(name: string): Float64Array {
    const { values } = this.sample.column(name);
    return this.kept ? valuesAt(values, this.kept) : values.slice();
  }

  standardised(name: string): Search<Float64Array> {
    return this.remember(['standardised', name], function* () {
      yield;
      return standardise(this.values(name));
    });
  }

  ranks(name: string): Search<Ranks> {
    return this.remember(['ranks', name], () => ranksOf(this.values(name)), 'dear');
  }

  /** The normal scores of mid-ranks, standardised. */
  *scoresOf({ places, counts }: Ranks): Search<Float64Array> {
    const { count } = this;
    // By twice the mid-rank, filled as needed.
    const quantiles = yield* this.remember(
      'quantiles',
      function* () {
        yield;
        return new Float64Array(2 * count + 1);
      },
      'dear',
    );
    const ofPlace = new Float64Array(counts.length);
    for (let place = 0, below = 0; place < counts.length; below += counts[place++]) {
      const twice = 2 * below + counts[place];
      if (quantiles[twice] === 0)
        quantiles[2 * count - twice] = -(quantiles[twice] = normalQuantile(twice / (2 * count)));
      ofPlace[place] = quantiles[twice];
      if (place % ROWS_BETWEEN_PAUSES === 0) yield;
    }
    const scores = new Float64Array(count);
    for (let i = 0; i < count; i++) scores[i] = ofPlace[places[i]];
    return standardise(scores);
  }

  /** Standardised: the scores of a continuous column, or indicators of all categories but one. None if those are too rare. */
  features(name: string): Search<Float64Array[]> {
    return this.remember(['features', this.featureKey(name)], function* () {
      const ranks = yield* this.ranks(name);
      if (this.isContinuous(name)) return [yield* this.scoresOf(ranks)];
      const { places, counts } = ranks;
      const common = [...this.leading.get(name)!];
      const pooled = common.reduce((rest, place) => rest - counts[place], this.count);
      if (pooled < FEWEST_IN_CATEGORY) common.pop();
      const indicators: Float64Array[] = [];
      for (const place of common) {
        // Of two categories, the later counts as the larger, which gives the effect its sign.
        const sign = counts.length === 2 && place === 0 ? -1 : 1;
        const indicator = new Float64Array(this.count);
        for (let i = 0; i < places.length; i++) if (places[i] === place) indicator[i] = sign;
        indicators.push(standardise(indicator));
        yield;
      }
      return indicators;
    });
  }
}
