import type { Edit } from '../../syntax/diagnostic';

/** The edited text, or undefined if two edits overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string | undefined {
  let [edited, done] = ['', 0];
  for (const { span, text: inserted } of edits.toSorted((a, b) => a.span.start - b.span.start)) {
    if (span.start < done) return undefined;
    edited += text.slice(done, span.start) + inserted;
    done = span.end;
  }
  return edited + text.slice(done);
}
