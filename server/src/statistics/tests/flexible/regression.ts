// Least squares on a sparse design. A row touches few of its columns, so more knots or cells cost next to nothing.
import type { Search } from '../../../base/search';
import { addScaled, cholesky, solveLower, solveUpper, type Triangle } from './algebra';
import { addProducts, addSums, subtractFit, type Layer, type Placed, type Powers } from './layers';

/** Some columns of a design: the sum of its layers. In any row, a later layer has a later column. */
export interface Block {
  readonly size: number;
  readonly layers: readonly Layer[];
}

export interface Design {
  readonly layers: readonly Placed[];
  readonly factor: Triangle;
  /** The number of independent columns. */
  readonly rank: number;
}

/**
 * Added to the diagonal, for each row. Splines overlap, and nearly dependent columns would otherwise magnify rounding
 * until the residuals were wrong. A column counts towards the rank if the earlier ones leave far more of it than this.
 */
const RIDGE = 1e-11;
const LEAST_PIVOT = 1e4 * RIDGE;
/** Rows times layers. */
const WORK_BETWEEN_PAUSES = 2 ** 20;

export function layersOf(blocks: readonly Block[]): Placed[] {
  const layers: Placed[] = [];
  let offset = 0;
  for (const block of blocks) {
    // A spread would give the layers differing shapes, which slows the loops over them.
    for (const { at, first, second } of block.layers)
      layers.push({ at, first, second, offset, size: block.size });
    offset += block.size;
  }
  return layers;
}

export function* designOf(blocks: readonly Block[]): Search<Design> {
  const layers = layersOf(blocks);
  const size = blocks.reduce((sum, block) => sum + block.size, 0);
  const gram = new Float64Array(size * size);
  for (const [index, later] of layers.entries()) {
    for (const earlier of layers.slice(0, index + 1)) {
      addProducts(gram, size, later, earlier);
      yield;
    }
  }
  const rows = layers[0].at.length;
  for (let i = 0; i < size; i++) gram[i * size + i] += RIDGE * rows;
  const factor = yield* cholesky(
    Array.from({ length: size }, (_, i) => gram.subarray(i * size, i * size + i + 1)),
  );
  return { layers, factor, rank: factor.filter((row, i) => row[i] ** 2 > LEAST_PIVOT * rows).length };
}

function* inRanges(
  layers: readonly Placed[],
  rows: number,
  visit: (from: number, to: number) => void,
): Search<void> {
  const step = Math.ceil(WORK_BETWEEN_PAUSES / layers.length);
  for (let from = 0; from < rows; from += step) {
    visit(from, Math.min(from + step, rows));
    yield;
  }
}

/** The fit of `y` in an orthonormal basis of the design, so that two fits have the dot product of their coordinates. */
export function* coordinates({ layers, factor }: Design, y: Float64Array): Search<Float64Array> {
  const sums = new Float64Array(factor.length);
  yield* inRanges(layers, y.length, (from, to) => addSums(sums, layers, y, from, to));
  return solveLower(factor, sums);
}

/** What the design leaves of `y`, written into `rest`, which may be `y` itself. */
export function* residuals(
  design: Design,
  y: Float64Array,
  rest: Float64Array = new Float64Array(y.length),
): Search<{ rest: Float64Array; powers: Powers }> {
  const { layers, factor } = design;
  const coefficients = solveUpper(factor, yield* coordinates(design, y));
  const result = { rest, powers: { squares: 0, fourths: 0, signedSquares: 0 } };
  yield* inRanges(layers, y.length, (from, to) => subtractFit(result, layers, coefficients, y, from, to));
  return result;
}

export const fittedOf = (y: Float64Array, rest: Float64Array): Float64Array => addScaled(y.slice(), -1, rest);
