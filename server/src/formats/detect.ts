/** Tells the formats that have a syntax of their own, for an import and for a paste. It loads no reader. */
import { opening } from './shared/opening';
import { looksLikeDagitty } from './dagitty/detect';
import type { SourceName } from './import/sources';
import { looksLikeTetrad } from './tetrad/detect';

/** Any text may stand before the first block. */
function looksLikeBif(text: string): boolean {
  const start = opening(text);
  return (
    /^[ \t]*(?:network|variable)\b[^{}\n]{0,1000}(?:\n[ \t]*)?\{/m.test(start) &&
    /[{;]\s*(?:\/\/.{0,200}\n\s*)?type\s+discrete|\{\s*property\s/.test(start)
  );
}

/** Two pairs of brackets that touch, or one with parents, at the start of a line or of what R printed. */
export const looksLikeModelString = (text: string): boolean =>
  /\bmodel2network\s*\(|^(?!#[^#>])[ \t#>]*(?:\[1\] +"?|")?\[[^[\]|",\n]+(?:\]\[[^[\]",\n]+\]|\|[^[\]|"\n]+\]|\](?:\s*\[[^[\]|",\n]+\])*\s*\[[^[\]|",\n]+\|)/m.test(
    text.slice(0, 5_000),
  );

/** `graph G { a -- b }` is also ours and DAGitty's, so it takes a statement that only DOT has. */
function looksLikeDot(text: string): boolean {
  const start = opening(text);
  const header = /^(strict\s+)?(di)?graph(?:\s+[^\s{"]+|\s*"(?:[^"\\]|\\.)*")?\s*\{/i.exec(start);
  if (!header) return false;
  const onlyDot =
    /[{;\n][ \t]*(?:(?:rankdir|layout|splines|overlap)\s*=|(?:node|edge)\s*\[\s*(?:shape|style|font|color))/;
  return Boolean(header[1] ?? header[2]) || (onlyDot.test(start) && !start.includes('->'));
}

const looksLikeGml = (text: string): boolean =>
  /^(?:\w+\s+(?:"[^"]*"|[\d.]+)\s+)*graph\s*\[\s*(?:\w+\s+[^\s=,\]]|(?:node|edge)\s*\[|#)/.test(
    opening(text),
  );

const looksLikeJson = (text: string): boolean => /^\s*(?:\[\s*)?\{\s*"(?:[^"\\\n]|\\.)*"\s*:/.test(text);

const DETECTORS: Partial<Record<SourceName, typeof looksLikeDagitty>> = {
  json: looksLikeJson,
  tetrad: looksLikeTetrad,
  gml: looksLikeGml,
  bif: looksLikeBif,
  dagitty: looksLikeDagitty,
  dot: looksLikeDot,
  bnlearn: looksLikeModelString,
};

/** The formats that the text fits, the most distinctive first. */
export const languagesOf = (text: string, options?: { mayBeOurs: boolean }): SourceName[] =>
  (Object.keys(DETECTORS) as SourceName[]).filter((name) => DETECTORS[name]!(text, options));
