import { describe, expect, test } from 'vitest';
import { magMembers } from '../../server/src/analysis/lists/members';
import { compelledMarks } from '../../server/src/analysis/classes/mag-class';
import { pagBlock } from '../../server/src/analysis/classes/pag-block';
import { finish } from '../../server/src/base/search';
import { pagView } from '../../server/src/analysis/views/pag';
import { defaultFamily, parseFamily } from '../../server/src/model/experiments/families';
import type { GraphData } from '../../server/src/protocol/protocol';
import { magOf } from '../../server/src/theory/projection/mag';
import { type Graph, iGraph, isRibbonless, observed, pairs, type Targets } from '../oracle';
import { equivalentMags, magsFitting, type Marks, marksOf, sharedMarks } from '../oracle/mag-class';
import { pagByRules } from '../oracle/zhang-rules';
import { chordalDag } from '../support/chordal';
import { fromEngine, graphOf, toEngine, toText } from '../support/convert';
import {
  ADMGS,
  ANCESTRAL,
  DAGS,
  HIDDEN_ADMGS,
  HIDDEN_ANCESTRAL,
  HIDDEN_CYCLIC,
  randomGraph,
  randomTargets,
} from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';
import { analyse } from './support';

function request(text: string, under?: string) {
  const { model } = analyse(text);
  const [graph] = model.graphs;
  const parsed = under ? parseFamily(model, graph, under) : undefined;
  if (parsed?.kind === 'error') throw new Error(parsed.message);
  return { graph, family: parsed?.family ?? defaultFamily(model, graph) };
}

const marksIn = ({ edges }: GraphData): Marks =>
  Object.fromEntries(
    edges.flatMap(({ from, kind, to }) => [
      [`${from} ${to}`, kind.at(-1)],
      [`${to} ${from}`, kind[0] === '<' ? '>' : kind[0]],
    ]),
  );
const key = (marks: Marks) => Object.entries(marks).sort().join();

/** The marks of the view, or why there is none. */
function pag(text: string, under?: string) {
  const { graph, family } = request(text, under);
  const view = pagView(graph, family);
  return view.kind === 'none' ? view.reason : marksIn(view.data);
}

function members(text: string, under?: string) {
  const listing = finish(magMembers(request(text, under)));
  return listing.kind === 'none'
    ? []
    : [...listing.entries].flatMap((entry) => (entry ? key(marksIn(entry.item)) : [])).sort();
}

const ARROWS: Record<string, string> = {
  '->': '->',
  '>-': '<-',
  '>>': '<->',
  '--': '--',
  'o>': 'o->',
  '>o': '<-o',
  oo: 'o-o',
  'o-': 'o--',
  '-o': '--o',
};
function blockText(nodes: readonly string[], marks: Marks) {
  const edges = pairs(nodes).filter(([a, b]) => `${a} ${b}` in marks);
  return `pag P { ${[...nodes, ...edges.map(([a, b]) => `${a} ${ARROWS[marks[`${b} ${a}`] + marks[`${a} ${b}`]]} ${b}`)].join('; ')} }`;
}
const block = (text: string) => pagBlock(request(text).graph);

function expectClass(graph: Graph, expected: Graph[], under?: string) {
  const text = toText(graph, 'G');
  expect(members(text, under)).toEqual(expected.map(marksOf).map(key).sort());
  expect(pag(text, under)).toEqual(
    expected.length > 0 ? sharedMarks(expected) : expect.stringMatching(/^no (directed )?MAG/),
  );
}

const FAMILIES = [DAGS, ADMGS, ANCESTRAL, ANCESTRAL, HIDDEN_ADMGS, HIDDEN_ANCESTRAL, HIDDEN_CYCLIC];
const asMag = (graph: Graph) => fromEngine(magOf(toEngine(graph)), graph.nodes);

/** Ribbonless, and with a MAG that is sparse enough for the oracle. */
function smallGraph(random: Random, largest: number, edges: number): Graph {
  for (;;) {
    const graph = randomGraph(random, random.pick(FAMILIES), random.between(4, largest));
    if (isRibbonless(graph) && asMag(graph).edges.length <= edges) return graph;
  }
}

describe('the PAG and the members', () => {
  test('are those of all equivalent MAGs', () => {
    forAll(
      100,
      (random) => smallGraph(random, 5, 6),
      (graph) => expectClass(graph, equivalentMags(graph)),
    );
  });

  test.each([
    [1, 'a -> c <- b; c -> d'],
    [2, 'b -> a -> c; a -> d; a <-> e; d <-> e <-> f'],
    [3, 'a -> b <- c; a <- d -> c; d -> b'],
    [4, 'a -> b <-> c; b -> d; c <-> d'],
    [4, 'a -> b <-> c <-> d; b -> e; c -> e; d -> e'],
    [5, 'a -- b -- c -- d -- a'],
    [6, 'a -- b -- c -- d -- a; a -> e'],
    [7, 'a -- b -- c -- d -- a; a -> e -> f'],
    [8, 'a -> c; a -> e; b -> c; b -> e; b -> f; d -> c; e -> c; e -> f; f -> c; f -> g -> d'],
    [9, 'a -> b -> d; a -> c -> d'],
    [10, 'a -> e; a -- b -- c -- a -- d -- b; c -> e <- d'],
  ])('where R%i is needed: %s', (rule, text) => {
    const graph = graphOf(text);
    const expected = equivalentMags(graph);
    expectClass(graph, expected);
    expect(pagByRules(graph)).toEqual(sharedMarks(expected));
    expect(pagByRules(graph, rule)).not.toEqual(sharedMarks(expected));
  });

  test('follow the rules as stated on larger graphs, and read back as a legal block', () => {
    forAll(
      200,
      (random) => smallGraph(random, 8, 13),
      (graph) => {
        const expected = pagByRules(asMag(graph));
        expect(pag(toText(graph, 'G'))).toEqual(expected);
        expect(block(blockText(observed(graph), expected)).kind).toBe('legal');
      },
    );
  });

  test('follow the rules below a chordal graph with common causes', () => {
    const generate = (random: Random): Graph => {
      const { nodes, edges } = chordalDag(random, 4, 2);
      const [hubs, sinks] = [random.sample(['h1', 'h2'], random.between(1, 2)), ['s1', 's2']];
      const more = [
        ...pairs(hubs),
        ...hubs.flatMap((hub) => nodes.map((v) => [hub, v])),
        ...sinks.flatMap((sink) => random.sample([...hubs, ...nodes], 3).map((v) => [v, sink])),
      ].map(([from, to]) => [from, '->', to]);
      return { nodes: [...hubs, ...nodes, ...sinks], edges: [...edges, ...more], latent: [], selection: [] };
    };
    forAll(40, generate, (graph) => {
      expect(pag(toText(graph, 'G'))).toEqual(pagByRules(graph));
    });
  });

  test.each(['soft', 'controlled', 'perfect'])('under %s targets are those of the directed MAGs', (mode) => {
    const generate = (random: Random) => {
      const graph = smallGraph(random, 5, 5);
      const targets = randomTargets(random, [{ ...graph, nodes: observed(graph) }], random.between(1, 2));
      return { graph, targets };
    };
    const shares = forAll(50, generate, ({ graph, targets }) => {
      const under = `${mode} ${targets.map((target) => `<${target.join()}>`).join(', ')}`;
      const omegas = mode === 'controlled' ? differences(targets) : targets;
      if (!isRibbonless(iGraph(graph, omegas)))
        return void expect(pag(toText(graph, 'G'), under)).toMatch(/is a ribbon/);
      const expected = equivalentMags(graph, omegas, mode === 'perfect' ? targets : []);
      expectClass(graph, expected, under);
      return expected.length > 0 ? 'some' : 'none';
    });
    expect(Object.keys(shares).sort()).toEqual(['none', 'some']);
  });

  test.each([
    ['X -> Y; X <-> Y; intervene <X>', /^no MAG .* nothing separates <X> from Y/],
    ['a -- b -- c -- d -- a; e; intervene <e>', /^no directed MAG .* among a, b, c, d/],
    ['a -- b; intervene <a>, <b>', /^no directed MAG/],
    ['a -- b; intervene perfect <a, b>', /^no directed MAG .* perfect targets/],
    ['latent u -> {a, b}; intervene <u>', /targets the latent node u/],
    ['lmg G { a -> b <- c; b -- d }', /a -> b <- c is a ribbon/],
  ])('are refused for %s', (text, reason) => expect(pag(text)).toMatch(reason));

  test('under perfect targets are found for a class that is too large to list', () => {
    const text = Array.from({ length: 30 }, (_, i) => `a${i} -> b${i}`).join('\n');
    const fixed = Object.entries(pag(text, 'perfect <a0>, <b1>')).filter(([, mark]) => mark !== 'o');
    expect(Object.fromEntries(fixed)).toEqual({ 'a0 b0': '>', 'b0 a0': '-', 'a1 b1': '>' });
  });

  test('under perfect targets are all those under soft ones, or none', () => {
    const generate = (random: Random) => {
      const graph = smallGraph(random, 6, 6);
      return { graph, targets: randomTargets(random, [{ ...graph, nodes: observed(graph) }], 2) };
    };
    const shares = forAll(40, generate, ({ graph, targets }) => {
      if (!isRibbonless(iGraph(graph, targets))) return;
      const expected = equivalentMags(graph, targets, targets);
      expectClass(graph, expected, `perfect ${targets.map((target) => `<${target.join()}>`).join(', ')}`);
      return expected.length > 1 ? 'several' : 'fewer';
    });
    expect(shares.several).toBeGreaterThan(0.1);
  });
});

function differences(targets: Targets): Targets {
  const all = pairs([[], ...targets]).map(([i, j]) =>
    [...i, ...j].filter((v) => i.includes(v) !== j.includes(v)).sort(),
  );
  return [...new Set(all.map(String))].filter(Boolean).map((target) => target.split(','));
}

describe('a pag block', () => {
  test('has a member exactly when a MAG fits it, and is legal when it is that PAG', () => {
    const generate = (random: Random) => {
      const mag = asMag(smallGraph(random, 6, 7));
      const marks = { ...(random.chance(0.5) ? pagByRules(mag) : marksOf(mag)) };
      for (const end of random.sample(Object.keys(marks), random.between(0, 5)))
        marks[end] = random.pick(['o', 'o', '>', '-']);
      return { nodes: mag.nodes, marks };
    };
    const shares = forAll(200, generate, ({ nodes, marks }) => {
      const found = block(blockText(nodes, marks));
      const fitting = magsFitting(nodes, marks);
      if (found.kind === 'no-member') expect([found.certain, fitting]).toEqual([true, []]);
      else {
        const member = fromEngine(found.member, nodes);
        expect(fitting.map(marksOf)).toContainEqual(marksOf(member));
        expect(key(pagByRules(member)) === key(marks)).toBe(found.kind === 'legal');
      }
      return found.kind;
    });
    expect(Object.keys(shares).sort()).toEqual(['inexact', 'informed', 'legal', 'no-member']);
  });

  test.each([
    ['a o-> b; a <-> b', 'no-member', 'a o-> b and a <-> b join the same pair'],
    ['a -> b -> c -> a', 'no-member', 'a -> b -> c -> a is a directed cycle'],
    ['a -> b -> c <-> a', 'no-member', 'is an almost directed cycle'],
    ['a o-> b -- c', 'no-member', 'is an arrowhead at an undirected edge'],
    ['a <-> b <-> c <-> d; b -> d; c -> a', 'no-member', 'is an inducing path'],
    ['a o-> b o-o c <-o d', 'no-member', 'its marks force'],
    ['a o-o b o-o c o-o d o-o a', 'inexact', 'it has a o-o b where a class of MAGs that fit it has a -- b'],
    ['a -> b o-o c', 'inexact', 'has b -> c'],
  ])('%s is explained', (text, kind, reason) => {
    expect(block(`pag P { ${text} }`)).toMatchObject({ kind, reason: expect.stringContaining(reason) });
  });
});

test('an edge knows which of its marks are compelled', () => {
  const marks = (text: string, from: number, to: number) => {
    const { graph, family } = request(text);
    return finish(compelledMarks(graph, family, from, to));
  };
  expect(marks('a -> b <- c', 0, 1)).toEqual({
    kind: 'marks',
    atFrom: false,
    atTo: true,
    inMag: 'a -> b',
    inPag: 'a o-> b',
  });
  expect(marks('a -> b; intervene <a>', 0, 1)).toMatchObject({ atFrom: true, atTo: true });
  expect(marks('a -- b; intervene <a>', 0, 1)).toMatchObject({
    atTo: false,
    inMag: 'a -- b',
    inPag: 'a -> b',
  });
  expect(marks('latent u -> a', 0, 1).kind).toBe('none');
});
