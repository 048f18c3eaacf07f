// The formatter: `pieces` respells the tokens, and `layout` indents and spaces them.
import type { Edit } from '../diagnostic';
import type { Tree } from '../tree';
import { allowsBlankLine, Layout } from './layout';
import { type Piece, piecesOf } from './pieces';
import { alignComments, type TrailingComment } from './trailing-comments';

const LINE_ENDS = /\r\n?|\n/g;

/**
 * The edits that format a text, in order, each to one token or to the blanks between two. They never join or split
 * a line of code. The tree must have no diagnostics.
 */
export function formatEdits(text: string, { comments }: Tree, indent = '  '): Edit[] {
  const edits: Edit[] = [];
  const trailing: TrailingComment[] = [];
  const layout = new Layout();
  const write = (start: number, end: number, wanted: string): void => {
    if (wanted.length !== end - start || !text.startsWith(wanted, start))
      edits.push({ span: { start, end }, text: wanted });
  };

  let lineEnd: string | undefined;
  let previous: Piece | undefined;
  let offset = text.startsWith('\uFEFF') ? 1 : 0;
  let line = { number: 0, level: 0, code: '', editsBefore: 0 };
  for (const piece of piecesOf(text, comments)) {
    const blanks = text.slice(offset, piece.start);
    const breaks = blanks === '' || blanks === ' ' ? null : blanks.match(LINE_ENDS);
    lineEnd ??= breaks?.[0];
    if (!previous || breaks) {
      const count =
        previous && breaks ? Math.min(breaks.length, allowsBlankLine(previous, piece) ? 2 : 1) : 0;
      const level = layout.startLine(piece);
      const margin = indent.repeat(level);
      const lastBreak = offset + Math.max(blanks.lastIndexOf('\n'), blanks.lastIndexOf('\r')) + 1;
      write(offset, lastBreak, (lineEnd ?? '').repeat(count));
      line = { number: line.number + count, level, code: '', editsBefore: edits.length };
      write(lastBreak, piece.start, margin);
    } else if (piece.kind === 'line-comment') {
      const { number, level, code, editsBefore } = line;
      const gap = { start: offset, end: piece.start };
      trailing.push({ line: number, level, code, gap, settled: edits.length === editsBefore });
    } else {
      const space = layout.spaceBetween(previous, piece) ? ' ' : '';
      write(offset, piece.start, space);
      line.code += space;
    }
    write(piece.start, piece.end, piece.text);
    line.code += piece.text;
    layout.pass(piece);
    previous = piece;
    offset = piece.end;
  }
  lineEnd ??= (text.slice(offset).match(LINE_ENDS) ?? text.match(LINE_ENDS))?.[0] ?? '\n';
  write(offset, text.length, previous ? lineEnd : '');
  for (const { span, text: gap } of alignComments(text, trailing)) write(span.start, span.end, gap);
  return joinTouching(edits);
}

/** Editors disagree on the order of two edits that meet. */
function joinTouching(edits: Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits.sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    const last = joined.at(-1);
    if (last?.span.end !== edit.span.start) joined.push(edit);
    else
      joined[joined.length - 1] = { span: { ...last.span, end: edit.span.end }, text: last.text + edit.text };
  }
  return joined;
}
