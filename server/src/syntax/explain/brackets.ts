// Brackets that are missing or of the wrong kind, and lists that are joined in another way.
import type { Diagnostic } from '../diagnostic';
import { excerpt, insert, replace } from '../fixes';
import { wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { CLOSERS, is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import {
  edit,
  type Failure,
  has,
  inBrackets,
  isSign,
  matchAt,
  reads,
  shown,
  source,
  touching,
} from './failure';
import { isQuotedNearby, standsAlone } from './nearby';

export const bracketSlip = (failure: Failure): Diagnostic | undefined =>
  semicolonInList(failure) ??
  wrongCloser(failure) ??
  otherBrackets(failure) ??
  otherList(failure) ??
  attributeSign(failure) ??
  unopenedGroup(failure);

/** `{a; b}` and `<a; b>`. */
function semicolonInList({ text, tokens, index, expected }: Failure): Diagnostic | undefined {
  const closer = /^a comma or ‘([}>])’/.exec(expected)?.[1];
  const rest =
    closer && matchAt(text, tokens[index - 1].end, new RegExp(`;[^{}<>\\r\\n"]{1,500}\\${closer}`, 'y'));
  if (!rest || /-$|--/.test(source(text, rest).slice(0, -1))) return undefined;
  const fix = replace('Write commas', rest, source(text, rest).replaceAll(';', ','));
  return syntaxError(rest, 'nodes are listed with commas, not semicolons', SKIPPED, fix);
}

/** `{a, b)` */
const wrongCloser = (failure: Failure): Diagnostic | undefined =>
  isSign(failure.tokens[failure.index], ')') ? unclosedBracket(failure) : undefined;

function otherBrackets(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const opener = tokens[index];
  const at = tokens.findIndex((token, i) => i > index && isSign(token, ')]}'));
  if (!isSign(opener, '([{') || at < 0) return undefined;
  const inside = tokens.slice(index + 1, at);
  const hasValue = inside.some((token) => is(token, Type.Equals));
  // `weight (kg)` and `log(x)` are names.
  if (!hasValue && is(tokens[index - 1], Type.Name)) return undefined;
  if (is(tokens[0], Type.Claim) && inside.some((token) => is(token, Type.Independent))) {
    const fix = { title: 'Delete them', edits: [edit(opener, ''), edit(tokens[at], '')] };
    return syntaxError(spanOf(opener, tokens[at]), 'a claim takes no brackets around it', SKIPPED, fix);
  }
  const [open, close] = hasValue ? '[]' : '{}';
  const fix = { title: `Write ${open}…${close}`, edits: [edit(opener, open), edit(tokens[at], close)] };
  if (opener.text === open || !reads(failure, fix)) return undefined;
  const message = hasValue ? 'attributes stand in square brackets' : 'a group of nodes stands in braces';
  return syntaxError(spanOf(opener, tokens[at]), `${message}, not in ${shown(text, opener)}`, SKIPPED, fix);
}

/** `a + b -> y` and `latent u and v`. */
function otherList(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const joins = (i: number): boolean =>
    (isSign(tokens[i], '+&') || wordOf(tokens[i]) === 'and') &&
    is(tokens[i - 1], Type.Name) &&
    is(tokens[i + 1], Type.Name) &&
    !touching(tokens[i - 1], tokens[i]);
  if (!joins(index)) return undefined;
  const names: Token[] = [tokens[index - 1]];
  let next = index;
  for (; joins(next); next += 2) names.push(tokens[next + 1]);
  const span = spanOf(names[0], names.at(-1));
  if (is(tokens[next], Type.Name) || is(tokens[index - 2], Type.Equals) || isQuotedNearby(failure, span))
    return undefined;
  // `diet and exercise` may be one name.
  const areNodes = names.some((name) => name.text.length <= 2 || standsAlone(failure, name));
  if (!areNodes && !isSign(tokens[index], '+')) return undefined;
  const list = names.map((name) => source(text, name)).join(', ');
  const written = has(failure, Type.Arrow) && !inBrackets(failure) ? `{${list}}` : list;
  const fix = replace(`Write ${excerpt(written)}`, span, written);
  return syntaxError(
    span,
    `nodes are listed with commas, not with ${shown(text, tokens[index])}`,
    SKIPPED,
    fix,
  );
}

/** `[label: "Age"]` and `[label "Age"]`. */
function attributeSign({ tokens, index, expected }: Failure): Diagnostic | undefined {
  const [key, found] = [tokens[index - 1], tokens[index]];
  if (!expected.endsWith('‘]’') || !isSign(tokens[index - 2], '[,')) return undefined;
  const value = is(found, Type.Colon) ? tokens[index + 1] : found;
  if (!is(value, Type.Name) || (value === found && /^\D/.test(wordOf(value)))) return undefined;
  const fix = replace('Write =', { start: key.end, end: value.start }, ' = ');
  return syntaxError(spanOf(key, found), '‘=’ is missing between an attribute and its value', SKIPPED, fix);
}

const lineBefore = (text: string, offset: number): string =>
  text
    .slice(Math.max(0, offset - 500), offset)
    .split(/[\r\n]/)
    .at(-1)!;

/** Whether the `}` at an offset has no `{` on its line. */
export function lacksOpeningBrace(text: string, offset: number): boolean {
  const line = lineBefore(text, offset);
  return line.split('{').length <= line.split('}').length;
}

/** In `a, b} -> c`, the brace has ended the statement before the arrow. */
function unopenedGroup({ text, tokens: [arrow], index }: Failure): Diagnostic | undefined {
  if (index > 0 || !is(arrow, Type.Arrow)) return undefined;
  const group = /[^\s;{}<>][^;{}<>]*\}\s*$/.exec(lineBefore(text, arrow.start))?.[0];
  if (!group || !lacksOpeningBrace(text, arrow.start - group.length)) return undefined;
  const span = { start: arrow.start - group.length, end: arrow.end };
  return syntaxError(
    span,
    'this group is never opened: ‘{’ is missing',
    SKIPPED,
    insert('Add {', span.start, '{'),
  );
}

export function unclosedBracket(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index, open, expected } = failure;
  const found = tokens[index];
  if (found && !/^a comma or ‘/.test(expected)) return undefined;
  const bracket = found
    ? tokens.slice(0, index).findLast((token) => CLOSERS.has(token.tokenTypeIdx))
    : open.at(-1);
  if (!bracket || (!open.includes(bracket) && is(found, Type.Arrow))) return undefined;
  const closers = (found ? [bracket] : open).map((each) => CLOSERS.get(each.tokenTypeIdx)?.text).reverse();
  const all = closers.join('');
  const { end } = tokens[index - 1];
  const fix = replace(`Add ${all}`, isSign(found, ')]}>') ? found : { start: end, end }, all);
  if (found && !reads(failure, fix)) return undefined;
  return syntaxError(
    bracket,
    `this ${shown(text, bracket)} is never closed: ‘${closers[0]}’ is missing`,
    SKIPPED,
    fix,
  );
}
