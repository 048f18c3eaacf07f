// Sums of products about the mean. Many tests share few columns, so each sum is worked out once.
import { memo } from '../../base/memo';
import type { Search } from '../../base/search';

/** It is NaN if a value is missing. Counting from the first value makes that of a constant exact. */
export const meanOf = memo((values: Float64Array): number => {
  const first = values[0];
  let sum = 0;
  for (let row = 0; row < values.length; row++) sum += values[row] - first;
  return first + sum / values.length;
});

/** So few rows of all the vectors stay in the processor's cache. */
const CHUNK_ROWS = 256;
const GROUPS_BETWEEN_PAUSES = 100;
const BLOCKS_BETWEEN_PAUSES = 1000;

/** For vectors of one length, with no missing value. */
export class CrossProducts {
  private readonly vectors: Float64Array[] = [];
  private readonly places = new Map<Float64Array, number>();
  /** For each vector, its sums with the first four, the next four, and so on, up to itself. */
  private readonly sums: Float64Array[][] = [];

  *matrix(vectors: readonly Float64Array[]): Search<number[][]> {
    yield* this.prepare([vectors]);
    const places = vectors.map((vector) => this.placeOf(vector));
    return places.map((one) =>
      places.map((other) => {
        const early = Math.min(one, other);
        return this.sums[Math.max(one, other)][early >> 2][early & 3];
      }),
    );
  }

  /** Works out all the sums that are missing within each group, in one pass over the rows. */
  *prepare(groups: readonly (readonly Float64Array[])[]): Search<void> {
    const missing = new Map<number, Set<number>>();
    let seen = 0;
    for (const group of groups) {
      const places = group.map((vector) => this.placeOf(vector));
      for (const late of places) {
        for (const early of places) {
          if (early > late || this.sums[late][early >> 2]) continue;
          missing.set(late & ~1, (missing.get(late & ~1) ?? new Set<number>()).add(early & ~3));
        }
      }
      if (++seen % GROUPS_BETWEEN_PAUSES === 0) yield;
    }
    if (missing.size === 0) return;
    const blocks = [...missing].flatMap(([late, all]) => [...all].map((early) => ({ late, early })));
    const known = this.vectors.length;
    const found = yield* sumsOf(this.vectors.slice(), blocks);
    blocks.forEach(({ late, early }, i) => {
      this.sums[late][early >> 2] = found.subarray(8 * i, 8 * i + 4);
      if (late + 1 < known) this.sums[late + 1][early >> 2] = found.subarray(8 * i + 4, 8 * i + 8);
    });
  }

  private placeOf(vector: Float64Array): number {
    if (!this.places.has(vector)) {
      this.places.set(vector, this.vectors.push(vector) - 1);
      this.sums.push([]);
    }
    return this.places.get(vector)!;
  }
}

/** The eight sums of each block: two vectors from `late` by four from `early`. */
function* sumsOf(
  vectors: readonly Float64Array[],
  blocks: readonly { late: number; early: number }[],
): Search<Float64Array> {
  // A panel holds a chunk of four vectors, row by row, less their means.
  const firsts = [...new Set(blocks.flatMap(({ late, early }) => [late & ~3, early]))];
  const starts = new Map(firsts.map((first, i) => [first, 4 * CHUNK_ROWS * i]));
  const startOf = (place: number): number => starts.get(place & ~3)! + (place & 3);
  const copies = firsts.flatMap((first) =>
    vectors
      .slice(first, first + 4)
      .map((values, i) => ({ values, mean: meanOf(values), at: startOf(first + i) })),
  );
  const pairs = blocks.map(({ late, early }) => [startOf(late), startOf(early)]);
  const panels = new Float64Array(4 * CHUNK_ROWS * firsts.length);
  const sums = new Float64Array(8 * blocks.length);
  const rows = vectors[0].length;
  const addChunk = (row: number): void => {
    const length = Math.min(CHUNK_ROWS, rows - row);
    for (const { values, mean, at } of copies) centre(panels, at, values, mean, row, length);
    for (let i = 0; i < pairs.length; i++)
      addEightSums(sums, 8 * i, panels, pairs[i][0], pairs[i][1], length);
  };
  for (let row = 0, work = 0; row < rows; row += CHUNK_ROWS) {
    addChunk(row);
    if ((work += blocks.length) < BLOCKS_BETWEEN_PAUSES) continue;
    work = 0;
    yield;
  }
  return sums;
}

function centre(
  panels: Float64Array,
  at: number,
  values: Float64Array,
  mean: number,
  row: number,
  length: number,
): void {
  for (let i = 0; i < length; i++) panels[(at + (i << 2)) | 0] = values[(row + i) | 0] - mean;
}

/** Reading a value costs more than multiplying it, so each is read once for several sums. */
function addEightSums(
  sums: Float64Array,
  at: number,
  panels: Float64Array,
  late: number,
  early: number,
  length: number,
): void {
  let xa = 0,
    xb = 0,
    xc = 0,
    xd = 0,
    ya = 0,
    yb = 0,
    yc = 0,
    yd = 0;
  for (
    let i = late | 0, j = early | 0, end = (late + 4 * length) | 0;
    i < end;
    i = (i + 4) | 0, j = (j + 4) | 0
  ) {
    const x = panels[i];
    const y = panels[(i + 1) | 0];
    let other = panels[j];
    xa += x * other;
    ya += y * other;
    other = panels[(j + 1) | 0];
    xb += x * other;
    yb += y * other;
    other = panels[(j + 2) | 0];
    xc += x * other;
    yc += y * other;
    other = panels[(j + 3) | 0];
    xd += x * other;
    yd += y * other;
  }
  sums[at] += xa;
  sums[at + 1] += xb;
  sums[at + 2] += xc;
  sums[at + 3] += xd;
  sums[at + 4] += ya;
  sums[at + 5] += yb;
  sums[at + 6] += yc;
  sums[at + 7] += yd;
}
