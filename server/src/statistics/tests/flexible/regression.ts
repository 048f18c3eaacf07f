// Least squares on a sparse design. A row touches few of its columns, so more knots or cells cost next to nothing.
import type { Search } from '../../../base/search';
import { addScaled, cholesky, solveLower, solveUpper, type Triangle } from './algebra';

/** For each row, one column of a block and the row's value there. */
export interface Layer {
  readonly at: Uint16Array;
  readonly weight: Float32Array;
}

/** Some columns of a design: the sum of its layers. In any row, a later layer has a later column. */
export interface Block {
  readonly size: number;
  readonly layers: readonly Layer[];
}

export interface Design {
  readonly layers: readonly (Layer & { readonly offset: number })[];
  readonly factor: Triangle;
  /** The number of independent columns. */
  readonly rank: number;
}

type Placed = Design['layers'][number];

function addProducts(gram: Float64Array, size: number, later: Placed, earlier: Placed): void {
  const { at, weight } = later;
  const { at: otherAt, weight: otherWeight } = earlier;
  const corner = later.offset * size + earlier.offset;
  for (let i = 0; i < at.length; i++) gram[corner + at[i] * size + otherAt[i]] += weight[i] * otherWeight[i];
}

function addSums(sums: Float64Array, { at, weight, offset }: Placed, y: Float64Array): void {
  for (let i = 0; i < y.length; i++) sums[offset + at[i]] += weight[i] * y[i];
}

function subtractFit(y: Float64Array, { at, weight, offset }: Placed, coefficients: Float64Array): void {
  for (let i = 0; i < y.length; i++) y[i] -= weight[i] * coefficients[offset + at[i]];
}

export function* designOf(blocks: readonly Block[]): Search<Design> {
  const layers: Placed[] = [];
  let size = 0;
  for (const block of blocks) {
    for (const { at, weight } of block.layers) layers.push({ at, weight, offset: size });
    size += block.size;
  }
  const gram = new Float64Array(size * size);
  for (const [index, later] of layers.entries()) {
    for (const earlier of layers.slice(0, index + 1)) {
      addProducts(gram, size, later, earlier);
      yield;
    }
  }
  const factor = yield* cholesky(
    Array.from({ length: size }, (_, i) => gram.subarray(i * size, i * size + i + 1)),
  );
  return { layers, factor, rank: factor.filter((row, i) => row[i] > 0).length };
}

/** The fit of `y` in an orthonormal basis of the design, so that two fits have the dot product of their coordinates. */
export function* coordinates({ layers, factor }: Design, y: Float64Array): Search<Float64Array> {
  const sums = new Float64Array(factor.length);
  for (const layer of layers) {
    addSums(sums, layer, y);
    yield;
  }
  return solveLower(factor, sums);
}

/** What the design leaves of `y`, as a new array. */
export function* residuals(design: Design, y: Float64Array): Search<Float64Array> {
  const coefficients = solveUpper(design.factor, yield* coordinates(design, y));
  const rest = y.slice();
  for (const layer of design.layers) {
    subtractFit(rest, layer, coefficients);
    yield;
  }
  return rest;
}

export const fittedOf = (y: Float64Array, rest: Float64Array): Float64Array => addScaled(y.slice(), -1, rest);
