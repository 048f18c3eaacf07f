// Many perfect experiments, with and without feedback, through the built command.
import { toText } from '../../test/support/convert';
import { drawnShapes } from '../../test/support/drawn-shapes';
import { largeGraph } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { command, unit } from '../command';
import { onDocument, scratchFile } from '../product';
import type { Row, Trial } from '../row';

const check = (text: string, output: RegExp): Trial => command(['check', scratchFile(text)], output, 3);

/** What the feedback model gains, and what its rival then changes. Only the first four leave them equivalent. */
function differences(random: Random, genes: number): [string, string][] {
  const loop = Math.floor(genes / 3);
  const knockedOut = 20 * random.between(1, Math.floor(loop / 20) - 2);
  const spared = knockedOut + random.between(2, 17);
  const below = `g${random.between(loop, genes - 1)}`;
  return [
    ['', 'remove p -> q; q -> p'],
    [`g${spared} -> {a, b}; a -> b`, 'remove a -> b; b -> a'],
    [`g${knockedOut} -> {a, b}; a -> b`, 'remove a -> b; a <-> b'],
    [`a -> ${below}; b -> ${below}; a <-> b`, 'remove a <-> b; latent u -> {a, b}'],
    ['', `remove g${spared} -> g${spared + 1}; g${spared + 1} -> g${spared}`],
    ['', `remove g${knockedOut - 1} -> g${knockedOut}`],
    ['', `g${spared} -> g1`],
    ['', `p -> g${spared}`],
    ['', `${below} -> g${spared}`],
    ['', `g${spared} <-> ${below}`],
  ];
}

export const knockoutRows: Row[] = [
  {
    name: 'command: check, 300 rivals under 300 knockouts, against soft experiments',
    table: 'drawn',
    target: { timesNode: 2 },
    setUp() {
      const text = drawnShapes.knockouts(300).join('\n');
      return {
        ...check(text, /more are equivalent under perfect/),
        node: check(text.replace('intervene perfect', 'intervene'), /under soft/).ours,
      };
    },
  },
  {
    name: 'command: check, genes with feedback and knockouts',
    table: 'drawn',
    size: 2000,
    target: { units: 5 },
    setUp: (random, size) => ({
      ...check(drawnShapes.feedback(size).join('\n'), /1 assertion passed/),
      node: unit(random),
    }),
  },
  {
    name: 'library: 20 pairs with feedback and knockouts, together',
    table: 'drawn',
    size: 2000,
    target: { units: 5 },
    setUp(random, size) {
      const pairs = [...differences(random, size), ...differences(random, size)].map(([ours, theirs]) => {
        const text = drawnShapes.feedback(size, random.between(1, 1e6)).join('\n');
        const edited = text.replace('p -> q -> g5', `$&; ${ours}`).replace('remove p -> q; q -> p', theirs);
        return onDocument(edited, (document) => document.ask('G ~ H').verdict, String);
      });
      return {
        runs: 3,
        ours: {
          prepare: () => pairs.forEach((pair) => pair.prepare!()),
          run: () => pairs.map((pair) => pair.run()),
        },
        node: unit(random),
        expected: pairs.map((_, i) => String(i % 10 < 4)),
      };
    },
  },
  {
    name: 'command: export the PAG of a DAG under two perfect experiments',
    table: 'drawn',
    size: 500,
    target: { units: 5 },
    setUp(random, size) {
      const text = `${toText(largeGraph(random, 'uniform', size, 0), 'G')}intervene perfect <v1>, <v2>`;
      return {
        ...command(['export', scratchFile(text), '--view', 'pag'], /^pag/m, 3),
        node: unit(random),
      };
    },
  },
];
