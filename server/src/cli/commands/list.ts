import { type Command, InvalidArgumentError, Option } from 'commander';
import { writeRows } from '../../formats/json/write';
import { describeExtent } from '../../analysis/lists/lists';
import { QUERIES, type Query } from '../../analysis/queries/queries';
import type { ListName, ListOptions } from '../../index';
import { CannotRun } from '../exit';
import { askFile, noteDefaultGraph, printLines, printResult } from '../question';
import { tell } from '../terminal';
import { parseNodes, withNodesSplit } from './node-lists';

interface Flags extends ListOptions {
  readonly json?: boolean;
  readonly latex?: boolean;
}

export async function list(name: ListName, path: string, { json, latex, ...given }: Flags): Promise<void> {
  if (latex && !(name in QUERIES.latex))
    throw new CannotRun(
      `--latex goes with \`list ${Object.keys(QUERIES.latex).join('` and `list ')}\` only.`,
    );
  await askFile(path, `Listing ${name}`, (document) => {
    const options = withNodesSplit(document, given);
    noteDefaultGraph('Analysing', document, options.graph);
    if (latex) return printResult(`${document.latex(options, name)}\n`);
    const listing = document.list(name, options);
    const { items, complete, count, notes, lines } = listing;
    if (json) return printResult(writeRows({ version: 1, items, complete, ...(count && { count }), notes }));
    printLines(lines);
    const extent = describeExtent(name, listing, '--limit sets the most that are listed.');
    for (const note of [...notes, ...extent]) tell('note', note);
  });
}

/** Gives a command a flag for each option of its queries. The help names those that take it, unless all do. */
export function addQueryFlags(command: Command, queries: Readonly<Record<string, Query>>): Command {
  const all = Object.entries(queries);
  for (const [key, option] of new Map(all.flatMap(([, { options }]) => Object.entries(options)))) {
    const takers = new Map<string, string[]>();
    for (const [name, { options }] of all)
      if (key in options) takers.set(options[key].help, [...(takers.get(options[key].help) ?? []), name]);
    const help = [...takers]
      .map(([text, names]) => (names.length === all.length ? text : `for ${names.join(', ')}: ${text}`))
      .join('; ');
    const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    if (option.kind === 'count') command.option(`${flag} <n>`, help, parseCount);
    else if (option.kind === 'amount') command.option(`${flag} <amount>`, help, parseAmount);
    else if (option.kind === 'text') command.option(`${flag} <text>`, help);
    else if (option.kind !== 'switch') command.option(`${flag} <a,b>`, help, parseNodes);
    else if (!option.words) command.option(flag, help);
    else command.addOption(new Option(`--${option.words[1]}`, help).implies({ [key]: option.words[1] }));
  }
  return command;
}

export function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(text);
}

function parseAmount(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text)) throw new InvalidArgumentError('It takes a number, 0 or more.');
  return Number(text);
}
