/** Tells the formats that have a syntax of their own, for an import and for a paste. It loads no reader. */
import { opening } from './shared/opening';
import { looksLikeDagitty } from './dagitty/detect';
import type { SourceName } from './import/sources';
import { embeds } from './import/embedded';
import { looksLikeLavaan } from './lavaan/detect';
import { opensAsFlowchart, WRAPPER } from './mermaid/detect';
import { looksLikePython } from './python/detect';
import { looksLikeSif } from './sif/detect';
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

/** Our own JSON has only strings under the keys that users choose. */
const looksLikeNodeLink = (text: string): boolean =>
  looksLikeJson(text) && /^\s*\{/.test(text) && /"multigraph"\s*:\s*[tf]|"links"\s*:\s*\[/.test(text);

/** The name of the first element, if the text is XML. */
export function xmlRoot(text: string): string | undefined {
  const start = text.slice(0, 20_000);
  const body = start.replace(/^(?:\s|<\?[^>]*>|<!--[^]*?-->|<!DOCTYPE[^[>]*(?:\[[^\]]*\]\s*)?>)*/i, '');
  const name = /^<(?:\w+:)?([A-Za-z][\w.-]*)[\s/>]/.exec(body)?.[1];
  return /<[/?]|\/>|xmlns/.test(start) ? name : undefined;
}

interface Signs {
  readonly name: SourceName;
  /** In lower case, without the dot. */
  readonly extensions?: readonly string[];
  readonly fits?: typeof looksLikeDagitty;
  /** Its signs may also stand in a table's cell or in our own text. */
  readonly isLoose?: boolean;
}

/** The most distinctive first. Tables come last, as nearly any lines of words could be one: see import/readers.ts. */
const SIGNS: readonly Signs[] = [
  { name: 'node-link', fits: looksLikeNodeLink },
  { name: 'json', extensions: ['json'], fits: (text) => looksLikeJson(text) && !looksLikeNodeLink(text) },
  { name: 'graphml', extensions: ['graphml'], fits: (text) => xmlRoot(text) === 'graphml' },
  { name: 'mermaid', extensions: ['mmd', 'mermaid'], fits: opensAsFlowchart },
  { name: 'tetrad', extensions: ['tetrad'], fits: looksLikeTetrad },
  { name: 'gml', extensions: ['gml'], fits: looksLikeGml },
  { name: 'bif', extensions: ['bif'], fits: looksLikeBif },
  { name: 'dagitty', extensions: ['dagitty'], fits: looksLikeDagitty },
  { name: 'dot', extensions: ['dot', 'gv'], fits: looksLikeDot },
  { name: 'bnlearn', fits: looksLikeModelString },
  { name: 'dot', fits: (text) => embeds(text, 'dot'), isLoose: true },
  { name: 'gml', fits: (text) => embeds(text, 'gml'), isLoose: true },
  { name: 'mermaid', fits: (text) => WRAPPER.test(text), isLoose: true },
  { name: 'lavaan', extensions: ['lav', 'lavaan'], fits: looksLikeLavaan, isLoose: true },
  { name: 'python', extensions: ['py'], fits: looksLikePython, isLoose: true },
  { name: 'sif', extensions: ['sif'], fits: looksLikeSif },
  { name: 'csv', extensions: ['csv', 'tsv'] },
];

export const sourceOfExtension = (extension: string): SourceName | undefined =>
  SIGNS.find(({ extensions }) => extensions?.includes(extension))?.name;

/** The formats that the text fits, the most distinctive first. */
export function languagesOf(text: string, { mayBeOurs = false, mayBeTable = false } = {}): SourceName[] {
  const fitting = SIGNS.filter(
    ({ fits, isLoose }) => !(isLoose && (mayBeOurs || mayBeTable)) && fits?.(text, { mayBeOurs }),
  );
  return [...new Set(fitting.map(({ name }) => name))];
}
