import type { Span } from '../diagnostic';
import { markKeywords } from '../keywords';
import { layoutTokens, opensLayout } from '../layout-lines';
import { Scanner } from '../scanner';
import { StatementReader } from '../statements';
import { is, type Token, Type } from '../tokens';
import { spell } from './spelling';

/** What the layout needs to know of a piece. `open` and `close` are the brackets of a list. */
export type PieceKind =
  | 'word'
  | 'open'
  | 'close'
  | 'block-open'
  | 'block-close'
  | 'comma'
  | 'colon'
  | 'semicolon'
  | 'at'
  | 'line-comment'
  | 'block-comment';

/** A token or a comment, with its new spelling. Only blanks and line ends lie between two pieces. */
export interface Piece extends Span {
  readonly kind: PieceKind;
  readonly text: string;
  /** It is part of a statement that began before it. */
  readonly continues: boolean;
}

const KINDS = new Map<number, PieceKind>([
  ...[Type.OpenBrace, Type.OpenAngle, Type.OpenBracket].map((type) => [type, 'open'] as const),
  ...[Type.CloseBrace, Type.CloseAngle, Type.CloseBracket].map((type) => [type, 'close'] as const),
  [Type.Comma, 'comma'],
  [Type.Colon, 'colon'],
  [Type.At, 'at'],
]);

/** The pieces of a text that has no syntax error, in order. */
export function* piecesOf(text: string, comments: readonly Span[]): Generator<Piece> {
  const scanner = new Scanner(text);
  const reader = new StatementReader(scanner);
  let offset = 0;
  let nextComment = 0;
  let inLayout = false;

  /** The reader passes over comments, semicolons and trailing commas. */
  function passedOver(limit: number, continues: boolean): Piece | undefined {
    for (; offset < limit; offset++) {
      const start = offset;
      if (comments.at(nextComment)?.start === start) {
        offset = comments[nextComment++].end;
        const comment = text.slice(start, offset).trimEnd();
        const kind = comment.startsWith('/*') ? 'block-comment' : 'line-comment';
        return { start, end: start + comment.length, kind, text: comment, continues };
      }
      const mark = text[start];
      if (mark === ',' || mark === ';') {
        return { start, end: ++offset, kind: mark === ',' ? 'comma' : 'semicolon', text: mark, continues };
      }
    }
    return undefined;
  }

  for (let tokens = reader.read(); tokens.length > 0; tokens = reader.read()) {
    const isLayout = opensLayout(tokens);
    if (isLayout) tokens[0] = { ...tokens[0], tokenTypeIdx: Type.Block, text: 'layout' };
    else if (inLayout) tokens = layoutTokens(tokens);
    else markKeywords(tokens);
    const spellings = spell(text, tokens, inLayout);
    const isHeader = opensBlock(tokens);
    for (let i = 0; i < tokens.length; i++) {
      const { start, end } = tokens[i];
      const continues = i > 0 && !isHeader;
      for (let piece; (piece = passedOver(start, continues));) yield piece;
      yield { start, end, kind: kindOf(tokens, i), text: spellings[i], continues };
      offset = end;
    }
    if (isHeader || is(tokens[0], Type.CloseBrace)) {
      reader.inBlock = isHeader;
      inLayout = isLayout;
      scanner.circles = tokens[0].text === 'pag';
    }
  }
  for (let piece; (piece = passedOver(text.length, false));) yield piece;
}

const opensBlock = (tokens: readonly Token[]): boolean =>
  is(tokens[0], Type.Block) && !is(tokens[2], Type.From);

function kindOf(tokens: readonly Token[], index: number): PieceKind {
  if (is(tokens[0], Type.CloseBrace)) return 'block-close';
  if (opensBlock(tokens) && index === tokens.length - 1) return 'block-open';
  return KINDS.get(tokens[index].tokenTypeIdx) ?? 'word';
}
