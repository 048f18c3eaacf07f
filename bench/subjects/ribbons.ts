// With a ribbon, equivalence may have to be decided from the definition, which can take exponential time.
import { compare } from '../../server/src/theory/equivalence/equivalence';
import { intervene } from '../../server/src/theory/intervention/i-graph';
import { isRibbonless } from '../../server/src/theory/kinds/ribbon';
import { finish } from '../../server/src/base/search';
import { toIGraph } from '../../test/support/convert';
import { ARBITRARY, nearbyGraph, randomGraph, randomTargets } from '../../test/support/generators';
import { fresh, type Row, task } from '../row';

const PAIRS = 40;

/** Times the slowest of some random pairs of I-graphs, each with two ω nodes. */
function slowestPair(density: string, edgeCount: number): Row {
  return {
    name: `engine: ribbons on 16 nodes, slowest of ${PAIRS} ${density} pairs`,
    table: 'shapes',
    setUp: (random) => {
      const trials: { decide: () => string; time: number }[] = [];
      while (trials.length < PAIRS) {
        const g = randomGraph(random, { ...ARBITRARY, hidden: false }, 14, edgeCount);
        const h = nearbyGraph(random, ARBITRARY, g);
        const targets = randomTargets(random, [g, h], 2);
        const pair = [toIGraph(g, targets), toIGraph(h, targets)];
        if (pair.every(({ graph }) => isRibbonless(graph))) continue;
        const renewed = (side: number) => intervene(fresh(pair[side].base), pair[side].targets);
        const decide = () => finish(compare([renewed(0), renewed(1)])).kind;
        const start = performance.now();
        decide();
        trials.push({ decide, time: performance.now() - start });
      }
      const { decide } = trials.reduce((slowest, trial) => (trial.time > slowest.time ? trial : slowest));
      return { ours: task(decide, (kind) => kind !== 'undecided'), expected: true };
    },
  };
}

export const ribbonRows = [slowestPair('sparse', 20), slowestPair('dense', 40)];
