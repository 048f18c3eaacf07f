// Lists of nodes. PowerShell turns `a,b` into `a b`, as one argument or as two.
import { type Command, InvalidArgumentError } from 'commander';
import type { Document } from '../../index';
import { CannotRun } from '../exit';
import { STANDARD_STREAM, statOf } from '../files';

/** A shell takes the quotes off `"IL-6",CRP`, so only a name with a comma needs them. A repeated flag adds nodes. */
export function parseNodes(text: string, earlier: readonly string[] = []): string[] {
  const names = Array.from(text.matchAll(/\s*"((?:\\.|[^"\\])*)"\s*(?=,|$)|[^,]+/g), ([whole, quoted]) =>
    quoted === undefined ? whole.trim() : quoted.replace(/\\(["\\])/g, '$1'),
  ).filter((name) => name !== '');
  if (names.length === 0) throw new InvalidArgumentError('It takes names with commas between them.');
  return [...earlier, ...names];
}

/** Makes `--nodes a b` into `--nodes a --nodes b`. A flag that took all the words after it would take the file too. */
export function withRepeatedFlags(program: Command, args: readonly string[]): string[] {
  const command = program.commands.find((each) => each.name() === args[0]);
  if (!command?.options.some(({ parseArg }) => parseArg === parseNodes)) return [...args];
  /** The places of the words that follow a list, and its flag. */
  const spare = new Map<number, string>();
  let [missing, flag] = [command.registeredArguments.length, ''];
  for (let i = 1; i < args.length; i++) {
    if (args[i] === '--') {
      missing -= args.length - i - 1;
      break;
    }
    if (/^-./.test(args[i])) {
      const [name, ...value] = args[i].split('=');
      const option = command.options.find(({ long, short }) => name === long || name === short);
      if (option?.required && value.length === 0) i++;
      flag = option?.parseArg === parseNodes ? name : '';
    } else if (flag) spare.set(i, flag);
    else missing--;
  }
  // The arguments that the command still lacks are among those words: the name of a list, a file, or else the last.
  const choices = command.registeredArguments.flatMap(({ argChoices = [] }) => argChoices);
  const places = [...spare.keys()].reverse();
  const likely = [
    ...(args.some((word, i) => !spare.has(i) && i === 1 && choices.includes(word))
      ? []
      : places.filter((i) => choices.includes(args[i]))),
    ...places.filter((i) => args[i] === STANDARD_STREAM || statOf(args[i])?.isDirectory() === false),
    ...places,
  ];
  for (const place of [...new Set(likely)].slice(0, Math.max(0, missing))) spare.delete(place);
  return args.flatMap((word, i) => (spare.has(i) ? [spare.get(i)!, word] : word));
}

/** The options, with each `a b` that is no node split into the nodes that it spells. */
export function withNodesSplit<Options extends { graph?: string }>(
  document: Document,
  options: Options,
): Options {
  const lists = Object.entries<unknown>(options).filter(
    (entry): entry is [string, string[]] =>
      Array.isArray(entry[1]) && entry[1].some((name: string) => name.includes(' ')),
  );
  if (lists.length === 0) return options;
  const nodes = new Set(document.view({ graph: options.graph, under: '<>' }).nodes.map(({ name }) => name));
  const split = lists.map(([key, names]) => [
    key,
    names.flatMap((name) => splitIntoNodes(name.normalize(), nodes)),
  ]);
  return { ...options, ...Object.fromEntries(split) } as Options;
}

function splitIntoNodes(text: string, nodes: ReadonlySet<string>): string[] {
  if (nodes.has(text)) return [text];
  const words = text.split(' ');
  const longest = [...nodes].reduce((most, name) => Math.max(most, name.split(' ').length), 1);
  /** Up to two ways to spell the first so many words. */
  const ways: string[][][] = [[[]]];
  for (let end = 1; end <= words.length; end++) {
    ways[end] = [];
    for (let start = Math.max(0, end - longest); start < end; start++) {
      const name = words.slice(start, end).join(' ');
      if (nodes.has(name)) ways[end].push(...ways[start].map((way) => [...way, name]));
    }
    ways[end].length = Math.min(2, ways[end].length);
  }
  const [first, second] = ways[words.length];
  if (second)
    throw new CannotRun(
      `"${text}" can mean ${first.join(',')} or ${second.join(',')}. Put the list in quotes, with its commas.`,
    );
  // With no way, the message about an unknown node is best given for the word that is wrong.
  return first ?? (longest === 1 && words.some((word) => nodes.has(word)) ? words : [text]);
}
