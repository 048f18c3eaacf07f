// Dense graphs are read 32 nodes at a time, so these have more nodes than the oracle's paths could be listed for.
import { expect, test } from 'vitest';
import { finish } from '../../server/src/base/search';
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { withImpliedEdges } from '../../server/src/theory/equivalence/implied-edges';
import { UnshieldedPartners } from '../../server/src/theory/equivalence/unshielded';
import { PARENT, SPOUSE } from '../../server/src/graph/mixed-graph';
import { isIMap } from '../../server/src/theory/imap/imap';
import { pagOf } from '../../server/src/theory/mag-class/pag';
import { densestPart } from '../../server/src/theory/projection/large-latents';
import { magOf } from '../../server/src/theory/projection/mag';
import {
  ancestors,
  type Edge,
  edgeWithMarks,
  equivalent,
  type Graph,
  iGraph,
  model,
  observed,
  pairs,
} from '../oracle';
import { fromEngine, toEngine, toIGraph } from '../support/convert';
import { edgeKeys } from '../support/expectations';
import { HIDDEN_ADMGS, nearbyGraph, randomGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

const named = (prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, i) => prefix + i);

/** A DAG whose arrows are short, as in time slices. Many of its nodes are latent, and a few may be selected on. */
function slices(random: Random): Graph {
  const nodes = named('v', random.between(50, 80));
  const share = random.between(2, 5) / 10;
  const latent = nodes.filter(() => random.chance(share));
  const edges = nodes.flatMap((to, i) =>
    nodes
      .slice(Math.max(0, i - 8), i)
      .filter((from) => random.chance(latent.includes(from) ? 0.4 : latent.includes(to) ? 0.05 : 0.15))
      .map((from): Edge => [from, '->', to]),
  );
  const selection = random.sample(
    nodes.filter((v) => !latent.includes(v)),
    random.between(0, 2),
  );
  return { nodes: random.shuffle(nodes), edges, latent, selection };
}

/** Joins each pair that its observed ancestors do not separate in the moral graph. */
function naiveMag(dag: Graph): Graph {
  const above = new Map(dag.nodes.map((v) => [v, ancestors(dag, [v, ...dag.selection])]));
  const families = dag.nodes.map((v) => [v, ...dag.edges.filter((e) => e[2] === v).map((e) => e[0])]);
  const familiesOf = new Map(dag.nodes.map((v) => [v, families.filter((family) => family.includes(v))]));
  const edges = pairs(observed(dag)).flatMap(([a, b]) => {
    const reached = new Set([a]);
    for (const v of reached) {
      if (v !== a && !dag.latent.includes(v)) continue;
      for (const family of familiesOf.get(v)!)
        if (above.get(a)!.has(family[0]) || above.get(b)!.has(family[0]))
          family.forEach((w) => reached.add(w));
    }
    return reached.has(b) ? [edgeWithMarks(a, !above.get(b)!.has(a), b, !above.get(a)!.has(b))] : [];
  });
  return { ...dag, edges };
}

test('a dense MAG has an edge for each inducing path', () => {
  forAll(30, slices, (dag) => {
    expect(edgeKeys(fromEngine(magOf(toEngine(dag)), dag.nodes))).toEqual(edgeKeys(naiveMag(dag)));
  });
});

test('the far end of a v-structure is found behind many shielded ones', () => {
  forAll(10, slices, (dag) => {
    const mag = magOf(toEngine(dag));
    const nodes = [...dag.nodes.keys()];
    for (const end of nodes) {
      const isApart = (other: number): boolean => other !== end && !mag.adjacent(end, other);
      const partners = new UnshieldedPartners(mag, end);
      expect(nodes.map((node) => partners.at(node))).toEqual(
        nodes.map((node) => mag.related(node, PARENT, SPOUSE).find(isApart) ?? -1),
      );
    }
  });
});

function pagMarks(graph: Graph): string[] {
  const pag = finish(pagOf(magOf(toEngine(graph))));
  return Array.from(
    pag.marks,
    (mark, end) => `${graph.nodes[pag.nodeAt(end)]} ${graph.nodes[pag.targets[end]]} ${mark}`,
  ).sort();
}

// Other tests check the PAG against the members of its class, on graphs that fit in one word.
test.each([
  [
    'small',
    300,
    (random: Random) => randomGraph(random, HIDDEN_ADMGS, random.between(6, 12), random.between(8, 20)),
  ],
  ['dense', 15, slices],
])('the PAG of a %s graph is the same wherever its nodes are among others', (_, runs, generate) => {
  forAll(
    runs,
    (random) => {
      const graph = generate(random);
      return [graph, { ...graph, nodes: random.shuffle([...graph.nodes, ...named('alone', 100)]) }];
    },
    ([graph, spread]) => expect(pagMarks(spread)).toEqual(pagMarks(graph)),
  );
});

test('the edges that a graph takes from its rival leave its separations as they are', () => {
  const shares = forAll(
    300,
    (random) => {
      const g = randomGraph(random, HIDDEN_ADMGS, 6, random.between(5, 9));
      return [g, { ...g, edges: randomGraph(random, HIDDEN_ADMGS, 6, 10).edges }];
    },
    ([g, h]) => {
      const graph = toEngine(g);
      const [padded] = finish(withImpliedEdges([graph, toEngine(h)]));
      if (padded === graph) return 'same';
      expect(equivalent({ ...g, edges: fromEngine(padded, g.nodes).edges }, g)).toBe(true);
      return 'more';
    },
  );
  expect(shares.more).toBeGreaterThan(0.1);
});

test('a change that a latent chain masks is decided where the MAG would be too large to build', () => {
  const chain = withChain({ nodes: ['v0', 'a', 'b'], edges: [], latent: ['v0'], selection: [] }, 4000);
  const adding = (...edges: Edge[]) => toIGraph({ ...chain, edges: [...chain.edges, ...edges] }, []);
  const g = adding(['a', '->', 'b']);
  for (const beside of [['a', '->', 'b'] as const, ['a', '<->', 'b'] as const]) {
    const h = adding(beside, ['s20', '->', 's22'], ['m5', '<->', 'm9']);
    expect([finish(compare([g, h])).kind, finish(isIMap([g, h])).kind]).toEqual(['equivalent', 'imap']);
  }
  expect(finish(isIMap([adding(), g]))).toMatchObject({ witness: { holdsIn: 0, a: 1, b: 2, given: [] } });
});

/** A latent chain from v0, with a measure of each step. No two measures have the same parents. */
function withChain(graph: Graph, length: number): Graph {
  const [states, measures] = [named('s', length), named('m', length)];
  const edges = states.flatMap((state, i): Edge[] => [
    [states[i - 1] ?? 'v0', '->', state],
    [state, '->', measures[i]],
  ]);
  return {
    ...graph,
    nodes: [...graph.nodes, ...states, ...measures],
    edges: [...graph.edges, ...edges],
    latent: [...graph.latent, ...states],
  };
}

const short = (graph: Graph): Graph => ({
  ...graph,
  nodes: [...graph.nodes, ...named('m', 3)],
  edges: [...graph.edges, ...named('m', 3).map((m): Edge => ['v0', '->', m])],
});

function aboveChain(random: Random) {
  const hidden = { latent: ['v0'], selection: random.sample(['v1'], random.between(0, 1)) };
  const g = { ...randomGraph(random, HIDDEN_ADMGS, 5), ...hidden };
  return {
    g,
    h: { ...nearbyGraph(random, HIDDEN_ADMGS, g), ...hidden },
    targets: randomTargets(random, [g], random.between(0, 1)),
  };
}

test('a long latent chain gives the verdict that three measures of its start give', () => {
  const shares = forAll(120, aboveChain, ({ g, h, targets }) => {
    const pair = [toIGraph(withChain(g, 70), targets), toIGraph(withChain(h, 70), targets)] as const;
    expect(densestPart(pair[0].graph)).toBeGreaterThan(0);
    const verdict = finish(compare(pair));
    expect(verdict.kind).toBe(equivalent(short(g), short(h), targets) ? 'equivalent' : 'different');
    if (verdict.kind === 'different') {
      const { a, b, given, path } = verdict.witness;
      expect([a, b, ...given].filter((node) => pair[0].graph.status[node] !== 0)).toEqual([]);
      expect([path.nodes[0], path.nodes.at(-1)].sort()).toEqual([a, b].sort());
    }
    return verdict.kind;
  });
  expect(Math.min(shares.equivalent, shares.different)).toBeGreaterThan(0.04);
});

test('it does so for an I-map too', () => {
  const shares = forAll(80, aboveChain, ({ g, h, targets }) => {
    const verdict = finish(
      isIMap([toIGraph(withChain(g, 70), targets), toIGraph(withChain(h, 70), targets)]),
    );
    const [claimed, held] = [g, h].map((graph) => model(iGraph(short(graph), targets)));
    expect(verdict.kind).toBe(claimed.every((each) => held.includes(each)) ? 'imap' : 'not-imap');
    if (verdict.kind === 'not-imap') expect(verdict.witness.holdsIn).toBe(0);
    return verdict.kind;
  });
  expect(Math.min(shares.imap, shares['not-imap'])).toBeGreaterThan(0.04);
});
