import type { Span } from '../diagnostic';
import { excerpt } from '../fixes';
import { wordOf } from '../keywords';
import { CLOSERS, is, type Token, Type } from '../tokens';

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
