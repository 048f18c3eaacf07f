import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../../server/src/base/search';
import { adjustmentDistance } from '../../server/src/theory/distances/adjustment-distance';
import { random as randomGraphs } from '../../server/src/library/random';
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

const cgraph = (...args: string[]): string =>
  execFileSync(process.execPath, [join(built('cli'), 'cli.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** Each guess has the text of Tetrad and causal-learn, and is read as a `cpdag`. */
function comparing(name: string, units: number, files: number, nodes: number): Row {
  const graphOf = (seed: number): string => randomGraphs({ nodes, degree: 4, seed }).text;
  const names = Array.from({ length: nodes }, (_, i) => `x${i + 1}`).join(';');
  return {
    name: `command: compare, ${name}`,
    table: 'drawn',
    target: { units },
    setUp(random) {
      const truth = scratchFile(graphOf(0));
      const folder = `${truth}.guesses`;
      mkdirSync(folder);
      for (let seed = 1; seed <= files; seed++) {
        const edges = [...graphOf(seed).matchAll(/(\w+) -> (\w+)/g)].map(
          ([, a, b], i) => `${i + 1}. ${a} --> ${b}\n`,
        );
        writeFileSync(
          join(folder, `run${seed}.txt`),
          `Graph Nodes:\n${names}\n\nGraph Edges:\n${edges.join('')}`,
        );
      }
      const unit = scratchFile(pairFile(random, 10_000, 20).text);
      return {
        runs: 3,
        ours: task(
          () => cgraph('compare', truth, folder, '--kind', 'cpdag', '--json'),
          (json) => json.match(/"optimalAid":\d/g)?.length,
        ),
        node: task(() => cgraph('check', unit)),
        expected: files,
      };
    },
  };
}

export const distanceRows: Row[] = [
  {
    name: 'engine: parent adjustment distance, 256 nodes and 2,560 edges',
    table: 'drawn',
    target: { units: 0.05 },
    setUp(random) {
      // The graphs are the same in every run, so that the answer can be checked for a change.
      const fixed = new Random(1);
      const [truth, guess] = [denseDag(fixed), denseDag(fixed)];
      const unit = scratchFile(pairFile(random, 10_000, 20).text);
      return {
        ours: task(() => finish(adjustmentDistance(fresh(truth), fresh(guess), 'parent'))),
        node: task(() => cgraph('check', unit)),
        expected: { kind: 'distance', mistakes: 63_628 },
      };
    },
  },
  comparing('1,000 files of 10 nodes', 10, 1_000, 10),
  comparing('one file of 10,000 nodes', 10, 1, 10_000),
];
