// Least squares from cross-products alone. A combination of the vectors is a list with one weight for each.
import { memo } from '../../base/memo';
import type { Search } from '../../base/search';
import type { Column } from '../sample';
import { type CrossProducts, meanOf } from './cross-products';

/** Below this share of its variance, what is left of a vector is rounding error. */
export const NEGLIGIBLE = 1e-11;

export const indicator = (values: Float64Array, level: number): Float64Array =>
  values.map((value) => Number(value === level));

/** A column as regressors: itself, or an indicator for each category but the first. */
export const vectorsOf = memo(({ values, levels }: Column): Float64Array[] =>
  levels.length <= 2 ? [values] : levels.slice(1).map((_, level) => indicator(values, level + 1)),
);

export const widthOf = ({ levels }: Column): number => Math.max(1, levels.length - 1);

/** A combination of length 1, and its product with each of the vectors. */
interface Direction {
  readonly weights: readonly number[];
  readonly products: readonly number[];
}

function dot(left: readonly number[], right: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}

export const correlation = (left: Direction, right: Direction): number => dot(left.weights, right.products);

export class Regression {
  private readonly conditions: readonly Direction[];

  private constructor(
    private readonly vectors: readonly Float64Array[],
    private readonly matrix: readonly (readonly number[])[],
    given: readonly Float64Array[],
  ) {
    this.conditions = this.directions(given, []);
  }

  /** Regresses each of `others` on `given` and a constant. */
  static *of(
    products: CrossProducts,
    given: readonly Float64Array[],
    others: readonly Float64Array[],
  ): Search<Regression> {
    const vectors = [...given, ...others];
    return new Regression(vectors, yield* products.matrix(vectors), given);
  }

  /** How many of the conditions are not combinations of the others. */
  get rank(): number {
    return this.conditions.length;
  }

  varies(vector: Float64Array): boolean {
    const place = this.vectors.indexOf(vector);
    return this.matrix[place][place] > 0;
  }

  /** An orthonormal basis of what the conditions leave of these vectors. */
  directions(vectors: readonly Float64Array[], known = this.conditions): Direction[] {
    const basis = [...known];
    for (const vector of vectors) {
      const place = this.vectors.indexOf(vector);
      const weights = this.remainder(place, basis);
      const products = this.matrix.map((row) => dot(row, weights));
      const square = dot(weights, products);
      if (!(square > NEGLIGIBLE * this.matrix[place][place])) continue;
      const unit = (value: number): number => value / Math.sqrt(square);
      basis.push({ weights: weights.map(unit), products: products.map(unit) });
    }
    return basis.slice(known.length);
  }

  residuals(vector: Float64Array): Float64Array {
    const residuals = new Float64Array(vector.length);
    this.remainder(this.vectors.indexOf(vector), this.conditions).forEach((weight, place) => {
      if (weight === 0) return;
      const values = this.vectors[place];
      const mean = meanOf(values);
      for (let row = 0; row < values.length; row++) residuals[row] += weight * (values[row] - mean);
    });
    return residuals;
  }

  private remainder(place: number, basis: readonly Direction[]): number[] {
    const weights = this.vectors.map((_, other) => Number(other === place));
    for (const direction of basis) {
      const share = dot(weights, direction.products);
      for (let i = 0; i < weights.length; i++) weights[i] -= share * direction.weights[i];
    }
    return weights;
  }
}
