import { describe, expect, test } from 'vitest';
import { compare, type CompareOptions, type Score } from '../../server/src/index';
import { equivalent, type Graph, isDag, latentProjection, observed, pairs, type Targets } from '../oracle';
import { equivalentDags, sharedArrows, spelling } from '../oracle/dag-class';
import { naiveAid, naiveEdgeScores } from '../oracle/distances';
import { equivalentMags, type Marks, sharedMarks } from '../oracle/mag-class';
import { targetsToText, toText } from '../support/convert';
import { DAGS, HIDDEN_DAGS, nearbyGraph, randomGraph } from '../support/generators';
import { Random } from '../support/random';

const one = async (truth: string, guess: string, options?: CompareOptions): Promise<Score> =>
  (await compare(truth, [guess], options)).items[0];
const said = ({ notes }: Score): string => notes.join(' ');

const share = (both: number, wrong: number) => (both + wrong === 0 ? null : both / (both + wrong));
const accuracy = ({ both, extra, missed }: Record<string, number>) => ({
  precision: share(both, extra),
  recall: share(both, missed),
});

function expected(truth: Graph, guess: Graph) {
  const { shd, adjacency, arrowhead, tail } = naiveEdgeScores(truth, guess);
  const hasAid = truth.edges.every(([, kind]) => kind !== '<->');
  const [parentAid, ancestorAid, optimalAid] = (['parent', 'ancestor', 'optimal'] as const).map((strategy) =>
    hasAid ? naiveAid(truth, guess, strategy) : null,
  );
  return {
    shd,
    adjacency: accuracy(adjacency),
    arrowhead: accuracy(arrowhead),
    tail: accuracy(tail),
    parentAid,
    ancestorAid,
    optimalAid,
  };
}

/** So that the two files number their nodes differently. */
const shuffled = (random: Random, graph: Graph): Graph => ({ ...graph, edges: random.shuffle(graph.edges) });

describe('against the definitions', () => {
  test('a DAG, and a CPDAG or an I-essential graph', async () => {
    const random = new Random(1);
    const verdicts = new Set<string>();
    for (let run = 0; run < 60; run++) {
      const truth = randomGraph(random, DAGS, 5, random.between(3, 6));
      const guess = shuffled(random, nearbyGraph(random, DAGS, truth));
      const targets: Targets = random.chance(0.5) ? [] : [random.sample(truth.nodes, 1)];
      const [real, guessed] = [truth, guess].map((dag) => sharedArrows(equivalentDags(dag, targets)));
      const text = toText(truth, 'T') + targetsToText(targets);
      const { items } = await compare(text, [toText(guess, 'G'), toText(guessed, 'C', 'cpdag')]);
      const verdict = String(equivalent(truth, guess, targets));
      expect(spelling(real) === spelling(guessed)).toBe(verdict === 'true');
      expect(items, text + toText(guess, 'G')).toMatchObject([
        { ...expected(truth, guess), equivalent: verdict },
        { ...expected(real, guessed), equivalent: verdict },
      ]);
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  test('a DAG that lacks a node of the truth', async () => {
    const random = new Random(2);
    for (let run = 0; run < 40; run++) {
      const [truth, guess] = [5, 4].map((size) => randomGraph(random, DAGS, size, size));
      const projection = latentProjection({ ...truth, latent: ['v4'] });
      const row = await one(toText(truth, 'T'), toText(shuffled(random, guess), 'G'));
      expect(row).toMatchObject({ ...expected(projection, guess), nodes: 4 });
      expect(row.equivalent).toBe(String(equivalent({ ...truth, latent: ['v4'] }, guess)));
      expect(row.parentAid === null).toBe(!isDag(projection));
      expect(said(row)).toContain('Over the 4 shared nodes, with the rest latent: v4 of the truth.');
    }
  });

  test('a PAG or an I-PAG, with latent and selection nodes', async () => {
    const random = new Random(3);
    const pagText = (nodes: string[], marks: Marks): string => {
      const edges = pairs(random.shuffle(nodes)).flatMap(([a, b]) =>
        `${a} ${b}` in marks ? `${a} ${marks[`${b} ${a}`].replace('>', '<')}-${marks[`${a} ${b}`]} ${b}` : [],
      );
      return `pag P { ${[...nodes, ...edges].join('; ')} }`;
    };
    let [scored, selected] = [0, 0];
    for (let run = 0; run < 60; run++) {
      const truth = randomGraph(random, HIDDEN_DAGS, 5, 5);
      const nodes = observed(truth);
      const targets = truth.selection.length > 0 || random.chance(0.5) ? [] : [random.sample(nodes, 1)];
      const classes = [truth, nearbyGraph(random, HIDDEN_DAGS, truth)].map((graph) =>
        equivalentMags(graph, targets),
      );
      if (classes.some((members) => members.length === 0)) continue;
      const [real, guessed] = classes.map(sharedMarks);
      const row = await one(toText(truth, 'T') + targetsToText(targets), pagText(nodes, guessed));
      const ends = Object.keys({ ...real, ...guessed });
      const ofMark = (mark: string) => {
        const count = (a: boolean, b: boolean) =>
          ends.filter((end) => (real[end] === mark) === a && (guessed[end] === mark) === b).length;
        return accuracy({ both: count(true, true), extra: count(false, true), missed: count(true, false) });
      };
      const shd = pairs(nodes).filter(([a, b]) =>
        [`${a} ${b}`, `${b} ${a}`].some((end) => real[end] !== guessed[end]),
      ).length;
      expect(row).toMatchObject({
        shd,
        arrowhead: ofMark('>'),
        tail: ofMark('-'),
        parentAid: null,
        equivalent: String(shd === 0),
      });
      scored++;
      selected += truth.selection.length;
    }
    expect(scored).toBeGreaterThan(40);
    expect(selected).toBeGreaterThan(5);
  });
});

describe('like with like', () => {
  const CONFOUNDED = 'a -> b; d -> c; u -> {b, c}; latent u';

  test.each<[string, string, Partial<Score>, string]>([
    [CONFOUNDED, 'mag M { a -> b <-> c <- d }', { shd: 0, equivalent: 'true' }, "with the truth's MAG"],
    [CONFOUNDED, 'pag P { a o-> b <-> c <-o d }', { shd: 0, equivalent: 'true' }, "with the truth's PAG"],
    [
      CONFOUNDED,
      'cpdag C { a -> b <- c -- d }',
      { shd: 2, parentAid: null },
      'as no DAG is known to be equivalent to the truth',
    ],
    [
      'u -> {a, b}; latent u',
      'cpdag C { a -- b }',
      { shd: 0, equivalent: 'true', parentAid: null },
      'need not be causes',
    ],
    ['a -> u -> b; latent u', 'cpdag C { a -- b }', { shd: 0, parentAid: 0 }, "with the truth's CPDAG"],
    [
      '{a, b} -> s; selection s',
      'a -> b',
      { shd: 1, equivalent: 'true' },
      "the guess's MAG with the truth's MAG",
    ],
    ['a -- b', 'a -> b', { shd: 1, parentAid: null }, 'means selection'],
    [
      'cpdag C { a -- b -- c }',
      'a -> b -> c',
      { shd: 0, optimalAid: 0 },
      "the guess's CPDAG with the truth as written",
    ],
    [
      'a -> b -> c',
      'cpdag C { a -- x -- b -- c }',
      { shd: 0, nodes: 3, equivalent: 'true' },
      'x of the guess',
    ],
    [
      'a -> b -> c',
      'cpdag C { a -> b -> x -> a; b -- c }',
      { shd: 1, equivalent: 'error' },
      'dropped with their edges',
    ],
    [
      'a -> b -> c; intervene <a>',
      'cpdag C { a -- b -- c }',
      { shd: 2, equivalent: 'false' },
      'I-essential graph under soft <a>',
    ],
    [
      'a -> b -> c; intervene <a>',
      'cpdag C { a -> b -- c }',
      { shd: 1, equivalent: 'true' },
      'I-essential graph',
    ],
    ['a -> b -> c; intervene <a>', 'cpdag C { b -- c }', { shd: 0, equivalent: 'true' }, 'left out: <a>'],
    [
      'a -> b; a <-> b; intervene <a>',
      'pag P { a o-o b }',
      { shd: null, equivalent: 'undecided' },
      'nothing separates <a> from b',
    ],
    [
      'a -> b -> c',
      'cpdag C { a -> b -> c -> a }',
      { shd: 3, equivalent: 'error', parentAid: null },
      'directed cycle',
    ],
    [
      'a -> b <- c',
      'cpdag C { a -> b <-> c }',
      { shd: 1, equivalent: 'error', parentAid: null },
      '`<->` edge',
    ],
    ['a -> b -> c', 'pag P { a -> b -> c -> a }', { shd: 3, equivalent: 'error' }, 'no MAG fits the guess'],
    ['a -> b', 'X1 -> X2', { shd: null, error: 'not-comparable' }, 'node_names'],
    ['a -> b', 'A -> B', { error: 'not-comparable' }, 'letter case'],
  ])('%s against %s', async (truth, guess, fields, note) => {
    const row = await one(truth, guess);
    expect(row).toMatchObject(fields);
    expect(row.error).toBe(fields.error);
    expect(said(row)).toContain(note);
  });

  test('`under` replaces the default targets', async () => {
    const row = await one('a -> b; intervene <a>', 'cpdag C { a -- b }', { under: '<>' });
    expect(row).toMatchObject({ shd: 0, equivalent: 'true' });
  });
});

describe('files', () => {
  const PC = 'Graph Nodes:\na;b;c\n\nGraph Edges:\n1. a --> b\n2. c --> b\n';

  test('an output with only arrows is not taken for a DAG in silence', async () => {
    const { items, notes } = await compare('a -> b -> c', [PC]);
    expect(items[0]).toMatchObject({ kind: 'graph', shd: 1 });
    for (const text of [said(items[0]), notes.join()]) expect(text).toContain('--kind cpdag');
    const told = await compare('a -> b -> c', [PC], { kind: 'cpdag' });
    expect(told).toMatchObject({ items: [{ kind: 'cpdag', shd: 2 }], notes: [] });
  });

  test('`kind` and `from` leave a truth alone that needs neither', async () => {
    const matrix = '"","a","b"\n"a",0,1\n"b",1,0\n';
    const row = await one('digraph { a -> b }', matrix, { from: 'pcalg-cpdag', kind: 'cpdag' });
    expect(row).toMatchObject({ shd: 0, equivalent: 'true' });
    const { items, notes } = await compare(matrix, [matrix], { from: 'pcalg-cpdag' });
    expect(items[0].shd).toBe(0);
    expect(notes).toContain('The truth is read with --from pcalg-cpdag too.');
  });

  test('one file holds the truth and its rivals, whose own experiments count', async () => {
    const text =
      'graph G { a -> b }\ngraph H { a <- b; intervene <a> }\ngraph K { a <- b }\ngraph Bad { a -> }';
    expect((await compare(text)).items).toMatchObject([
      { graph: 'H', shd: 1, equivalent: 'false' },
      { graph: 'K', shd: 1, equivalent: 'true' },
      { graph: 'Bad', error: 'document', notes: [expect.stringContaining('line 4')] },
    ]);
    expect((await compare(text, undefined, { graph: 'K' })).items[0]).toMatchObject({ graph: 'G', shd: 1 });
  });

  test('a guess that cannot be read costs its row, and a wrong truth or option rejects', async () => {
    const { items } = await compare('a -> b', [{ text: '', path: 'run1.txt' }, 'a -> b']);
    expect(items).toMatchObject([{ path: 'run1.txt', error: 'unreadable', shd: null }, { shd: 0 }]);
    await expect(compare('a -> b')).rejects.toMatchObject({ code: 'argument' });
    await expect(compare('a -> b', 'a -> b')).rejects.toMatchObject({ code: 'argument' });
    await expect(compare('a -> b', [], { under: '<z>' })).rejects.toMatchObject({ code: 'argument' });
    await expect(compare({ text: 'a ->', path: 't.cgraph' }, [])).rejects.toMatchObject({ code: 'document' });
  });
});
