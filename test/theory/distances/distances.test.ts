import { expect, test } from 'vitest';
import { finish } from '../../../server/src/base/search';
import { PartialGraph } from '../../../server/src/graph/partial-graph';
import { classOf, essentialGraph } from '../../../server/src/theory/dag-class/essential';
import { adjustmentDistance, type Strategy } from '../../../server/src/theory/distances/adjustment-distance';
import { edgeScores } from '../../../server/src/theory/distances/edge-scores';
import { type Edge, type Graph, pairs } from '../../oracle';
import { naiveAid, naiveEdgeScores, naiveSid } from '../../oracle/distances';
import { fromEngine, toEngine } from '../../support/convert';
import { Random } from '../../support/random';

const nodes = [...'abcde'];
const withEdges = (edges: Edge[]): Graph => ({ nodes, edges, latent: [], selection: [] });
const distance = (truth: Graph, guess: Graph, strategy: Strategy) =>
  finish(adjustmentDistance(toEngine(truth), toEngine(guess), strategy));

const randomDag = (random: Random): Graph =>
  withEdges(
    pairs(random.shuffle(nodes))
      .filter(() => random.chance(0.5))
      .map(([a, b]) => [a, '->', b]),
  );

/** A DAG, a CPDAG or an I-essential graph. */
function randomClass(random: Random): Graph {
  const dag = randomDag(random);
  if (random.chance(0.3)) return dag;
  return fromEngine(
    essentialGraph(classOf(toEngine(dag), random.chance(0.5) ? [] : [[random.between(0, 4)]])),
    nodes,
  );
}

test.each(['parent', 'ancestor', 'optimal'] as const)(
  'the %s distance follows its definition',
  (strategy) => {
    const random = new Random(1);
    for (let run = 0; run < 200; run++) {
      const [truth, guess] = [randomClass(random), randomClass(random)];
      expect(distance(truth, guess, strategy), JSON.stringify([truth.edges, guess.edges])).toEqual({
        kind: 'distance',
        mistakes: naiveAid(truth, guess, strategy),
      });
    }
  },
);

test('the parent distance of DAGs is the structural intervention distance', () => {
  const random = new Random(2);
  for (let run = 0; run < 40; run++) {
    const [truth, guess] = [randomDag(random), randomDag(random)];
    const mistakes = naiveSid(truth, guess, () => 0.5 + random.fraction());
    expect(distance(truth, guess, 'parent')).toEqual({ kind: 'distance', mistakes });
  }
});

test.each<[string, Edge[]]>([
  [
    'different parents',
    [
      ['a', '->', 'b'],
      ['b', '--', 'c'],
      ['a', '--', 'c'],
    ],
  ],
  [
    'directed cycle',
    [
      ['a', '->', 'b'],
      ['b', '->', 'c'],
      ['c', '->', 'a'],
    ],
  ],
  [
    'no DAG',
    [
      ['a', '--', 'b'],
      ['b', '--', 'c'],
      ['c', '--', 'd'],
      ['d', '--', 'a'],
    ],
  ],
  ['<->', [['a', '<->', 'b']]],
])('there is no distance, with the reason: %s', (reason, edges) => {
  expect(distance(withEdges([]), withEdges(edges), 'parent')).toMatchObject({
    kind: 'none',
    reason: expect.stringContaining(reason),
  });
});

test('edge scores follow their definitions, with cycles and several edges on a pair', () => {
  const random = new Random(3);
  const all = pairs(nodes).flatMap(([a, b]): Edge[] => [
    [a, '->', b],
    [b, '->', a],
    [a, '<->', b],
    [a, '--', b],
  ]);
  for (let run = 0; run < 200; run++) {
    const [truth, guess] = [0, 1].map(() => withEdges(all.filter(() => random.chance(0.25))));
    expect(edgeScores(toEngine(truth), toEngine(guess))).toEqual(naiveEdgeScores(truth, guess));
  }
});

test('a circle is neither an arrowhead nor a tail', () => {
  const truth = toEngine(withEdges([['a', '->', 'b']]));
  const guess = PartialGraph.of(truth);
  expect(edgeScores(truth, guess).shd).toBe(0);
  expect(edgeScores(truth, guess.withMarks(Uint8Array.of(0, 2)))).toEqual({
    shd: 1,
    adjacency: { both: 1, extra: 0, missed: 0 },
    arrowhead: { both: 1, extra: 0, missed: 0 },
    tail: { both: 0, extra: 0, missed: 1 },
  });
});
