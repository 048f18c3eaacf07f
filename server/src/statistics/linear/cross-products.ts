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
        if (!this.blocks[late][early >> 2]) this.addBlock(late & ~1, early & ~3);
        matrix[i][j] = matrix[j][i] = this.blocks[late][early >> 2][early & 3];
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

  /** Two vectors from `late` by four from `early`. The last vector stands in for those that are yet to come. */
  private addBlock(late: number, early: number): void {
    const chosen = [late, late + 1, early, early + 1, early + 2, early + 3].map(
      (place) => this.vectors[Math.min(place, this.vectors.length - 1)],
    );
    const sums = eightSums(chosen, Float64Array.from(chosen, meanOf));
    this.blocks[late][early >> 2] = sums.slice(0, 4);
    if (late + 1 < this.vectors.length) this.blocks[late + 1][early >> 2] = sums.slice(4);
    this.rowsRead += chosen[0].length;
  }
}

/** Reading a value costs more than multiplying it, so each is read once for several sums. */
function eightSums([x, y, a, b, c, d]: readonly Float64Array[], means: Float64Array): number[] {
  let xa = 0,
    xb = 0,
    xc = 0,
    xd = 0,
    ya = 0,
    yb = 0,
    yc = 0,
    yd = 0;
  const meanX = means[0],
    meanY = means[1],
    meanA = means[2],
    meanB = means[3],
    meanC = means[4],
    meanD = means[5];
  for (let row = 0, rows = x.length; row < rows; row++) {
    const first = x[row] - meanX;
    const second = y[row] - meanY;
    let other = a[row] - meanA;
    xa += first * other;
    ya += second * other;
    other = b[row] - meanB;
    xb += first * other;
    yb += second * other;
    other = c[row] - meanC;
    xc += first * other;
    yc += second * other;
    other = d[row] - meanD;
    xd += first * other;
    yd += second * other;
  }
  return [xa, xb, xc, xd, ya, yb, yc, yd];
}
