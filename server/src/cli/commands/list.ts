import { InvalidArgumentError } from 'commander';
import { writeRows } from '../../formats/json/write';
import { describeExtent } from '../../analysis/lists/extent';
import type { ListName, ListOptions } from '../../index';
import { CannotRun } from '../exit';
import { askFile, noteDefaultGraph, printLines, printResult } from '../question';
import { tell } from '../terminal';

interface Flags extends ListOptions {
  readonly json?: boolean;
  readonly latex?: boolean;
  readonly direct?: boolean;
}

export async function list(
  name: ListName,
  path: string,
  { json, latex, direct, ...options }: Flags,
): Promise<void> {
  if (latex && name !== 'factors') throw new CannotRun('--latex goes with `list factors` only.');
  await askFile(path, `Listing ${name}`, (document) => {
    noteDefaultGraph('Analysing', document, options.graph);
    if (latex) return printResult(`${document.latex(options)}\n`);
    const { lines, limited, ...listing } = document.list(name, {
      ...options,
      effect: direct ? 'direct' : undefined,
    });
    if (json) return printResult(writeRows({ version: 1, ...listing }));
    printLines(lines);
    for (const note of listing.notes) tell('note', note);
    const extent = describeExtent(name, lines.length, listing.complete, listing.count);
    if (extent !== undefined)
      tell('note', extent + (limited ? ' --limit sets the most that are listed.' : ''));
  });
}

export function parseLimit(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(text);
}

/** A shell takes the quotes off `"IL-6",CRP`, so only a name with a comma needs them. A repeated flag adds nodes. */
export function parseNodes(text: string, earlier: readonly string[] = []): string[] {
  const names = Array.from(text.matchAll(/\s*"((?:\\.|[^"\\])*)"\s*(?=,|$)|[^,]+/g), ([whole, quoted]) =>
    quoted === undefined ? whole.trim() : quoted.replace(/\\(["\\])/g, '$1'),
  ).filter((name) => name !== '');
  if (names.length === 0) throw new InvalidArgumentError('It takes names with commas between them.');
  return [...earlier, ...names];
}
