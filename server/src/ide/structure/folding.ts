import type { Analysis } from '../../analysis/analysis';
import type { Span } from '../../syntax/diagnostic';
import { indentation } from '../../syntax/parse';
import type { Statement } from '../../syntax/tree';
import { experimentsIn, statementsOf } from './statements';

export interface Fold {
  readonly span: Span;
  readonly kind: 'code' | 'comment';
}

const LINE_END = /[\r\n]/;
const ONE_LINE_END = /^[^\S\r\n]*(\r\n?|\n)[^\S\r\n]*$/;

/** What spans several lines, in source order, with the outer before the inner. */
export function folds({ model: { text, tree } }: Analysis): Fold[] {
  const isTall = ({ start, end }: Span): boolean => LINE_END.test(text.slice(start, end));
  const blocks = tree.items.filter(({ kind }) => kind === 'block');
  const code = [...blocks, ...tree.layouts, ...statementsOf(tree).filter(isTall).flatMap(withLists)];
  return [
    ...code.map((span): Fold => ({ span: withoutLastBracket(text, span), kind: 'code' })),
    ...commentRuns(text, tree.comments).map((span): Fold => ({ span, kind: 'comment' })),
  ]
    .filter(({ span }) => isTall(span))
    .sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end);
}

function withLists(statement: Statement): Span[] {
  if (statement.kind !== 'declaration')
    return [statement, ...experimentsIn(statement).map(({ target }) => target)];
  const { first, links, attributes } = statement;
  return [statement, first, ...links.map(({ operand }) => operand), ...(attributes ? [attributes] : [])];
}

/** A closing bracket on a line of its own stays in sight. */
function withoutLastBracket(text: string, { start, end }: Span): Span {
  if (!'}]>⟩'.includes(text[end - 1])) return { start, end };
  return { start, end: start + text.slice(start, end - 1).trimEnd().length };
}

/** Line comments that fill consecutive lines count as one. */
function commentRuns(text: string, comments: readonly Span[]): Span[] {
  const runs: Span[] = [];
  let open: Span | undefined;
  for (const comment of comments) {
    const fillsLine = !text.startsWith('/*', comment.start) && indentation(text, comment.start) !== undefined;
    const joins = fillsLine && open && ONE_LINE_END.test(text.slice(open.end, comment.start));
    runs.push({ start: joins ? runs.pop()!.start : comment.start, end: comment.end });
    open = fillsLine ? comment : undefined;
  }
  return runs;
}
