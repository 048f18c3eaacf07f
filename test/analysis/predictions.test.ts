import { describe, expect, test } from 'vitest';
import * as oracle from '../oracle';
import { consequences } from '../oracle/graphoid';
import { targetsToText, toText } from '../support/convert';
import { DAGS, FAMILIES, randomGraph, randomQuery, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { listed, partsOf } from './listed';
import { answers } from './support';

const keeps = (graph, target, nodes, given) =>
  oracle.separated(oracle.iGraph(graph, [target]), nodes, ['ω0'], given);
const difference = ([i, j]) => [...i, ...j].filter((v) => i.includes(v) !== j.includes(v));
const claimsOf = ({ items }) => items.map(({ claim }) => claim);
const statementsOf = (list) => claimsOf(list).map(partsOf);

function expectToPaste(text, claims) {
  const verdicts = answers(text + claims.map((claim) => `\nassert G: ${claim}`).join(''));
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(claims.map(() => 'true'));
}

describe.each(FAMILIES)('in $name', (family) => {
  const generate = (random) => {
    const size = random.between(4, 6);
    const graph = randomGraph(random, family, size, random.between(size - 2, size + 2));
    const targets = randomTargets(random, [graph], random.between(1, 3));
    return { graph, targets, text: toText(graph, 'G'), query: randomQuery(random, graph) };
  };

  test('the independencies hold, cover each separable pair, and imply the rest if they say so', () => {
    const shares = forAll(50, generate, ({ graph, text }) => {
      const list = listed('independencies', text);
      const statements = statementsOf(list).map(({ a, b, given }) => [a, b, given]);
      for (const [a, b, given] of statements) expect(oracle.separated(graph, a, b, given)).toBe(true);
      const model = oracle.model(graph).sort();
      const pairs = statements.flatMap(([[a], b]) => b.map((v) => [a, v].sort().join(' _||_ ')));
      expect(pairs.sort()).toEqual([...new Set(model.map((statement) => statement.split(' | ')[0]))].sort());
      if (!list.complete) return 'ribbon';
      const hedged = list.notes.some((note) => note.includes('graphoid'));
      if (family === DAGS) expect(hedged).toBe(false);
      const axioms = hedged ? 'compositional graphoid' : 'semigraphoid';
      expect(consequences(oracle.observed(graph), statements, axioms)).toEqual(model);
      return statements.length > 0 ? 'basis' : 'empty';
    });
    expect(shares.basis).toBeGreaterThan(0.1);
  });

  test('the invariances hold, and imply the rest if they say so', () => {
    const shares = forAll(30, generate, ({ graph, targets, text }) => {
      const list = listed('invariances', text + targetsToText(targets));
      const statements = statementsOf(list);
      for (const { a, given, under } of statements)
        for (const target of under) expect(keeps(graph, target, a, given)).toBe(true);
      if (!list.complete) return 'ribbon';
      const premises = [
        ...statementsOf(listed('independencies', text)).map(({ a, b, given }) => [a, b, [...given, 'ω0']]),
        ...statements
          .filter(({ under }) => under.some((target) => `${target}` === `${targets[0]}`))
          .map(({ a, given }) => [a, ['ω0'], given]),
      ];
      const igraph = oracle.iGraph(graph, [targets[0]]);
      const implied = consequences(oracle.observed(igraph), premises, 'compositional graphoid');
      expect(implied).toEqual(oracle.model(igraph).sort());
      return statements.length > 0 ? 'basis' : 'empty';
    });
    expect(shares.basis).toBeGreaterThan(0.1);
  });

  test('controlled invariances hold, and every claim passes when pasted', () => {
    forAll(30, generate, ({ graph, targets, text }) => {
      text += targetsToText(targets);
      const controlled = listed('invariances', text, { under: 'controlled' });
      for (const { a, given, between, under } of statementsOf(controlled)) {
        for (const target of between.length > 0 ? [difference(between)] : under)
          expect(keeps(graph, target, a, given)).toBe(true);
      }
      const perfect = listed('invariances', text, { under: 'perfect' });
      expectToPaste(text, [controlled, perfect, listed('independencies', text)].flatMap(claimsOf));
    });
  });

  test('an invariant claim follows Definition 7', () => {
    const shares = forAll(50, generate, ({ graph, targets, text, query: { a, given } }) => {
      const condition = given.length > 0 ? ` | ${given}` : '';
      const [answer] = answers(`${text}${targetsToText(targets)}check G: invariant ${a}${condition}`);
      const omegas = targets.map((_, i) => oracle.omega(i));
      const holds = omegas.every((omega) =>
        oracle.separated(
          oracle.iGraph(graph, targets),
          a,
          [omega],
          [...given, ...omegas.filter((w) => w !== omega)],
        ),
      );
      expect([answer.verdict, answer.path === undefined]).toEqual([`${holds}`, holds]);
      return answer.verdict;
    });
    expect(Math.min(shares.true, shares.false)).toBeGreaterThan(0.03);
  });
});

test('a DAG predicts its ordered local Markov property', () => {
  expect(claimsOf(listed('independencies', 'a -> b -> c -> d'))).toEqual(['c _||_ a | b', 'd _||_ a, b | c']);
});

test('controlled experiments agree where they share a target', () => {
  expect(claimsOf(listed('invariances', 'a -> b', { under: 'controlled <a>, <a,b>' }))).toEqual([
    'invariant a between <a>, <a,b> under controlled <a>, <a,b>',
    'invariant b | a under controlled <a>',
  ]);
});

test('a graph with a ribbon gives what holds, and says that there may be more', () => {
  const list = listed('independencies', 'lmg G { u -> a; v -> a; a -- b }');
  expect(claimsOf(list)).toContain('v _||_ u');
  expect([list.complete, list.notes.at(-1)]).toEqual([false, expect.stringContaining('ribbon')]);
});

test('claims paste whatever the nodes are called', () => {
  const names = [
    '"not"',
    'under',
    'between',
    '"invariant"',
    'do',
    'is',
    'imap',
    '"a, b"',
    '__proto__',
    'soft',
  ];
  for (const chain of [names, [...names].reverse()]) {
    const text = `graph G { ${chain.join(' -> ')} }\nintervene <under>, <"a, b">`;
    const claims = [listed('independencies', text), listed('invariances', text)].flatMap(claimsOf);
    expect(claims).toHaveLength(18);
    expectToPaste(text, claims);
  }
});
