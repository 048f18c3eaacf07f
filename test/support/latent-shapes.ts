// More models that people draw with hidden nodes. Each has a graph G, an equivalent rival and a different one.
const range = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const each = (n: number, line: (t: number) => string): string[] => range(n).map(line);
const steps = (n: number, line: (t: number, next: number) => string): string[] =>
  each(n - 1, (t) => line(t, t + 1));

/** Every G also has `p -> q -> entry`. `Same` turns the first arrow round, and `Other` makes `change`. */
const withRivals = (lines: string[], entry: string, change: string): string[] => [
  'graph G {',
  ...lines,
  `p -> q -> ${entry} }`,
  'graph Same extends G { remove p -> q; q -> p }',
  `graph Other extends G { ${change} }`,
];

export const latentShapes = {
  /** Three latent processes that drive each other, each with one measure a wave. */
  chains: (waves: number): string[] =>
    withRivals(
      [
        ...each(
          waves,
          (t) => `latent A${t} -> ma${t}; latent B${t} -> mb${t}; latent C${t} -> mc${t}; x${t} -> ma${t}`,
        ),
        ...steps(
          waves,
          (t, u) => `A${t} -> {A${u}, B${u}}; B${t} -> B${u}; C${t} -> {C${u}, B${u}}; x${t} -> x${u}`,
        ),
      ],
      'ma0',
      `x${waves >> 1} -> mc${waves >> 1}`,
    ),
  /** A cross-lagged panel with random intercepts. */
  panel: (waves: number): string[] =>
    withRivals(
      [
        'latent RX; latent RY; RX <-> RY',
        ...each(waves, (t) => `RX -> x${t}; RY -> y${t}; x${t} <-> y${t}`),
        ...steps(waves, (t, u) => `{x${t}, y${t}} -> {x${u}, y${u}}`),
      ],
      'x0',
      `p -> y${waves >> 1}`,
    ),
  /** A hidden Markov model with inputs. */
  markov: (length: number): string[] =>
    withRivals(
      [
        ...each(length, (t) => `latent S${t} -> y${t}; u${t} -> S${t}`),
        ...steps(length, (t, u) => `S${t} -> S${u}`),
      ],
      'y0',
      `u${length - 1} -> y${length >> 1}`,
    ),
  /** A growth curve with a time-varying covariate and correlated residuals. */
  growth: (waves: number): string[] =>
    withRivals(
      [
        'latent I; latent S; age -> {I, S}; I <-> S',
        ...each(waves, (t) => `{I, S, w${t}} -> y${t}`),
        ...steps(waves, (t, u) => `y${t} <-> y${u}; w${t} -> w${u}`),
      ],
      'I',
      `w0 -> y${waves >> 1}`,
    ),
  /** A general factor, and one for each five items. */
  bifactor: (items: number): string[] =>
    withRivals(
      each(items, (i) => `latent F -> i${i}; latent S${Math.floor(i / 5)} -> i${i}`),
      'F',
      'p -> i0',
    ),
  /** A cohort with a hidden frailty, and drop-out at every wave. */
  dropout: (waves: number): string[] =>
    withRivals(
      [
        ...each(waves, (t) => `latent U${t} -> y${t}; a${t} -> y${t}; selection S${t} <- {a${t}, U${t}}`),
        ...steps(waves, (t, u) => `U${t} -> U${u}; y${t} -> a${u}; a${t} -> a${u}`),
      ],
      'y0',
      `p -> y${waves >> 1}`,
    ),
  /** Pupils in schools of seven, in one district, each with a test before and after a treatment. */
  schools: (pupils: number): string[] =>
    withRivals(
      each(pupils, (i) => {
        const s = Math.floor(i / 7);
        const school = i % 7 === 0 ? `latent S${s} <- D; {S${s}, funding} -> size${s}; ` : '';
        return `${school}S${s} -> {pre${i}, post${i}}; pre${i} -> t${i}; {pre${i}, t${i}, size${s}} -> post${i}`;
      }).concat('latent D -> funding'),
      'post0',
      'p -> t1',
    ),
  /** Sites on a square grid, with a latent field and spillover. */
  grid(sites: number): string[] {
    const side = Math.round(Math.sqrt(sites));
    const link = (i: number, k: number): string => `U${i} -> U${k}; x${i} -> y${k}`;
    return withRivals(
      range(side * side).flatMap((i) => [
        `latent U${i} -> y${i}; x${i} -> y${i}`,
        ...((i + 1) % side > 0 ? [link(i, i + 1)] : []),
        ...(i + side < side * side ? [link(i, i + side)] : []),
      ]),
      'y0',
      'remove x0 -> y1',
    );
  },
};
