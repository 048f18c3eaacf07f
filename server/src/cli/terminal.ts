import { createColors } from 'picocolors';
import { write } from './progress/progress';

export type Colors = ReturnType<typeof createColors>;

/** What a terminal would obey rather than show: control characters, and those that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Users' text on one line, with nothing in it that a terminal obeys. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, escaped);

/** The same, keeping line feeds. The escapes are JSON's own, so JSON keeps its meaning. */
export const printableLines = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => (character === '\n' ? character : escaped(character)));

function hasColors(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY === true && TERM !== 'dumb';
}

export const colorsFor = (stream: NodeJS.WriteStream): Colors => createColors(hasColors(stream));

/** A line on standard error, which keeps standard output for the result. */
export function tell(level: 'error' | 'warning' | 'note', message: string): void {
  const { bold, red, yellow, cyan } = colorsFor(process.stderr);
  const paint = { error: red, warning: yellow, note: cyan }[level];
  write(process.stderr, `${bold(paint(level))}: ${printable(message)}\n`);
}
