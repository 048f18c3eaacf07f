import type { TextCursor } from '../import/text-cursor';

/** A name or a value, as Graphviz stores it. */
export interface DotId {
  readonly text: string;
  readonly form: 'bare' | 'quoted' | 'html';
}

export type DotAttributes = ReadonlyMap<string, DotId>;

const BARE = /[A-Za-z_\x80-\uffff](?<!\s)[^\s\0-/:-@[-^`{-\x7f]*|-?(?:\d+(?:\.\d*)?|\.\d+)/y;

export const keyword = (words: string): RegExp => new RegExp(`(?:${words})(?!\\w|[^\\s\\0-\\x7f])`, 'iy');
const BARE_NAME = new RegExp(
  `(?!${keyword('strict|(?:di|sub)?graph|node|edge').source})(?:${BARE.source})`,
  'iy',
);

/** An id that is no keyword. */
export const takeName = (cursor: TextCursor): string | undefined =>
  cursor.next === '<' || atQuote(cursor) ? takeId(cursor)?.text : cursor.take(BARE_NAME);

export function takeId(cursor: TextCursor): DotId | undefined {
  if (cursor.next === '<') return { text: takeHtml(cursor), form: 'html' };
  if (!atQuote(cursor)) {
    const text = cursor.take(BARE);
    return text === undefined ? undefined : { text, form: 'bare' };
  }
  let text = takeQuoted(cursor);
  while (cursor.accept('+'))
    text += atQuote(cursor) ? takeQuoted(cursor) : cursor.expected('quoted text after `+`');
  return { text, form: 'quoted' };
}

/** Single quotes are DiagrammeR's, whose DOT stands inside an R string. */
const atQuote = ({ next }: TextCursor): boolean => next === '"' || next === "'";

/** Only the quote and a line end can be escaped. A pair of backslashes stays a pair. */
function takeQuoted(cursor: TextCursor): string {
  const { text, at, next: quote } = cursor;
  let end = at + 1;
  while (end < text.length && text[end] !== quote) end += text[end] === '\\' ? 2 : 1;
  if (end >= text.length) cursor.fail(`this quoted text is never closed: add \`${quote}\``);
  cursor.moveTo(end + 1);
  return text
    .slice(at + 1, end)
    .replace(/\\([^])/g, (pair, escaped) => (escaped === quote ? quote : escaped === '\n' ? '' : pair));
}

function takeHtml(cursor: TextCursor): string {
  const { text, at } = cursor;
  if (cursor.peek(/<--?>?[\s\w"]/y) ?? cursor.peek(/<->/y))
    cursor.fail('DOT has no `<-` or `<->`: write `a -> b [dir=back]` or `a -> b [dir=both]`');
  for (let end = at, depth = 0; end < text.length; end++) {
    if (text[end] === '<') depth++;
    if (text[end] !== '>' || --depth > 0) continue;
    cursor.moveTo(end + 1);
    return text.slice(at + 1, end);
  }
  return cursor.fail('this `<` is never closed: add `>`');
}
