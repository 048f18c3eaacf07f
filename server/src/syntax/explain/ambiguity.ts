// Text with two readings: each gets a fix, the likelier first.
import type { Diagnostic, Fix, Span } from '../diagnostic';
import { excerpt, insert, insertion, replace } from '../fixes';
import { quote } from '../text/names';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { lacksOpeningBrace } from './brackets';
import {
  edit,
  type Failure,
  has,
  inBrackets,
  isBare,
  isSign,
  matchAt,
  reads,
  shown,
  source,
  takesEdge,
  touching,
} from './failure';
import { isQuotedNearby, standsAlone } from './nearby';

export const QUOTES = 'A name with a space or a symbol in it stands in double quotes.';
const DASHES = '-–—−';

export function quoteFix(text: string, ...spans: Span[]): Fix {
  const edits = spans.map((span) => edit(span, quote(source(text, span))));
  const listed = excerpt(edits.map((each) => each.text).join(', '));
  return { title: `Quote ${spans.length > 1 ? 'each' : 'it'} as one name: ${listed}`, edits };
}

/** As in `age >= 65`, which is a name and no edge. */
export const comparesAt = (text: string, start: number): boolean =>
  matchAt(text, start, /(?<![-~=<>])[<>]=? ?\d+(?:\.\d+)?\b(?!\s*[,>])/y) !== undefined;

type Joined = (a: Token, b: Token) => boolean;

/** The longest run of tokens around `index` in which `joined` holds for each neighbouring pair. */
function runAround(tokens: readonly Token[], index: number, joined: Joined): { run: Token[]; span: Span } {
  let [first, last] = [index, index];
  while (first > 0 && joined(tokens[first - 1], tokens[first])) first--;
  while (last + 1 < tokens.length && joined(tokens[last], tokens[last + 1])) last++;
  return { run: tokens.slice(first, last + 1), span: spanOf(tokens[first], tokens[last]) };
}

/** The runs of words and symbols on one line, each of which could be a name without its quotes. */
function phrasesIn(failure: Failure): Token[][] {
  const { text, tokens } = failure;
  const compares = !has(failure, Type.Intervene, Type.Under, Type.Do);
  const isPart = (token: Token, i: number): boolean =>
    isBare(token) ||
    is(token, Type.Stray) ||
    (compares && comparesAt(text, tokens[is(token, Type.Equals) && i > 0 ? i - 1 : i].start));
  const phrases: Token[][] = [[]];
  tokens.forEach((token, i) => {
    if (i > 0 && !/^[ \t]*$/.test(text.slice(tokens[i - 1].end, token.start))) phrases.push([]);
    if (isPart(token, i)) phrases.at(-1)!.push(token);
    else phrases.push([]);
  });
  return phrases.filter((phrase) => phrase.length > 1 && phrase.some(isBare));
}

const spanOfAll = (run: readonly Token[]): Span => spanOf(run[0], run.at(-1));

export function unquotedName(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const phrases = phrasesIn(failure);
  const phrase = phrases.find((each) => each.includes(tokens[index]));
  if (!phrase) return missingSeparator(failure);
  const span = spanOfAll(phrase);
  const quoted = quoteFix(text, ...phrases.map(spanOfAll));
  const symbol = phrase.find((token) => !isBare(token));
  if (!symbol) return wordsInRow(failure, phrase, quoted);

  const isChain =
    phrase.length % 2 === 1 &&
    phrase.every((token, i) => (i % 2 === 1 ? isSign(token, DASHES) : isBare(token)));
  if (!isChain || !takesEdge(failure)) {
    const message = `${shown(text, span)} holds ‘${symbol.text}’, so it needs quotes to be a name`;
    return syntaxError(span, message, QUOTES, quoted);
  }
  const joinedBy = (arrow: string): string =>
    phrase.map((token) => (isBare(token) ? token.text : arrow)).join(' ');
  const asEdge = (arrow: string): Fix => replace(`Write ${excerpt(joinedBy(arrow))}`, span, joinedBy(arrow));
  if (!touching(phrase[0], symbol) && !isQuotedNearby(failure, span)) {
    const message = `${shown(text, symbol)} is not an edge`;
    return syntaxError(symbol, message, 'Write ->, <-, <-> or --.', asEdge('->'), asEdge('--'), quoted);
  }
  const message = `${shown(text, span)} could be a name or an edge: quote it, or write ${excerpt(joinedBy('--'))}`;
  return syntaxError(span, message, QUOTES, quoted, asEdge('--'));
}

/** Words that a remark has, and a variable's name seldom does. */
const PROSE = /(?:^|\s)(?:this|that|these|is|are|was|we|see|note|todo|because|maybe|should)\b/i;

/** `--` starts a comment in SQL and Lua. After a lone node it is far likelier an edge. */
export function dashedNote(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const at = tokens.findLastIndex((token, i) => i <= index && token.text === '--');
  if (at < 0 || (at === 1 && is(tokens[0], Type.Name))) return undefined;
  const rest = matchAt(text, tokens[at].end, / [^\r\n{}<>]{1,500}(?=[\r\n]|$)/y);
  if (!rest || !PROSE.test(source(text, rest))) return undefined;
  const fix = replace('Write //', tokens[at], '//');
  if (at > 0 && !reads(failure, fix)) return undefined;
  const quoted = quoteFix(text, { start: rest.start + 1, end: tokens.at(-1)!.end });
  const others = index > at && reads(failure, quoted) ? [quoted] : [];
  return syntaxError(
    tokens[at],
    'a comment starts with // or #',
    '-- is an undirected edge.',
    fix,
    ...others,
  );
}

const isList = (failure: Failure): boolean =>
  !takesEdge(failure) || !has(failure, Type.Arrow, Type.CloseAngle);

function separate(failure: Failure, names: readonly Token[]): Fix {
  const [title, sign] = isList(failure)
    ? ['Separate them with commas', ',']
    : ['Separate them into statements', ';'];
  return { title, edits: names.slice(0, -1).map(({ end }) => insertion(end, sign)) };
}

function wordsInRow(failure: Failure, words: readonly Token[], quoted: Fix): Diagnostic | undefined {
  const { text, tokens } = failure;
  const span = spanOfAll(words);
  const [before, after] = [tokens[tokens.indexOf(words[0]) - 1], tokens[tokens.indexOf(words.at(-1)!) + 1]];
  // In `[label = Age cost = 2]`, the last word is the next key.
  if (is(before, Type.Equals) && is(after, Type.Equals)) return missingSeparator(failure);
  if (is(before, Type.Equals) || is(before, Type.As) || is(tokens[0], Type.Block))
    return syntaxError(span, `${shown(text, span)} has a space, so it needs quotes`, QUOTES, quoted);
  const listed = isList(failure);
  const areNodes = words.every((word) => standsAlone(failure, word));
  const amidCommas = is(before, Type.Comma) || is(after, Type.Comma);
  const areLetters = words.every((word) => word.text.length <= 2);
  // As in `a -> tar tar -> b`.
  const repeats = words[0].text === words[1].text;
  const areSeveral =
    !isQuotedNearby(failure, span) && (areNodes || areLetters || repeats || (listed && !amidCommas));
  const others = [separate(failure, words)];
  if (takesEdge(failure) && areNodes && !is(tokens[0], Type.Role)) {
    const arrows = {
      title: 'Join them with ->',
      edits: words.slice(0, -1).map(({ end }) => insertion(end, ' ->')),
    };
    others.splice(is(before, Type.Arrow) && is(after, Type.Arrow) ? 1 : 0, 0, arrows);
  }
  const apart = others.length > 1 ? 'add an arrow' : listed ? 'add a comma' : 'add a semicolon';
  const advice = areSeveral ? `${apart}, or quote it` : `quote it, or ${apart}`;
  const fixes = areSeveral ? [...others, quoted] : [quoted, ...others];
  return syntaxError(span, `${shown(text, span)} could be one name or several: ${advice}`, QUOTES, ...fixes);
}

/** Between names that cannot be one, as they have quotes or stand on two lines. */
function missingSeparator(failure: Failure): Diagnostic | undefined {
  const { tokens, index } = failure;
  if (!is(tokens[index], Type.Name) || !is(tokens[index - 1], Type.Name)) return undefined;
  const { run, span } = runAround(tokens, index, (a, b) => is(a, Type.Name) && is(b, Type.Name));
  const message = `a ${isList(failure) ? 'comma' : 'semicolon'} is missing between names`;
  return syntaxError(span, message, SKIPPED, separate(failure, run));
}

export function listWithoutBraces(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const comma = is(tokens[index], Type.Arrow) ? index - 2 : index;
  const between = is(tokens[comma - 1], Type.Name) && is(tokens[comma + 1], Type.Name);
  if (!is(tokens[comma], Type.Comma) || !between || inBrackets(failure)) return undefined;
  if (!tokens.some((token) => is(token, Type.Arrow))) return undefined;
  const alternate = (a: Token, b: Token): boolean => is(a, Type.Name) && is(b, Type.Comma);
  const { span } = runAround(tokens, comma, (a, b) => alternate(a, b) || alternate(b, a));
  if (text[span.end] === '}' && lacksOpeningBrace(text, span.end))
    return syntaxError(
      span,
      'this group is never opened: ‘{’ is missing',
      SKIPPED,
      insert('Add {', span.start, '{'),
    );
  const fixes = [replace('Add braces', span, `{${source(text, span)}}`)];
  if (takesEdge(failure)) fixes.push(replace('Separate them into statements', tokens[comma], ';'));
  // In `a -> b, c -> d`, the comma parts two edges.
  const isArrowAt = (pick: (token: Token) => boolean): boolean =>
    tokens.some((token) => is(token, Type.Arrow) && pick(token));
  if (isArrowAt(({ end }) => end <= span.start) && isArrowAt(({ start }) => start >= span.end))
    fixes.reverse();
  const advice = fixes.length > 1 ? 'add braces, or separate the statements with a semicolon' : 'add braces';
  return syntaxError(
    span,
    `it is unclear whether the edge joins all of ${shown(text, span)}: ${advice}`,
    'A group in braces stands for each of its nodes.',
    ...fixes,
  );
}
