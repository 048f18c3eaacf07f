import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { load } from '../../server/src/index';
import { orientingExperiments, verifyingExperiments } from '../../server/src/theory/dag-class/experiments';
import { cheapestVertexCover } from '../../server/src/theory/design/vertex-cover';
import { type Edge, type Graph, pairs, subsets } from '../oracle';
import { dagsWithPattern, sharedArrows } from '../oracle/dag-class';
import { chordalDag } from '../support/chordal';
import { namesOf, numbersOf, toEngine } from '../support/convert';
import { randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { Random } from '../support/random';

const randomCosts = (random: Random, { nodes }: Graph): number[] =>
  nodes.map(() => (random.chance(0.25) ? Infinity : random.between(0, 4)));

const has = (dag: Graph, [a, , b]: Edge): boolean => dag.edges.some(([from, , to]) => from === a && to === b);

/** The edges on which the members disagree that no experiment on these nodes tells from the truth. */
function leftOpen(truth: Graph, members: Graph[], nodes: string[]): string[] {
  const cut = truth.edges.filter(([a, , b]) => nodes.includes(a) || nodes.includes(b));
  const rivals = members.filter((member) => cut.every((edge) => has(member, edge)));
  const open = truth.edges.filter((edge) => !rivals.every((rival) => has(rival, edge)));
  return open.map(([a, , b]) => [a, b].sort().join());
}

function expectCheapest(graph: Graph, costs: number[], found, suffices: (nodes: string[]) => boolean) {
  const costOf = (nodes: string[]) => numbersOf(graph, nodes).reduce((sum, node) => sum + costs[node], 0);
  const chosen = namesOf(graph, found.nodes);
  expect(suffices(chosen)).toBe(true);
  expect(found.provenCheapest).toBe(true);
  expect(costOf(chosen)).toBe(Math.min(...subsets(graph.nodes).filter(suffices).map(costOf)));
  for (const spare of chosen) expect(suffices(chosen.filter((node) => node !== spare))).toBe(false);
}

function expectOrienting(truths: Graph[], members: Graph[], costs: number[], found) {
  const [dag] = truths;
  const open = (nodes: string[]) => truths.map((truth) => leftOpen(truth, members, nodes));
  const best = open(dag.nodes.filter((_, node) => costs[node] < Infinity));
  expectCheapest(dag, costs, found, (nodes) => {
    return (
      numbersOf(dag, nodes).every((node) => costs[node] < Infinity) &&
      open(nodes).join(';') === best.join(';')
    );
  });
  const unoriented = found.unoriented.map((ends) => namesOf(dag, ends).sort().join());
  expect(unoriented.sort()).toEqual([...new Set(best.flat())].sort());
  return unoriented.length > 0 ? 'partly' : 'wholly';
}

test('the experiments for a class with knowledge are the cheapest that orient all that can be', () => {
  const shares = forAll(
    80,
    (random) => {
      const dag = chordalDag(random, 6, 2);
      return { dag, known: dag.edges.filter(() => random.chance(0.15)), costs: randomCosts(random, dag) };
    },
    ({ dag, known, costs }) => {
      const members = dagsWithPattern(dag).filter((member) => known.every((edge) => has(member, edge)));
      const dags = { member: toEngine(dag), shared: toEngine(sharedArrows(members)) };
      return expectOrienting(members, members, costs, finish(orientingExperiments(dags, costs)));
    },
  );
  expect(Math.min(shares.partly, shares.wholly)).toBeGreaterThan(0.04);
});

test('so are those for one DAG, beside the experiments that were done', () => {
  const shares = forAll(
    150,
    (random) => {
      const dag = chordalDag(random, 6, 2);
      const costs = randomCosts(random, dag).map((cost) => (random.chance(0.25) ? Infinity : cost));
      return { dag, targets: randomTargets(random, [dag], random.between(0, 1)), costs };
    },
    ({ dag, targets, costs }) => {
      const numbered = targets.map((target) => numbersOf(dag, target));
      const found = finish(verifyingExperiments(toEngine(dag), numbered, costs));
      return expectOrienting([dag], dagsWithPattern(dag, targets), costs, found);
    },
  );
  expect(Math.min(shares.partly, shares.wholly)).toBeGreaterThan(0.04);
});

function undirected(random: Random, size: number, density: number): Graph {
  const nodes = Array.from({ length: size }, (_, node) => `v${node}`);
  return {
    nodes,
    latent: [],
    selection: [],
    edges: pairs(nodes).flatMap(([a, b]): Edge[] => (random.chance(density) ? [[a, '--', b]] : [])),
  };
}

const coverOf = (graph: Graph, costs: number[]) =>
  finish(cheapestVertexCover(toEngine(graph), costs, [...costs.keys()], false));

const covers = ({ edges }: Graph, nodes: string[]) =>
  edges.every(([a, , b]) => nodes.includes(a) || nodes.includes(b));

test('a vertex cover of a graph that is not chordal is the cheapest', () => {
  forAll(
    60,
    (random) => {
      const graph = undirected(random, 9, 0.4);
      return { graph, costs: graph.nodes.map(() => random.between(0, 6)) };
    },
    ({ graph, costs }) =>
      expectCheapest(graph, costs, coverOf(graph, costs), (nodes) => covers(graph, nodes)),
  );
});

test('a search that gives up still covers every edge, and says so', () => {
  const graph = undirected(new Random(1), 300, 0.05);
  const found = coverOf(graph, new Array(300).fill(1));
  expect(found.provenCheapest).toBe(false);
  expect(covers(graph, namesOf(graph, found.nodes))).toBe(true);
});

test.each([
  ['cpdag C { a -- b -- c }', ['b'], 'orient every edge, and no fewer'],
  ['cpdag C { a -- b -- c; b [cost = 3] }', ['a', 'c'], 'They cost 2'],
  ['cpdag C { a -- b -- c; untargetable a, b }', ['c'], 'No plan is sure to orient'],
  ['cpdag C { a -> b; b -- c }', [], 'one member'],
  ['cpdag C { a -- b -- c -- d -- a; a -> c; b [cost = 2] }', ['a', 'c'], 'marks of the block'],
  ['a -> b -> c; untargetable a, b', ['c'], 'No plan orients a -- b'],
])('the list for %s', (text, nodes, note) => {
  const { items, notes } = load(text).list('experiments');
  expect(items.flat()).toEqual(nodes);
  expect(notes.join(' ')).toContain(note);
});
