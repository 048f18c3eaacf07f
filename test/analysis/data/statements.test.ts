import { describe, expect, test } from 'vitest';
import { load } from '../../../server/src/index';
import { type Graph, iGraph, model, observed, pairs, separated, subsets } from '../../oracle';
import { cut } from '../../oracle/regimes';
import { selectionDrawn, sigmaModel, sigmaSeparated } from '../../oracle/sigma';
import { toText } from '../../support/convert';
import {
  ACYCLIC,
  ARBITRARY,
  DAGS,
  HIDDEN_ANCESTRAL,
  nearbyGraph,
  randomGraph,
} from '../../support/generators';
import { forAll } from '../../support/property';
import type { Random } from '../../support/random';
import { csv, normal, type Row, rowsOf } from './support';

const noise = (random: Random, nodes: readonly string[], regimes: readonly string[]): Row[] =>
  regimes.flatMap((regime) =>
    rowsOf(30, () => ({ ...Object.fromEntries(nodes.map((node) => [node, normal(random)])), regime })),
  );

const testsOf = (source: string, table: string) =>
  load(`${source}\ndata "d.csv" by regime [test = "linear"]`, { files: { 'd.csv': table } }).list('tests')
    .items;

describe.each([
  ['graph', selectionDrawn, sigmaSeparated],
  [
    'lmg',
    (graph: Graph) => graph,
    (graph: Graph, a: string, b: string, z: readonly string[]) => separated(graph, [a], [b], z),
  ],
] as const)('a %s block', (keyword, asRead, isSeparated) => {
  test('has one true statement for each separable pair, in each regime', () => {
    const shares = forAll(
      120,
      (random) => {
        const graph = randomGraph(random, ARBITRARY, random.between(4, 6));
        const measured = observed(graph).filter((_, i) => i < 2 || random.chance(0.85));
        const target = random.sample(observed(graph), random.between(1, 2));
        return {
          graph,
          measured,
          target,
          perfect: random.chance(0.5),
          rows: noise(random, measured, ['none', 'drug']),
        };
      },
      ({ graph, measured, target, perfect, rows }) => {
        const experiment = `intervene ${perfect ? 'perfect ' : ''}<${target.join()}> as drug`;
        const tests = testsOf(`${toText(graph, 'G', keyword)}\n${experiment}`, csv(rows));
        const read = asRead(graph);
        const scopes = [
          { regime: '<>', graph: read, pairs: pairs(measured) },
          { regime: 'drug', graph: perfect ? cut(read, target) : read, pairs: pairs(measured) },
          { regime: 'drug', graph: iGraph(read, [target]), pairs: measured.map((node) => [node, 'ω0']) },
        ];
        let expected = 0;
        for (const scope of scopes)
          for (const [a, b] of scope.pairs) {
            const holds = (given: readonly string[]): boolean => isSeparated(scope.graph, a, b, given);
            const count = +subsets(measured.filter((node) => node !== a && node !== b)).some(holds);
            const own = tests.filter(
              (each) => each.regime === scope.regime && each.a === a && each.b === (b === 'ω0' ? 'drug' : b),
            );
            // An invariance may have a second test, given more of the node's neighbours.
            const wanted = b === 'ω0' && count ? Math.min(2, own.length || 1) : count;
            expect(
              own.map(({ given }) => holds(given)),
              `${a}, ${b}`,
            ).toEqual(Array(wanted).fill(true));
            for (const each of own) expect(each.rows).toBe(b === 'ω0' ? 60 : 30);
            expected += wanted;
          }
        expect(tests).toHaveLength(expected);
        return tests.some(({ b, given }) => b === 'drug' && given.length > 0) ? 'conditional' : 'plain';
      },
    );
    expect(shares.conditional).toBeGreaterThan(0.04);
  });

  test.each([DAGS, HIDDEN_ANCESTRAL, ACYCLIC, ARBITRARY])(
    'gets the tests of its equivalents, among $name',
    (family) => {
      const modelOf = (graph: Graph): string =>
        String((keyword === 'graph' ? sigmaModel : model)(asRead(graph)));
      const shares = forAll(
        80,
        (random) => {
          const graph = randomGraph(random, family, random.between(4, 6));
          const near = nearbyGraph(random, family, graph);
          const other = { ...near, nodes: random.shuffle(near.nodes), edges: random.shuffle(near.edges) };
          const rows = noise(random, observed(graph), ['none']);
          return {
            graph,
            other,
            tables: [csv(rows), csv(random.shuffle(rows), random.shuffle(Object.keys(rows[0])))],
          };
        },
        ({ graph, other, tables }) => {
          if (modelOf(graph) !== modelOf(other)) return 'different';
          const [first, second] = [graph, other].map((each, i) =>
            testsOf(toText(each, 'G', keyword), tables[i]).map(({ claim, refuted, p }) => [
              claim,
              refuted,
              p.toFixed(7),
            ]),
          );
          expect(second).toEqual(first);
          return 'equivalent';
        },
      );
      expect(shares.equivalent).toBeGreaterThan(0.04);
    },
  );
});
