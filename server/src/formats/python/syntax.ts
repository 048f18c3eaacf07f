/** As much of Python's syntax as it takes to find statements and to read literals. */
import { stringEnd } from '../import/embedded';
import { checkLimit, ImportError } from '../import/reader';
import { countLines } from '../import/text-cursor';

export interface Token {
  /** A pair of brackets has the opening one as its kind, and no text. */
  readonly kind: 'word' | 'number' | 'string' | 'template' | 'sign' | '(' | '[' | '{';
  readonly text: string;
  readonly line: number;
  readonly inside?: Token[];
}

export interface Statement {
  readonly indent: number;
  readonly tokens: Token[];
}

const TOKEN =
  /[^\S\n]+|#.*|\\\n|([rRuUbBfF]{0,2})("""|'''|["'])|(-?(?:\d[\d_]*\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|([\p{L}_][\p{L}\p{M}\p{N}_]*)|[-+*/|&=!<>:]=|\.\.\.|[^]/uy;
const CLOSERS: Readonly<Record<string, string | undefined>> = { '(': ')', '[': ']', '{': '}' };
const ESCAPES: Readonly<Record<string, string | undefined>> = {
  n: '\n',
  r: '\r',
  t: '\t',
  '\n': '',
  '\\': '\\',
  '"': '"',
  "'": "'",
};

const unescaped = (body: string): string =>
  body.replace(
    /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/g,
    (escape, code: string) =>
      code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? escape),
  );

export function statementsOf(source: string): Statement[] {
  // The prompts of the interpreter and of a notebook, and a notebook's commands.
  const text = source.replace(/^(?:>>> ?|\.\.\.(?: |$)|(?:In |Out)\[\d+\]: ?| +\.\.\.: ?|[%!]\w.*)/gm, '');
  const statements: Statement[] = [];
  const open: Token[] = [];
  let current: Statement | undefined;
  let [line, lineStart, count] = [1, 0, 0];
  const add = (token: Token, at: number): void => {
    checkLimit('cells', (count += 4));
    if (!current) statements.push((current = { indent: at - lineStart, tokens: [] }));
    (open.at(-1)?.inside ?? current.tokens).push(token);
  };
  for (let at = 0; at < text.length;) {
    TOKEN.lastIndex = at;
    const [whole, prefix, quote, number, word] = TOKEN.exec(text)!;
    let end = TOKEN.lastIndex;
    if (quote) {
      const close = stringEnd(text, end, quote);
      const body = text.slice(end, close);
      if (close < 0 || (quote.length === 1 && /(?<!\\)\n/.test(body)))
        throw new ImportError('this string is never closed', line);
      const kind = /f/i.test(prefix) && body.includes('{') ? 'template' : 'string';
      add({ kind, text: /r/i.test(prefix) ? body : unescaped(body), line }, at);
      end = close + quote.length;
    } else if (number || word) add({ kind: word ? 'word' : 'number', text: whole, line }, at);
    else if (CLOSERS[whole]) {
      const group: Token = { kind: whole as Token['kind'], text: '', line, inside: [] };
      add(group, at);
      checkLimit('nesting', open.push(group));
    } else if (')]}'.includes(whole)) {
      if (CLOSERS[open.pop()?.kind ?? ''] !== whole)
        throw new ImportError(`this \`${whole}\` closes no bracket of its kind`, line);
    } else if (whole === '\n' || whole === ';') {
      const indent = current?.indent ?? 0;
      if (open.length === 0) current = undefined;
      if (whole === '\n') lineStart = end;
      else if (!current) statements.push((current = { indent, tokens: [] }));
    } else if (!/^[\s#\\]/.test(whole)) add({ kind: 'sign', text: whole, line }, at);
    line += countLines(text, at, end);
    at = end;
  }
  if (open.length > 0) throw new ImportError(`this \`${open[0].kind}\` is never closed`, open[0].line);
  return statements.filter(({ tokens }) => tokens.length > 0);
}

export const isSign = (token: Token | undefined, text: string): boolean =>
  token?.kind === 'sign' && token.text === text;

/** What stands between the commas. */
export function itemsOf({ inside = [] }: Token): Token[][] {
  const items: Token[][] = [[]];
  for (const token of inside)
    if (isSign(token, ',')) items.push([]);
    else items.at(-1)!.push(token);
  return items.filter((item) => item.length > 0);
}

/** A string, a number or a truth value, also as NumPy prints one. */
export function scalarOf(tokens: readonly Token[]): Token | undefined {
  const [first, , type, call] = tokens;
  if (tokens.length === 4 && /^(np|numpy)$/.test(first.text) && /^(str_|u?int\d+|float\d+)$/.test(type.text))
    return scalarOf(call.inside ?? []);
  if (tokens.length !== 1) return undefined;
  const isConstant = first.kind === 'word' && /^(True|False)$/.test(first.text);
  return first.kind === 'string' || first.kind === 'number' || isConstant ? first : undefined;
}
