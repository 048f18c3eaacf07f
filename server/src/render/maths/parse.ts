// maths/ handles the `$…$` in labels: parse.ts reads a formula, typeset.ts places its characters for SVG, and
// write.ts gives its LaTeX and its spoken form. label.ts sets a whole label.
import { ACCENTS, FONTS, type MathsSymbol, symbolOf, TEXT_COMMANDS } from './symbols';

export type Formula = readonly Term[];

export interface Term {
  readonly base: Base;
  readonly sub?: Formula;
  readonly sup?: Formula;
}

export type Base =
  | ({ readonly kind: 'symbol' } & MathsSymbol)
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'group'; readonly font?: keyof typeof FONTS; readonly inner: Formula }
  | { readonly kind: 'accent'; readonly accent: keyof typeof ACCENTS; readonly inner: Formula };

/** A stretch of a label: plain text, or a formula. */
export type Piece = string | Formula;

/**
 * Pandoc's rule: no space inside either dollar, and no digit after the last. Prices thus stay text. So do currencies
 * such as US$, since a formula joins a word only with a script or a command, as in CO$_2$.
 */
const MATHS = /(?<![\\$])(?:(?<![\p{L}\p{N}])|(?=\$[_^\\]))\$(?!\s)((?:\\.|[^\\$])+)(?<!\s)\$(?![\d$])/u;
/** TeX limits how deep groups may lie. */
const MAX_DEPTH = 12;

/** A formula with anything unknown in it stays text, as it was typed. */
export function piecesOf(line: string): Piece[] {
  return line
    .split(MATHS)
    .map((part, i) => (i % 2 === 0 ? part.replaceAll('\\$', '$') : (parse(part) ?? `$${part}$`)))
    .filter((piece) => piece !== '');
}

function parse(source: string): Formula | undefined {
  const tokens: string[] = source.match(/\\[a-zA-Z]+|\\?./gu) ?? [];
  let at = 0;
  let isValid = true;

  function peek(): string | undefined {
    while (tokens[at] === ' ') at++;
    return isValid ? tokens[at] : undefined;
  }

  function take(token: string): boolean {
    const isNext = peek() === token;
    if (isNext) at++;
    return isNext;
  }

  function fail(): Base {
    isValid = false;
    return { kind: 'group', inner: [] };
  }

  function formula(depth: number): Formula {
    const terms: Term[] = [];
    while (peek() !== undefined && peek() !== '}') terms.push(term(depth));
    return terms;
  }

  function term(depth: number): Term {
    const isBare = ['_', '^', "'"].includes(peek() ?? '');
    const nucleus: Base = isBare ? { kind: 'group', inner: [] } : base(depth);
    const primes: Term[] = [];
    let sub: Formula | undefined, sup: Formula | undefined;
    for (;;) {
      if (take("'")) primes.push({ base: { kind: 'symbol', ...(symbolOf('\\prime') as MathsSymbol) } });
      else if (take('_')) sub = sub ? [{ base: fail() }] : argument(depth);
      else if (take('^')) sup = sup ? [{ base: fail() }] : argument(depth);
      else return { base: nucleus, sub, sup: primes.length > 0 ? [...primes, ...(sup ?? [])] : sup };
    }
  }

  function argument(depth: number): Formula {
    const read = base(depth + 1);
    return read.kind === 'group' && !read.font ? read.inner : [{ base: read }];
  }

  function base(depth: number): Base {
    const token = peek();
    if (token === undefined || depth > MAX_DEPTH) return fail();
    at++;
    if (token === '{') {
      const inner = formula(depth + 1);
      return take('}') ? { kind: 'group', inner } : fail();
    }
    if (Object.hasOwn(ACCENTS, token))
      return { kind: 'accent', accent: token as keyof typeof ACCENTS, inner: argument(depth) };
    if (Object.hasOwn(FONTS, token))
      return { kind: 'group', font: token as keyof typeof FONTS, inner: argument(depth) };
    if (TEXT_COMMANDS.includes(token)) return text();
    const symbol = symbolOf(token);
    if (symbol) return { kind: 'symbol', ...symbol };
    return /^\p{L}$/u.test(token) ? { kind: 'text', text: token } : fail();
  }

  function text(): Base {
    const end = take('{') ? tokens.indexOf('}', at) : -1;
    if (end < 0) return fail();
    const inside = tokens.slice(at, end).map((token) => token.replace(/^\\(?=[ $%&#_]$)/, ''));
    at = end + 1;
    return inside.some((token) => /^[\\{]/.test(token)) ? fail() : { kind: 'text', text: inside.join('') };
  }

  const whole = formula(0);
  return isValid && peek() === undefined ? whole : undefined;
}
