// Another notation for what the language writes in its own way.
import type { Diagnostic, Fix, Span } from '../diagnostic';
import { replace, replaceAll } from '../fixes';
import { wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, Type } from '../tokens';
import { type Failure, shown, takesEdge } from './failure';

const ARROWS = [
  ['<->', /<=+>|[⟷⇔⟺]/y],
  ['->', /=+>|[⟶⇒⟹➔➜➝➞⇨]/y],
  ['<-', /<=+|[⟵⇐⟸]/y],
] as const;
const EQUIVALENT = /==?|[≈∼≃≅≡]/y;
const NOT_EQUIVALENT = /![=~]|[≉≁≠≢]/y;
const BARS = /[_-]?\|+[_-]?/y;

export function otherNotation(failure: Failure): Diagnostic | undefined {
  if (failure.index === failure.tokens.length) return undefined;
  const found = otherArrow(failure) ?? semicolonInAttributes(failure) ?? misplacedCost(failure);
  if (found || !is(failure.tokens[0], Type.Claim)) return found;
  return otherEquivalence(failure) ?? otherIndependence(failure) ?? givenInWords(failure);
}

function matchAt(text: string, start: number, pattern: RegExp): Span | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? { start, end: pattern.lastIndex } : undefined;
}

const respell = (text: string, span: Span, what: string, sign: string): Diagnostic =>
  syntaxError(
    span,
    `${shown(text, span)} is not ${what}: write ${sign}`,
    SKIPPED,
    replace(`Write ${sign}`, span, sign),
  );

function otherArrow(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index, expected } = failure;
  const afterOperand = is(tokens[index - 1], Type.Name) || is(tokens[index - 1], Type.CloseBrace);
  if (!afterOperand || !(takesEdge(failure) || expected === '->')) return undefined;
  for (const [arrow, pattern] of ARROWS) {
    const span = matchAt(text, tokens[index].start, pattern);
    if (span) return respell(text, span, 'an edge', arrow);
  }
  return undefined;
}

function semicolonInAttributes({ tokens, index, expected }: Failure): Diagnostic | undefined {
  if (!is(tokens[index], Type.Semicolon) || !expected.endsWith('‘]’')) return undefined;
  const semicolons = tokens.filter((token) => is(token, Type.Semicolon));
  return syntaxError(
    tokens[index],
    'attributes are separated by commas, not semicolons',
    'A semicolon ends a statement.',
    replaceAll('Write commas', semicolons, ','),
  );
}

function misplacedCost({ tokens, index }: Failure): Diagnostic | undefined {
  const [previous, found] = [tokens[index - 1], tokens[index]];
  if (
    !is(tokens[0], Type.Intervene) ||
    !(is(previous, Type.CloseAngle) || is(tokens[index - 2], Type.As) || is(previous, Type.CloseBracket))
  )
    return undefined;
  const word = wordOf(found);
  if (word !== (is(previous, Type.CloseBracket) ? 'as' : 'cost')) return undefined;
  const message = 'a cost stands in brackets, after the target and any name';
  return syntaxError(found, message, 'Write it as in: intervene <a> as drug [cost = 2].');
}

function otherEquivalence({ text, tokens, index }: Failure): Diagnostic | undefined {
  const negated = is(tokens[1], Type.Not);
  if (index !== (negated ? 3 : 2)) return undefined;
  const same = matchAt(text, tokens[index].start, EQUIVALENT);
  if (same) return respell(text, same, 'the sign of equivalence', '~');
  const span = matchAt(text, tokens[index].start, NOT_EQUIVALENT);
  if (!span) return undefined;
  const advice = `write ~, and ${negated ? 'drop not' : `put not after ${tokens[0].text}`}`;
  const gap = { start: tokens[0].end, end: tokens[index - 1].start };
  const fix: Fix = {
    title: negated ? 'Write ~ without not' : 'Write ~ with not',
    edits: [
      { span: gap, text: negated ? ' ' : ' not ' },
      { span, text: '~' },
    ],
  };
  return syntaxError(span, `${shown(text, span)} is not a sign in a claim: ${advice}`, SKIPPED, fix);
}

const takesGiven = ({ tokens }: Failure): boolean =>
  tokens.some((token) => [Type.Independent, Type.Invariant, Type.Identifiable].includes(token.tokenTypeIdx));

/** The `_` of `_|_` is scanned as a name, or as the end of one. */
function otherIndependence(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const bar = tokens.slice(index, index + 2).find((token) => is(token, Type.Bar));
  if (!bar || takesGiven(failure)) return undefined;
  const span = matchAt(text, bar.start - 1, BARS) ?? matchAt(text, bar.start, BARS)!;
  return span.end - span.start > 1 ? respell(text, span, 'the sign of independence', '_||_') : undefined;
}

function givenInWords(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index } = failure;
  const hasSet = index + 1 < tokens.length && !tokens.some((token) => is(token, Type.Bar));
  if (wordOf(tokens[index]) !== 'given' || !hasSet || !takesGiven(failure)) return undefined;
  return respell(text, tokens[index], 'a keyword', '|');
}
