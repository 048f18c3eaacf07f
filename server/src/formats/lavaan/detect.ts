const TERM = String.raw`(?:efa\([^()\n]{0,50}\)\s*\*\s*)?[\p{L}.][\p{L}\p{M}\p{N}._]{0,200}`;
const FORMULA = new RegExp(
  String.raw`^(?:(?:level|group|block|class)\s*:\s*\S+\s+)?${TERM}(?:\s*\+\s*${TERM})*\s*(?:[=<]\s?[~˜∼]|[~˜∼]|\|\s*(?:\S{1,30}\*)?t1\b)`,
  'u',
);
export const FITTING =
  /\b(?:[bs]?(?:sem|cfa|growth|lavaan)|efa|sam|lavaanify|simulateData|lavaanToGraph)\s*\(/;

const withoutComments = (text: string): string => text.replace(/[#!][^\r\n]*/g, '').trimStart();

export const opensWithFormula = (text: string): boolean =>
  FORMULA.test(
    withoutComments(text.slice(0, 20_000))
      .slice(0, 2_000)
      .replace(/^(?:[\w.]+ *:=.*\s+)+/, ''),
  );

/** `G ~ H` is also a claim of ours, and `y ~ x` in a string may be any regression. */
export function looksLikeLavaan(whole: string): boolean {
  const text = whole.slice(0, 100_000);
  const code = withoutComments(text);
  if (opensWithFormula(text)) return !/->|[{}]/.test(code);
  const isNamed = /\blavaan\b|=~|~~/.test(code) || FITTING.test(code);
  const opened = code.replaceAll('\\n', '\n').matchAll(/(?:<-|[=(])\s{0,200}r?["']\(?(?=([^"']{0,2000}))/g);
  for (const [, body] of opened)
    if (opensWithFormula(body) && (isNamed || /~.*\n[^~]*~/.test(body))) return true;
  return false;
}
