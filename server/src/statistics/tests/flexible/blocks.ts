// The kinds of term in a regression on the conditions.
import { normalQuantile } from '../distributions';
import type { Block, Layer } from './regression';
import { placeIn, type Ranks } from './rows';

/** Knots lie at quantiles of a normal law this much wider than the values, because curves bend most in the tails. */
const KNOT_SPREAD = 1.3;

const layerOf = (rows: number): Layer => ({ at: new Uint16Array(rows), weight: new Float32Array(rows) });

/** An indicator for each distinct value. */
export const cells = ({ places, counts }: Ranks): Block => ({
  size: counts.length,
  layers: [{ at: new Uint16Array(places), weight: new Float32Array(places.length).fill(1) }],
});

/** One column. */
export const line = (values: Float64Array): Block => ({
  size: 1,
  layers: [{ at: new Uint16Array(values.length), weight: new Float32Array(values) }],
});

/** A linear spline of standardised values, with about `pieces` pieces. */
export function spline(values: Float64Array, pieces: number): Block {
  let least = -1e-3;
  let most = 1e-3;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  const inner = Array.from({ length: pieces - 1 }, (_, j) => KNOT_SPREAD * normalQuantile((j + 1) / pieces));
  const knots = Float64Array.of(least, ...inner.filter((knot) => knot > least && knot < most), most);
  const [left, right] = [layerOf(values.length), layerOf(values.length)];
  for (let i = 0; i < values.length; i++) {
    const piece = placeIn(knots, knots.length - 1, values[i]);
    const share = (values[i] - knots[piece]) / (knots[piece + 1] - knots[piece]);
    left.at[i] = piece;
    left.weight[i] = 1 - share;
    right.at[i] = piece + 1;
    right.weight[i] = share;
  }
  return { size: knots.length, layers: [left, right] };
}

/** Each column of one block times each of the other. */
export function interaction(one: Block, other: Block): Block {
  const layers = one.layers.flatMap((x) =>
    other.layers.map((y) => {
      const { at, weight } = layerOf(x.at.length);
      for (let i = 0; i < at.length; i++) {
        at[i] = x.at[i] * other.size + y.at[i];
        weight[i] = x.weight[i] * y.weight[i];
      }
      return { at, weight };
    }),
  );
  return { size: one.size * other.size, layers };
}

/**
 * Steps at the `count` likeliest thresholds of a condition, for each vector of residuals. Where a spline smooths over a
 * jump, the running sum of its residuals peaks. Two peaks are at least `gap` distinct values apart.
 */
export function steps(condition: Ranks, rests: readonly Float64Array[], count: number, gap: number): Block {
  const { places, counts } = condition;
  const isCut = new Uint8Array(counts.length);
  for (const rest of rests) {
    const sums = new Float64Array(counts.length);
    for (let i = 0; i < places.length; i++) sums[places[i]] += rest[i];
    for (let place = 1; place < sums.length; place++) sums[place] += sums[place - 1];
    for (let found = 0; found < count; found++) {
      let peak = 0;
      // The margins keep rounding from choosing a peak.
      for (let place = 1, height = Math.abs(sums[0]); place < sums.length; place++) {
        if (Math.abs(sums[place]) > height + 1e-6) height = Math.abs(sums[(peak = place)]);
      }
      if (Math.abs(sums[peak]) > 1e-2) isCut[peak] = 1;
      sums.fill(0, Math.max(0, peak - gap), peak + gap + 1);
    }
  }
  const stepOf = new Uint16Array(counts.length);
  for (let place = 1; place < counts.length; place++) stepOf[place] = stepOf[place - 1] + isCut[place - 1];
  const { at, weight } = layerOf(places.length);
  for (let i = 0; i < places.length; i++) at[i] = stepOf[places[i]];
  return { size: stepOf[counts.length - 1] + 1, layers: [{ at, weight: weight.fill(1) }] };
}
