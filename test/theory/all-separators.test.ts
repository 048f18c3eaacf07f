import { expect, test } from 'vitest';
import { minimalSeparators } from '../../server/src/theory/separation/all-separators';
import { listed } from '../analysis/listed';
import * as oracle from '../oracle';
import { namesOf, numbersOf, toEngine } from '../support/convert';
import { FAMILIES, randomGraph, randomQuery } from '../support/generators';
import { forAll } from '../support/property';

/** Puts a node on each of a few arrows at the ends, as random graphs seldom offer a choice of separators. */
function lengthen(graph, ends) {
  const long = graph.edges
    .filter((edge) => edge[1] === '->' && ends.some((v) => oracle.touches(edge, v)))
    .slice(0, 4);
  const halves = long.flatMap(([from, , to], i) => [
    [from, '->', `w${i}`],
    [`w${i}`, '->', to],
  ]);
  const edges = [...graph.edges.filter((edge) => !long.includes(edge)), ...halves];
  return { ...graph, nodes: [...graph.nodes, ...long.map((_, i) => `w${i}`)], edges };
}

test.each(FAMILIES)('lists each minimal separator within its bounds once, in $name', (family) => {
  const shares = forAll(
    200,
    (random) => {
      const drawn = randomGraph(random, family, random.between(4, 5), random.between(4, 6));
      const { a, b, given } = randomQuery(random, drawn);
      const graph = lengthen(drawn, [...a, ...b]);
      const required = random.chance(0.3) ? given.slice(0, 1) : [];
      return { graph, a, b, required, banned: random.sample(graph.nodes, random.between(0, 1)) };
    },
    ({ graph, a, b, required, banned }) => {
      const pool = oracle.observed(graph).filter((v) => ![...a, ...b, ...required, ...banned].includes(v));
      const separators = oracle
        .subsets(pool)
        .map((set) => [...set, ...required].sort())
        .filter((set) => oracle.separated(graph, a, b, set));
      const minimal = separators.filter(
        (set) => !separators.some((other) => other !== set && other.every((v) => set.includes(v))),
      );
      const found = minimalSeparators(toEngine(graph), numbersOf(graph, a), numbersOf(graph, b), {
        required: numbersOf(graph, required),
        allowed: (node) => !banned.includes(graph.nodes[node]),
      });
      const sets = [...found].filter(Boolean).map((set) => namesOf(graph, set));
      expect(sets.sort()).toEqual(minimal.sort());
      return minimal.length > 1 ? 'several' : 'few';
    },
  );
  expect(shares.several).toBeGreaterThan(0);
});

const confounders = (count) =>
  Array.from({ length: count }, (_, i) => `x <- a${i} <- b${i} -> c${i} -> y\n`).join('');
const RIBBON = 'p -> r; q -> r; r -- s';

test.each(['', RIBBON])('lists all of several separators, and the first of billions: %s', (more) => {
  const few = listed('separators', `lmg G { ${confounders(4)}${more} }`, { nodes: ['x', 'y'] });
  expect([few.items.length, new Set(few.items.map(String)).size, few.complete]).toEqual([81, 81, true]);
  const many = listed('separators', `lmg G { ${confounders(25)}${more} }`, { nodes: ['x', 'y'], limit: 20 });
  expect([many.items.map(({ length }) => length), many.complete]).toEqual([Array(20).fill(25), false]);
});

test('selection is conditioned on, and latent nodes never are', () => {
  const between = (text, nodes = ['x', 'y']) => listed('separators', text, { nodes });
  expect(between('x -> m -> S <- y; selection S').items).toEqual([['m']]);
  expect(between('x <- U -> y; latent U')).toMatchObject({ items: [], complete: true });
  expect(between('x -> c <- y').items).toEqual([[]]);
  expect(between('U -> m -> y; latent U', ['U', 'y']).items).toEqual([['m']]);
  expect(between('x -> S; selection S', ['x', 'S']).reason).toContain('selection node');
});

test('a search that a ribbon makes too long says so', () => {
  const decoys = Array.from({ length: 25 }, (_, i) => `x <- a${i} <- b${i} <- h\n`).join('');
  const text = `${decoys}x <- U <- V <- W <- h -> y; latent U, V, W\n`;
  expect(listed('separators', text, { nodes: ['x', 'y'] })).toMatchObject({ items: [['h']], complete: true });
  expect(listed('separators', `lmg G { ${text}${RIBBON} }`, { nodes: ['x', 'y'] })).toMatchObject({
    complete: false,
    notes: [expect.stringContaining('There may be more')],
  });
});
