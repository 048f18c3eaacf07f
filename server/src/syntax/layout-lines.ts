// The header and the lines of a `layout` block. Their words are keywords nowhere else.
import type { Diagnostic } from './diagnostic';
import { wordOf } from './keywords';
import { syntaxError } from './syntax-error';
import { isNumber } from './text/position';
import { is, type Token, Type } from './tokens';
import { type LayoutHeader, type LayoutLine, spanOf } from './tree';

const HARMLESS = 'The picture ignores this line, and no verdict depends on it.';

/** Whether a `{` after these tokens opens a layout. A name with a name or a brace after it is no other statement. */
export const startsLayout = (tokens: readonly Token[]): boolean =>
  wordOf(tokens[0]) === 'layout' &&
  !is(tokens[1], Type.Comma) &&
  !tokens.findLast((token) => !is(token, Type.Name) && !is(token, Type.Comma) && !is(token, Type.Stray));

export const opensLayout = (tokens: readonly Token[]): boolean =>
  is(tokens.at(-1), Type.OpenBrace) && startsLayout(tokens.slice(0, -1));

export function readLayoutHeader(tokens: readonly Token[]): { header: LayoutHeader; error?: Diagnostic } {
  const listed = tokens.slice(1, -1);
  const graphs = listed.filter((token) => is(token, Type.Name));
  const header = { ...spanOf(tokens[0], tokens.at(-1)), keyword: spanOf(tokens[0]), graphs };
  if (listed.length === 0 || isList(listed)) return { header };
  const hint = 'Write layout G, H { … } for some graphs, or layout { … } for all.';
  const span = spanOf(listed[0], listed.at(-1));
  return { header, error: syntaxError(span, 'expected names of graphs, with commas between them', hint) };
}

const isList = (tokens: readonly Token[]): boolean =>
  tokens.length % 2 === 1 && tokens.every((token, i) => is(token, i % 2 === 0 ? Type.Name : Type.Comma));

/** The place of a line's keyword. `at` comes first, so that a node can be called `tier` or `direction`. */
const keywordIndex = (tokens: readonly Token[]): number => (wordOf(tokens[1]) === 'at' ? 1 : 0);

/** A line's tokens, with its keywords in lower case, and one token for a number such as `-1e-3`. */
export function layoutTokens(tokens: readonly Token[]): Token[] {
  const keyword = keywordIndex(tokens);
  const isPart = (token: Token): boolean => wordOf(token) !== '' || is(token, Type.Stray);
  const isKeyword = (i: number): boolean => i === keyword || (i === 1 && wordOf(tokens[0]) === 'direction');
  const joined: Token[] = [];
  let inNumbers = true;
  for (const [i, token] of tokens.entries()) {
    const last = joined[joined.length - 1];
    inNumbers &&= !is(token, Type.Colon);
    if (inNumbers && i > keyword + 1 && last.end === token.start && isPart(last) && isPart(token))
      joined[joined.length - 1] = {
        ...spanOf(last, token),
        tokenTypeIdx: Type.Name,
        text: last.text + token.text,
      };
    else joined.push(isKeyword(i) ? { ...token, text: wordOf(token) || token.text } : token);
  }
  return joined;
}

export function readLayoutLine(written: readonly Token[]): LayoutLine | Diagnostic {
  const tokens = layoutTokens(written);
  const [first, second, ...rest] = tokens;
  const span = spanOf(first, tokens.at(-1));
  const expected = (what: string, hint = HARMLESS): Diagnostic => syntaxError(span, `expected ${what}`, hint);
  if (keywordIndex(tokens) === 1 && is(first, Type.Name)) {
    const [x, , y] = rest;
    return rest.length === 3 && isList(rest) && isNumber(wordOf(x)) && isNumber(wordOf(y))
      ? { kind: 'position', ...span, nodes: [first], value: { ...spanOf(x, y), text: `${x.text},${y.text}` } }
      : expected('two numbers after at, as in age at 120, 40');
  }
  if (wordOf(first) === 'direction') {
    return rest.length === 0 && ['down', 'right'].includes(wordOf(second))
      ? { kind: 'direction', ...span, nodes: [], value: second }
      : expected('direction down or direction right');
  }
  if (wordOf(first) === 'tier') {
    const [colon, ...list] = rest;
    return isNumber(wordOf(second)) && is(colon, Type.Colon) && isList(list)
      ? { kind: 'tier', ...span, nodes: list.filter((token) => is(token, Type.Name)), value: second }
      : expected('a number, a colon and nodes, as in tier 1: age, sex');
  }
  return expected(
    'a position such as age at 120, 40, a tier or a direction',
    'A layout declares no node or edge, and a name with a space or a symbol in it stands in double quotes.',
  );
}
