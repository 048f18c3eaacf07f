/** As much of R's syntax as it takes to read the literal arguments of a call. */

export interface Argument {
  readonly name?: string;
  /** Without comments. */
  readonly code: string;
}

export const R_NAME = String.raw`(?:(?:\p{L}|\.(?=[\p{L}._]))[\p{L}\p{M}\p{N}._]*|\x60[^\x60]+\x60)`;
const STRING = String.raw`(?:"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*')`;
const TOKEN = new RegExp(String.raw`#.*|${STRING}|\x60[^\x60]*\x60|[^#"'\x60,()[\]{}]+|[,()[\]{}]`, 'y');
const NAMED = new RegExp(String.raw`^(${R_NAME}|${STRING})\s*=(?!=)\s*`, 'u');
const WHOLE_STRING = new RegExp(`^${STRING}$`);

export const unquoted = (code: string): string =>
  /^["'`]/.test(code)
    ? code.slice(1, -1).replace(/\\([^])/g, (_, sign: string) => (/[nt]/.test(sign) ? ' ' : sign))
    : code;

/** From just after the opening parenthesis. Nothing, if the call is never closed. */
export function callAt(text: string, start: number): { items: Argument[]; end: number } | undefined {
  const items: Argument[] = [];
  let [code, depth] = ['', 0];
  TOKEN.lastIndex = start;
  for (let token; (token = TOKEN.exec(text)?.[0]);) {
    if (depth === 0 && (token === ',' || token === ')')) {
      const [prefix = '', name] = NAMED.exec((code = code.trim())) ?? [];
      if (code !== '') items.push({ name: name && unquoted(name), code: code.slice(prefix.length) });
      if (token === ')') return { items, end: TOKEN.lastIndex };
      code = '';
    } else if (token[0] !== '#') {
      depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
      code += token;
    }
  }
  return undefined;
}

/** The items of `c(…)` or `list(…)`. Any other code is its own only item. */
export function itemsOf(code: string): Argument[] {
  const opening = /^(?:c|list)\s*\(/.exec(code);
  const call = opening && callAt(code, opening[0].length);
  return call?.end === code.length ? call.items : [{ code }];
}

export const isString = ({ code }: Argument): boolean => WHOLE_STRING.test(code);
