import { dirname, resolve } from 'node:path';
import { listed, plural } from '../../../base/wording';
import { writeRows } from '../../../formats/json/write';
import { CgraphError, type CompareOptions } from '../../../index';
import { Scorer } from '../../../library/compare/compare';
import type { Source } from '../../../library/compare/open';
import { readFromDisk } from '../../../lsp/files/disk';
import { CannotRun, EXIT, exitWith } from '../../exit';
import { displayName, FileTooLarge, readText, STANDARD_STREAM, statOf } from '../../files';
import { refuseToOverwrite } from '../../output';
import { expectLongWork, withProgress } from '../../progress/progress';
import { printLines, printResult, refuse } from '../../question';
import { tell } from '../../terminal';
import { findGuesses, type GuessFile, isData, isScores } from './folders';
import { scoresAsCsv, scoresAsTable } from './print';

interface Flags extends CompareOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** In characters. */
const LARGE_FILE = 100_000;

async function sourceAt(path: string): Promise<Source> {
  const text = await readText(path);
  if (text.length > LARGE_FILE) expectLongWork();
  const read: Source['read'] = (file) => readFromDisk(resolve(dirname(path), file.path), file.maxBytes);
  return { text, path: displayName(path), read };
}

export async function compare(
  truthPath: string,
  paths: readonly string[],
  { json, csv, ...options }: Flags,
): Promise<void> {
  if (statOf(truthPath)?.isDirectory())
    throw new CannotRun(
      `${truthPath} is a folder. Name the file of the true graph first, and then the guesses.`,
    );
  if ([truthPath, ...paths].filter((path) => path === STANDARD_STREAM).length > 1)
    throw new CannotRun('Standard input can be read only once.');
  for (const path of [truthPath, ...paths]) refuseToOverwrite(path, STANDARD_STREAM);
  const { guesses, skipped } = findGuesses(paths, truthPath);
  const truth = await withProgress('Reading the truth', () => sourceAt(truthPath));
  let scorer: Scorer;
  try {
    scorer = await withProgress('Reading the truth', () => Scorer.of(truth, options));
    if (paths.length === 0) await withProgress('Comparing', () => scorer.addRivals());
  } catch (error) {
    if (!(error instanceof CgraphError)) throw error;
    if (error.message.startsWith('Cannot import')) throw new CannotRun(error.message);
    return refuse(truthPath, truth.text, error);
  }
  for (const [i, guess] of guesses.entries()) {
    const label = `Comparing file ${i + 1} of ${guesses.length}`;
    if (!(await withProgress(label, () => add(scorer, guess)))) skipped.push(guess.path);
  }

  const { items, notes: ofScores } = scorer.result();
  const skips = `Skipped ${plural(skipped.length, 'file')} of data, code or other text: ${listed(skipped)}. Name one to have it read.`;
  const notes = [...ofScores, ...(skipped.length > 0 ? [skips] : [])];
  if (items.length > 0) {
    if (json) printResult(writeRows({ version: 1, items, notes }));
    else if (csv) printResult(scoresAsCsv(items));
    else printLines(scoresAsTable(items));
  }
  for (const note of notes) tell('note', note);
  if (items.length === 0) throw new CannotRun(`There is no guess in ${listed(paths)}.`);
  for (const { path, error, notes } of items) {
    if (error === undefined) continue;
    exitWith(error === 'unreadable' ? EXIT.cannotRun : EXIT.errors);
    // The table has shown it already.
    if (json || csv) tell('error', error === 'unreadable' ? notes[0] : `${path}: ${notes[0]}`);
  }
}

/** False if the file turns out to be no guess. */
async function add(scorer: Scorer, { path, problem, isFound }: GuessFile): Promise<boolean> {
  try {
    if (problem !== undefined) throw new CannotRun(problem);
    const source = await sourceAt(path);
    const isNode = (name: string): boolean => scorer.truth.structure.indexOf(name.normalize()) >= 0;
    if (isFound && (isScores(source.text) || isData(source.text, isNode))) return false;
    await scorer.add(source);
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    if (isFound && error instanceof FileTooLarge && /\.[ct]sv$/i.test(path)) return false;
    scorer.addUnreadable(displayName(path), error.message);
  }
  return true;
}
