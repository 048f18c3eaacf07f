/** The structure of a Bayesian network in BIF: its variables, and the parents that each table names. */
import type { EdgeData, NodeData } from '../../protocol/protocol';
import { checkLimit, ImportError, type ParsedFile } from '../import/reader';
import { Remarks, TextCursor } from '../import/text-cursor';

/** A keyword that starts a block, and not a sentence. */
const KEYWORD =
  /(?:network|variable)\b(?=[^{}\n]{0,1000}(?:\s{0,100}[{/]|$))|probability\b(?=\s{0,100}[(/])/iy;
/** The rest of a line, up to any block or comment. */
const PROSE = /[^{\n/]+|\//y;
const QUOTED = /"[^"\n]*"/y;
const WORD = /(?:[^\s"(){}|,;/]|\/(?![/*])){1,1000}/y;
/** Any text up to a semicolon, so a web address in it starts no comment. */
const PROPERTY = /property\s(?:"[^"\n]*"|[^;"\n]){0,10000}/iy;
/** A run of a table, or one character that starts no comment and no quoted text. */
const FILLER = /[^{}"/;]+|[^{}]/y;
const POSITION = /position\s*=\s*\(\s*(-?[\d.]+)\s*,\s*(-?[\d.]+)\s*\)/;

/** The words between two separators: one name with spaces in it, or several names in the older form. */
type Phrase = readonly string[];

export function readBif(text: string): ParsedFile {
  const cursor = new TextCursor(text, ['//']);
  const variables = new Map<string, NodeData>();
  const tables: { at: number; phrases: Phrase[] }[] = [];
  const remarks = new Remarks(text);
  let network = '';
  let parentCount = 0;
  do {
    const { at } = cursor;
    const keyword = cursor.take(KEYWORD);
    if (keyword === undefined) {
      // The format allows any text and other tools' blocks here.
      const skipped = cursor.take(PROSE)?.trim();
      if (skipped?.endsWith(')') && cursor.next === '{') cursor.fail('expected `probability` before `(`', at);
      if (skipped) remarks.add('skipped text between the blocks: %s', skipped, at);
      if (cursor.next === '{') takeBlock(cursor);
    } else if (/^p/i.test(keyword)) {
      const phrases = takeFamily(cursor);
      checkLimit('edges', (parentCount += phrases.length - 1));
      tables.push({ at, phrases });
      takeBlock(cursor);
    } else if (/^n/i.test(keyword)) {
      network = takePhrase(cursor).join(' ');
      takeBlock(cursor);
    } else {
      const name = takePhrase(cursor).join(' ') || cursor.expected("the variable's name");
      if (variables.has(name)) cursor.fail(`the variable \`${name}\` is declared twice`, at);
      const pos = takeBlock(cursor);
      variables.set(name, { name, roles: [], ...(pos && { attributes: { pos } }) });
      checkLimit('nodes', variables.size);
    }
    cursor.accept(';');
  } while (!cursor.done);
  if (variables.size === 0 && tables.length === 0 && network === '')
    throw new ImportError('found no `network`, `variable` or `probability` block, so this is not BIF');

  const edges: EdgeData[] = [];
  const children = new Set<string>();
  for (const { at, phrases } of tables) {
    const names = phrases.flatMap((words) => (variables.has(words.join(' ')) ? words.join(' ') : words));
    const unknown = names.find((name) => !variables.has(name));
    if (unknown !== undefined) cursor.fail(`\`${unknown}\` has no \`variable\` block`, at);
    const [to, ...parents] = names;
    if (children.has(to)) cursor.fail(`\`${to}\` has two \`probability\` blocks`, at);
    children.add(to);
    checkLimit('edges', edges.length + parents.length);
    for (const from of parents) edges.push({ from, kind: '->', to });
  }

  remarks.add('read the structure only: states, properties and probability tables are dropped');
  for (const name of variables.keys())
    if (!children.has(name)) remarks.add('found no `probability` block, and so no parents, for %s', name);
  const name = network === '' || network === 'unknown' ? 'main' : network;
  const graph = { name, kind: 'graph', nodes: [...variables.values()], edges, experiments: [] } as const;
  return { graphs: [graph], warnings: remarks.warnings() };
}

function takePhrase(cursor: TextCursor): Phrase {
  const words: string[] = [];
  for (let word; (word = cursor.take(QUOTED)?.slice(1, -1) ?? cursor.take(WORD)) !== undefined;)
    words.push(word);
  return words;
}

/** The child, then its parents. */
function takeFamily(cursor: TextCursor): Phrase[] {
  if (!cursor.accept('(')) cursor.expected('`(` after `probability`');
  const phrases = [takePhrase(cursor)];
  if (phrases[0].length === 0) cursor.expected("a variable's name");
  while (!cursor.accept(')')) {
    if (cursor.next === '|' && phrases.length > 1)
      cursor.fail('a joint table of several variables does not say which edges join them');
    if (!cursor.accept('|') && !cursor.accept(',')) cursor.expected('`)`');
    checkLimit('nodes', phrases.push(takePhrase(cursor)));
  }
  return phrases;
}

/** Skips a block, and gives the position among its properties. */
function takeBlock(cursor: TextCursor): string | undefined {
  const { at } = cursor;
  if (!cursor.accept('{')) cursor.expected('`{`');
  let pos: string | undefined;
  for (let depth = 1; depth > 0;) {
    if (cursor.accept('{')) checkLimit('nesting', ++depth);
    else if (cursor.accept('}')) depth--;
    else if (cursor.done || cursor.peek(/probability\s*\(/y))
      cursor.fail('this `{` is never closed: add `}`', at);
    else {
      const property = depth === 1 ? cursor.take(PROPERTY) : undefined;
      if (property) pos = POSITION.exec(property)?.slice(1).join() ?? pos;
      else if (!cursor.take(QUOTED)) cursor.take(FILLER);
    }
  }
  return pos;
}
