import { describe, expect, it } from 'vitest';
import { countEquivalentDags } from '../../server/src/analysis/classes/dag-class';
import { knowledgeOf } from '../../server/src/analysis/classes/knowledge';
import { anyMember } from '../../server/src/analysis/classes/member';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { markAnswer } from '../../server/src/ide/preview/verdict';
import { load } from '../../server/src/index';
import { OBSERVATIONAL } from '../../server/src/model/experiments/families';
import { finish } from '../../server/src/base/search';
import { ancestors, type Graph, observed, pairs } from '../oracle';
import { consistentExtensions, dagsWithPattern, sharedArrows, spelling } from '../oracle/dag-class';
import { equivalentMags, type Marks, marksOf, sharedMarks } from '../oracle/mag-class';
import { chordalDag } from '../support/chordal';
import { toText } from '../support/convert';
import { ANCESTRAL, DAGS, HIDDEN_ADMGS, randomGraph } from '../support/generators';
import { Random } from '../support/random';
import { analyse, answers, reported } from './support';

const cpdagText = (graph: Graph, name: string): string => toText(graph, name).replace(/^\w+/, 'cpdag');

function pagText(nodes: readonly string[], marks: Marks, name: string): string {
  const edges = pairs(nodes)
    .filter(([a, b]) => `${a} ${b}` in marks)
    .map(([a, b]) => {
      const arrow = `${marks[`${b} ${a}`].replace('>', '<')}-${marks[`${a} ${b}`]}`;
      return `${a} ${{ '-->': '->', '<--': '<-', '---': '--' }[arrow] ?? arrow} ${b}`;
    });
  return `pag ${name} { ${[...nodes, ...edges].join('; ')} }\n`;
}

const fromData = ({ edges }): Graph => ({
  nodes: [],
  latent: [],
  selection: [],
  edges: edges.map(({ from, kind, to }) => [from, kind, to]),
});

const marksOfData = ({ edges }): Marks =>
  Object.fromEntries(
    edges.flatMap(({ from, kind, to }) => [
      [`${from} ${to}`, kind.at(-1)],
      [`${to} ${from}`, kind[0].replace('<', '>')],
    ]),
  );

const has = (marks: Marks) => (mag: Graph) =>
  Object.entries(marksOf(mag)).every(([end, mark]) => marks[end] === 'o' || marks[end] === mark);

/** The marks that the MAGs share, and some more of one of them. */
function someMarks(random: Random, mags: readonly Graph[]): Marks {
  const one = marksOf(random.pick(mags));
  return Object.fromEntries(
    Object.entries(sharedMarks(mags)).map(([end, mark]) => [end, random.chance(0.3) ? one[end] : mark]),
  );
}

const verdictOf = (text: string): string => answers(text)[0].verdict;

describe('against enumeration', () => {
  it('a cpdag stands for the DAGs with its arrows', () => {
    const random = new Random(1);
    const seen = new Set<string>();
    for (let round = 0; round < 120; round++) {
      const dag = round % 2 ? chordalDag(random, random.between(3, 6), 3) : randomGraph(random, DAGS, 5);
      const all = dagsWithPattern(dag);
      const open = sharedArrows(all).edges.filter(([, kind]) => kind === '--');
      const [a, b] = [0, 1].map((): Graph => {
        const edges = random.pick(all).edges.map(([from, kind, to]) => {
          const isOpen = open.some((edge) => edge.includes(from) && edge.includes(to));
          return [from, isOpen && random.chance(0.75) ? '--' : kind, to] as const;
        });
        return { ...dag, edges };
      });
      const [inA, inB] = [a, b].map((block) => consistentExtensions(block).map(spelling));
      const mine = random.pick(all);
      const document = load([cpdagText(a, 'A'), cpdagText(b, 'B'), toText(mine, 'G')].join('\n'));
      const listing = document.list('members', { limit: 1000 });
      expect(listing.items.map((item) => spelling(fromData(item))).sort()).toEqual(inA.toSorted());
      expect(String(listing.count)).toBe(String(inA.length));
      const shared = spelling(sharedArrows(consistentExtensions(a)));
      expect(spelling(fromData(document.view({ view: 'essential' })))).toBe(shared);
      expect(reported(cpdagText(a, 'A'), 'not-completed').length).toBe(Number(shared !== spelling(a)));
      const expected = {
        'G ~ A': inA.includes(spelling(mine)),
        'A ~ G': inA.includes(spelling(mine)),
        'A ~ B': inA.some((each) => inB.includes(each)),
      };
      for (const [claim, holds] of Object.entries(expected)) {
        expect(document.ask(claim).verdict).toBe(String(holds));
        seen.add(claim + holds);
      }
    }
    expect(seen.size).toBe(6);
  });

  it('a pag stands for the MAGs with its marks, and no class or overlap says anything false', () => {
    const random = new Random(2);
    const seen = new Set<string>();
    for (let round = 0; round < 80; round++) {
      const graph = randomGraph(random, ANCESTRAL, random.between(3, 5), random.between(2, 5));
      const all = equivalentMags(graph);
      const blocks = [0, 1, 2].map(() => someMarks(random, all));
      const mags = [random.pick(all), random.pick(all)];
      const document = load(
        blocks.map((marks, i) => pagText(graph.nodes, marks, `P${i}`)).join('') +
          mags.map((mag, i) => toText(mag, `G${i}`)).join('\n'),
      );
      const members = all.filter(has(blocks[0]));
      const { items } = document.list('members', { limit: 5000 });
      expect(items.map((item) => spelling(fromData(item))).sort()).toEqual(members.map(spelling).sort());
      const shared = sharedMarks(members);
      expect(marksOfData(document.view({ view: 'pag' }))).toEqual(shared);
      expect(analyse(pagText(graph.nodes, shared, 'P')).diagnostics()).toEqual([]);

      const [{ classes, overlaps = [], witnessesComplete }] = document.check().comparisons;
      expect(witnessesComplete).toBe(true);
      for (const [a, b] of pairs(document.graphs)) {
        const candidates = b[0] === 'G' ? [mags[+b[1]]] : all.filter(has(blocks[+b[1]]));
        const holds = a[0] === 'G' || candidates.some(has(blocks[+a[1]]));
        expect([document.compare(a, b).verdict, document.compare(b, a).verdict]).toEqual([
          `${holds}`,
          `${holds}`,
        ]);
        const overlap = overlaps.find(({ graph }) => graph === a || graph === b);
        const reportedSo = overlap
          ? overlap.fits.includes(overlap.graph === a ? b : a)
          : classes.some((each) => each.includes(a) && each.includes(b));
        expect(reportedSo).toBe(holds);
        seen.add(`${b[0]} ${holds} ${overlap === undefined}`);
      }
    }
    expect(seen.size).toBe(8);
  });

  it('a graph with hidden nodes has the marks of its ancestry', () => {
    const random = new Random(3);
    const seen = new Set<boolean>();
    for (let round = 0; round < 60; round++) {
      const graph = randomGraph(random, HIDDEN_ADMGS, 4, 4);
      const marks = someMarks(random, equivalentMags(graph));
      const holds = Object.entries(marks).every(([end, mark]) => {
        const [other, at] = end.split(' ');
        return mark === 'o' || ancestors(graph, [other, ...graph.selection]).has(at) === (mark === '-');
      });
      expect(verdictOf(`${pagText(observed(graph), marks, 'P')}${toText(graph, 'G')}\ncheck G ~ P`)).toBe(
        `${holds}`,
      );
      seen.add(holds);
    }
    expect(seen.size).toBe(2);
  });

  it('an exported I-essential graph or I-PAG has no diagnostic, and fits its graph', async () => {
    const random = new Random(4);
    for (let round = 0; round < 40; round++) {
      const text = toText(randomGraph(random, DAGS), 'G');
      const view = round % 2 ? 'pag' : 'essential';
      const block = await load(text).export({ view, under: '<v0>, <v1>' });
      const both = `${block}\n${text.replace('G', 'Mine')}\nassert Mine ~ ${load(block).graphs[0]}`;
      expect(analyse(both).diagnostics()).toEqual([]);
    }
  });
});

const FILE = `cpdag Known { p -> q -> r }
cpdag Open { p -- q -- r }
graph Forward { p -> q -> r }
graph Backward { p <- q <- r }
`;

it('a "no" names the mark, and the preview marks its edge', () => {
  const [answer] = answers(`${FILE}check Backward ~ Known`);
  expect(answer.explanation).toContain("lacks the arrowhead at q of Known's p -> q");
  expect(answer.why).toContain('q is not an ancestor of p, but in Backward it is one');
  const picture = load(FILE).view({ graph: 'Backward' });
  expect(markAnswer({} as never, answer, {} as never, picture).edges).toEqual([
    { from: 'q', kind: '->', to: 'p', as: 'differs' },
  ]);
});

it('the nodes of a loop are ancestors of each other', () => {
  const loop = 'graph G { a -> b -> a }\n';
  expect(verdictOf(`${loop}cpdag C { a -> b }\ncheck G ~ C`)).toBe('false');
  expect(verdictOf(`${loop}pag P { a o-> b }\ncheck G ~ P`)).toBe('false');
  expect(verdictOf(`${loop}pag P { a o-- b }\ncheck G ~ P`)).toBe('true');
});

it('lenses count a block only with the graphs that it fits', () => {
  const titles = (text: string): string[] => lenses(analyse(text)).map(({ job }) => job.finish().title);
  expect(titles(FILE).filter((title) => title.startsWith('equivalent'))).toEqual([
    'equivalent to Open, Forward observationally · differs from 1 other',
    'equivalent to Forward, Backward, Known observationally',
    'equivalent to Open, Backward, Known observationally',
    'equivalent to Open, Forward observationally · differs from 1 other',
  ]);
  expect(titles('cpdag C { a -> b }\ngraph G { b -> a }')).toContainEqual(
    expect.stringMatching(/^differs from C: .*arrowhead at b/),
  );
});

it('the fix for an unfinished block keeps its knowledge', () => {
  for (const text of ['cpdag C { a -> b; b -- c }', 'pag P { a o-> b; b o-o c }'])
    expect(reported(text, 'not-completed')[0].fixes!()[0].title).toMatch(/share: b -> c$/);
});

it('counts half of the orders of a clique with one arrow', () => {
  const edges = pairs(Array.from({ length: 12 }, (_, i) => `v${i}`)).map((ends, i) =>
    ends.join(i ? ' -- ' : ' -> '),
  );
  const member = anyMember(analyse(`cpdag C { ${edges.join('; ')} }`).model.graphs[0]);
  if ('reason' in member) throw new Error(member.reason);
  expect(finish(countEquivalentDags(member.structure, OBSERVATIONAL, knowledgeOf(member)))).toEqual({
    kind: 'count',
    count: 479_001_600n / 2n,
  });
});

it('a graph that fits an unfinished pag is never said to differ from it', () => {
  const study = load(`pag Found { x o-> q; q <-o b; q -> y; b o-> y }
    mag Tail { x -> q <-> b -> y; q -> y }
    mag Head { x -> q <-> b <-> y; q -> y }`);
  expect(['Tail', 'Head'].map((name) => study.compare(name, 'Found').verdict).sort()).toEqual([
    'true',
    'undecided',
  ]);
});

it('a cpdag with knowledge and a latent node has no PAG, and says why', () => {
  const study = load('cpdag G { a; b; e -> b; latent u; u -> {a, e} }');
  expect(() => study.view({ view: 'pag' })).toThrow(/has latent or selection nodes/);
});
