import { expect, test } from 'vitest';
import { isArrow, unsafeFirstEdge } from '../../../server/src/theory/adjustment/amenability';
import { maximallyOriented } from '../../../server/src/theory/adjustment/meek';
import { children, descendants, pairs } from '../../oracle';
import { dagsWithPattern, sharedArrows } from '../../oracle/dag-class';
import { toEngine } from '../../support/convert';
import { DAGS, randomGraph } from '../../support/generators';
import { forAll } from '../../support/property';

const hasArrow = (graph, a, b) => children(graph, a).includes(b);

test('background knowledge orients, and makes amenable, just what the DAGs that fit agree on', () => {
  const shares = forAll(
    60,
    (random) => {
      const dag = randomGraph(random, DAGS, 5, random.between(6, 9));
      return { dag, known: random.sample(dag.edges, random.between(1, 3)) };
    },
    ({ dag, known }) => {
      const all = dagsWithPattern(dag);
      const pattern = sharedArrows(all);
      const members = all.filter((each) => known.every(([a, , b]) => hasArrow(each, a, b)));
      const edges = dag.edges.map((edge) =>
        known.includes(edge) || hasArrow(pattern, edge[0], edge[2]) ? edge : [edge[0], '--', edge[2]],
      );
      const marks = maximallyOriented(toEngine({ ...dag, edges }), toEngine(dag));
      const shared = sharedArrows(members);
      for (const [x, y] of pairs(dag.nodes).flatMap(([a, b]) => [
        [a, b],
        [b, a],
      ])) {
        const [from, to] = [x, y].map((v) => dag.nodes.indexOf(v));
        expect(isArrow(marks, marks.end(from, to))).toBe(hasArrow(shared, x, y));
        const isAmenable = members.every((each) =>
          children(each, x).every(
            (child) => hasArrow(shared, x, child) || !descendants(each, [child]).has(y),
          ),
        );
        const effect = { kind: 'total', exposures: [from], outcomes: [to] };
        expect(unsafeFirstEdge(marks, effect, isArrow) === undefined).toBe(isAmenable);
      }
      return edges.some(([a, kind, b]) => kind === '--' && hasArrow(shared, a, b)) ? 'propagated' : 'closed';
    },
  );
  expect(shares.propagated).toBeGreaterThan(0.04);
});
