/** The lines of models in the shapes that people draw, at any size. */
const range = (n: number): number[] => Array.from({ length: n }, (_, i) => i);

export const drawnShapes = {
  longitudinal(slices: number): string[] {
    const half = slices >> 1;
    const slice = (t: number): string =>
      `latent U${t} -> {L${t}, Y${t}}; L${t} -> A${t} -> Y${t}; L${t} -> Y${t}`;
    const step = (t: number): string =>
      `U${t} -> U${t + 1}; L${t} -> L${t + 1}; A${t} -> {A${t + 1}, L${t + 1}}; Y${t} -> {Y${t + 1}, A${t + 1}}`;
    return [
      `graph G {`,
      ...range(slices).map(slice),
      ...range(slices - 1).map(step),
      `exposure A${half}; outcome Y${slices - 1} }`,
      `graph H extends G { remove A${half - 1} -> A${half} }`,
      'graph Same extends G {}',
      `intervene <A1>, <A${half}>`,
    ];
  },
  factor: (items: number): string[] => [
    `graph G { latent F -> {${range(items).map((i) => `q${i}`)}}; age -> {x, y, F}; F -> {x, y}; z -> x -> y; exposure x; outcome y }`,
    'graph H extends G { q0 -> q1 }',
    'intervene <x>',
  ],
  knockouts: (count: number): string[] => [
    `graph G { ${[...range(1000).map((i) => `n${i >> 1} -> n${i + 1}`), ...range(10).map((j) => `x${j} -> y${j}`)].join('; ')} }`,
    ...range(count - 1).map(
      (i) =>
        `graph H${i} extends G { ${range(10)
          .filter((j) => ((i + 1) >> j) & 1)
          .map((j) => `remove x${j} -> y${j}; y${j} -> x${j}`)
          .join('; ')} }`,
    ),
    `intervene perfect ${range(count)
      .map((i) => `<n${i}>`)
      .join(', ')}`,
  ],
  /** A third of the genes lie on one loop. The rivals differ by an arrow that no knockout touches, so they are equivalent. */
  feedback(genes: number, seed = 1): string[] {
    let state = seed;
    const below = (n: number): number => (state = (state * 48271) % 2147483647) % n;
    const loop = Math.floor(genes / 3);
    const edges = range(genes)
      .slice(1)
      .flatMap((i) => [`g${i < loop ? i - 1 : below(i)} -> g${i}`, `g${below(i)} -> g${i}`]);
    return [
      'graph G {',
      ...new Set(edges),
      `g${loop - 1} -> g0; p -> q -> g5 }`,
      'graph H extends G { remove p -> q; q -> p }',
      `intervene perfect ${range(Math.ceil(genes / 20))
        .map((i) => `<g${20 * i}>`)
        .join(', ')}`,
      'assert G ~ H',
    ];
  },
};
