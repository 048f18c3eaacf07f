// The kinds of term in a regression on the conditions.
import { normalQuantile } from '../distributions';
import type { Layer } from './layers';
import type { Block } from './regression';
import type { Ranks } from './ranks';

/** Knots lie at quantiles of a normal law this much wider than the values, because curves bend most in the tails. */
const KNOT_SPREAD = 1.3;
const GRID_STEPS = 1024;

const layerOf = (rows: number): Layer => ({
  at: new Uint16Array(rows),
  first: new Float32Array(rows),
  second: new Float32Array(rows),
});

/** An indicator for each of `count` groups, and an empty column to follow the last. */
export function cells(groups: ArrayLike<number>, count: number): Block {
  const layer = layerOf(groups.length);
  layer.at.set(groups);
  layer.first.fill(1);
  return { size: count + 1, layers: [layer] };
}

/** The vectors as they are, two to a block. */
export function lines(vectors: readonly Float64Array[]): Block[] {
  return Array.from({ length: Math.ceil(vectors.length / 2) }, (_, index) => {
    const layer = layerOf(vectors[0].length);
    layer.first.set(vectors[2 * index]);
    layer.second.set(vectors[2 * index + 1] ?? []);
    return { size: 2, layers: [layer] };
  });
}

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
  // For each step of an even grid, a piece that is not after that of any value in it.
  const last = knots.length - 2;
  const perStep = GRID_STEPS / (most - least);
  const starts = new Uint16Array(GRID_STEPS + 1);
  for (let piece = 1; piece <= last; piece++)
    starts.fill(piece, Math.floor((knots[piece] - least) * perStep) + 1);
  const { at, first, second } = layerOf(values.length);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    let piece = starts[((value - least) * perStep) | 0];
    while (piece < last && knots[piece + 1] <= value) piece++;
    const low = knots[piece];
    const share = Math.fround((value - low) / (knots[piece + 1] - low));
    at[i] = piece;
    second[i] = share;
    first[i] = 1 - share;
  }
  return { size: knots.length, layers: [{ at, first, second }] };
}

/** A copy of a spline for each group. */
export function splineByGroup({ places, counts }: Ranks, { size, layers: [layer] }: Block): Block {
  const at = layer.at.slice();
  for (let i = 0; i < at.length; i++) at[i] += places[i] * size;
  return { size: counts.length * size, layers: [{ ...layer, at }] };
}

/** Each column of one spline times each of the other. */
export function surface(one: Block, other: Block): Block {
  const [[x], [y]] = [one.layers, other.layers];
  const layers = [x.first, x.second].map((weight, step) => ({
    at: pairedColumns(x.at, step, other.size, y.at),
    first: weighted(y.first, weight),
    second: weighted(y.second, weight),
  }));
  return { size: one.size * other.size, layers };
}

function pairedColumns(outer: Uint16Array, step: number, size: number, inner: Uint16Array): Uint16Array {
  const at = inner.slice();
  for (let i = 0; i < at.length; i++) at[i] += (outer[i] + step) * size;
  return at;
}

function weighted(values: Float32Array, weights: Float32Array): Float32Array {
  const result = values.slice();
  for (let i = 0; i < result.length; i++) result[i] *= weights[i];
  return result;
}

function runningSums({ places, counts }: Ranks, values: Float64Array): Float64Array {
  const sums = new Float64Array(counts.length);
  for (let i = 0; i < places.length; i++) sums[places[i]] += values[i];
  for (let place = 1, sum = sums[0]; place < sums.length; place++) sums[place] = sum += sums[place];
  return sums;
}

function peakOf(sums: Float64Array): number {
  let peak = 0;
  // The margins keep rounding from choosing a peak.
  for (let place = 1, height = Math.abs(sums[0]) + 1e-6; place < sums.length; place++) {
    if (Math.abs(sums[place]) > height) height = Math.abs(sums[(peak = place)]) + 1e-6;
  }
  return peak;
}

/**
 * Steps at the `count` likeliest thresholds of a condition, for each vector of residuals. Where a spline smooths over a
 * jump, the running sum of its residuals peaks. Two peaks are at least `gap` distinct values apart.
 */
export function steps(condition: Ranks, rests: readonly Float64Array[], count: number, gap: number): Block {
  const { places, counts } = condition;
  const isCut = new Uint8Array(counts.length);
  for (const rest of rests) {
    const sums = runningSums(condition, rest);
    for (let found = 0; found < count; found++) {
      const peak = peakOf(sums);
      if (Math.abs(sums[peak]) > 1e-2) isCut[peak] = 1;
      sums.fill(0, Math.max(0, peak - gap), peak + gap + 1);
    }
  }
  const stepOf = new Uint16Array(counts.length);
  for (let place = 1; place < counts.length; place++) stepOf[place] = stepOf[place - 1] + isCut[place - 1];
  const groups = new Uint16Array(places.length);
  for (let i = 0; i < places.length; i++) groups[i] = stepOf[places[i]];
  return cells(groups, stepOf[counts.length - 1] + 1);
}
