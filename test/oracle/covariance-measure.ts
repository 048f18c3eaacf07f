// The generalised covariance measure for a continuous or binary pair within strata, from its definition.

const sum = (xs: readonly number[]): number => xs.reduce((total, x) => total + x, 0);
const mean = (xs: readonly number[]): number => sum(xs) / xs.length;

/** By Simpson's rule. */
function integral(f: (x: number) => number, from: number, to: number): number {
  const steps = 2000;
  const width = (to - from) / steps;
  let total = f(from) + f(to);
  for (let i = 1; i < steps; i++) total += f(from + i * width) * (i % 2 ? 4 : 2);
  return (total * width) / 3;
}

function normalQuantile(p: number): number {
  const density = (x: number): number => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI);
  let x = 0;
  for (let step = 0; step < 12; step++) x -= (0.5 + integral(density, 0, x) - p) / density(x);
  return x;
}

export const normalScores = (xs: readonly number[]): number[] =>
  xs.map((x) => normalQuantile(mean(xs.map((other) => (other < x ? 1 : other === x ? 0.5 : 0)))));

/** Both tails of Student's t, through the angle whose tangent is t over the root of the degrees. */
function studentTails(t: number, degrees: number): number {
  const density = (angle: number): number => Math.cos(angle) ** (degrees - 1);
  return (
    integral(density, Math.atan(Math.abs(t) / Math.sqrt(degrees)), Math.PI / 2) /
    integral(density, 0, Math.PI / 2)
  );
}

/** The correlation of the residuals, and the p-value of their mean product alone. */
export function covarianceMeasure(
  xs: readonly number[],
  ys: readonly number[],
  strata: readonly number[],
): { r: number; p: number } {
  const within = (values: readonly number[]): number[] =>
    strata.map((stratum) => mean(values.filter((_, row) => strata[row] === stratum)));
  const times = (us: readonly number[], vs: readonly number[]): number[] => us.map((u, row) => u * vs[row]);
  const [u, v] = [xs, ys].map((values) => within(values).map((fit, row) => values[row] - fit));
  const [uu, vv, uv] = [times(u, u), times(v, v), times(u, v)];
  const variance = Math.max(
    mean(times(uv, uv)),
    mean(times(within(uu), within(vv))),
    (mean(uu) * mean(vv)) / 2,
  );
  const degrees = xs.length - new Set(strata).size;
  return {
    r: mean(uv) / Math.sqrt(mean(uu) * mean(vv)),
    p: studentTails(mean(uv) * Math.sqrt(degrees / variance), degrees),
  };
}
