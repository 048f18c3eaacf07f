// The command, on a small file and on large random graphs.
import { toText } from '../../test/support/convert';
import { largeGraph } from '../../test/support/large-graphs';
import type { Random } from '../../test/support/random';
import { command, node } from '../command';
import { dagittyText } from '../dagitty';
import { pairFile, samplePath } from '../inputs';
import { scratchFile } from '../product';
import { type Row, task } from '../row';

function small(name: string, args: () => string[], output: RegExp, runs = 7): Row {
  return {
    name: `command: ${name}, small file`,
    table: 'command',
    setUp() {
      const empty = scratchFile('', 'cjs');
      return { ...command(args(), output, runs), node: task(() => node([empty])) };
    },
  };
}

const large = (name: string, args: (random: Random, size: number) => string[], output: RegExp): Row => ({
  name: `command: ${name}`,
  size: 10_000,
  setUp: (random, size) => command(args(random, size), output, 3),
});

const SAMPLE = samplePath('example-1.cgraph');
const admg = (random: Random, size: number) => largeGraph(random, 'uniform', size, 0.3);
const admgFile = (random: Random, size: number): string => scratchFile(toText(admg(random, size), 'G'));
const pair = (random: Random, size: number): string => scratchFile(pairFile(random, size, 20).text);

export const commandRows: Row[] = [
  { ...small('check', () => ['check', SAMPLE], /equivalent/, 21), target: { timesNode: 2 } },
  small('list', () => ['list', 'adjustments', samplePath('adjustment.cgraph')], /\w/),
  small('design', () => ['design', samplePath('sachs.cgraph')], /\w/),
  small('fmt', () => ['fmt', '--check', SAMPLE], /^/),
  small('import', () => ['import', scratchFile('dag { a -> b }', 'dagitty')], /a -> b/),
  small('export as SVG', () => ['export', SAMPLE, '--to', 'svg'], /^<svg/),
  {
    ...large('check, large pair', (random, size) => ['check', pair(random, size)], /equivalent/),
    table: 'command',
    target: { megabytes: 200 },
  },
  large('list, large graph', (random, size) => ['list', 'districts', admgFile(random, size)], /v\d/),
  large(
    'export, large graph',
    (random, size) => ['export', admgFile(random, size), '--view', 'pag'],
    /^pag/m,
  ),
  large(
    'import, large graph',
    (random, size) => ['import', scratchFile(dagittyText(admg(random, size)), 'dagitty')],
    /^graph/m,
  ),
];
