import { dirname, relative, sep } from 'node:path';
import { STANDARD_STREAM } from '../files';
import { refuseToOverwrite, writeResult } from '../output';
import { askFile, noteDefaultGraph, printResult } from '../question';
import { tell } from '../terminal';

interface Flags {
  readonly rows: number;
  readonly graph?: string;
  readonly seed?: number;
  readonly output?: string;
}

export async function simulate(path: string, { output = STANDARD_STREAM, ...options }: Flags): Promise<void> {
  refuseToOverwrite(path, output);
  await askFile(
    path,
    'Simulating',
    async (document) => {
      const simulation = document.simulate(options);
      noteDefaultGraph('Simulating', document, options.graph);
      if (output === STANDARD_STREAM) await stream(simulation.chunks());
      else await writeResult(output, simulation.csv());
      const name =
        output === STANDARD_STREAM ? 'FILE.csv' : relative(dirname(path), output).replaceAll(sep, '/');
      tell('note', `Read it with: ${simulation.statement(name)}`);
    },
    (named) => refuseToOverwrite(named, output),
  );
}

/** Waits for the reader after each piece, and stops once it has gone. */
async function stream(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    printResult(chunk);
    if (await new Promise((resolve) => process.stdout.write('', resolve))) return;
  }
}
