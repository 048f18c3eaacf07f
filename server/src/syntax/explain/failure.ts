import type { Edit, Fix, Span } from '../diagnostic';
import { excerpt } from '../fixes';
import { parseLine } from '../grammar';
import { markKeywords, wordOf } from '../keywords';
import { Scanner } from '../scanner';
import { StatementReader } from '../statements';
import { CLOSERS, is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';

/** A statement that the grammar refused at `tokens[index]`, which is undefined if it stopped short. */
export interface Failure {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly index: number;
  readonly expected: string;
  /** The brackets that it left open. */
  readonly open: readonly Token[];
}

export const source = (text: string, span: Span): string => text.slice(span.start, span.end);
export const shown = (text: string, span: Span): string =>
  `‘${excerpt(source(text, span)).replace(/\s+/g, ' ')}’`;
export const isBare = (token: Token | undefined): boolean => wordOf(token) !== '';
export const touching = (left: Token | undefined, right: Token | undefined): boolean =>
  left !== undefined && left.end === right?.start;

export function inBrackets({ tokens, index }: Failure): boolean {
  const bracket = tokens
    .slice(0, index)
    .findLast((token) => !is(token, Type.Name) && !is(token, Type.Comma) && !is(token, Type.Equals));
  return bracket !== undefined && CLOSERS.has(bracket.tokenTypeIdx);
}

export const takesEdge = (failure: Failure): boolean =>
  !inBrackets(failure) && ![Type.Claim, Type.Block, Type.Data].some((type) => is(failure.tokens[0], type));

export const has = ({ tokens }: Failure, ...types: number[]): boolean =>
  tokens.some((token) => types.includes(token.tokenTypeIdx));

export const isSign = (token: Token | undefined, signs: string): boolean =>
  token !== undefined && !is(token, Type.Name) && token.text.length === 1 && signs.includes(token.text);

export function matchAt(text: string, start: number, pattern: RegExp): Span | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? { start, end: pattern.lastIndex } : undefined;
}

export const edit = (span: Span, text: string): Edit => ({ span: spanOf(span), text });

/** Whether the grammar takes the statement once it is mended so. The edits are in order, and within it. */
export function reads({ text, tokens }: Failure, { edits }: Fix): boolean {
  let [mended, done] = ['', tokens[0].start];
  for (const { span, text: written } of edits) {
    mended += text.slice(done, span.start) + written;
    done = span.end;
  }
  const again = new StatementReader(new Scanner(mended + text.slice(done, tokens.at(-1)!.end))).read();
  markKeywords(again);
  return again.length > 0 && parseLine(again).kind === 'parsed';
}
