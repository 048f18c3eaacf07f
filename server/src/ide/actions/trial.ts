import { Analysis } from '../../analysis/analysis';
import { applyEdits } from '../../model/edits/apply';
import type { Diagnostic, Edit, Fix, Span } from '../../syntax/diagnostic';
import { touches } from '../../syntax/tree';

/** Where a span is after the edits. It grows to hold what they put into it or next to it. */
function moved(span: Span, edits: readonly Edit[]): Span {
  let { start, end } = span;
  for (const edit of edits) {
    const growth = edit.text.length - (edit.span.end - edit.span.start);
    if (edit.span.start < span.start)
      start += edit.span.end <= span.start ? growth : edit.span.start - span.start;
    if (edit.span.start <= span.end) end += growth + Math.max(0, edit.span.end - span.end);
  }
  return { start, end };
}

const isFault = ({ severity, code }: Diagnostic): boolean =>
  severity === 'error' && !code.startsWith('assertion-');

/** Identifies a diagnostic across an edit, which may move it to other text. The message is compared, never read. */
const gist = ({ code, message }: Diagnostic): string => `${code} ${message}`;

/** Tries a fix on a copy of the text: it must end its diagnostic and cause no error. */
export function works(analysis: Analysis, diagnostic: Diagnostic, { edits, partial }: Fix): boolean {
  const text = applyEdits(analysis.model.text, edits);
  if (text === undefined || edits.length === 0) return false;
  const after = new Analysis(text, analysis).diagnostics();
  const before = analysis.diagnostics();
  const alike = (all: readonly Diagnostic[]): Diagnostic[] =>
    all.filter((each) => gist(each) === gist(diagnostic));
  // The same slip may be further on in a statement, which was not read that far.
  const remains =
    diagnostic.code === 'syntax'
      ? alike(after).some(({ span }) => touches(span, moved(diagnostic.span, edits)))
      : alike(after).length >= alike(before).length;
  if (remains && !partial) return false;

  // Counted, because a new error may read the same as an old one.
  const gained = new Map<string, number>();
  for (const key of after.map(gist)) gained.set(key, (gained.get(key) ?? 0) + 1);
  for (const key of before.map(gist)) gained.set(key, (gained.get(key) ?? 0) - 1);
  const added = after.filter((each) => isFault(each) && gained.get(gist(each))! > 0);
  if (!isFault(diagnostic)) return added.length === 0;
  // An error hides those that come after it, so only one on the text that was just written is the fix's doing.
  const written = edits.map(({ span }) => moved(span, edits));
  return !added.some(({ span, related = [] }) =>
    [span, ...related.map((label) => label.span)].some((each) => written.some((edit) => touches(each, edit))),
  );
}
