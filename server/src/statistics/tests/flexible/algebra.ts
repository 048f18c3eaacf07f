// Vectors, and Cholesky's factor of a matrix that may be singular. Matrix libraries neither pause nor drop columns.
import type { Search } from '../../../base/search';

/** A column counts as a combination of the earlier ones when they leave less than this share of its sum of squares. */
export const NOTHING_LEFT = 1e-10;
const PRODUCTS_BETWEEN_PAUSES = 2e6;

export function dot(x: Float64Array, y: Float64Array, end = x.length, start = 0): number {
  let a = 0,
    b = 0,
    c = 0,
    d = 0;
  let i = start | 0;
  for (const last = (end - 3) | 0; i < last; i = (i + 4) | 0) {
    a += x[i] * y[i];
    b += x[(i + 1) | 0] * y[(i + 1) | 0];
    c += x[(i + 2) | 0] * y[(i + 2) | 0];
    d += x[(i + 3) | 0] * y[(i + 3) | 0];
  }
  for (; i < end; i++) a += x[i] * y[i];
  return a + b + c + d;
}

export function multiply(x: Float64Array, y: Float64Array): Float64Array {
  const result = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) result[i] = x[i] * y[i];
  return result;
}

export const squares = (x: Float64Array): Float64Array => multiply(x, x);

/** Adds `factor` times `x` to `target`. */
export function addScaled(target: Float64Array, factor: number, x: Float64Array): Float64Array {
  for (let i = 0; i < x.length; i++) target[i] += factor * x[i];
  return target;
}

export function scale(x: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < x.length; i++) x[i] *= factor;
  return x;
}

/** In place, to mean 0 and variance 1. A constant becomes 0. */
export function standardise(x: Float64Array): Float64Array {
  let mean = 0;
  let largest = 0;
  for (let i = 0; i < x.length; i++) {
    mean += x[i] / x.length;
    largest = Math.max(largest, Math.abs(x[i]));
  }
  // In units of the largest value, so that no square overflows or underflows.
  for (let i = 0; i < x.length; i++) x[i] = (x[i] - mean) / (largest || 1);
  const deviation = Math.sqrt(dot(x, x) / x.length);
  return scale(x, deviation > 1e-12 ? 1 / deviation : 0);
}

/**
 * Takes from `x`, in place, its part along each of the `earlier` vectors, and gives it a mean square of 1, as they have.
 * Returns the mean square that was left before that, or 0 for next to nothing.
 */
export function orthonormalise(x: Float64Array, earlier: readonly Float64Array[]): number {
  for (const other of earlier) addScaled(x, -dot(x, other) / x.length, other);
  const left = dot(x, x) / x.length;
  if (left < NOTHING_LEFT) return 0;
  scale(x, 1 / Math.sqrt(left));
  return left;
}

/** The lower half of a square matrix, by rows. */
export type Triangle = Float64Array[];

export const triangle = (size: number): Triangle =>
  Array.from({ length: size }, (_, row) => new Float64Array(row + 1));

const PANEL_ROWS = 4;
/** Rows of a matrix, interleaved. A fixed array is quicker to loop over, as in layers.ts. */
const PANEL = new Float64Array(2 ** 15);

/** Finishes the rows of a panel up to column `first`, where its own begin. Each earlier row is read once for all four. */
function solvePanel(matrix: Triangle, starts: readonly number[], first: number): void {
  const rows = matrix.slice(first, first + PANEL_ROWS);
  const from = Math.max(0, Math.min(...starts.slice(first, first + PANEL_ROWS)));
  for (let j = from; j < first; j++) {
    const other = matrix[j];
    let a = rows[0][j],
      b = rows[1][j],
      c = rows[2][j],
      d = rows[3][j];
    for (let k = Math.max(from, starts[j]) | 0; k < j; k++) {
      const value = other[k];
      const cell = (k & 0x1fff) << 2;
      a -= PANEL[cell] * value;
      b -= PANEL[cell | 1] * value;
      c -= PANEL[cell | 2] * value;
      d -= PANEL[cell | 3] * value;
    }
    const inverse = other[j] > 0 ? 1 / other[j] : 0;
    PANEL[4 * j] = rows[0][j] = a * inverse;
    PANEL[4 * j + 1] = rows[1][j] = b * inverse;
    PANEL[4 * j + 2] = rows[2][j] = c * inverse;
    PANEL[4 * j + 3] = rows[3][j] = d * inverse;
  }
}

/** In place. A dependent column gets 0 on the diagonal. With `floors`, no squared diagonal entry is less than its floor. */
export function* cholesky(matrix: Triangle, floors?: readonly number[]): Search<Triangle> {
  // Leading zeros stay, which makes a first block of many disjoint cells cheap.
  const starts = matrix.map((row) => row.findIndex((value) => value !== 0));
  let work = 0;
  let solved = 0;
  for (const [i, row] of matrix.entries()) {
    if (i % PANEL_ROWS === 0) {
      solved = i + PANEL_ROWS <= Math.min(matrix.length, PANEL.length / PANEL_ROWS) ? i : 0;
      if (solved > 0) solvePanel(matrix, starts, i);
    }
    for (let j = Math.max(starts[i], solved); j < i; j++) {
      const other = matrix[j];
      const rest = row[j] - dot(row, other, j, Math.max(starts[i], starts[j], 0));
      row[j] = other[j] > 0 ? rest / other[j] : 0;
    }
    const left = row[i] - dot(row, row, i);
    row[i] = Math.sqrt(Math.max(left > NOTHING_LEFT * row[i] ? left : 0, floors?.[i] ?? 0));
    work += (i - starts[i]) ** 2 / 2;
    if (work > PRODUCTS_BETWEEN_PAUSES) {
      work = 0;
      yield;
    }
  }
  return matrix;
}

/** Solves `factor` times x = `values`, in place. */
export function solveLower(factor: Triangle, values: Float64Array): Float64Array {
  for (const [i, row] of factor.entries())
    values[i] = row[i] > 0 ? (values[i] - dot(row, values, i)) / row[i] : 0;
  return values;
}

/** The same for the transposed factor. */
export function solveUpper(factor: Triangle, values: Float64Array): Float64Array {
  for (let i = factor.length - 1; i >= 0; i--) {
    const row = factor[i];
    const value = (values[i] = row[i] > 0 ? values[i] / row[i] : 0);
    for (let j = 0; j < i; j++) values[j] -= value * row[j];
  }
  return values;
}
