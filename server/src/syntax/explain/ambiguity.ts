// Text with two readings: each gets a fix, and neither is picked.
import type { Diagnostic, Fix, Span } from '../diagnostic';
import { excerpt, replace } from '../fixes';
import { wordOf } from '../keywords';
import { quote } from '../text/names';
import { Speller } from '../text/suggest';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { type Failure, inBrackets, isBare, shown, source, takesEdge, touching } from './failure';

const QUOTES = 'A name with a space or a symbol in it stands in double quotes.';

function quoteFix(text: string, span: Span): Fix {
  const quoted = quote(source(text, span));
  return replace(`Quote it as one name: ${excerpt(quoted)}`, span, quoted);
}

type Joined = (a: Token, b: Token) => boolean;

const needsQuotes = (text: string, span: Span, problem: string, ...others: Fix[]): Diagnostic =>
  syntaxError(span, `${shown(text, span)} ${problem}`, QUOTES, quoteFix(text, span), ...others);

/** The longest run of tokens around `index` in which `joined` holds for each neighbouring pair. */
function runAround(tokens: readonly Token[], index: number, joined: Joined): { run: Token[]; span: Span } {
  let [first, last] = [index, index];
  while (first > 0 && joined(tokens[first - 1], tokens[first])) first--;
  while (last + 1 < tokens.length && joined(tokens[last], tokens[last + 1])) last++;
  return { run: tokens.slice(first, last + 1), span: spanOf(tokens[first], tokens[last]) };
}

export function symbolInName(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const stray = tokens[index];
  if (!is(stray, Type.Stray)) return undefined;
  const part = (token: Token): boolean => isBare(token) || is(token, Type.Stray);
  const { run, span } = runAround(tokens, index, (a, b) => touching(a, b) && part(a) && part(b));
  const isDash = (token: Token): boolean => is(token, Type.Stray) && '-–—−'.includes(token.text);
  if (run.length === 1) {
    if (!isDash(stray) || !takesEdge(failure)) return undefined;
    const arrow = is(tokens[index + 1], Type.CloseAngle) ? spanOf(stray, tokens[index + 1]) : stray;
    const fixes = ['->', '--'].map((edge) => replace(`Write ${edge}`, arrow, edge));
    return syntaxError(arrow, `${shown(text, arrow)} is not an edge`, 'Write ->, <-, <-> or --.', ...fixes);
  }
  const chain =
    run.length % 2 === 1 && run.every((token, i) => (i % 2 === 1 ? isDash(token) : isBare(token)));
  if (!chain || !takesEdge(failure))
    return needsQuotes(text, span, `holds ‘${stray.text}’, so it needs quotes to be a name`);
  const edge = run.map((token) => (isDash(token) ? '--' : token.text)).join(' ');
  const fix = replace(`Write ${excerpt(edge)}`, span, edge);
  return needsQuotes(text, span, `could be a name or an edge: quote it, or write ${excerpt(edge)}`, fix);
}

export function spaceInName(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  if (!is(tokens[index], Type.Name) || !is(tokens[index - 1], Type.Name)) return undefined;
  const inClaim = is(tokens[0], Type.Claim);
  if (inClaim && !inBrackets(failure) && !failure.expected.startsWith('_||_') && index + 1 < tokens.length) {
    const meant = new Speller().nearest(tokens[index].text, ['under', 'between']);
    if (meant)
      return syntaxError(
        tokens[index],
        `${shown(text, tokens[index])} is not a keyword; did you mean ${meant}?`,
        SKIPPED,
        replace(`Write ${meant}`, tokens[index], meant),
      );
  }
  const { run, span } = runAround(tokens, index, (a, b) => is(a, Type.Name) && is(b, Type.Name));
  const quotable = run.every(isBare) && !/[\r\n]/.test(source(text, span));
  if (is(tokens[0], Type.Block)) {
    if (!quotable || run.some((token) => wordOf(token).startsWith('exten'))) return undefined;
    return needsQuotes(text, span, 'has a space, so it needs quotes');
  }
  const listed = !takesEdge(failure) || !tokens.some((token) => is(token, Type.Arrow));
  const separate: Fix = {
    title: listed ? 'Separate them with commas' : 'Separate them into statements',
    edits: run.slice(0, -1).map(({ end }) => ({ span: { start: end, end }, text: listed ? ',' : ';' })),
  };
  const missing = listed ? 'comma' : 'semicolon';
  if (!quotable) return syntaxError(span, `a ${missing} is missing between names`, SKIPPED, separate);
  const advice = listed ? 'add a comma, or quote it' : 'quote it, or separate the names with a semicolon';
  const fixes = listed ? [separate, quoteFix(text, span)] : [quoteFix(text, span), separate];
  return syntaxError(span, `${shown(text, span)} could be one name or several: ${advice}`, QUOTES, ...fixes);
}

export function listWithoutBraces(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const comma = is(tokens[index], Type.Arrow) ? index - 2 : index;
  const between = is(tokens[comma - 1], Type.Name) && is(tokens[comma + 1], Type.Name);
  if (!is(tokens[comma], Type.Comma) || !between || inBrackets(failure)) return undefined;
  if (!tokens.some((token) => is(token, Type.Arrow))) return undefined;
  const alternate = (a: Token, b: Token): boolean => is(a, Type.Name) && is(b, Type.Comma);
  const { span } = runAround(tokens, comma, (a, b) => alternate(a, b) || alternate(b, a));
  const fixes = [replace('Add braces', span, `{${source(text, span)}}`)];
  if (takesEdge(failure)) fixes.push(replace('Separate them into statements', tokens[comma], ';'));
  const advice = fixes.length > 1 ? 'add braces, or separate the statements with a semicolon' : 'add braces';
  return syntaxError(
    span,
    `it is unclear whether the edge joins all of ${shown(text, span)}: ${advice}`,
    'A group in braces stands for each of its nodes.',
    ...fixes,
  );
}
