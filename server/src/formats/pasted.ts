/** Finds other tools' text in a `.cgraph` file. This file finds where a block ends, and detect.ts its format. */
import type { Diagnostic, Span } from '../syntax/diagnostic';
import type { Tree } from '../syntax/tree';
import { languagesOf } from './detect';

export interface Pasted extends Span {
  readonly from: 'dagitty' | 'dot' | 'tetrad';
  /** It stands for all those within the span. */
  readonly diagnostic: Diagnostic;
}

export const PASTED_NAMES = { dagitty: 'DAGitty', dot: 'DOT', tetrad: 'Tetrad' } as const;
const isPastable = (name: string): name is Pasted['from'] => name in PASTED_NAMES;

const OPENER = new RegExp(
  String.raw`^(?<margin>[^\S\r\n]*)(?:` +
    String.raw`(?:[\w.]+[ \t]*(?:<-|=)[ \t]*)?(?:dagitty::|ggdag::)?(?:dagitty|dagify)\s*\(` +
    String.raw`|(?:strict[ \t]+)?(?:dag|pdag|mag|pag|graph|digraph)(?:[ \t]+(?:[\p{L}\p{N}_.]+|"[^"\r\n]*"))?\s*\{` +
    String.raw`|Graph Nodes:)`,
  'gimu',
);
const BRACES = /"(?:[^"\\]|\\[^])*"|\/\/.*|\/\*[^]*?(?:\*\/|$)|[{}]/g;
const PARENTHESES = /"(?:[^"\\]|\\[^])*"|'(?:[^'\\]|\\[^])*'|#.*|[()]/g;
const TETRAD_LINE = /\s*^[^\S\r\n]*(?:\d+\.\s.*[-<o]-[->o].*|Graph Edges:.*)/imy;
/** Scores and lists of triples, each up to a blank line. */
const TETRAD_SECTION = /\s*^(?:Graph (?:\w+ )?Attributes|[\w ]+ triples.*):.*(?:(?:\r\n?|\n).*\S.*)*/imy;
const TETRAD_NODES = /Graph Nodes:\s*(?!\s|Graph Edges:).*/iy;

interface ParsedText {
  readonly text: string;
  readonly tree: Tree;
}

/** In source order. Text that reads as `.cgraph` is never listed. */
export function findPasted({ text, tree }: ParsedText): Pasted[] {
  if (tree.diagnostics.length === 0) return [];
  const errors = tree.diagnostics.map(({ span }) => span.start).sort((a, b) => a - b);
  const found: Pasted[] = [];
  let [error, comment] = [0, 0];
  OPENER.lastIndex = 0;
  for (let match; (match = OPENER.exec(text));) {
    const start = match.index + match.groups!.margin.length;
    while (tree.comments[comment]?.end <= start) comment++;
    if (tree.comments[comment]?.start <= start) continue;
    while (errors[error] < start) error++;
    if (error === errors.length) break;
    const inside = OPENER.lastIndex;
    const brackets = { '{': BRACES, '(': PARENTHESES }[text[inside - 1]];
    const end = brackets ? closing(brackets, text, inside) : tetradEnd(text, start);
    // It never ends, so all the rest is inside it.
    if (end === undefined) break;
    OPENER.lastIndex = Math.max(inside, end);
    if (errors[error] >= end) continue;
    const from = languagesOf(text.slice(start, end), { mayBeOurs: true }).find(isPastable);
    if (from === undefined) continue;
    const diagnostic: Diagnostic = {
      code: 'syntax',
      severity: 'error',
      span: { start, end: inside },
      message: `this is ${PASTED_NAMES[from]} text, which must be converted first`,
      hint: 'Use the quick fix in an editor, or run cgraph import on it.',
    };
    found.push({ from, start, end, diagnostic });
  }
  return found;
}

/** The diagnostics, in source order, with one in place of the many that each pasted text causes. */
export function foldPasted(source: ParsedText, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const pasted = findPasted(source);
  if (pasted.length === 0) return diagnostics;
  const outside = diagnostics.filter(
    ({ span }) => !pasted.some(({ start, end }) => start <= span.start && span.start < end),
  );
  const folded = [...outside, ...pasted.map(({ diagnostic }) => diagnostic)];
  return folded.sort((a, b) => a.span.start - b.span.start);
}

function closing(tokens: RegExp, text: string, start: number): number | undefined {
  tokens.lastIndex = start;
  for (let depth = 1, token; (token = tokens.exec(text)?.[0]);) {
    if (token === '{' || token === '(') depth++;
    else if ((token === '}' || token === ')') && --depth === 0) return tokens.lastIndex;
  }
  return undefined;
}

function tetradEnd(text: string, start: number): number {
  let end = past(TETRAD_NODES, text, start) ?? start;
  for (let next; (next = past(TETRAD_LINE, text, end) ?? past(TETRAD_SECTION, text, end));) end = next;
  return end;
}

function past(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}
