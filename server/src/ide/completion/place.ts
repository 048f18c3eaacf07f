import type { Span } from '../../syntax/diagnostic';
import { markKeywords } from '../../syntax/keywords';
import { bareNameEnd } from '../../syntax/text/names';
import { Scanner } from '../../syntax/scanner';
import { StatementReader } from '../../syntax/statements';
import { CLOSERS, is, type Token, Type } from '../../syntax/tokens';
import type { Block, LayoutBlock, Tree } from '../../syntax/tree';

/** The name that is being typed, which may be empty. */
export interface Fragment extends Span {
  /** What stands before the cursor, without a quote. */
  readonly typed: string;
  readonly quoted: boolean;
}

/** Where the cursor stands. It is found from tokens, since a half-typed statement has no tree. */
export interface Place {
  readonly fragment: Fragment;
  readonly block: Block | undefined;
  /** The layout whose braces it is in. */
  readonly layout: LayoutBlock | undefined;
  /** From the start of the statement to the end of the fragment. */
  readonly span: Span;
  /** The statement's tokens before the fragment, and those after it on its line. */
  readonly before: readonly Token[];
  readonly after: readonly Token[];
  /** The innermost open bracket. */
  readonly bracket: Token | undefined;
}

/** Stands in for the fragment, so that the words before it are read as they will be once it is typed. */
const SOME_NAME = '"…"';
const REST_OF_LINE = /[^\r\n]*/y;

/** Undefined in a comment, and wherever else no name can start. */
export function placeAt(text: string, tree: Tree, offset: number): Place | undefined {
  const comment = tree.comments.findLast(({ start }) => start < offset);
  if (comment && offset < comment.end + (text.startsWith('/*', comment.start) ? 0 : 1)) return undefined;
  if (tree.truncated) return undefined;
  const { start, block, layout } = layoutAnchor(text, tree, offset) ?? anchorOf(text, tree, offset);
  const fragment = fragmentAt(text, start, offset);
  if (!fragment) return undefined;

  REST_OF_LINE.lastIndex = fragment.end;
  const scanner = new Scanner(text.slice(start, fragment.start) + SOME_NAME + REST_OF_LINE.exec(text)?.[0]);
  scanner.circles = block?.header.keyword.text === 'pag';
  const reader = new StatementReader(scanner);
  reader.inBlock = (block ?? layout) !== undefined;
  for (let tokens = reader.read(); tokens.length > 0; tokens = reader.read()) {
    const index = tokens.findIndex((token) => token.start === fragment.start - start);
    if (index < 0) continue;
    markKeywords(tokens);
    const before = tokens.slice(0, index);
    const span = { start: start + tokens[0].start, end: fragment.end };
    return {
      fragment,
      block,
      layout,
      span,
      before,
      after: tokens.slice(index + 1),
      bracket: openBracket(before),
    };
  }
  return undefined;
}

/** The latest point before the cursor from which statements can be read, and what the cursor is in. */
interface Anchor {
  readonly start: number;
  readonly block?: Block;
  readonly layout?: LayoutBlock;
}

function layoutAnchor(text: string, { layouts, items }: Tree, offset: number): Anchor | undefined {
  const layout = layouts.findLast(({ start }) => start < offset);
  if (!layout || items.some(({ start }) => layout.start < start && start < offset)) return undefined;
  if (offset < layout.header.end) return { start: layout.start };
  if (text[layout.end - 1] === '}' && offset >= layout.end) return { start: layout.end };
  return { start: layout.lines.findLast(({ start }) => start < offset)?.start ?? layout.header.end, layout };
}

function anchorOf(text: string, { items }: Tree, offset: number): Anchor {
  const item = items.findLast(({ start }) => start < offset);
  if (item?.kind !== 'block') return { start: item?.start ?? 0 };
  const { header, statements, end } = item;
  const closed = text[end - 1] === '}' && end > (statements.at(-1) ?? header).end;
  if (closed && offset >= end) return { start: end };
  if (text[header.end - 1] !== '{' || offset < header.end) {
    if (!statements.some(({ start }) => start < offset)) return { start: header.start };
  }
  return { start: statements.findLast(({ start }) => start < offset)?.start ?? header.end, block: item };
}

function fragmentAt(text: string, from: number, offset: number): Fragment | undefined {
  const scanner = new Scanner(text);
  scanner.offset = from;
  let token = scanner.next(undefined);
  while (token.end < offset) token = scanner.next(token);
  const { start, end } = token;
  const empty = { start: offset, end: offset, typed: '', quoted: false };
  if (start >= offset) return empty;
  if (text[start] !== '"') {
    if (is(token, Type.Name)) return { start, end, typed: text.slice(start, offset), quoted: false };
    return offset === end && !is(token, Type.Unclosed) ? empty : undefined;
  }
  if (offset === end && !is(token, Type.Unclosed)) return undefined;
  // A quote with a name right after it opens that name, and does not close this one.
  const closed = !is(token, Type.Unclosed) && bareNameEnd(text, end) === end;
  return { start, end: closed ? end : offset, typed: text.slice(start + 1, offset), quoted: true };
}

function openBracket(tokens: readonly Token[]): Token | undefined {
  const open: Token[] = [];
  for (const token of tokens) {
    if (CLOSERS.has(token.tokenTypeIdx)) open.push(token);
    else if (CLOSERS.get(open.at(-1)?.tokenTypeIdx ?? 0)?.type === token.tokenTypeIdx) open.pop();
  }
  return open.at(-1);
}

export const follows = ({ before }: Place, ...types: number[]): boolean =>
  types.some((type) => is(before.at(-1), type));

export const has = ({ before }: Place, type: number): boolean => before.some((token) => is(token, type));
