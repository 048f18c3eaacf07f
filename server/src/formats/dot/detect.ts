import { opening } from '../shared/opening';

/** `graph G { a -- b }` is also ours and DAGitty's, so it takes a statement that only DOT has. */
export function looksLikeDot(text: string): boolean {
  const start = opening(text);
  const header = /^(strict\s+)?(di)?graph(?:\s+[^\s{"]+|\s*"(?:[^"\\]|\\.)*")?\s*\{/i.exec(start);
  if (!header) return false;
  const onlyDot =
    /[{;\n][ \t]*(?:(?:rankdir|layout|splines|overlap)\s*=|(?:node|edge)\s*\[\s*(?:shape|style|font|color))/;
  return Boolean(header[1] ?? header[2]) || (onlyDot.test(start) && !start.includes('->'));
}
