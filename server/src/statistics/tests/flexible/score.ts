// The score test that products of residuals have mean 0, and the size of the effect behind it.
import type { Search } from '../../../base/search';
import type { TestResult } from '../../sample';
import { chiSquareQuantile, scaledFTail, Z_95 } from '../distributions';
import { cholesky, dot, solveLower } from './algebra';
import { momentsOf, type Factors } from './moments';

/** Each factor has a mean square of 1. */
export interface Product extends Factors {
  /** The least variance that is believed of the product. Rare events that never coincide would make it look tiny. */
  readonly floor: number;
}

export interface Score extends Pick<TestResult, 'effect' | 'p'> {
  interval(): Pick<TestResult, 'low' | 'high'>;
}

/** Fisher's interval, with the variance of the correlation's influence function, so that it does not assume normality. */
function correlationInterval(
  { x, y, floor }: Product,
  r: number,
  freeRows: number,
): ReturnType<Score['interval']> {
  let sum = 0;
  for (let i = 0; i < x.length; i++) {
    const one = x[i];
    const other = y[i];
    const influence = one * other - (r * (one * one + other * other)) / 2;
    sum += influence * influence;
  }
  const variance = Math.max(sum / x.length / (1 - r * r) ** 2, floor);
  const margin = Z_95 * Math.sqrt(variance / (freeRows - 2));
  return { low: Math.tanh(Math.atanh(r) - margin), high: Math.tanh(Math.atanh(r) + margin) };
}

/**
 * `freeRows` are the rows less the terms of the regression. The effect of one product of two is a correlation. Otherwise
 * it has no sign: it is the root of the sum of the squared means over `dimension`, as Cramér's V is.
 */
export function* scoreTest(
  products: readonly Product[],
  dimension: number,
  freeRows: number,
  tolerance: number,
): Search<Score> {
  const { means, moments } = yield* momentsOf(products);
  const floors = products.map(({ floor }) => floor);
  const whitened = solveLower(yield* cholesky(moments, floors), means.slice());
  const distance = Math.sqrt(freeRows * dot(whitened, whitened));
  const size = Math.min(1, Math.sqrt(dot(means, means) / dimension));
  const beyond = size > tolerance ? distance * (1 - tolerance / size) : 0;
  const p = scaledFTail(beyond ** 2, products.length, freeRows);
  if (products.length === 1 && !products[0].modifier && size < 1) {
    return { effect: means[0], p, interval: () => correlationInterval(products[0], means[0], freeRows) };
  }
  const interval = (): ReturnType<Score['interval']> => {
    const error = distance > 0 ? size / distance : 1 / Math.sqrt(freeRows * dimension);
    // Noise in every direction adds to the size, so the lower limit lies further off than the upper.
    return {
      low: Math.max(0, size - error * Math.sqrt(chiSquareQuantile(0.95, products.length))),
      high: Math.min(1, size + error * Z_95),
    };
  };
  return { effect: size, p, interval };
}
