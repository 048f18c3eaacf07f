// Edits to the lines of a `layout` block.
import type { Edit, Span } from '../../syntax/diagnostic';
import { insertion } from '../../syntax/fixes';
import { endOfLine, lineEndOf, marginAt } from '../../syntax/text/lines';
import { formatName } from '../../syntax/text/names';
import { type LayoutBlock, type LayoutLine, spanOf } from '../../syntax/tree';
import { replaceStatement } from '../edits/edits';
import { indentOf, type ParsedText } from '../edits/layout';

export const rewritten = ({ value }: LayoutLine, text: string): Edit => ({ span: spanOf(value), text });

export function addLines(file: ParsedText, block: LayoutBlock, added: readonly string[]): Edit[] {
  if (added.length === 0) return [];
  const { text } = file;
  const last = block.lines.at(-1);
  const { end } = last ?? block.header;
  const lineEnd = lineEndOf(text);
  const margin = (last && marginAt(text, last.start)) ?? indentOf(file);
  const lines = added.map((line) => lineEnd + margin + line).join('');
  const offset = endOfLine(text, end);
  return [offset === undefined ? insertion(end, lines + lineEnd) : insertion(offset, lines)];
}

/** At the very end of the file, where it is out of the way and meets no other edit. */
export function addLayout(file: ParsedText, graphs: readonly string[], lines: readonly string[]): Edit[] {
  if (lines.length === 0) return [];
  const { text } = file;
  const [lineEnd, indent] = [lineEndOf(text), indentOf(file)];
  const header = graphs.length === 0 ? 'layout {' : `layout ${graphs.map(formatName).join(', ')} {`;
  const breaks = text.slice(text.trimEnd().length).match(/\r\n?|\n/g)?.length ?? 0;
  const block = [header, ...lines.map((line) => indent + line), '}', ''].join(lineEnd);
  return [insertion(text.length, lineEnd.repeat(Math.max(0, 2 - breaks)) + block)];
}

/** Takes an item and its comma out of a list, unless it is the only one. */
export function withoutItem(items: readonly Span[], item: Span): Edit | undefined {
  if (items.length === 1) return undefined;
  const at = items.indexOf(item);
  const [start, end] = at > 0 ? [items[at - 1].end, item.end] : [item.start, items[1].start];
  return { span: { start, end }, text: '' };
}

export const withoutNode = (file: ParsedText, line: LayoutLine, word: Span): Edit =>
  withoutItem(line.nodes, word) ?? replaceStatement(file, line, []);
