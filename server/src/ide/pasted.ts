import type { Analysis } from '../analysis/analysis';
import type { Answer } from '../analysis/claims/answer';
import { memo } from '../base/memo';
import { findPasted, foldPasted, type Pasted, PASTED_NAMES } from '../formats/pasted';
import { convertChecked } from '../library/conversion';
import type { Model } from '../model/model';
import type { Diagnostic, Fix, Span } from '../syntax/diagnostic';
import { preferred, replace } from '../syntax/fixes';
import { lineEndOf, lineOf } from '../syntax/text/lines';
import { touches } from '../syntax/tree';
import type { QuickFix } from './quick-fixes';

interface Tried extends Pasted {
  readonly fix?: Fix;
}

/** Each pasted text with its conversion, or with a diagnostic that says why it has none. */
export const triedPastes = memo((model: Model): Promise<Tried[]> =>
  Promise.all(findPasted(model).map((each) => tried(model, each))),
);

/** What the editor shows: one diagnostic for each text that was pasted from another tool, and all the others. */
export const shownDiagnostics = (
  analysis: Analysis,
  unfinished?: Answer,
  pasted?: readonly Pasted[],
): readonly Diagnostic[] => foldPasted(analysis.model, analysis.diagnostics(unfinished), pasted);

/** Converts each pasted text that the selection touches. A paste often leaves the cursor on the line after it. */
export const pasteFixes = async ({ model }: Analysis, selection: Span): Promise<QuickFix[]> =>
  (await triedPastes(model))
    .filter((each) => touches(each, selection) || isJustAfter(model.text, each, selection))
    .flatMap(({ diagnostic, fix }) => (fix ? { diagnostic, fix } : []));

const isJustAfter = (text: string, { end }: Span, { start }: Span): boolean =>
  start > end && text.slice(end, start).trim() === '';

async function tried(model: Model, pasted: Pasted): Promise<Tried> {
  const { from, diagnostic } = pasted;
  const isOutside = (span: Span): boolean => span.end <= pasted.start || span.start >= pasted.end;
  const taken = model.tree.items
    .filter(isOutside)
    .flatMap((item) =>
      item.kind === 'block' ? (item.header.name?.text ?? 'main') : item.kind === 'declaration' ? 'main' : [],
    );
  const result = await convertChecked(model.text.slice(pasted.start, pasted.end), { from, taken });
  if (result.kind !== 'converted') {
    const above = lineOf(model.text, pasted.start) - 1;
    const reason = (result.kind === 'refused' ? result.reason : 'it holds no graph').replace(
      /^line (\d+):/,
      (_, line: string) => `on line ${above + Number(line)},`,
    );
    const message = `this ${PASTED_NAMES[from]} text cannot be converted: ${reason}`;
    return { ...pasted, diagnostic: { ...diagnostic, message, hint: undefined } };
  }
  const text = result.text.trimEnd().replaceAll('\n', lineEndOf(model.text));
  return {
    ...pasted,
    diagnostic: { ...diagnostic, hint: 'Use the quick fix.' },
    fix: preferred(replace(`Convert from ${PASTED_NAMES[from]}`, pasted, text)),
  };
}
