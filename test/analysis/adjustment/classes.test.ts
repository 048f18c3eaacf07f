// Paths and instruments in blocks that stand for many graphs.
import { expect, test } from 'vitest';
import { Analysis } from '../../../server/src/analysis/analysis';
import { preview } from '../../../server/src/ide/preview/preview';
import { load } from '../../../server/src/index';
import { observed, pairs } from '../../oracle';
import { confoundings, validIn } from '../../oracle/adjustment';
import { classPathsByKind, instrumentalSets, pathsByKind } from '../../oracle/effect-paths';
import { sharedMarks } from '../../oracle/mag-class';
import { toText } from '../../support/convert';
import { DAGS, HIDDEN_DAGS, randomGraph } from '../../support/generators';
import { forAll } from '../../support/property';
import {
  cpdagBlock,
  drawn,
  loadWithRoles,
  magBlock,
  MAGS,
  pagBlock,
  randomEffect,
  withRoles,
} from './blocks';

const routes = (paths) => paths.map(({ nodes }) => nodes.join(' ')).sort();
const joined = (paths) => [
  ...new Set(paths.flatMap(({ nodes }) => nodes.slice(1).map((v, i) => [v, nodes[i]].sort().join())).sort()),
];

/** Background knowledge in a `cpdag` implies further arrows. */
const anyCpdag = (dag, random) => {
  const made = cpdagBlock(dag, random, random.pick([0, 0, 0.3]));
  return { ...made, marks: sharedMarks(made.members) };
};
const exactPag = (mag, random) => pagBlock(mag, random, 0);
const anyMag = (mag) => ({ ...magBlock(mag), marks: sharedMarks([mag]) });

test.each([
  ['cpdag', HIDDEN_DAGS, anyCpdag, 150, [4, 6]],
  ['mag', MAGS, anyMag, 40, [4, 6]],
  ['pag', MAGS, exactPag, 50, [4, 5]],
])('the paths of a %s, and their colours', (_, family, blockOf, runs, sizes) => {
  const shares = forAll(runs, drawn(family, sizes), ({ graph, effect, random }) => {
    const { block, members, marks } = blockOf(graph, random);
    const { items, notes, complete } = loadWithRoles(block, effect).list('paths');
    const biasing = items.filter(({ kind }) => kind === 'biasing');
    const causal = items.filter(({ kind }) => kind !== 'biasing');
    const wanted = classPathsByKind(graph, marks, effect);
    expect([routes(causal), routes(biasing), complete], block).toEqual([
      routes(wanted.causal),
      routes(wanted.biasing),
      true,
    ]);

    const { edges } = preview(new Analysis(withRoles(block, effect)), {}).scene.overlays[0].emphasis;
    for (const kind of ['causal', 'biasing']) {
      const coloured = edges.filter(({ as }) => as === kind).map(({ from, to }) => ({ nodes: [from, to] }));
      expect(joined(coloured), block).toEqual(joined(wanted[kind]));
    }

    for (const member of members) {
      const own = pathsByKind(member, effect);
      expect(routes(causal)).toEqual(expect.arrayContaining(routes(own.causal)));
      expect(routes(own.causal)).toEqual(
        expect.arrayContaining(routes(causal.filter(({ kind }) => kind === 'causal'))),
      );
      expect(routes(own.biasing)).toEqual(expect.arrayContaining(routes(biasing)));
    }
    // With neither a biasing path nor a caveat, there is no bias.
    const looksValid = biasing.length === 0 && !notes.some((note) => note.startsWith('Whichever'));
    const graphs = family === MAGS ? members.flatMap(confoundings) : members;
    expect(looksValid, block).toBe(
      graphs.every((each) => validIn(each, { ...effect, kind: 'total' })(effect.adjusted)),
    );
    return causal.length > 0 && biasing.length > 0 ? 'both' : undefined;
  });
  expect(shares.both).toBeGreaterThan(0.01);
});

test.each([
  ['cpdag', HIDDEN_DAGS, anyCpdag, 150, [4, 6]],
  ['mag', MAGS, anyMag, 60, [4, 5]],
  ['pag', MAGS, exactPag, 40, [4, 5]],
])('an instrument of a %s is one in every graph that it stands for', (_, family, blockOf, runs, sizes) => {
  const shares = forAll(runs, drawn(family, sizes, false), ({ graph, effect, random }) => {
    const { block, members } = blockOf(graph, random);
    const graphs = family === MAGS ? members.flatMap(confoundings) : members;
    const shared = observed(graph).flatMap((z) =>
      graphs
        .map((each) => instrumentalSets(each, effect, z).map(({ given }) => `${z} | ${given.sort()}`))
        .reduce((kept, own) => kept.filter((one) => own.includes(one))),
    );
    const found = loadWithRoles(block, effect)
      .list('instruments')
      .items.map(({ instrument, given }) => `${instrument} | ${given.toSorted()}`);
    expect(shared, block).toEqual(expect.arrayContaining(found));
    expect(found.length > 0, block).toBe(shared.length > 0);
    return found.length > 0 ? 'some' : undefined;
  });
  expect(shares.some).toBeGreaterThan(0);
});

test('an instrument of the MAG or PAG of a DAG with latent nodes is one in that DAG', () => {
  const hidden = (random) => {
    const dag = randomGraph(random, DAGS, 8, random.between(8, 11));
    const graph = { ...dag, latent: random.sample(dag.nodes, 2) };
    return { graph, effect: randomEffect(random, graph, false) };
  };
  const shares = forAll(150, hidden, ({ graph, effect }) => {
    const found = ['mag', 'pag'].flatMap((view) => {
      const { edges } = load(toText(graph, 'G')).view({ view });
      const lines = [...observed(graph), ...edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`)];
      return loadWithRoles(`${view} G { ${lines.join('; ')} }`, effect).list('instruments').items;
    });
    for (const { instrument, given } of found) {
      const sets = instrumentalSets(graph, effect, instrument).map((each) => each.given.sort());
      expect(sets).toContainEqual(given.toSorted());
    }
    return found.length > 0 ? 'some' : undefined;
  });
  expect(shares.some).toBeGreaterThan(0.01);
});

const listOf = (name, kind, edges) => load(`${kind} G { exposure x; outcome y; ${edges} }`).list(name);

test.each([
  ['cpdag', 'x -- c -- y; x -- y', ['possibly causal: x -- y', 'possibly causal: x -- c -- y']],
  ['cpdag', 'x -- a -- y -> x', ['biasing: x <- y']],
  ['pag', 'x o-> c <-o y; adjusted c', ['biasing: x o-> c <-o y']],
  ['pag', 'x o-o m o-> y; a o-> y', ['possibly causal: x o-o m o-> y']],
  [
    'cpdag',
    'x -- c -- y; x -- y; adjusted c',
    ['possibly causal: x -- y', 'possibly causal: x -- c -- y (if causal, blocked at c)'],
  ],
  ['cpdag', 'i -> c <- x; c -> y; adjusted c', ['causal: x -> c -> y (blocked at c)']],
  ['mag', 'x <-> c -> y; i -> x -> y', ['biasing: x <-> c -> y', 'causal: x -> y']],
])('the paths of %s { %s }', (kind, edges, lines) => {
  expect(listOf('paths', kind, edges).lines).toEqual(lines);
});

test.each([
  ['paths', 'mag', 'x -> y', 'x -> y is not visible, so it may hide confounding'],
  ['paths', 'graph', 'x -> y -> s; selection s', 'selection on s depends on the outcome y'],
  ['paths', 'graph', 'x -> y -> d; adjusted d', 'd must not be adjusted for'],
  ['paths', 'lmg', 'a -> x <- b; z -- x -> y -> d; adjusted d', 'bias is not ruled out'],
  ['paths', 'pag', 'x o-> m o-o y', 'not exactly a PAG'],
  [
    'instruments',
    'cpdag',
    'z -- x -- y',
    'No node is an instrument in every graph that the cpdag stands for',
  ],
  ['instruments', 'mag', 'z -> x -> y; z -> y', 'x -> y is not visible'],
])('%s of %s { %s } have a note', (name, kind, edges, note) => {
  expect(listOf(name, kind, edges).notes.join(' ')).toContain(note);
});

test('a mag can have an instrument and no adjustment set', () => {
  const edges = 'z -> x -> m -> y; x <-> a <-> m; a -> y';
  expect(listOf('adjustments', 'mag', edges).items).toEqual([]);
  expect(listOf('instruments', 'mag', edges).lines).toEqual(['z']);
});

test('in a large unoriented clique, every edge but those at its side is on a possibly causal path', () => {
  const nodes = ['x', 'y', ...Array.from({ length: 20 }, (_, i) => `v${i}`)];
  const text = `cpdag G { exposure x; outcome y; y -- side; ${pairs(nodes)
    .map((pair) => pair.join(' -- '))
    .join('; ')} }`;
  const analysis = new Analysis(text);
  preview(analysis, {}).pending?.finish();
  expect(preview(analysis, {}).scene.overlays[0].emphasis.edges).toHaveLength(pairs(nodes).length);
});
