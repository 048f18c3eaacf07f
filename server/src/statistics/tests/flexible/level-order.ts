// An order of each column's categories that depends neither on their names nor on the order of the rows. The commonest
// come first. Those that are equally common are told apart by what their rows hold in the other columns.
import type { Search } from '../../../base/search';
import type { Ranks } from './ranks';

export interface RankedColumn extends Ranks {
  readonly isContinuous: boolean;
}

/** Scatters whole numbers, so that different sets of them have different sums. */
function hash(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) ^ (mixed >>> 13);
}

/** For each of `length` items, how many come strictly before it. */
function positionsBy(length: number, compare: (one: number, other: number) => number): Int32Array {
  const sorted = Array.from({ length }, (_, item) => item).sort(compare);
  const positions = new Int32Array(length);
  sorted.forEach((item, i) => {
    positions[item] = i > 0 && compare(sorted[i - 1], item) === 0 ? positions[sorted[i - 1]] : i;
  });
  return positions;
}

/** A number for each row, which is the same for rows that cannot be told apart yet. */
function* rowHashes(columns: readonly RankedColumn[], positions: readonly Int32Array[]): Search<Int32Array> {
  const hashes = new Int32Array(columns[0].places.length);
  for (const [index, { places, counts, isContinuous }] of columns.entries()) {
    for (let row = 0; row < hashes.length; row++) {
      const place = places[row];
      // From the nearer end, so that the sign of a column does not matter.
      const mark = isContinuous ? Math.min(place, counts.length - 1 - place) : positions[index][place];
      hashes[row] = hash(hashes[row] + mark + 1);
    }
    yield;
  }
  return hashes;
}

/**
 * For each column, its first `most` categories that have `fewest` rows or more, by place. Two categories need no order,
 * and a continuous column has none.
 */
export function* leadingLevels(
  columns: readonly RankedColumn[],
  most: number,
  fewest: number,
): Search<number[][]> {
  let positions = columns.map(({ counts, isContinuous }) =>
    positionsBy(isContinuous ? 0 : counts.length, (one, other) => counts[other] - counts[one]),
  );
  for (;;) {
    const leading = positions.map((of, index) =>
      [...of.keys()]
        .filter((place) => of[place] < most && columns[index].counts[place] >= fewest)
        .sort((one, other) => of[one] - of[other]),
    );
    const ties = leading.map((places, index) =>
      positions[index].length > 2 ? places.filter((place, i) => positions[index][place] < i) : [],
    );
    const tied = ties.findIndex((places) => places.length > 0);
    if (tied < 0) return leading;

    const hashes = yield* rowHashes(columns, positions);
    const finer: Int32Array[] = [];
    for (const [index, of] of positions.entries()) {
      const { places } = columns[index];
      const sums = new Int32Array(of.length);
      if (of.length > 0) for (let row = 0; row < hashes.length; row++) sums[places[row]] += hashes[row];
      finer.push(positionsBy(of.length, (one, other) => of[one] - of[other] || sums[one] - sums[other]));
      yield;
    }
    if (finer.every((of, index) => of.every((position, place) => position === positions[index][place]))) {
      // Nothing tells these categories apart, so any of them may go first.
      const [first] = ties[tied];
      const of = finer[tied];
      finer[tied] = of.map((position, place) => position + Number(position === of[first] && place !== first));
    }
    positions = finer;
  }
}
