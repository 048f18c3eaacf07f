/** Claims that take about a second each: a ribbon rules out the fast criteria, and there is no witness to find. */
export function hardClaims(count: number): string {
  const chain = Array.from({ length: 150 }, (_, i) => `n${i}`).join(' -> ');
  return [
    `lmg G { x -> y -> ${chain} -> r <- b; r -- s }`,
    'lmg H extends G { remove x -> y; y -> x }',
    ...Array.from({ length: count }, (_, i) => `assert G ~ H under <n${i}>`),
  ].join('\n');
}
