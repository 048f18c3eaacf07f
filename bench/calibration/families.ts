// Families of random mechanisms. The first six are the targets; the others try to break the test.
import type { Random } from '../../test/support/random';

/** What an experiment does to its target: shift it, widen its noise, or turn the effect of its first parent. */
export type Change = 'mean' | 'spread' | 'slope';

export interface Family {
  /** The chance that a node is categorical. */
  readonly categorical?: number;
  /** Added to the log odds of each category after the first. */
  readonly rarity?: number;
  readonly curve?: (random: Random) => (x: number) => number;
  readonly interacts?: boolean;
  readonly noise?: (random: Random) => number;
  readonly noiseGrows?: boolean;
  /** From the sum of causes and noise to the value that is seen, and passed on. */
  readonly link?: (x: number, random: Random) => number;
  /** The experiment's share of the rows, and its shift in standard deviations. */
  readonly treated?: number;
  readonly shift?: number;
}

export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
const exponential = (random: Random): number => -Math.log(1 - random.fraction());

function poisson(mean: number, random: Random): number {
  let count = 0;
  for (let time = exponential(random); time < mean; time += exponential(random)) count++;
  return count;
}

const smooth: Family['curve'] = (random) =>
  random.pick([
    (x: number) => 1.5 * Math.tanh(1.5 * x),
    (x: number) => Math.sin(1.5 * x) + 0.5 * x,
    (x: number) => 0.4 * x * x + 0.5 * x,
    (x: number) => 2 * Math.log1p(Math.exp(x)),
  ]);

export const TARGETS: Record<string, Family> = {
  'Linear Gaussian': {},
  'Linear, skewed noise': { noise: (random) => exponential(random) - 1 },
  'Smooth, with interactions': { curve: smooth, interacts: true },
  'Noise that grows with a parent': { noiseGrows: true },
  Categorical: { categorical: 1 },
  Mixed: { categorical: 0.4, curve: smooth, interacts: true },
};

export const STRESSES: Record<string, Family> = {
  'Heavy tails': { noise: (random) => normal(random) / Math.sqrt(exponential(random)) },
  'Log-normal': { link: (x) => Math.exp(0.7 * x) },
  Counts: { link: (x, random) => poisson(Math.exp(Math.min(0.6 * x, 4)), random) },
  'Half zeros': { link: (x) => Math.max(0, x) },
  Thresholds: {
    curve: (random) => {
      const cut = random.pick([-0.5, 0, 0.5]);
      return (x) => (x > cut ? 3 : 0);
    },
  },
  'Strong curves, little noise': {
    curve: (random) => random.pick([(x: number) => Math.sin(3 * x), Math.abs, Math.tanh]),
    noise: (random) => 0.3 * normal(random),
  },
  'Rare categories': { categorical: 0.7, rarity: -3.5 },
  'A small, distant experiment': { curve: smooth, treated: 0.1, shift: 4 },
};
