// Which files of a folder are guesses. A search leaves its data, scripts, logs and pictures beside its results.
import { basename } from 'node:path';
import { findInputFiles, type InputFile, statOf } from '../../files';

export interface GuessFile extends InputFile {
  /** The user named its folder, and not the file itself. */
  readonly isFound: boolean;
}

const STANDARD_OUTPUT = 1;

const NOT_A_GRAPH =
  /^(?:readme|licen[sc]e|makefile|thumbs\.db|desktop\.ini|requirements\.txt)\b|^~\$|~$|\.(?:md|rst|html?|tex|docx?|log|bak|py[c]?|ipynb|r|rmd|qmd|rproj|jl|m|sh|ps1|bat|[cm]?js|ya?ml|toml|pkl|pickle|np[yz]|rds|rdata|parquet|feather|png|jpe?g|gif|svg|pdf|eps)$/i;

/** So that `run2` comes before `run10`. */
function inNaturalOrder(files: readonly InputFile[]): InputFile[] {
  const keyed = files.map((file) => ({
    file,
    key: file.path.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0')),
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ file }) => file);
}

/** A folder stands for the files below it, but for the truth, the output, and those whose name shows that they are no graph. */
export function findGuesses(
  paths: readonly string[],
  truth: string,
): { guesses: GuessFile[]; skipped: string[] } {
  const own = [statOf(truth), statOf(STANDARD_OUTPUT)].filter((stats) => stats?.isFile());
  const isOwn = (path: string): boolean => {
    const stats = statOf(path);
    return own.some((each) => each!.ino === stats?.ino && each!.dev === stats.dev);
  };
  const skipped: string[] = [];
  const guesses = paths.flatMap((path): GuessFile[] => {
    if (!statOf(path)?.isDirectory()) return [{ path, isFound: false }];
    return inNaturalOrder(findInputFiles([path], { anyName: true })).flatMap((file) => {
      if (file.problem !== undefined) return { ...file, isFound: true };
      if (isOwn(file.path)) return [];
      // A pipe may never end.
      const isSpecial = statOf(file.path)?.isFile() === false;
      if (!isSpecial && !NOT_A_GRAPH.test(basename(file.path))) return { ...file, isFound: true };
      skipped.push(file.path);
      return [];
    });
  });
  return { guesses: [...new Map(guesses.map((guess) => [guess.path, guess])).values()], skipped };
}

/** What this command wrote in an earlier run. */
export const isScores = (text: string): boolean =>
  /^\uFEFF?(?:path,graph,kind,nodes,equivalent,|\{\s*"version": 1,\s*"items": \[|Guess +Kind +Equivalent )/.test(
    text,
  );

/**
 * Whether a text is a table of measurements. It is taller than a matrix, and unlike an edge list it has the nodes in its
 * heading alone, or hardly anything but fractions.
 */
export function isData(text: string, isNode: (name: string) => boolean): boolean {
  const lines = text.split(/\r\n?|\n/, 20_000).filter((line) => line.trim() !== '' && !line.startsWith('#'));
  if (lines.length < 2) return false;
  const separator = /\t/.test(lines[1]) ? '\t' : /;/.test(lines[1]) ? ';' : /,/.test(lines[1]) ? ',' : /\s+/;
  const [heading, first] = lines.slice(0, 2).map((line) =>
    line
      .trim()
      .split(separator)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
  );
  const count = (cells: readonly string[], is: (cell: string) => boolean): number => cells.filter(is).length;
  const isNumber = (cell: string): boolean => /^[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i.test(cell);
  if (lines.length <= first.length + 2 || Math.abs(heading.length - first.length) > 1) return false;
  const isValue = (cell: string): boolean =>
    !isNode(cell) && (isNumber(cell) || /^(?:yes|no|true|false|na)$/i.test(cell));
  const most = Math.max(2, first.length - 2);
  const named = count(first, isNode) === 0 ? count(heading, isNode) : 0;
  // The first row of an edge list with no heading has two nodes too.
  if (named > Math.max(2, heading.length / 2) || (named >= 2 && count(first, isValue) >= 2)) return true;
  return (
    count(first, (cell) => isNumber(cell) && !Number.isInteger(Number(cell))) >= most &&
    first.length - count(first, isValue) < 2
  );
}
