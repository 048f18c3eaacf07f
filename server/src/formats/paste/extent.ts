/** Where a pasted block or R script ends. */
import { isKeyword } from '../../syntax/keywords';

export const BRACES = /"(?:[^"\\]|\\[^])*"|\/\/.*|\/\*[^]*?(?:\*\/|$)|[{}]/g;
const PARENTHESES = /"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|#.*|[()]/g;
const TETRAD_LINE = /\s*^[^\S\r\n]*(?:\d+\.\s.*[-<o]-[->o].*|Graph Edges:.*)/imy;
/** Scores and lists of triples, each up to a blank line. */
const TETRAD_SECTION = /\s*^(?:Graph (?:\w+ )?Attributes|[\w ]+ triples.*):.*(?:(?:\r\n?|\n).*\S.*)*/imy;
const TETRAD_NODES = /Graph Nodes:\s*(?!\s|Graph Edges:).*/iy;

export const R_VARIABLE = String.raw`[\p{L}\p{N}._]+`;
const R_GAP = String.raw`(?:[\s;]|#.*(?!.))*`;
/** The next call, in the same statement or in another. None of our own statements has a parenthesis. */
const R_CALL = new RegExp(
  String.raw`${R_GAP}(?:(?:<-|=|\+|%>%|\|>)${R_GAP}|(?:${R_VARIABLE}[ \t]*(?:<-|=|%>%|\|>)\s*){1,2})?` +
    String.raw`(?:\w+::)?(${R_VARIABLE})[ \t]*\(`,
  'uy',
);
/** What a call such as `exposures(g)` is given, when that is no call. */
const R_VALUE = new RegExp(String.raw`[ \t]*(?:<-|=)\s*(?:"[^"\r\n]*"|'[^'\r\n]*'|${R_VARIABLE})`, 'uy');

/** From just after the opening bracket. Undefined if it is never closed. */
export function closing(tokens: RegExp, text: string, start: number): number | undefined {
  tokens.lastIndex = start;
  for (let depth = 1, token; (token = tokens.exec(text)?.[0]);) {
    if (token === '{' || token === '(') depth++;
    else if ((token === '}' || token === ')') && --depth === 0) return tokens.lastIndex;
  }
  return undefined;
}

/** From within its first call. The calls that follow belong to it, as they may give roles to its graph. */
export function scriptEnd(text: string, start: number): number | undefined {
  let end = closing(PARENTHESES, text, start);
  while (end !== undefined) {
    R_CALL.lastIndex = end;
    const name = R_CALL.exec(text)?.[1];
    // `latent(u)` is a slip in our own language.
    const isCall = name !== undefined && !isKeyword(name);
    const next = isCall ? closing(PARENTHESES, text, R_CALL.lastIndex) : past(R_VALUE, text, end);
    if (next === undefined) break;
    end = next;
  }
  return end;
}

export function tetradEnd(text: string, start: number): number {
  let end = past(TETRAD_NODES, text, start) ?? start;
  for (let next; (next = past(TETRAD_LINE, text, end) ?? past(TETRAD_SECTION, text, end));) end = next;
  return end;
}

export function graphmlEnd(text: string, start: number): number | undefined {
  const at = text.indexOf('</graphml>', start);
  return at < 0 ? undefined : at + '</graphml>'.length;
}

/** Indented, or with something that only Mermaid has. Our own arrow ends it. */
const FLOWCHART_LINE =
  /\s*^(?![^"[\r\n]*[^-.\r\n]->)(?:[ \t]+\S.*|(?:%%|(?:subgraph|end|class|classDef|style|linkStyle|click)\b).*|.*(?:--[-xo>]|==[=>]|\.-).*|\w+[[({].*)/my;

export function flowchartEnd(text: string, start: number): number {
  let end = past(/.*/y, text, start)!;
  for (let next; (next = past(FLOWCHART_LINE, text, end));) end = next;
  return end;
}

function past(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
