import type { Diagnostic, Report } from '../../index';
import { tooManyCharacters } from '../../syntax/limits/oversize';
import { CannotRun, EXIT, exitWith } from '../exit';
import { displayName, FileTooLarge, findInputFiles, type InputFile } from '../files';
import { loadFrom } from '../load';
import { printReport, Summary } from '../print-report';
import { expectLongWork, withProgress, write } from '../progress/progress';
import { readStudy } from '../study';
import { colorsFor, printableLines, tell } from '../terminal';

type Outcome = { readonly path: string; readonly report: Report } & (
  { readonly kind: 'checked'; readonly text: string } | { readonly kind: 'unreadable' }
);

/** In characters. */
const LARGE_FILE = 100_000;

export async function check(paths: readonly string[], { json }: { json?: boolean }): Promise<void> {
  await (json ? printJson : printForPeople)(checkEach(findInputFiles(paths)));
}

async function* checkEach(files: readonly InputFile[]): AsyncGenerator<Outcome> {
  for (const [i, file] of files.entries())
    yield checkFile(file, files.length === 1 ? 'Checking' : `Checking file ${i + 1} of ${files.length}`);
}

async function printJson(outcomes: AsyncIterable<Outcome>): Promise<void> {
  const files = [];
  for await (const { path, report } of outcomes) files.push({ path, ...report });
  write(process.stdout, `${printableLines(JSON.stringify({ version: 1, files }, undefined, 2))}\n`);
}

async function printForPeople(outcomes: AsyncIterable<Outcome>): Promise<void> {
  const colors = colorsFor(process.stdout);
  const summary = new Summary();
  for await (const outcome of outcomes) {
    if (outcome.kind === 'unreadable') summary.addUnreadable();
    else {
      summary.add(outcome.report);
      const paragraphs = printReport(displayName(outcome.path), outcome.text, outcome.report, colors);
      write(process.stdout, paragraphs.map((paragraph) => `${paragraph}\n\n`).join(''));
    }
  }
  write(process.stdout, `${summary.print(colors)}\n`);
}

async function checkFile({ path, problem }: InputFile, label: string): Promise<Outcome> {
  if (problem !== undefined) return unreadable(path, problem);
  try {
    const { source, text } = await readStudy(path);
    const report = await withProgress(label, () => {
      if (text.length > LARGE_FILE) expectLongWork();
      const document = loadFrom(path, text);
      const report = document.check();
      if (document.graphs.length === 0 && report.diagnostics.length === 0)
        tell('note', `${displayName(path)} has no graph.`);
      return report;
    });
    if (report.diagnostics.some(({ severity }) => severity === 'error')) exitWith(EXIT.errors);
    return { kind: 'checked', path, text: source, report };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    if (!(error instanceof FileTooLarge)) return unreadable(path, error.message);
    // The report that the file would get if it were read.
    const { code, message, hint } = tooManyCharacters();
    exitWith(EXIT.errors);
    return { kind: 'checked', path, text: '', report: refusal({ code, message, hint }) };
  }
}

/** It gets an error in the JSON too, so that a program that reads only the JSON cannot take it for a clean file. */
function unreadable(path: string, message: string): Outcome {
  tell('error', message);
  exitWith(EXIT.cannotRun);
  return { kind: 'unreadable', path, report: refusal({ code: 'unreadable', message }) };
}

const refusal = (error: Pick<Diagnostic, 'code' | 'message' | 'hint'>): Report => ({
  diagnostics: [{ ...error, severity: 'error', line: 1, column: 1, endLine: 1, endColumn: 1 }],
  claims: [],
  comparisons: [],
  comparisonsComplete: true,
});
