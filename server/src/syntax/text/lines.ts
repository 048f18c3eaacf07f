export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** The blanks before an offset, if nothing else stands before it on its line. */
export function marginAt(text: string, offset: number): string | undefined {
  let start = offset;
  while (start > 0 && /[^\S\r\n\ufeff]/.test(text[start - 1])) start--;
  return start === 0 || /[\r\n\ufeff]/.test(text[start - 1]) ? text.slice(start, offset) : undefined;
}

const FILLER = /[^\S\r\n]+|;|\/\*[^]*?\*\/|(?:\/\/|#)[^\r\n]*/y;

/** Where the line ends, if only comments and `;` follow the offset on it. */
export function endOfLine(text: string, offset: number): number | undefined {
  let end = (FILLER.lastIndex = offset);
  // One pattern for the whole run would overflow the stack on a long one.
  while (FILLER.test(text)) end = FILLER.lastIndex;
  return end === text.length || text[end] === '\r' || text[end] === '\n' ? end : undefined;
}

/** Counted from 1. */
export const lineOf = (text: string, offset: number): number =>
  text.slice(0, offset).split(/\r\n?|\n/).length;
