// The means of products of residuals, and of each of those products times each other.
import type { Search } from '../../../base/search';
import { dot, triangle, type Triangle } from './algebra';
import { CHUNK_ROWS } from './layers';

/** `x` times `y`, and times `modifier` if there is one. */
export interface Factors {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly modifier?: Float64Array;
}

/** Fills `target` with the product from row `start` on, and returns its sum. */
function fill(target: Float64Array, { x, y, modifier }: Factors, start: number, length: number): number {
  let sum = 0;
  if (modifier)
    for (let i = 0; i < length; i++) sum += target[i] = x[start + i] * y[start + i] * modifier[start + i];
  else for (let i = 0; i < length; i++) sum += target[i] = x[start + i] * y[start + i];
  return sum;
}

// Fixed arrays are quicker to loop over, as in layers.ts. The loops below are for the products of two continuous variables.
const X = new Float64Array(CHUNK_ROWS);
const Y = new Float64Array(CHUNK_ROWS);
const U = new Float64Array(CHUNK_ROWS);
const V = new Float64Array(CHUNK_ROWS);

/** The sums of the products in a chunk, and then the rows of the triangle. */
type ChunkSums = (length: number) => number[][];

/** Of XY. */
const plainSums: ChunkSums = (length) => {
  let sum = 0;
  let square = 0;
  for (let i = 0; i < length; i++) {
    const product = X[i] * Y[i];
    sum += product;
    square += product * product;
  }
  return [[sum], [square]];
};

/** Of XYU and XYV. */
const modifiedSums: ChunkSums = (length) => {
  let sa = 0,
    sb = 0,
    aa = 0,
    ba = 0,
    bb = 0;
  for (let i = 0; i < length; i++) {
    const product = X[i] * Y[i];
    const a = product * U[i];
    const b = product * V[i];
    sa += a;
    sb += b;
    aa += a * a;
    ba += b * a;
    bb += b * b;
  }
  return [[sa, sb], [aa], [ba, bb]];
};

/** Of UY, XV and UV. In one loop the nine sums would not fit the registers, which doubles the time. */
const crossedSums: ChunkSums = (length) => {
  let sa = 0,
    sb = 0,
    aa = 0,
    ba = 0,
    bb = 0;
  for (let i = 0; i < length; i++) {
    const a = U[i] * Y[i];
    const b = X[i] * V[i];
    sa += a;
    sb += b;
    aa += a * a;
    ba += b * a;
    bb += b * b;
  }
  let sc = 0,
    ca = 0,
    cb = 0,
    cc = 0;
  for (let i = 0; i < length; i++) {
    const u = U[i];
    const v = V[i];
    const c = u * v;
    sc += c;
    ca += c * (u * Y[i]);
    cb += c * (X[i] * v);
    cc += c * c;
  }
  return [[sa, sb, sc], [aa], [ba, bb], [ca, cb, cc]];
};

/** The loop for products that share factors in one of those ways, and the vectors for X, Y, U and V. */
function loopFor(products: readonly Factors[]): [ChunkSums, ...Float64Array[]] | undefined {
  const [a, b, c] = products;
  if (products.length <= 2 && products.every(({ x, y }) => x === a.x && y === a.y)) {
    if (a.modifier) return [modifiedSums, a.x, a.y, ...products.map(({ modifier }) => modifier!)];
    if (!b) return [plainSums, a.x, a.y];
  }
  const isCrossed = products.length === 3 && !a.modifier && c.x === a.x && c.y === b.y;
  return isCrossed ? [crossedSums, b.x, a.y, c.x, c.y] : undefined;
}

/** Either all the products have a modifier, or none has. */
export function* momentsOf(products: readonly Factors[]): Search<{ means: Float64Array; moments: Triangle }> {
  const { length: count } = products;
  const rows = products[0].x.length;
  const means = new Float64Array(count);
  const moments = triangle(count);
  const loop = loopFor(products);
  if (loop) {
    const [sumsOf, ...vectors] = loop;
    yield;
    for (let start = 0; start < rows; start += CHUNK_ROWS) {
      const end = Math.min(start + CHUNK_ROWS, rows);
      vectors.forEach((vector, index) => [X, Y, U, V][index].set(vector.subarray(start, end)));
      const sums = sumsOf(end - start);
      [means, ...moments].forEach((row, j) => row.forEach((_, k) => (row[k] += sums[j][k] / rows)));
    }
    return { means, moments };
  }
  const chunks = products.map(() => new Float64Array(Math.min(rows, CHUNK_ROWS)));
  for (let start = 0; start < rows; start += CHUNK_ROWS) {
    const length = Math.min(CHUNK_ROWS, rows - start);
    for (const [j, product] of products.entries()) {
      means[j] += fill(chunks[j], product, start, length) / rows;
      for (let k = 0; k <= j; k++) moments[j][k] += dot(chunks[j], chunks[k], length) / rows;
    }
    yield;
  }
  return { means, moments };
}
