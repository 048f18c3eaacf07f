import { Analysis } from '../../analysis/analysis';
import { applyEdits } from '../../model/edits/apply';
import { editedOrigin } from '../../model/files/origin-of';
import type { Model } from '../../model/model';
import type { Diagnostic, Edit, Fix, Span } from '../../syntax/diagnostic';
import { type Header, touches } from '../../syntax/tree';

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

const placesOf = ({ span, related = [] }: Diagnostic): Span[] => [
  span,
  ...related.map((label) => label.span),
];

/** A diagnostic is known across an edit by its code, and by its subject or else the places that it points at. */
function isSame(before: Diagnostic, after: Diagnostic, edits: readonly Edit[]): boolean {
  if (before.code !== after.code) return false;
  if (before.subject !== undefined) return before.subject === after.subject;
  const [old, now] = [placesOf(before), placesOf(after)];
  return old.length === now.length && old.every((span, i) => touches(moved(span, edits), now[i]));
}

/** Whether an edit in a block's header leaves it unnamed, and so makes it one graph with other text. */
function mergesBlock({ tree }: Model, written: readonly Span[]): boolean {
  const parts = tree.items.filter((item) =>
    item.kind === 'block' ? !item.header.name : item.kind === 'declaration',
  );
  const isEdited = (header: Header): boolean =>
    header.keyword.text === 'graph' && written.some((span) => touches(span, header.keyword));
  return parts.length > 1 && parts.some((part) => part.kind === 'block' && isEdited(part.header));
}

/** Tries a fix on a copy of the text: it must end its diagnostic and cause no error. */
export function works(analysis: Analysis, diagnostic: Diagnostic, { edits, partial }: Fix): boolean {
  const text = applyEdits(analysis.model.text, edits);
  if (text === undefined || edits.length === 0 || editedOrigin(analysis.model, edits)) return false;
  const trial = new Analysis(text, analysis);
  const [before, after] = [analysis.diagnostics(), trial.diagnostics()];
  const gained = (code: string): number =>
    after.filter((each) => each.code === code).length - before.filter((each) => each.code === code).length;
  const alike = (all: readonly Diagnostic[]): number =>
    all.filter((each) => isSame(diagnostic, each, edits)).length;
  // Another graph may have the same subject, and another of its kind may stand right next to it.
  const remains =
    diagnostic.subject === undefined
      ? gained(diagnostic.code) >= 0 && alike(after) > 0
      : alike(after) >= alike(before);
  if (remains && !partial) return false;

  const faults = after.filter(isFault);
  if (!isFault(diagnostic))
    return [...new Set(faults.map(({ code }) => code))].every((code) => gained(code) <= 0);
  const written = edits.map(({ span }) => moved(span, edits));
  if (diagnostic.code === 'syntax' && mergesBlock(trial.model, written)) return false;
  // An error hides those that come after it, so only one on the text that was just written is the fix's doing.
  return !faults.some(
    (fault) =>
      placesOf(fault).some((place) => written.some((edit) => touches(place, edit))) &&
      !before.some((old) => isSame(old, fault, edits) && (partial || old !== diagnostic)),
  );
}
