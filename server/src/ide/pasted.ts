import type { Analysis } from '../analysis/analysis';
import type { Answer } from '../analysis/claims/answer';
import { findPasted, foldPasted, type Pasted, PASTED_NAMES } from '../formats/pasted';
import { convertChecked } from '../library/conversion';
import type { Diagnostic, Span } from '../syntax/diagnostic';
import { preferred, replace } from '../syntax/fixes';
import { lineEndOf } from '../syntax/text/lines';
import { touches } from '../syntax/tree';
import type { QuickFix } from './quick-fixes';

/** What the editor shows: one diagnostic for each text that was pasted from another tool, and all the others. */
export const shownDiagnostics = (analysis: Analysis, unfinished?: Answer): readonly Diagnostic[] =>
  foldPasted(analysis.model, analysis.diagnostics(unfinished));

/** Converts each pasted text that the selection touches. */
export async function pasteFixes(analysis: Analysis, selection: Span): Promise<QuickFix[]> {
  const pasted = findPasted(analysis.model).filter((each) => touches(each, selection));
  return (await Promise.all(pasted.map((each) => conversionFix(analysis, each)))).flat();
}

async function conversionFix({ model }: Analysis, pasted: Pasted): Promise<QuickFix[]> {
  const { from, diagnostic } = pasted;
  const isOutside = (span: Span): boolean => span.end <= pasted.start || span.start >= pasted.end;
  const taken = model.tree.items
    .filter(isOutside)
    .flatMap((item) =>
      item.kind === 'block' ? (item.header.name?.text ?? 'main') : item.kind === 'declaration' ? 'main' : [],
    );
  const result = await convertChecked(model.text.slice(pasted.start, pasted.end), { from, taken });
  if (result.kind !== 'converted') return [];
  const text = result.text.trimEnd().replaceAll('\n', lineEndOf(model.text));
  return [{ diagnostic, fix: preferred(replace(`Convert from ${PASTED_NAMES[from]}`, pasted, text)) }];
}
