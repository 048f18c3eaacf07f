/** A scale for values that a linear axis would bunch up. */
import { type ScaleContinuousNumeric, scaleLog, scaleSymlog } from 'd3-scale';

export interface Stretch {
  readonly name: string;
  readonly scale: ScaleContinuousNumeric<number, number>;
}

/** The range of the central 96% in interquartile ranges is 3 for a normal variable, and 5.3 for a lognormal one. */
const BUNCHED = 4.5;
const FEWEST = 20;

/** Undefined where a linear scale will do. The domain holds all the values. */
export function stretchOf(values: readonly number[]): Stretch | undefined {
  if (values.length < FEWEST) return undefined;
  const sorted = values.toSorted((a, b) => a - b);
  const [least, low, first, median, third, high, most] = [0, 0.02, 0.25, 0.5, 0.75, 0.98, 1].map(
    (share) => sorted[Math.round(share * (sorted.length - 1))],
  );
  const spread = third - first;
  // Both scales widen what is near zero, so they help only if the bunch lies there.
  if (spread === 0 || high - low < BUNCHED * spread || Math.abs(median) > 3 * spread) return undefined;
  if (least > spread / 1000) return { name: 'log scale', scale: scaleLog().domain([least, most]) };
  return {
    name: 'log scale away from 0',
    scale: scaleSymlog()
      .constant(spread / 2)
      .domain([least, most]),
  };
}

/** Zero and powers of ten, then twice and five times those, as far as each stays `spacing` pixels from the others. */
export function roundValues(scale: Stretch['scale'], spacing: number): number[] {
  const [least, most] = scale.domain();
  const top = Math.floor(Math.log10(Math.max(-least, most)));
  const multiples = [1, 2, 5].flatMap((digit) =>
    Array.from({ length: 12 }, (_, i) => Number(`${digit}e${top - i}`)),
  );
  const kept: number[] = [];
  for (const value of [0, ...multiples.flatMap((value) => [value, -value])]) {
    const isClear = kept.every((other) => Math.abs(scale(other) - scale(value)) >= spacing);
    if (least <= value && value <= most && isClear) kept.push(value);
  }
  return kept.sort((a, b) => a - b);
}
