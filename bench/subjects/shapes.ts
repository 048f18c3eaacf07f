// Shapes on which a careless algorithm is quadratic, from text through the library.
import { type Edge, type EdgeKind, pairs, type Targets } from '../../test/oracle';
import { targetsToText, toText } from '../../test/support/convert';
import { graphFromEdges } from '../../test/support/large-graphs';
import { library } from '../product';
import { QUADRATIC, type Row, task } from '../row';

interface Shape {
  readonly name: string;
  readonly size: number;
  readonly expected: 'equivalent' | 'different';
  /** The edges that both graphs have, those of the first alone, and those of the second alone. */
  edges(size: number): [Edge[], Edge[], Edge[]];
  targets?(size: number): Targets;
  readonly growth?: Row['growth'];
}

const range = (size: number): string[] => Array.from({ length: size }, (_, i) => `v${i}`);
const chain = (size: number, kind: EdgeKind): Edge[] => range(size - 1).map((v, i) => [v, kind, `v${i + 1}`]);
const into = (hub: string, nodes: string[]): Edge[] => nodes.map((v) => [v, '->', hub]);
const reversed = (edges: Edge[]): Edge[] => edges.map(([from, kind, to]) => [to, kind, from]);
const withCoveredEdge = (shared: Edge[]): [Edge[], Edge[], Edge[]] => [
  shared,
  [['a', '->', 'b']],
  [['b', '->', 'a']],
];

const SHAPES: readonly Shape[] = [
  {
    name: 'chain',
    size: 50_000,
    expected: 'equivalent',
    edges: (n) => [[], chain(n, '->'), reversed(chain(n, '->'))],
  },
  {
    name: 'chain of --',
    size: 50_000,
    expected: 'equivalent',
    edges: (n) => [[], chain(n, '--'), chain(n, '->')],
  },
  {
    name: 'chain with <-> at each step',
    size: 50_000,
    expected: 'equivalent',
    edges: (n) => withCoveredEdge([...chain(n, '->'), ...range(n).map((v): Edge => [v, '<->', `${v}'`])]),
  },
  {
    name: 'hub',
    size: 10_000,
    expected: 'equivalent',
    edges: (n) => withCoveredEdge([...into('a', range(n)), ...into('b', range(n))]),
  },
  {
    name: 'hub of <->',
    size: 10_000,
    expected: 'equivalent',
    edges: (n) => [[], range(n).map((v) => [v, '<->', 'hub']), into('hub', range(n))],
  },
  { name: 'district', size: 2000, expected: 'equivalent', edges: (n) => withCoveredEdge(chain(n, '<->')) },
  {
    name: 'complete graph',
    size: 300,
    growth: QUADRATIC,
    expected: 'equivalent',
    edges: (n) => [
      [],
      pairs(range(n)).map(([a, b]) => [a, '->', b]),
      pairs(range(n)).map(([a, b]) => [a, '<->', b]),
    ],
  },
  {
    name: 'discriminating path',
    size: 1000,
    expected: 'different',
    edges: (n) => [
      [...chain(n, '<->'), ...into('y', range(n).slice(1, -1))],
      [[`v${n - 1}`, '<->', 'y']],
      [[`v${n - 1}`, '->', 'y']],
    ],
  },
  {
    name: 'targets',
    size: 1000,
    expected: 'equivalent',
    edges: (n) => withCoveredEdge(chain(n, '->')),
    targets: (n) => range(n).map((v) => ['v0', v]),
  },
  {
    name: 'targets on ends of --',
    size: 1000,
    expected: 'different',
    edges: (n) => withCoveredEdge(chain(n, '--')),
    targets: (n) => [...range(n).map((v) => ['v0', v]), ['v0', 'a']],
  },
  {
    name: 'Example 1 before a chain',
    size: 1000,
    expected: 'different',
    edges: (n) => [[['x', '->', 'v0'], ...chain(n, '->')], [['w', '--', 'x']], [['w', '->', 'x']]],
    targets: (n) => [
      ['w', `v${n - 2}`],
      ['w', `v${n - 1}`],
    ],
  },
  {
    name: 'one district along two chains',
    size: 2000,
    expected: 'equivalent',
    edges: (size) =>
      withCoveredEdge([
        ...chain(size, '<->'),
        ...range(size - 2).map((v, i): Edge => [v, '->', `v${i + 2}`]),
      ]),
  },
  {
    name: 'chain with <-> across half its length',
    size: 10_000,
    expected: 'equivalent',
    edges: (n) =>
      withCoveredEdge([...chain(n, '->'), ...range(n / 2).map((v, i): Edge => [v, '<->', `v${i + n / 2}`])]),
  },
  {
    name: 'common cause of many districts',
    size: 10_000,
    expected: 'equivalent',
    edges: (n) =>
      withCoveredEdge([...reversed(into('hub', range(n))), ...chain(n, '<->').filter((_, i) => i % 5 < 4)]),
  },
  {
    name: 'chain below two hubs',
    size: 10_000,
    expected: 'equivalent',
    edges: (n) =>
      withCoveredEdge([...chain(n, '->'), ...reversed([...into('a', range(n)), ...into('b', range(n))])]),
  },
];

function textOf(shape: Shape, size: number): string {
  const [shared, ...own] = shape.edges(size);
  const blocks = own.map((edges, i) => toText(graphFromEdges([...shared, ...edges]), 'GH'[i]));
  const targets = (shape.targets?.(size) ?? []).map((target) => [...new Set(target)]);
  return `${blocks.join('')}${targetsToText(targets)}check G ~ H`;
}

export const checkRows = SHAPES.map((shape): Row => ({
  name: `shape: ${shape.name}`,
  table: 'shapes',
  size: shape.size,
  growth: shape.growth,
  setUp(_, size) {
    const [text, { load }] = [textOf(shape, size), library()];
    return {
      ours: task(
        () => load(text).check(),
        ({ claims }) => claims[0].verdict,
      ),
      expected: String(shape.expected === 'equivalent'),
    };
  },
}));

const WITH_HARD_PAGS = [
  'chain',
  'hub',
  'complete graph',
  'discriminating path',
  'chain below two hubs',
  'common cause of many districts',
];

/** Each with the number of edges that its MAG gains. */
const WITH_HARD_MAGS: Record<string, (size: number) => number> = {
  'chain with <-> at each step': () => 0,
  district: () => 0,
  'one district along two chains': () => 0,
  'chain with <-> across half its length': (size) => size / 2 - 1,
  'common cause of many districts': () => 0,
};

const viewRow = (shape: Shape, view: 'mag' | 'pag', gained?: (size: number) => number): Row => ({
  name: `shape: ${view.toUpperCase()} of a ${shape.name}`,
  size: shape.size,
  growth: shape.growth,
  setUp(_, size) {
    const [shared, own] = shape.edges(size);
    const [text, { load }] = [toText(graphFromEdges([...shared, ...own]), 'G'), library()];
    return {
      ours: task(
        () => load(text).view({ view }),
        ({ edges }) => edges.length,
      ),
      expected: shared.length + own.length + (gained?.(size) ?? 0),
    };
  },
});

export const viewRows = SHAPES.flatMap((shape) => [
  ...(shape.name in WITH_HARD_MAGS ? [viewRow(shape, 'mag', WITH_HARD_MAGS[shape.name])] : []),
  ...(WITH_HARD_PAGS.includes(shape.name) ? [viewRow(shape, 'pag')] : []),
]);
