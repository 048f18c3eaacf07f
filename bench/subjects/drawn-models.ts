// Models with latent causes of many nodes, whose MAGs are dense.
import { drawnShapes } from '../../test/support/drawn-shapes';
import { latentShapes } from '../../test/support/latent-shapes';
import { command, unit } from '../command';
import { opened, replaceLine, settled } from '../editor';
import { scratchFile } from '../product';
import { QUADRATIC, type Row, task } from '../row';

const fileOf = (lines: string[]): string => scratchFile(lines.join('\n'));

function longitudinal(name: string, size: number, args: string[], output: RegExp): Row {
  return {
    name: `command: drawn longitudinal, ${name}`,
    table: 'drawn',
    size,
    target: { units: 5 },
    setUp: (random, slices) => ({
      ...command([...args, fileOf(drawnShapes.longitudinal(slices))], output, 3),
      node: unit(random),
    }),
  };
}

const DENSE_WORK: [name: string, args: string[], output: RegExp][] = [
  ['view mag', ['export', '--view', 'mag'], /^mag/m],
  ['view pag', ['export', '--view', 'pag'], /^pag/m],
  ['list independencies', ['list', 'independencies'], /_\|\|_/],
];

const rowsOf = ([shape, linesOf]: [string, (size: number) => string[]]): Row[] => [
  {
    name: `command: drawn ${shape}, check`,
    size: 3000,
    setUp: (_, size) => command(['check', fileOf(linesOf(size))], /\{G, Same\}, \{Other\} form 2 classes/, 3),
  },
  ...DENSE_WORK.map(([name, args, output]): Row => ({
    name: `command: drawn ${shape}, ${name}`,
    size: 200,
    growth: QUADRATIC,
    setUp: (_, size) => command([...args, fileOf(linesOf(size))], output, 3),
  })),
  {
    name: `server: drawn ${shape}, edit`,
    size: 1000,
    async setUp(_, size) {
      const lines = [...linesOf(size), 'graph Edited extends G {}', 'assert G ~ Edited'];
      const other = lines.find((line) => line.startsWith('graph Other'))!;
      const same = lines.find((line) => line.startsWith('graph Same'))!;
      const { document, session } = await opened(lines.join('\n'));
      await settled(document);
      let differs = false;
      // Each edit changes the verdict.
      async function edit(): Promise<boolean> {
        differs = !differs;
        replaceLine(document, lines.length - 2, (differs ? other : same).replace(/Other|Same/, 'Edited'));
        return (await settled(document)) === differs;
      }
      return { ...session, runs: 5, ours: task(edit), expected: true };
    },
  },
];

export const drawnRows: Row[] = [
  longitudinal('check', 400, ['check'], /\{G, Same\}, \{H\} form 2 classes under/),
  { ...longitudinal('view pag', 200, ['export', '--view', 'pag'], /^pag/m), growth: QUADRATIC },
  ...Object.entries(latentShapes).flatMap(rowsOf),
];
