import { CgraphError, type Document } from '../index';
import { formatName } from '../syntax/text/names';
import { CannotRun, EXIT, exitWith } from './exit';
import { displayName } from './files';
import { loadFrom } from './load';
import { printDiagnostics } from './print-diagnostics';
import { expectLongWork, withProgress, write } from './progress/progress';
import { readStudy } from './study';
import { colorsFor, printableLines, tell } from './terminal';

/** Puts a question to a file. A refusal is printed with the errors behind it, and sets the exit code. `onFile` hears of each file that it names. */
export async function askFile(
  path: string,
  label: string,
  ask: (document: Document) => void | Promise<void>,
  onFile?: (path: string) => void,
): Promise<void> {
  const { source, text } = await readStudy(path);
  try {
    await withProgress(label, () => {
      expectLongWork();
      return ask(loadFrom(path, text, onFile));
    });
  } catch (error) {
    if (!(error instanceof CgraphError)) throw error;
    refuse(path, source, error);
  }
}

export function refuse(path: string, text: string, error: CgraphError): void {
  printErrors(path, text, error);
  tell('error', error.message);
  exitWith(error.code === 'argument' ? EXIT.cannotRun : EXIT.errors);
}

export function printErrors(path: string, text: string, { diagnostics }: CgraphError): void {
  const paragraphs = printDiagnostics(displayName(path), text, diagnostics, colorsFor(process.stderr));
  write(process.stderr, paragraphs.map((paragraph) => `${paragraph}\n\n`).join(''));
}

export function noteDefaultGraph(verb: string, { graphs }: Document, chosen: string | undefined): void {
  if (chosen !== undefined || graphs.length < 2) return;
  tell(
    'note',
    `${verb} ${formatName(graphs[0])}, the first of ${graphs.length} graphs. Choose another with --graph.`,
  );
}

export const NOT_FOR_TERMINAL =
  'A PNG or PDF would garble the terminal. Name a file with -o, or redirect the output.';

/** A file or a pipe gets every name exactly as it is; only a terminal needs protecting. */
export function printResult(result: string | Uint8Array): void {
  if (!process.stdout.isTTY) write(process.stdout, result);
  else if (typeof result === 'string') write(process.stdout, printableLines(result));
  else throw new CannotRun(NOT_FOR_TERMINAL);
}

export const printLines = (lines: readonly string[]): void =>
  write(process.stdout, printableLines(lines.map((line) => `${line}\n`).join('')));
