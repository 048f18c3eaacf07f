import { describe, expect, test } from 'vitest';
import { countDags } from '../../server/src/theory/dag-class/count';
import { equivalentDag } from '../../server/src/theory/dag-class/equivalent-dag';
import { classOf, essentialGraph } from '../../server/src/theory/dag-class/essential';
import { verifyingExperiments } from '../../server/src/theory/dag-class/experiments';
import { memberOfCpdag } from '../../server/src/theory/dag-class/extension';
import { dagMembers } from '../../server/src/theory/dag-class/members';
import { finish } from '../../server/src/base/search';
import { type Edge, edgeKey, type Graph, iGraph, pairs, subsets, type Targets } from '../oracle';
import {
  consistentExtensions,
  dagsWithPattern,
  equivalentDags,
  sharedArrows,
  spelling,
  vStructures,
} from '../oracle/dag-class';
import { chordalDag, completeDag, treeDag } from '../support/chordal';
import { fromEngine, graphOf, namesOf, numbersOf, toEngine, toIGraph } from '../support/convert';
import { DAGS, FAMILIES, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import { Random } from '../support/random';

const numbered = (graph: Graph, targets: Targets) => targets.map((target) => numbersOf(graph, target));
const engineClass = (dag: Graph, targets: Targets = []) => classOf(toEngine(dag), numbered(dag, targets));
const count = (dag: Graph, targets: Targets = []) => finish(countDags(engineClass(dag, targets)));
function members(dag: Graph, targets: Targets = []) {
  const graph = toEngine(dag);
  const { edges } = fromEngine(graph, dag.nodes);
  const withReversed = (places) =>
    edges.map(([a, kind, b], i) => (places.includes(i) ? [b, kind, a] : [a, kind, b]));
  return [...dagMembers(graph, numbered(dag, targets))].flatMap((places) =>
    places ? spelling({ ...dag, edges: withReversed(places) }) : [],
  );
}

function dagAndTargets(random: Random, size: number) {
  const dag = random.chance(0.5) ? randomGraph(random, DAGS, size) : chordalDag(random, size, 2);
  return { dag, targets: randomTargets(random, [dag], random.between(0, 2)) };
}

function expectClass(dag: Graph, targets: Targets, expected: Graph[]) {
  expect(members(dag, targets).sort()).toEqual(expected.map(spelling).sort());
  expect(count(dag, targets)).toBe(BigInt(expected.length));
  expect(spelling(fromEngine(essentialGraph(engineClass(dag, targets)), dag.nodes))).toBe(
    spelling(sharedArrows(expected)),
  );
  return expected.length > 1 ? 'several' : 'one';
}

describe('the class of a DAG', () => {
  test('is the DAGs with the same separations, whether its targets are soft or perfect', () => {
    const shares = forAll(
      40,
      (random) => dagAndTargets(random, 4),
      ({ dag, targets }) => {
        expectClass(dag, targets, equivalentDags(dag, targets, targets));
        return expectClass(dag, targets, equivalentDags(dag, targets));
      },
    );
    expect(shares.several).toBeGreaterThan(0.15);
  });

  test('is the DAGs with the same skeleton and I-v-structures', () => {
    const shares = forAll(
      100,
      (random) => dagAndTargets(random, 6),
      ({ dag, targets }) => expectClass(dag, targets, dagsWithPattern(dag, targets)),
    );
    expect(shares.several).toBeGreaterThan(0.15);
  });

  test('has as many members as are counted, where separators are nested', () => {
    forAll(
      100,
      (random) => chordalDag(random, random.between(6, 9), 4),
      (dag) => expect(count(dag)).toBe(BigInt(members(dag).length)),
    );
  });

  test('is the sum over its sources of the classes that an experiment on the source leaves', () => {
    forAll(
      50,
      (random) => chordalDag(random, 30, 6),
      (dag) => {
        const bySource = dag.nodes.map((source) => count(orientedFrom(dag, source), [[source]]));
        expect(count(dag)).toBe(bySource.reduce((sum, each) => sum + each));
      },
    );
  });

  test('has 100! members for a complete graph on 100 nodes', () => {
    let factorial = 1n;
    for (let n = 2n; n <= 100n; n++) factorial *= n;
    expect(count(completeDag(100))).toBe(factorial);
  });

  test.each([
    ['chain', (node: number) => node - 1],
    ['star', () => 0],
    ['binary tree', (node: number) => (node - 1) >> 1],
  ])('has n members for a %s on n nodes', (_, parentOf) => {
    expect(count(treeDag(50_000, parentOf))).toBe(50_000n);
  });
});

/** Maximum cardinality search orients a chordal graph with no v-structure. */
function orientedFrom(dag: Graph, source: string): Graph {
  const order = [source];
  const placed = (v: string) =>
    dag.edges.filter(([a, , b]) => (a === v && order.includes(b)) || (b === v && order.includes(a))).length;
  while (order.length < dag.nodes.length) {
    const rest = dag.nodes.filter((v) => !order.includes(v));
    const counts = rest.map(placed);
    order.push(rest[counts.indexOf(Math.max(...counts))]);
  }
  return {
    ...dag,
    edges: dag.edges.map(([a, , b]) => (order.indexOf(a) < order.indexOf(b) ? [a, '->', b] : [b, '->', a])),
  };
}

test('the fewest experiments leave one DAG, and no smaller set does', () => {
  const shares = forAll(
    80,
    (random) => dagAndTargets(random, 6),
    ({ dag, targets }) => {
      const rivals = dagsWithPattern(dag, targets).filter((each) => spelling(each) !== spelling(dag));
      const suffices = (nodes: string[]) => {
        const all = [...targets, ...nodes.map((v) => [v])];
        return rivals.every((rival) => vStructures(iGraph(rival, all)) !== vStructures(iGraph(dag, all)));
      };
      const costs = dag.nodes.map(() => 1);
      const chosen = namesOf(
        dag,
        finish(verifyingExperiments(toEngine(dag), numbered(dag, targets), costs)).nodes,
      );
      expect(suffices(chosen)).toBe(true);
      expect(subsets(dag.nodes).filter((set) => set.length < chosen.length && suffices(set))).toEqual([]);
      return chosen.length > 1 ? 'several' : 'few';
    },
  );
  expect(shares.several).toBeGreaterThan(0.01);
});

describe('a partially directed graph', () => {
  function partiallyDirected(random: Random): Graph {
    const { dag } = dagAndTargets(random, random.between(4, 6));
    if (random.chance(0.2)) return fromEngine(essentialGraph(engineClass(dag)), dag.nodes);
    const edges = random.sample(pairs(dag.nodes), dag.edges.length).map((pair): Edge => {
      const [a, b] = random.shuffle(pair);
      return [a, random.chance(0.6) ? '--' : '->', b];
    });
    return { ...dag, edges };
  }
  const among = (graph: Graph, nodes: string[]): Graph => ({
    ...graph,
    nodes,
    edges: graph.edges.filter(([a, , b]) => nodes.includes(a) && nodes.includes(b)),
  });

  test('has a member exactly when it has a consistent extension, and is legal when it is their CPDAG', () => {
    const shares = forAll(200, partiallyDirected, (graph) => {
      const found = memberOfCpdag(toEngine(graph));
      const extensions = consistentExtensions(graph);
      if (found.kind === 'none') {
        expect(extensions).toEqual([]);
        if (found.fault.kind !== 'unorientable') return found.fault.kind;
        const nodes = namesOf(graph, found.fault.nodes);
        expect(consistentExtensions(among(graph, nodes))).toEqual([]);
        for (const spare of nodes)
          expect(
            consistentExtensions(
              among(
                graph,
                nodes.filter((v) => v !== spare),
              ),
            ),
          ).not.toEqual([]);
        return found.fault.kind;
      }
      expect(extensions.map(spelling)).toContain(spelling(fromEngine(found.member, graph.nodes)));
      const cpdag = sharedArrows(dagsWithPattern(graph));
      expect(found.kind === 'legal').toBe(spelling(cpdag) === spelling(graph));
      if (found.kind === 'not-completed') {
        const [from, to] = namesOf(graph, [found.edge.from, found.edge.to]);
        const [written, completed] =
          found.edge.kind === 'reversible' ? (['->', '--'] as const) : (['--', '->'] as const);
        expect(graph.edges.map(edgeKey)).toContain(edgeKey([from, written, to]));
        expect(cpdag.edges.map(edgeKey)).toContain(edgeKey([from, completed, to]));
      }
      return found.kind;
    });
    for (const outcome of ['legal', 'not-completed', 'unorientable'])
      expect(shares[outcome]).toBeGreaterThan(0.04);
  });

  test.each([
    ['a -- b; b <-> c', 'bidirected-edge'],
    ['a -- b; a -> b', 'parallel-edges'],
    ['a -> b; b -> a', 'parallel-edges'],
    ['a -> b -> c -> a', 'directed-cycle'],
  ])('%s has no member: %s', (text, kind) => {
    expect(memberOfCpdag(toEngine(graphOf(text)))).toMatchObject({ kind: 'none', fault: { kind } });
  });

  test('the CPDAG of a large chordal graph is legal', () => {
    const dag = chordalDag(new Random(1), 5000, 6);
    expect(memberOfCpdag(essentialGraph(engineClass(dag))).kind).toBe('legal');
  });
});

test.each(FAMILIES)('an equivalent DAG is found exactly when there is one: $name', (family) => {
  const shares = forAll(
    40,
    (random) => {
      const graph = randomGraph(random, family, family.hidden ? 5 : 4, random.between(3, 5));
      const targets = randomTargets(random, [graph], random.between(0, 2));
      return { graph, targets, perfect: targets.filter(() => random.chance(0.3)) };
    },
    ({ graph, targets, perfect }) => {
      const found = finish(equivalentDag(toIGraph(graph, targets), numbered(graph, perfect)));
      const expected = equivalentDags(graph, targets, perfect).map(spelling);
      expect(found.kind).toBe(expected.length > 0 ? 'dag' : 'none');
      if (found.kind === 'dag') expect(expected).toContain(spelling(fromEngine(found.dag, graph.nodes)));
      return found.kind;
    },
  );
  expect(shares.dag).toBeGreaterThan(0.04);
  if (family !== DAGS) expect(shares.none).toBeGreaterThan(0.01);
});
