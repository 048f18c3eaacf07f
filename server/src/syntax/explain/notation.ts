// Another notation for what the language writes in its own way.
import type { Diagnostic, Edit, Fix, Span } from '../diagnostic';
import { excerpt, replace, replaceAll } from '../fixes';
import { wordOf } from '../keywords';
import { SKIPPED, syntaxError } from '../syntax-error';
import { is, type Token, Type } from '../tokens';
import { spanOf } from '../tree';
import { comparesAt } from './ambiguity';
import { edit, type Failure, isSign, matchAt, shown, source, takesEdge } from './failure';
import { namesGraph } from './nearby';
import { meantOpener } from './vocabulary';

/** A run of signs that may be meant as an arrow. A blank may have slipped in next to its head. */
const SIGNS = /(?:< (?=[-=]))?[-–—−~=<>→←↔⟶⟵⟷⇒⇐⇔⟹⟸⟺➔➜➝➞➡⇨↦⇢⊣]+\ufe0f?(?:(?<=[-–—−=]) >|(?<=-)\|)?/y;
const ARROWS = [
  ['<->', /^<.*>$|^~~$|[↔⟷⇔⟺]/],
  ['-|', /\|$|⊣/],
  ['->', />$|[→⟶⇒⟹➔➜➝➞➡⇨↦⇢]/],
  ['<-', /^<|[←⟵⇐⟸]/],
  ['--', /^[-–—−]{2,}$/],
] as const;
const VERBS = /^(?:causes?|affects?|influences?)$/;
const EQUIVALENT = /==?|[≈∼≃≅≡]/y;
const NOT_EQUIVALENT = /![=~]|[≉≁≠≢]/y;
const BARS = /[_-]?\|+[_-]?/y;

export function otherNotation(failure: Failure): Diagnostic | undefined {
  if (failure.index === failure.tokens.length) return undefined;
  const found =
    otherArrow(failure) ?? formula(failure) ?? semicolonInAttributes(failure) ?? misplacedCost(failure);
  if (found || !is(failure.tokens[0], Type.Claim)) return found;
  return otherEquivalence(failure) ?? otherIndependence(failure) ?? givenInWords(failure);
}

const respell = (text: string, span: Span, what: string, sign: string): Diagnostic =>
  syntaxError(
    span,
    `${shown(text, span)} is not ${what}: write ${sign}`,
    SKIPPED,
    replace(`Write ${sign}`, span, sign),
  );

const endsOperand = (token: Token | undefined): boolean => is(token, Type.Name) || is(token, Type.CloseBrace);

/** The arrow that the signs at a token stand for, if they are no arrow as they are. */
function arrowAt({ text, tokens }: Failure, index: number): Edit | undefined {
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (!token || !endsOperand(tokens[index - 1])) return undefined;
  if (VERBS.test(wordOf(token)) && (is(next, Type.Name) || is(next, Type.OpenBrace)))
    return edit(token, '->');
  const span = matchAt(text, token.start, SIGNS);
  if (!span || (is(token, Type.Arrow) && span.end <= token.end) || comparesAt(text, token.start))
    return undefined;
  const signs = source(text, span);
  // These are also the brackets of a target.
  if (/^(?:[<>]|<>)$/.test(signs) && (index > 1 || meantOpener(tokens[0]))) return undefined;
  if (signs === '<' && tokens.some((each) => is(each, Type.CloseAngle))) return undefined;
  const arrow = ARROWS.find(([, pattern]) => pattern.test(signs))?.[0];
  return arrow && edit(span, arrow);
}

function otherArrow(failure: Failure): Diagnostic | undefined {
  const { text, tokens, index, expected } = failure;
  const afterArrow = is(tokens[index - 1], Type.Arrow);
  if (!takesEdge(failure) && expected !== '->' && !afterArrow) return undefined;
  const at = afterArrow ? index - 1 : index;
  const first = arrowAt(failure, at);
  if (!first) return undefined;
  const signs = source(text, first.span);
  const edits = tokens.flatMap(({ start }, i) =>
    i >= at && endsOperand(tokens[i - 1]) && source(text, matchAt(text, start, SIGNS) ?? tokens[i]) === signs
      ? edit({ start, end: start + signs.length }, first.text)
      : [],
  );
  const message = `${shown(text, first.span)} is not an edge: write ${first.text}`;
  return syntaxError(first.span, message, SKIPPED, { title: `Write ${first.text}`, edits });
}

/** `y ~ x + z`, as in R. Between two graphs, the sign makes a claim. */
function formula(failure: Failure): Diagnostic | undefined {
  const { text, tokens } = failure;
  const [effect, tilde, ...rest] = tokens;
  if (!is(effect, Type.Name) || !is(tilde, Type.Tilde) || rest.length % 2 === 0) return undefined;
  if (!rest.every((token, i) => (i % 2 === 0 ? is(token, Type.Name) : isSign(token, '+')))) return undefined;
  if (namesGraph(failure, effect) || namesGraph(failure, rest[0])) return undefined;
  const causes = rest.filter((token) => is(token, Type.Name)).map((token) => source(text, token));
  const edge = `${causes.length > 1 ? `{${causes.join(', ')}}` : causes[0]} -> ${source(text, effect)}`;
  const fix = replace(`Write ${excerpt(edge)}`, spanOf(effect, tokens.at(-1)), edge);
  return syntaxError(tilde, `a formula is written as edges: ${excerpt(edge)}`, SKIPPED, fix);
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
