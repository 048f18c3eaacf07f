// Quotes of the wrong kind, and a quote without its partner.
import type { Diagnostic, Edit } from '../diagnostic';
import { excerpt, insert, replace } from '../fixes';
import { openerOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { quote } from '../text/names';
import { is, type Token, Type } from '../tokens';
import { edit, type Failure, isBare, matchAt, source } from './failure';

/** A quote within a word is an apostrophe, and closes nothing. */
const QUOTED = /(?:['‘’‚`´][^\r\n"]{1,200}?['‘’`´]|[“”„«][^\r\n]{1,200}?[“”»"])(?![\p{L}\p{N}'])/uy;
const HALF_CURLY = /"[^\r\n"“]{1,200}?”/y;

export function otherQuotes({ text, tokens, index }: Failure): Diagnostic | undefined {
  const edits: Edit[] = [];
  for (const token of tokens) {
    const { start } = token;
    if (start < (edits.at(-1)?.span.end ?? 0) || /[\p{L}\p{N}]/u.test(text.charAt(start - 1))) continue;
    const span = matchAt(text, start, is(token, Type.Unclosed) ? HALF_CURLY : QUOTED);
    if (span) edits.push(edit(span, quote(source(text, span).slice(1, -1))));
  }
  const at = tokens[index]?.start;
  const found = edits.find(({ span }) => span.start <= at && at < span.end);
  if (!found) return undefined;
  const written = excerpt(edits.map((each) => each.text).join(', '));
  return syntaxError(
    found.span,
    `a name takes straight double quotes: ${excerpt(found.text)}`,
    'Single quotes, curly quotes and backticks do not quote a name.',
    { title: `Write ${written}`, edits },
  );
}

/** What follows a name, and is seldom part of one. */
const AFTER_NAME =
  /\s*(?:<?[-–—]+>|<-|--|[→←↔⊥⫫]|_\|\|_|[,;{}[\]|]|>(?![ =]*\d)|:\s|$)|\s+(?:o-[->o]|~|\/[/*]|#|(?:under|extends|between|imap)\s)/;
/** A value is free text, up to its bracket or the next key. */
const AFTER_VALUE = /\s*(?:\]|,\s*\w+\s*=|$)/;
const AFTER_PATH = /\s+(?:by\s|under\s|\[|\/\/|#)|\s*$/;
const BEFORE_CLOSER = /[^\s{<>[,=|;:]/;
const AFTER_OPENER = /[\p{L}\p{N}]/u;

export function unclosedQuote({ text, tokens }: Failure): Diagnostic | undefined {
  const last = tokens.findIndex((token) => is(token, Type.Unclosed));
  if (last < 0) return undefined;
  // After the quote that lacks its partner, each one is paired with the wrong neighbour.
  const closes = ({ start }: Token): boolean =>
    BEFORE_CLOSER.test(text.charAt(start - 1)) && !AFTER_OPENER.test(text.charAt(start + 1));
  const endsAtOpener = ({ end }: Token): boolean =>
    !BEFORE_CLOSER.test(text[end - 2]) && /\S/.test(text.charAt(end));
  const at = tokens.findIndex(
    (token, i) => i === last || (text[token.start] === '"' && (closes(token) || endsAtOpener(token))),
  );
  const { start, end } = tokens[at];
  const mark = { start, end: start + 1 };
  if (closes(tokens[at])) {
    const fix = insert('Open the quote', tokens[nameStart(tokens, at)].start, '"');
    return syntaxError(mark, 'this quote is never opened: ‘"’ is missing before the name', SKIPPED, fix);
  }
  const isPath = at === 1 && tokens[0].text.toLowerCase() === 'data';
  const ending = isPath ? AFTER_PATH : is(tokens[at - 1], Type.Equals) ? AFTER_VALUE : AFTER_NAME;
  const rest = text.slice(start + 1, Math.min(at === last ? end : end - 1, start + 500));
  const name = { start, end: start + 1 + rest.search(ending) };
  const fix = insert(`Close the quote: ${excerpt(source(text, name))}"`, name.end, '"');
  return syntaxError(name, 'this quote is never closed: ‘"’ is missing', SKIPPED, fix);
}

function nameStart(tokens: readonly Token[], quoteAt: number): number {
  let first = quoteAt;
  while (isBare(tokens[first - 1]) || is(tokens[first - 1], Type.Stray)) first--;
  return first === 0 && quoteAt > 1 && openerOf(tokens[0], tokens[1]) !== undefined ? 1 : first;
}

export function unquotedColour({ text, tokens }: Failure): Diagnostic | undefined {
  for (const token of tokens) {
    const found = is(token, Type.Equals) && matchAt(text, token.end, /[ \t]*#[\da-f]{3,8}(?= *[,\]])/iy);
    if (!found) continue;
    const span = { start: text.indexOf('#', found.start), end: found.end };
    const quoted = quote(source(text, span));
    const message = '‘#’ starts a comment, so a colour’s code needs quotes';
    return syntaxError(span, message, SKIPPED, replace(`Write ${quoted}`, span, quoted));
  }
  return undefined;
}
