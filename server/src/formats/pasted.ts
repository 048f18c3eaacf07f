/** Finds other tools' text in a `.cgraph` file. paste/ finds where it ends, and detect.ts its format. */
import type { Diagnostic, Span } from '../syntax/diagnostic';
import { touches, type Tree } from '../syntax/tree';
import { languagesOf } from './detect';
import { FLOWCHART } from './mermaid/detect';
import { bareSif } from './paste/bare-sif';
import { bareDagitty } from './paste/bare-dagitty';
import { BRACES, closing, flowchartEnd, graphmlEnd, R_VARIABLE, scriptEnd, tetradEnd } from './paste/extent';

export interface Pasted extends Span {
  readonly from: keyof typeof PASTED_NAMES;
  /** It stands for all those within the span. */
  readonly diagnostic: Diagnostic;
}

export const PASTED_NAMES = {
  dagitty: 'DAGitty',
  dot: 'DOT',
  tetrad: 'Tetrad',
  graphml: 'GraphML',
  'node-link': 'node-link JSON',
  json: 'JSON',
  mermaid: 'Mermaid',
  sif: 'SIF',
} as const;
const isPastable = (name: string): name is Pasted['from'] => name in PASTED_NAMES;

const ASSIGNMENT = String.raw`${R_VARIABLE}[ \t]*(?:<-|=)\s*`;
const OPENER = new RegExp(
  String.raw`^(?<margin>[^\S\r\n]*)(?:` +
    String.raw`(?:(?:${ASSIGNMENT})?(?:dagitty::|ggdag::)?(?:dagitty|dagify)|library|require)\s*\(` +
    String.raw`|(?:strict[ \t]+)?(?:dag|pdag|mag|pag|graph|digraph)(?:[ \t]+(?:[\p{L}\p{N}_.]+|"[^"\r\n]*"))?\s*\{` +
    String.raw`|Graph Nodes:|(?<xml><\?xml\b|<graphml\b)|(?<chart>(?:%%.*\s+){0,20}${FLOWCHART})|\{(?=\s*"[^"\r\n]*"\s*:))`,
  'gimu',
);

interface ParsedText {
  readonly text: string;
  readonly tree: Tree;
}

/** In source order. Text that reads as `.cgraph` is never listed. */
export function findPasted(source: ParsedText): Pasted[] {
  const errors = source.tree.diagnostics.map(({ span }) => span.start).sort((a, b) => a - b);
  if (errors.length === 0) return [];
  const opened = withOpener(source, errors);
  return [...opened, ...withoutOpener(source, errors, opened)].sort((a, b) => a.start - b.start);
}

function pastedAt(from: Pasted['from'], { start, end }: Span, markedTo: number): Pasted {
  const diagnostic: Diagnostic = {
    code: 'syntax',
    severity: 'error',
    span: { start, end: markedTo },
    message: `this is ${PASTED_NAMES[from]} text, which must be converted first`,
    hint: 'Run cgraph import on it.',
  };
  return { from, start, end, diagnostic };
}

function withOpener({ text, tree }: ParsedText, errors: readonly number[]): Pasted[] {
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
    const bracket = text[inside - 1];
    const { xml, chart } = match.groups!;
    const end = xml
      ? graphmlEnd(text, inside)
      : chart
        ? flowchartEnd(text, start + chart.trimEnd().length)
        : bracket === '{'
          ? closing(BRACES, text, inside)
          : bracket === '('
            ? scriptEnd(text, inside)
            : tetradEnd(text, start);
    // It never ends, so all the rest is inside it.
    if (end === undefined) break;
    OPENER.lastIndex = Math.max(inside, end);
    // Alone on its line, `flowchart` may be a node.
    if (errors[error] >= end || (chart && !/--|==|-\./.test(text.slice(start, end)))) continue;
    const from = languagesOf(text.slice(start, end).replace(/\r\n?/g, '\n'), { mayBeOurs: true }).find(
      isPastable,
    );
    if (from !== undefined)
      found.push(pastedAt(from, { start, end }, start + text.slice(start, inside).trimEnd().length));
  }
  return found;
}

/** Only outside blocks and comments. */
function withoutOpener(
  { text, tree }: ParsedText,
  errors: readonly number[],
  opened: readonly Span[],
): Pasted[] {
  const blocks = tree.items.filter(({ kind }) => kind === 'block');
  const skipped = [
    ...blocks,
    ...tree.layouts,
    ...tree.comments,
    ...opened,
    { start: text.length, end: text.length },
  ];
  const declarations = tree.items.filter(({ kind }) => kind === 'declaration');
  const found: Pasted[] = [];
  let [offset, error] = [0, 0];
  const hasError = ({ start, end }: Span): boolean => {
    while (errors[error] < start) error++;
    return errors[error] <= end;
  };
  for (const next of skipped.sort((a, b) => a.start - b.start)) {
    const stretch = { start: offset, end: next.start };
    offset = Math.max(offset, next.end);
    if (stretch.start >= stretch.end || !hasError(stretch)) continue;
    const sif = bareSif(text, stretch);
    if (sif) {
      if (hasError(sif)) found.push(pastedAt('sif', sif, sif.firstLineEnd));
      continue;
    }
    for (const bare of bareDagitty(text, stretch)) {
      // Among the user's own lines it may be a slip, and a new block would split their graph.
      const isAlone = [declarations.at(0), declarations.at(-1)].every((each) => !each || touches(each, bare));
      if (!hasError(bare) || !(bare.isSure || isAlone)) continue;
      const firstLine = /.*/.exec(text.slice(bare.start, bare.end))![0];
      found.push(pastedAt('dagitty', bare, bare.start + firstLine.length));
    }
  }
  return found;
}

/** The diagnostics, in source order, with one in place of the many that each pasted text causes. */
export function foldPasted(
  source: ParsedText,
  diagnostics: readonly Diagnostic[],
  pasted: readonly Pasted[] = findPasted(source),
): readonly Diagnostic[] {
  if (pasted.length === 0) return diagnostics;
  const outside = diagnostics.filter(
    ({ span }) => !pasted.some(({ start, end }) => start <= span.start && span.start < end),
  );
  const folded = [...outside, ...pasted.map(({ diagnostic }) => diagnostic)];
  return folded.sort((a, b) => a.span.start - b.span.start);
}
