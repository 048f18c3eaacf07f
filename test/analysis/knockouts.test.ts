// Many rivals under many perfect experiments, against σ-separation's definition.
import { expect, test } from 'vitest';
import { partition } from '../../server/src/analysis/compare/partition';
import { JobCache } from '../../server/src/base/job-cache';
import { finish } from '../../server/src/base/search';
import { defaultFamily } from '../../server/src/model/experiments/families';
import { load } from '../../server/src/index';
import { distinctEdges, type Edge, type Graph } from '../oracle';
import { causalModels } from '../oracle/sigma';
import { graphOf, toText } from '../support/convert';
import { drawnShapes } from '../support/drawn-shapes';
import { forAll } from '../support/property';
import { analyse } from './support';

test('rivals that differ within a loop fall into the classes of the definition', () => {
  const ring = graphOf('a -> b -> c -> d -> a; e -> f');
  const shares = forAll(
    15,
    (random) => {
      const chord = (): Edge => {
        const [from, to] = random.sample(['a', 'b', 'c', 'd'], 2);
        return [from, random.pick(['->', '->', '<->'] as const), to];
      };
      const graphs = Array.from({ length: 10 }, (): Graph => {
        const last: Edge = random.chance(0.5) ? ['e', '->', 'f'] : ['f', '->', 'e'];
        const edges = distinctEdges([...ring.edges.slice(0, -1), last, chord(), chord()]);
        return { ...ring, edges: random.shuffle(edges) };
      });
      return { graphs, targets: random.sample(['a', 'b', 'c', 'd'], 2) };
    },
    ({ graphs, targets }) => {
      const trials = targets.map((v) => ({ target: [v], perfect: true }));
      const keys = graphs.map((graph) => JSON.stringify(causalModels(graph, trials)));
      const expected = [...new Set(keys)].map((key) =>
        keys.flatMap((each, i) => (each === key ? `G${i}` : [])),
      );
      const blocks = graphs.map((graph, i) => toText(graph, `G${i}`, 'graph')).join('');
      const { model } = analyse(`${blocks}intervene perfect ${targets.map((v) => `<${v}>`).join(', ')}`);
      const found = finish(partition(model.graphs, defaultFamily(model, model.graphs[0]), new JobCache()));
      expect(found.classes.map((members) => members.map(({ name }) => name))).toEqual(expected);
      return expected.length > 3 && expected.length < graphs.length ? 'mixed' : 'other';
    },
  );
  expect(shares.mixed).toBeGreaterThan(0.15);
});

test('a loop that survives a knockout in one graph alone gives a witness, though its MAG is too large to build', () => {
  const text = drawnShapes.feedback(12_000).join('\n').replace('remove p -> q; q -> p', 'g3991 -> g33');
  const study = load(text);
  const { verdict, witness } = study.ask('G ~ H');
  expect(verdict).toBe('false');
  expect(study.ask(`${witness.holdsIn}: ${witness.claim}`).verdict).toBe('true');
  expect(study.ask(`${witness.failsIn}: ${witness.claim}`).verdict).toBe('false');
});
