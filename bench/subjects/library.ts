// Every claim, view and list, through the built library. Loading the text is not timed.
import type { Document } from '../../server/src/index';
import type { Edge } from '../../test/oracle';
import { chordalDag } from '../../test/support/chordal';
import { targetsToText, toText } from '../../test/support/convert';
import { graphFromEdges, largeGraph } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { block, equivalentPair, pairFile } from '../inputs';
import { library, onDocument } from '../product';
import { againstAnswer, type Row, task, type Trial } from '../row';

type Input = (random: Random, size: number) => string;

/** A random ADMG above a confounded effect, which gives each question an answer that is known. */
const study: Input = (random, size) => {
  const graph = largeGraph(random, 'uniform', size, 0.3);
  const some = (): string => random.sample(graph.nodes, size / 10).join(', ');
  const effect = `exposure x; outcome y; z -> x -> y; x <- c -> y; {${some()}} -> c; {${some()}} -> x`;
  const targets = random.sample(graph.nodes, 20).map((node) => `<${node}>`);
  return `${block('G', graph, effect)}intervene ${targets.join(', ')}`;
};

const admg: Input = (random, size) => toText(largeGraph(random, 'uniform', size, 0.3), 'G');
const admgPair: Input = (random, size) => pairFile(random, size, 20).text;
/** A target with a spouse may leave no MAG equivalent, and so no PAG. */
const unconfoundedTargets: Input = (random, size) => {
  const graph = largeGraph(random, 'uniform', size, 0.3);
  const spouses = new Set(graph.edges.flatMap(([a, kind, b]) => (kind === '<->' ? [a, b] : [])));
  const free = graph.nodes.filter((node) => !spouses.has(node));
  return toText(graph, 'G') + targetsToText(random.sample(free, 20).map((node) => [node]));
};
const dagPair: Input = (random, size) =>
  equivalentPair(random, 'uniform', size, 0)
    .graphs.map((graph, i) => toText(graph, 'GH'[i]))
    .join('');
/** Each node's parents are just before it, and its spouses anywhere. H lacks some edges of G, and turns one round. */
const deepPair: Input = (random, size) => {
  const nodes = Array.from({ length: size }, (_, i) => `v${i}`);
  const edges = nodes
    .slice(10)
    .flatMap((node, i): Edge[] => [
      ...random.sample(nodes.slice(i, i + 10), 2).map((parent): Edge => [parent, '->', node]),
      ...(random.chance(0.3) ? [[nodes[random.between(0, i)], '<->', node] as const] : []),
    ]);
  const fewer = edges.filter(() => random.chance(0.99));
  return (
    block('G', graphFromEdges(edges), 'a -> b') +
    block('H', { ...graphFromEdges(edges), edges: fewer }, 'b -> a')
  );
};
/** It has no v-structure, so its class is as large as can be. */
const chordal: Input = (random, size) => toText(chordalDag(random, size, 4), 'G');

const withLatents: Input = (random, size) => {
  const graph = largeGraph(random, 'uniform', size, 0.3);
  return block('G', { ...graph, latent: random.sample(graph.nodes, size / 10) }, 'a -> b -- c');
};

/** The graph, and a block that holds its class. */
const withClass =
  (view: 'essential' | 'pag', input: Input): Input =>
  (random, size) => {
    const text = input(random, size);
    const { kind, nodes, edges } = library().load(text).view({ view });
    const lines = [
      ...nodes.map(({ name }) => name),
      ...edges.map(({ from, kind, to }) => `${from} ${kind} ${to}`),
    ];
    return `${text}${kind} Class {\n${lines.join('\n')}\n}`;
  };

/** Each back-door path can be blocked in two places, so the minimal sets are exponentially many. */
const backDoors: Input = (_, size) =>
  ['exposure x; outcome y', ...Array.from({ length: size / 2 }, (_, i) => `x <- a${i} -> b${i} -> y`)].join(
    '\n',
  );

/** Equivalent DAGs: a random one, and beside it separate edges that point as the bits of each graph's number say. */
function rivals(random: Random, size: number, count: number): string {
  const bits = Math.ceil(Math.log2(count));
  const shared = largeGraph(random, 'uniform', size - 2 * bits);
  const blocks = Array.from({ length: count }, (_, i) => {
    const own = Array.from({ length: bits }, (_, bit): Edge =>
      (i >> bit) & 1 ? [`a${bit}`, '->', `b${bit}`] : [`b${bit}`, '->', `a${bit}`],
    );
    return toText({ ...shared, edges: [...shared.edges, ...own] }, `G${i}`);
  });
  return blocks.join('');
}

function row<Result>(
  name: string,
  input: Input,
  ask: (document: Document) => Result,
  isRight: (result: Result, size: number, document: Document) => boolean,
  { runs, ...more }: Partial<Row> & Pick<Trial, 'runs'> = {},
): Row {
  return {
    name: `library: ${name}`,
    size: 10_000,
    setUp: (random, size) => ({
      ours: onDocument(input(random, size), ask, (result, document) => isRight(result, size, document)),
      expected: true,
      runs,
    }),
    ...more,
  };
}

const MAIN = { table: 'features' } as const;

const claim = (name: string, input: Input, text: string, more?: Partial<Row>): Row =>
  row(
    `claim, ${name}`,
    input,
    (document) => document.ask(text),
    ({ verdict }) => verdict === 'true',
    more,
  );

export const claimRows = [
  claim('equivalence', admgPair, 'G ~ H', MAIN),
  claim('equivalence, perfect', admgPair, 'G ~ H under perfect'),
  claim('equivalence, controlled', admgPair, 'G ~ H under controlled'),
  claim('member of a CPDAG', withClass('essential', chordal), 'G ~ Class'),
  claim('member of a PAG', withClass('pag', admg), 'G ~ Class'),
  claim('I-map', admgPair, 'G imap H', MAIN),
  claim('I-map, far-apart <->', deepPair, 'G imap H'),
  claim('minimal I-map', dagPair, 'G minimal imap H'),
  claim('separation', study, 'z _||_ y | x, c', MAIN),
  claim('connection', study, 'not z _||_ y | x'),
  claim('separation, do', study, 'z _||_ y do <x>'),
  claim('invariance', study, 'invariant y | x, c'),
  claim('adjustment', study, 'adjust {c} for x -> y'),
  claim('class', chordal, 'G is mag'),
];

const view = (name: Parameters<Document['view']>[0]['view'], input: Input, more?: Partial<Row>): Row =>
  row(
    `view ${name}`,
    input,
    (document) => document.view({ view: name }),
    ({ nodes, edges }, size) => nodes.length >= 0.9 * size && edges.length >= size - 1,
    more,
  );

export const viewRows = [
  view('graph', study),
  view('igraph', study),
  view('mag', admg, MAIN),
  view('maximal', admg),
  view('projection', withLatents),
  view('anterior', withLatents),
  view('canonical', withLatents),
  view('moral', admg),
  view('skeleton', admg),
  view('essential', chordal, MAIN),
  view('pag', unconfoundedTargets, MAIN),
];

type ListArguments = Parameters<Document['list']>;

const list = (
  name: ListArguments[0],
  input: Input,
  options: ListArguments[1],
  isRight: (lines: readonly string[], size: number, document: Document) => boolean,
  more?: Partial<Row>,
): Row =>
  row(
    `list ${name}`,
    input,
    (document) => document.list(name, options),
    ({ lines }, size, document) => isRight(lines, size, document),
    more,
  );

const has = (count: number) => (lines: readonly string[]) => lines.length === count;
const allHold = (lines: readonly string[], _: number, document: Document): boolean =>
  lines.length > 0 && lines.slice(0, 5).every((line) => document.ask(line).verdict === 'true');
const named = (name: string): Partial<Row> => ({ name: `library: list ${name}` });
const ALL = { limit: 1e6 };

export const listRows = [
  list('districts', study, ALL, (lines, size) => lines.join().split(',').length === size + 4),
  againstAnswer(
    list('factors', study, ALL, (lines, size) => new Set(lines.join().match(/v\d+/g)).size === size, MAIN),
  ),
  list('separators', backDoors, { nodes: ['x', 'y'], limit: 20 }, has(20)),
  list('colliders', study, { limit: 500 }, has(500)),
  list(
    'colliders',
    (_, size) => `{${[...Array(size).keys()].join(', ')}} -> hub`,
    { limit: 500 },
    has(500),
    named('colliders at a hub'),
  ),
  list('independencies', study, { limit: 100 }, allHold, MAIN),
  list('invariances', study, { limit: 100 }, allHold),
  againstAnswer(
    list('members', chordal, { limit: 3 }, has(3), { ...named('members of a DAG class'), ...MAIN }),
  ),
  list('members', admg, { limit: 3 }, has(3), named('members of a MAG class')),
  list('experiments', chordal, ALL, (lines, size) => lines.length > 0 && lines.length < size),
  list('adjustments', study, {}, (lines) => /^\W*c\W*$/.test(lines.join()), MAIN),
  list('adjustments', backDoors, { limit: 20 }, has(20), named('adjustments among very many')),
  list('instruments', study, { limit: 20 }, (lines) => lines.length > 0),
  list('paths', study, { limit: 100 }, has(100)),
];

const isPlanFor = (count: number, { plans: [plan] }: ReturnType<Document['design']>): boolean =>
  plan.classes.length === count && plan.experiments.length === Math.ceil(Math.log2(count));

export const otherRows: Row[] = [
  row(
    'check, large pair',
    admgPair,
    (document) => document.check(),
    ({ claims }) => claims[0].verdict === 'true',
  ),
  row(
    'check, many graphs',
    (random, count) => rivals(random, 20, count),
    (document) => document.check(),
    ({ comparisons }, count) => comparisons[0].classes[0].length === count,
    // Its code is still being compiled for five runs or so, which is all that would fit in the usual time.
    { size: 500, runs: 50 },
  ),
  againstAnswer(
    row(
      'factorization in LaTeX',
      admg,
      (document) => document.latex(),
      (formula, size) => formula.length > size,
    ),
  ),
  row(
    'design for a pair',
    (random, size) => rivals(random, size, 2),
    (document) => document.tellApart('G0', 'G1'),
    ({ outcome }) => outcome === 'found',
    MAIN,
  ),
  row(
    'design for 4 graphs',
    (random, size) => rivals(random, size, 4),
    (document) => document.design(),
    (design) => isPlanFor(4, design),
  ),
  row(
    'design for many graphs',
    (random, count) => rivals(random, 20, count),
    (document) => document.design(),
    (design, count) => isPlanFor(count, design),
    { size: 500 },
  ),
  {
    name: 'library: format',
    ...MAIN,
    size: 10_000,
    setUp(random, size) {
      const [tidy, { format }] = [admg(random, size), library()];
      const untidy = tidy.replaceAll(' -> ', '-->');
      return { ours: task(() => format(untidy)), expected: tidy };
    },
  },
];
