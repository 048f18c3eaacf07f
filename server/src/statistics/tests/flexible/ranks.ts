// Ranks by a radix sort, which is quicker than the built-in sort and can pause.
import type { Search } from '../../../base/search';

const MOVES_PER_ROW = 2;
const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;
/** Which half of a number holds its sign on this machine. */
const HIGH_WORD = new Int32Array(Float64Array.of(1).buffer).findIndex((word) => word !== 0);
const STARTS = new Int32Array(DIGIT_MASK + 2);

/** Each row's place among the distinct values, and how many rows have each. */
export interface Ranks {
  readonly places: Uint32Array;
  readonly counts: Uint32Array | Uint8Array;
}

/**
 * One half of the bits of each value, changed so that their order without a sign is that of the values.
 * Returns the bits that differ among the keys.
 */
function fillKeys(keys: Int32Array, values: Float64Array, word: number): number {
  let differing = 0;
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const sign = word === HIGH_WORD ? 1 << 31 : 0;
  for (let i = 0; i < keys.length; i++) {
    const key = words[(i << 1) | word] ^ ((words[(i << 1) | HIGH_WORD] >> 31) | sign);
    keys[i] = key;
    differing |= key ^ keys[0];
  }
  return differing;
}

function sortByDigit(sorted: Int32Array, order: Int32Array, keys: Int32Array, shift: number): void {
  STARTS.fill(0);
  for (let i = 0; i < keys.length; i++) STARTS[((keys[i] >>> shift) & DIGIT_MASK) + 1]++;
  for (let digit = 1; digit < STARTS.length; digit++) STARTS[digit] += STARTS[digit - 1];
  for (let i = 0; i < order.length; i++) {
    const row = order[i];
    sorted[STARTS[(keys[row] >>> shift) & DIGIT_MASK]++] = row;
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

function identity(length: number): Int32Array<ArrayBuffer> {
  const order = new Int32Array(length);
  for (let i = 0; i < length; i++) order[i] = i;
  return order;
}

/** Finishes a nearly sorted order by insertion. It gives up, and returns false, if that takes many moves. */
function settle(order: Int32Array, values: Float64Array): boolean {
  let movesLeft = MOVES_PER_ROW * order.length;
  for (let i = 1; i < order.length && movesLeft >= 0; i++) {
    const row = order[i];
    const value = values[row];
    let j = i;
    for (; j > 0 && values[order[j - 1]] > value; j--) order[j] = order[j - 1];
    order[j] = row;
    movesLeft -= i - j;
  }
  return movesLeft >= 0;
}

export function* ranksOf(values: Float64Array): Search<Ranks> {
  let [order, spare] = [identity(values.length), new Int32Array(values.length)];
  const keys = new Int32Array(values.length);
  function* sortBy(word: number): Search<void> {
    const differing = fillKeys(keys, values, word);
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      if (((differing >>> shift) & DIGIT_MASK) === 0) continue;
      yield;
      sortByDigit(spare, order, keys, shift);
      [order, spare] = [spare, order];
    }
    yield;
  }
  // The first six digits tell most measurements apart.
  yield* sortBy(HIGH_WORD);
  if (!settle(order, values)) for (const word of [1 - HIGH_WORD, HIGH_WORD]) yield* sortBy(word);
  yield;
  return ranksFrom(values, order, new Uint32Array(keys.buffer), new Uint32Array(spare.buffer));
}
