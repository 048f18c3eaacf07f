import { displayWidth } from '../syntax/text/width';
import { printable } from './terminal';

/** A line of source as it is shown, and the terminal columns to underline. */
export interface Excerpt {
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

/** A line longer than this is shown only around its mark. */
const WINDOW = 120;
const CONTEXT = 30;

/** `start` and `end` count UTF-16 code units in the line. */
export function excerptOf(line: string, start: number, end: number): Excerpt {
  const from = wholeCharacter(line, Math.max(0, Math.min(start - CONTEXT, line.length - WINDOW)));
  const to = wholeCharacter(line, Math.min(line.length, from + WINDOW));
  const markEnd = Math.min(end, to);
  const before = (from > 0 ? '…' : '') + shown(line.slice(from, start));
  const marked = shown(line.slice(start, markEnd));
  const after = shown(line.slice(markEnd, to)) + (to < line.length ? '…' : '');
  return {
    text: before + marked + after,
    indent: displayWidth(before),
    width: Math.max(1, displayWidth(marked)),
  };
}

/** Steps back out of the middle of a surrogate pair. */
const wholeCharacter = (line: string, index: number): number =>
  (line.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;

const shown = (text: string): string => printable(text.replaceAll('\t', '    '));
