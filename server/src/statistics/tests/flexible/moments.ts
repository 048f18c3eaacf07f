// The means of products of residuals, and of each of those products times each other.
import type { Search } from '../../../base/search';
import { dot, triangle, type Triangle } from './algebra';

const CHUNK_ROWS = 2048;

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

function sumsOfOne({ x, y }: Factors): number[][] {
  let sum = 0;
  let square = 0;
  for (let i = 0; i < x.length; i++) {
    const product = x[i] * y[i];
    sum += product;
    square += product * product;
  }
  return [[sum], [square]];
}

// Fixed arrays are quicker to loop over, as in layers.ts. Each has a chunk of rows for each of three products.
const XS = new Float64Array(3 * CHUNK_ROWS);
const YS = new Float64Array(3 * CHUNK_ROWS);
const MODIFIERS = new Float64Array(3 * CHUNK_ROWS);

/** The sums, and then the rows of the triangle. */
function chunkSumsOfThree(length: number, isModified: boolean): number[][] {
  let sa = 0,
    sb = 0,
    sc = 0,
    aa = 0,
    ba = 0,
    bb = 0,
    ca = 0,
    cb = 0,
    cc = 0;
  for (let i = 0; i < length; i++) {
    const j = (i + CHUNK_ROWS) | 0;
    const k = (j + CHUNK_ROWS) | 0;
    let a = XS[i] * YS[i];
    let b = XS[j] * YS[j];
    let c = XS[k] * YS[k];
    if (isModified) {
      a *= MODIFIERS[i];
      b *= MODIFIERS[j];
      c *= MODIFIERS[k];
    }
    sa += a;
    sb += b;
    sc += c;
    aa += a * a;
    ba += b * a;
    bb += b * b;
    ca += c * a;
    cb += c * b;
    cc += c * c;
  }
  return [[sa, sb, sc], [aa], [ba, bb], [ca, cb, cc]];
}

/** With fewer than three products, the sums of the missing ones mean nothing. */
function sumsOfThree(products: readonly Factors[]): number[][] {
  const rows = products[0].x.length;
  const sums = chunkSumsOfThree(0, false);
  for (let start = 0; start < rows; start += CHUNK_ROWS) {
    const end = Math.min(start + CHUNK_ROWS, rows);
    products.forEach(({ x, y, modifier }, index) => {
      XS.set(x.subarray(start, end), index * CHUNK_ROWS);
      YS.set(y.subarray(start, end), index * CHUNK_ROWS);
      if (modifier) MODIFIERS.set(modifier.subarray(start, end), index * CHUNK_ROWS);
    });
    chunkSumsOfThree(end - start, products[0].modifier !== undefined).forEach((row, j) =>
      row.forEach((sum, k) => (sums[j][k] += sum)),
    );
  }
  return sums;
}

/** Either all the products have a modifier, or none has. */
export function* momentsOf(products: readonly Factors[]): Search<{ means: Float64Array; moments: Triangle }> {
  const { length: count } = products;
  const rows = products[0].x.length;
  if (count <= 3) {
    yield;
    const sums = count === 1 && !products[0].modifier ? sumsOfOne(products[0]) : sumsOfThree(products);
    const [means, ...moments] = sums.map((row) => Float64Array.from(row, (sum) => sum / rows));
    return { means: means.slice(0, count), moments: moments.slice(0, count) };
  }
  const means = new Float64Array(count);
  const moments = triangle(count);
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
