import { formatEdits } from '../syntax/format/format';
import { parse } from '../syntax/parse';
import { documentError } from './locate';
import { CgraphError } from './error';

/** A file that was read with no encoding is a buffer, and plain JavaScript has no types to say so. */
export function checkText(caller: string, text: string): void {
  if (typeof text === 'string') return;
  throw new CgraphError('argument', `\`${caller}\` takes a string. Read the file with the encoding 'utf8'.`);
}

/** Editors do not count a byte order mark as a column. */
export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');

/**
 * The text of a `.cgraph` file, laid out as by `cgraph fmt`.
 * @throws {CgraphError} if the text has a syntax error.
 */
export function format(text: string): string {
  checkText('format', text);
  const source = withoutBom(text);
  const tree = parse(source);
  const { diagnostics } = tree;
  if (diagnostics.length > 0) {
    throw documentError({ text: source, diagnostics }, 'A text with a syntax error cannot be formatted.');
  }
  const parts = [text.slice(0, text.length - source.length)];
  let offset = 0;
  for (const { span, text: replacement } of formatEdits(source, tree)) {
    parts.push(source.slice(offset, span.start), replacement);
    offset = span.end;
  }
  return parts.join('') + source.slice(offset);
}
