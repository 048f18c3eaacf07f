import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { finish } from '../../server/src/base/search';
import { adjustmentDistance } from '../../server/src/theory/distances/adjustment-distance';
import { pairFile } from '../inputs';
import { built, scratchFile } from '../product';
import { pairs } from '../../test/oracle';
import { toEngine } from '../../test/support/convert';
import { Random } from '../../test/support/random';
import { fresh, type Row, task } from '../row';

function denseDag(random: Random) {
  const nodes = Array.from({ length: 256 }, (_, i) => `v${i}`);
  const edges = random.sample(pairs(random.shuffle(nodes)), 2560).map(([a, b]) => [a, '->', b] as const);
  return toEngine({ nodes, edges, latent: [], selection: [] });
}

export const distanceRows: Row[] = [
  {
    name: 'engine: parent adjustment distance, 256 nodes and 2,560 edges',
    target: { units: 0.05 },
    setUp(random) {
      // The graphs are the same in every run, so that the answer can be checked for a change.
      const fixed = new Random(1);
      const [truth, guess] = [denseDag(fixed), denseDag(fixed)];
      const check = [join(built('cli'), 'cli.js'), 'check', scratchFile(pairFile(random, 10_000, 20).text)];
      return {
        ours: task(() => finish(adjustmentDistance(fresh(truth), fresh(guess), 'parent'))),
        node: task(() => execFileSync(process.execPath, check)),
        expected: { kind: 'distance', mistakes: 63_628 },
      };
    },
  },
];
