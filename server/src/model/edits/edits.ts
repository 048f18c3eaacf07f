// Text edits that change a graph and keep the file's layout. Quick fixes and the preview use them.
import type { Edit, Span } from '../../syntax/diagnostic';
import { insertion } from '../../syntax/fixes';
import { endOfLine, lineEndOf, marginAt } from '../../syntax/text/lines';
import { formatName, quote } from '../../syntax/text/names';
import { type Block, namesOf, spanOf, type Word } from '../../syntax/tree';
import { indentOf, ownStatements, partsOf, type ParsedText } from './layout';
import type { DeclaredGraph } from '../model';

/** A one-line block that would grow longer than this gets a line for each statement. */
const LINE_WIDTH = 100;

/** Adds one-line statements after all that the graph has. One that is read from a file takes none. */
export function addToGraph(source: ParsedText, graph: DeclaredGraph, statements: readonly string[]): Edit[] {
  const last = partsOf(source, graph).at(-1);
  if (!last || statements.length === 0) return [];
  return last.kind === 'block' ? addToBlock(source, last, statements) : addAfter(source, last, statements);
}

/** Moves a top-level statement, with the comment after it, to the end of a block. */
export function moveIntoBlock(source: ParsedText, statement: Span, block: Block): Edit[] {
  const { text } = source;
  const line = { start: statement.start, end: endOfLine(text, statement.end) ?? statement.end };
  const comment = text
    .slice(statement.end, line.end)
    .replace(/^[\s;]+/, '')
    .trimEnd();
  const moved = text.slice(statement.start, statement.end) + (comment && ` ${comment}`);
  return [...addToBlock(source, block, [moved], comment !== ''), replaceStatement(source, line, [])];
}

function addAfter({ text }: ParsedText, statement: Span, statements: readonly string[]): Edit[] {
  const end = endOfLine(text, statement.end);
  if (end === undefined) return [insertion(statement.end, statements.map((each) => `; ${each}`).join(''))];
  const newLine = lineEndOf(text) + (marginAt(text, statement.start) ?? '');
  return [insertion(end, statements.map((each) => newLine + each).join(''))];
}

/** After a comment, the closing brace needs a line of its own. */
function addToBlock(
  source: ParsedText,
  block: Block,
  added: readonly string[],
  endsInComment = false,
): Edit[] {
  const { text } = source;
  const { header, statements } = block;
  if (header.from) return [];
  const last = statements.at(-1) ?? header;
  if (last.end === block.end) return addAfter(source, last, added);
  const [brace, lineEnd] = [block.end - 1, lineEndOf(text)];
  const outer = marginAt(text, block.start) ?? '';
  const leading = statements.findLast(({ start }) => marginAt(text, start) !== undefined);
  const inner = leading ? marginAt(text, leading.start) : outer + indentOf(source);
  const beforeBrace = marginAt(text, brace);
  if (beforeBrace !== undefined)
    return [insertion(brace - beforeBrace.length, added.map((each) => inner + each + lineEnd).join(''))];

  const lines = added.map((each) => lineEnd + inner + each).join('');
  if (leading) return [insertion(last.end, endsInComment ? lines + lineEnd + outer : lines)];
  const inline = added.join('; ');
  if (!endsInComment && block.end - block.start + inline.length <= LINE_WIDTH) {
    if (last !== header) return [insertion(last.end, `; ${inline}`)];
    return [insertion(header.end, ` ${inline}${header.end === brace ? ' ' : ''}`)];
  }
  const gap = (start: number, end: number, filling: string): Edit => {
    const comments = text.slice(start, end).replace(/^[\s;]+|[\s;]+$/g, '');
    return { span: { start, end }, text: (comments && ` ${comments}`) + filling };
  };
  return [
    ...statements.map(({ start }, i) => gap((statements[i - 1] ?? header).end, start, lineEnd + inner)),
    gap(last.end, brace, lines + lineEnd + outer),
  ];
}

/**
 * Adds statements or blocks below the top-level item in which `after` ends, or at the end of the file. Their own lines
 * end in `\n` and are indented by two spaces. A blank line sets a block apart from what is next to it.
 */
export function addTopLevel(source: ParsedText, statements: readonly string[], after?: Span): Edit[] {
  if (statements.length === 0) return [];
  const { text, tree } = source;
  const [lineEnd, indent] = [lineEndOf(text), indentOf(source)];
  const body = statements
    .flatMap((each) => each.trimEnd().split('\n'))
    .map((line) => line.replace(/^ {2}/, indent))
    .join(lineEnd);
  const item = after && tree.items.find(({ end }) => end >= after.end);
  const offset = item ? item.end : text.trimEnd().length;
  if (offset === 0) return [insertion(text.length, body + lineEnd)];
  const above = item ?? tree.items.at(-1);
  const isBlock = body.endsWith('}');
  const apart = isBlock || (above?.kind !== 'claim' && above?.kind !== 'intervention');
  const end = endOfLine(text, offset);
  const crowded = end === undefined || (isBlock && /^(\r\n?|\n)[^\S\r\n]*\S/.test(text.slice(end, end + 80)));
  return [insertion(end ?? offset, lineEnd.repeat(apart ? 2 : 1) + body + (crowded ? lineEnd : ''))];
}

/** Sets one attribute of some nodes, in this graph alone. Names that are not its nodes are passed over. */
export function setNodeAttribute(
  source: ParsedText,
  graph: DeclaredGraph,
  values: ReadonlyMap<string, string>,
  key: string,
): Edit[] {
  /** The value that counts for each node, where no other node shares it. */
  const written = new Map<string, Word>();
  for (const statement of ownStatements(source, graph)) {
    if (statement.kind !== 'declaration' || statement.links.length > 0) continue;
    const { remove, role, attributes, first } = statement;
    const value = attributes?.items.findLast((each) => each.key.text === key && each.value)?.value;
    const names = namesOf(first);
    if (value && !remove && names.length === 1) written.set(names[0].text, value);
    else if (value || (remove && !role && !attributes)) for (const { text } of names) written.delete(text);
  }
  const edits: Edit[] = [];
  const added: string[] = [];
  for (const [name, value] of values) {
    if (!graph.structure.has(name)) continue;
    const word = written.get(name);
    if (!word) added.push(`${formatName(name)} [${formatName(key)} = ${quote(value)}]`);
    else if (word.text !== value) edits.push({ span: spanOf(word), text: quote(value) });
  }
  return edits.concat(addToGraph(source, graph, added));
}

/** Puts any number of one-line statements in the place of one. With none, its line or its `;` goes too. */
export function replaceStatement(
  { text }: Pick<ParsedText, 'text'>,
  statement: Span,
  statements: readonly string[],
): Edit {
  const { start, end } = statement;
  const margin = marginAt(text, start);
  if (statements.length > 0) {
    const alone = margin !== undefined && endOfLine(text, end) !== undefined;
    return { span: { start, end }, text: statements.join(alone ? lineEndOf(text) + margin : '; ') };
  }
  const tail = /[ \t]*;?[ \t]*(\r\n?|\n)?/y;
  tail.lastIndex = end;
  const [all, lineEnd = ''] = tail.exec(text)!;
  if (margin !== undefined && lineEnd)
    return { span: { start: start - margin.length, end: end + all.length }, text: '' };
  return { span: { start, end: end + all.length - lineEnd.length }, text: '' };
}
