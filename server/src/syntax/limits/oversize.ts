import type { Diagnostic } from '../diagnostic';
import { limitError, LIMITS } from './limits';
import { Scanner } from '../scanner';
import { bareNameEnd } from '../text/names';
import { is, Type } from '../tokens';

/** These limits are about the whole file, and showing a place millions of lines down would take much memory. */
const FILE_START = { start: 0, end: 1 };

export const tooManyCharacters = (): Diagnostic =>
  limitError(FILE_START, LIMITS.characters, 'characters in a file');

/** Counts bare names and other characters, spaces apart. Each line and token takes one or more, and they are quicker to count. */
function hasFewPieces(text: string, most: number): boolean {
  let pieces = 0;
  for (let at = 0; at < text.length && pieces <= most; at = Math.max(at + 1, bareNameEnd(text, at)))
    if (text[at] !== ' ') pieces++;
  return pieces <= most;
}

/** The limit on size that a text is past, if any. Counting comes first, as a tree is many times larger than its text. */
export function oversize(text: string): Diagnostic | undefined {
  if (text.length > LIMITS.characters) return tooManyCharacters();
  const limit = Math.min(LIMITS.lines, LIMITS.tokens);
  if (text.length <= limit || hasFewPieces(text, limit)) return undefined;
  const scanner = new Scanner(text);
  let [lines, tokens] = [0, 0];
  for (;;) {
    const token = scanner.next(undefined);
    if (is(token, Type.LineEnd)) lines++;
    else if (!is(token, Type.End)) tokens++;
    while (scanner.comments.pop()) tokens++;
    if (lines > LIMITS.lines) return limitError(FILE_START, LIMITS.lines, 'lines in a file');
    if (tokens > LIMITS.tokens)
      return limitError(FILE_START, LIMITS.tokens, 'names, symbols and comments in a file');
    if (is(token, Type.End)) return undefined;
  }
}
