import { CgraphError, format } from '../../index';
import { CannotRun, EXIT, exitWith } from '../exit';
import { displayName, findInputFiles, readText, STANDARD_STREAM } from '../files';
import { refuseToOverwrite, replaceFile } from '../output';
import { write } from '../progress/progress';
import { printErrors, printResult } from '../question';
import { isManuscript } from '../study';
import { printable, tell } from '../terminal';

export async function fmt(paths: readonly string[], { check = false }): Promise<void> {
  for (const { path, problem } of findInputFiles(paths)) {
    try {
      if (problem !== undefined) throw new CannotRun(problem);
      await formatFile(path, check);
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      tell('error', error.message);
      exitWith(EXIT.cannotRun);
    }
  }
}

async function formatFile(path: string, check: boolean): Promise<void> {
  if (isManuscript(path)) throw new CannotRun(`${path} is left as it is: fmt formats only .cgraph text.`);
  if (path === STANDARD_STREAM) refuseToOverwrite(path, STANDARD_STREAM);
  const text = await readText(path, { keepBom: true });
  const formatted = formatOrKeep(path, text);
  if (path === STANDARD_STREAM && !check) return printResult(formatted);
  if (formatted === text) return;
  if (check) {
    write(process.stdout, `${printable(displayName(path))}\n`);
    exitWith(EXIT.errors);
  } else {
    await replaceFile(path, formatted);
    tell('note', `Formatted ${path}.`);
  }
}

/** A text with an error comes back as it is, so an editor that pipes its buffer through loses nothing. */
function formatOrKeep(path: string, text: string): string {
  try {
    return format(text);
  } catch (error) {
    if (!(error instanceof CgraphError)) throw error;
    printErrors(path, text.replace(/^\uFEFF/, ''), error);
    tell('error', `${displayName(path)} is left as it is, because of the errors above.`);
    exitWith(EXIT.errors);
    return text;
  }
}
