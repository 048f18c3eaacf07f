// Ranks by a radix sort, which is quicker than the built-in sort and can pause.
import type { Search } from '../../../base/search';

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;
const BYTES = new DataView(new ArrayBuffer(8));

/** Each row's place among the distinct values, and how many rows have each. */
export interface Ranks {
  readonly places: Uint32Array;
  readonly counts: Uint32Array | Uint8Array;
}

/**
 * The 32 bits from byte `offset` of each value, changed so that their order without a sign is that of the values.
 * Returns the bits that differ among the keys.
 */
function fillKeys(keys: Int32Array, values: Float64Array, offset: number): number {
  let differing = 0;
  const sign = offset === 0 ? 1 << 31 : 0;
  for (let i = 0; i < keys.length; i++) {
    // Adding 0 turns -0 into 0.
    BYTES.setFloat64(0, values[i] + 0);
    const key = (keys[i] = BYTES.getInt32(offset) ^ ((BYTES.getInt32(0) >> 31) | sign));
    differing |= key ^ keys[0];
  }
  return differing;
}

function sortByDigit(sorted: Int32Array, order: Int32Array, keys: Int32Array, shift: number): void {
  const starts = new Int32Array(DIGIT_MASK + 2);
  for (let i = 0; i < keys.length; i++) starts[((keys[i] >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit < starts.length; digit++) starts[digit] += starts[digit - 1];
  for (let i = 0; i < order.length; i++) {
    const row = order[i];
    sorted[starts[(keys[row] >>> shift) & DIGIT_MASK]++] = row;
  }
}

/** It writes over both `places` and `counts`. */
function ranksFrom(values: Float64Array, order: Int32Array, places: Uint32Array, counts: Uint32Array): Ranks {
  let place = -1;
  let most = 0;
  counts.fill(0);
  for (let i = 0, last = NaN; i < order.length; i++) {
    const value = values[order[i]];
    if (value !== last) place++;
    last = value;
    places[order[i]] = place;
    most = Math.max(most, ++counts[place]);
  }
  const used = counts.subarray(0, place + 1);
  return { places, counts: most < 256 ? new Uint8Array(used) : used.slice() };
}

export function* ranksOf(values: Float64Array): Search<Ranks> {
  let [order, spare] = [new Int32Array(values.length), new Int32Array(values.length)];
  const keys = new Int32Array(values.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  for (const offset of [4, 0]) {
    const differing = fillKeys(keys, values, offset);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      if (((differing >>> shift) & DIGIT_MASK) === 0) continue;
      yield;
      sortByDigit(spare, order, keys, shift);
      [order, spare] = [spare, order];
    }
    yield;
  }
  return ranksFrom(values, order, new Uint32Array(keys.buffer), new Uint32Array(spare.buffer));
}
