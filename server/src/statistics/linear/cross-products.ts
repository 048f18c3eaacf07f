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

const ROWS_BETWEEN_PAUSES = 500_000;

/** For vectors of one length, with no missing value. */
export class CrossProducts {
  private readonly vectors: Float64Array[] = [];
  private readonly places = new Map<Float64Array, number>();
  /** For each vector, its sums with the first four, the next four, and so on, up to itself. */
  private readonly blocks: number[][][] = [];
  private rowsRead = 0;

  *matrix(vectors: readonly Float64Array[]): Search<number[][]> {
    const places = vectors.map((vector) => this.placeOf(vector));
    const matrix = places.map(() => places.map(() => 0));
    for (let i = 0; i < places.length; i++) {
      for (let j = 0; j <= i; j++) {
        const late = Math.max(places[i], places[j]);
        const early = Math.min(places[i], places[j]);
        matrix[i][j] = matrix[j][i] = (this.blocks[late][early >> 2] ??= this.block(late, early & ~3))[
          early & 3
        ];
        if (this.rowsRead < ROWS_BETWEEN_PAUSES) continue;
        this.rowsRead = 0;
        yield;
      }
    }
    return matrix;
  }

  private placeOf(vector: Float64Array): number {
    if (!this.places.has(vector)) {
      this.places.set(vector, this.vectors.push(vector) - 1);
      this.blocks.push([]);
    }
    return this.places.get(vector)!;
  }

  private block(place: number, first: number): number[] {
    const x = this.vectors[place];
    const [a, b, c, d] = [0, 1, 2, 3].map((offset) => this.vectors[Math.min(place, first + offset)]);
    this.rowsRead += x.length;
    return fourSums(x, a, b, c, d, Float64Array.from([x, a, b, c, d], meanOf));
  }
}

/** Four sums at once take little longer than one, as each addition need not wait for the last. */
function fourSums(
  x: Float64Array,
  a: Float64Array,
  b: Float64Array,
  c: Float64Array,
  d: Float64Array,
  means: Float64Array,
): number[] {
  const meanX = means[0];
  const meanA = means[1];
  const meanB = means[2];
  const meanC = means[3];
  const meanD = means[4];
  let withA = 0;
  let withB = 0;
  let withC = 0;
  let withD = 0;
  for (let row = 0, rows = x.length; row < rows; row++) {
    const value = x[row] - meanX;
    withA += value * (a[row] - meanA);
    withB += value * (b[row] - meanB);
    withC += value * (c[row] - meanC);
    withD += value * (d[row] - meanD);
  }
  return [withA, withB, withC, withD];
}
