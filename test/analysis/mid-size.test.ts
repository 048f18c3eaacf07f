// Graphs of the size that studies have, sparse and dense, where the searches take their short cuts.
import { expect, test } from 'vitest';
import { load } from '../../server/src';
import { distinctEdges, type Edge, type Graph, iGraph, observed } from '../oracle';
import { pairwiseSeparations, separatedByWalks } from '../oracle/walks';
import { targetsToText, toText } from '../support/convert';
import { HIDDEN_ADMGS, nearbyGraph, randomTargets } from '../support/generators';
import { forAll } from '../support/property';
import type { Random } from '../support/random';

function randomAdmg(random: Random, size: number): Graph {
  const nodes = Array.from({ length: size }, (_, i) => `v${i}`);
  const [reach, confounding] = [random.pick([2, 4, size]), random.pick([0, 0.1, 0.5])];
  const edges = Array.from({ length: size * random.pick([1, 2, 3, 8]) }, (): Edge => {
    const to = random.between(1, size - 1);
    return [
      nodes[random.between(Math.max(0, to - reach), to - 1)],
      random.chance(confounding) ? '<->' : '->',
      nodes[to],
    ];
  });
  const hidden = random.sample(nodes, random.pick([0, 0, 2, 5]));
  const selection = hidden.filter(() => random.chance(0.2));
  return {
    nodes,
    edges: random.shuffle(distinctEdges(edges)),
    latent: hidden.filter((v) => !selection.includes(v)),
    selection,
  };
}

test('equivalence, I-maps, the MAG and the listed independencies agree with separation by walks', () => {
  const shares = forAll(
    40,
    (random) => {
      const g = randomAdmg(random, random.between(9, 24));
      const near = nearbyGraph(random, HIDDEN_ADMGS, g);
      const h = { ...near, edges: random.shuffle(near.edges) };
      return { g, h, targets: randomTargets(random, [g, h]) };
    },
    ({ g, h, targets }) => {
      const document = load(toText(g, 'G') + toText(h, 'H') + targetsToText(targets));
      const [ig, ih] = [g, h].map((graph) => iGraph(graph, targets));
      const isIMap = (map, other) =>
        pairwiseSeparations(map).every((each) => separatedByWalks(other, ...each));
      const [forth, back] = [isIMap(ig, ih), isIMap(ih, ig)];
      const answers = ['G imap H', 'H imap G', 'G ~ H'].map((claim) => document.ask(claim));
      expect(answers.map(({ verdict }) => verdict)).toEqual([forth, back, forth && back].map(String));
      for (const { holdsIn, failsIn, claim } of answers.flatMap(({ witness }) => witness ?? [])) {
        const verdicts = [holdsIn, failsIn].map((name) => document.ask(`${name}: ${claim}`).verdict);
        expect(verdicts).toEqual(['true', 'false']);
      }
      const size = observed(g).length;
      expect(document.view({ view: 'mag' }).edges).toHaveLength(
        (size * (size - 1)) / 2 - pairwiseSeparations(g).length,
      );
      for (const { claim } of document.list('independencies').items) {
        const [[a], bs, given = []] = claim.split(/ _\|\|_ | \| /).map((set) => set.split(', '));
        expect(bs.filter((b) => !separatedByWalks(g, a, b, given))).toEqual([]);
      }
      return answers[2].verdict;
    },
  );
  expect(Math.min(shares.true, shares.false)).toBeGreaterThan(0.01);
});
