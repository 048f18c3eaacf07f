import type { Analysis } from '../analysis/analysis';
import { memo } from '../base/memo';
import type { Diagnostic, Fix, Span } from '../syntax/diagnostic';
import type { Search } from '../base/search';
import { statementFixes } from './actions/statement-fixes';
import { preferred } from '../syntax/fixes';
import { touches } from '../syntax/tree';
import { works } from './actions/trial';

export interface QuickFix {
  readonly diagnostic: Diagnostic;
  readonly fix: Fix;
}

/** Trying a fix reads the file again, so a selection has fixes for fewer diagnostics the longer the file is. */
const CHARACTERS_READ = 200_000;
const MOST_DIAGNOSTICS = 20;

const known = memo<Analysis, WeakMap<Diagnostic, readonly QuickFix[]>>(() => new WeakMap());

function* fixesOf(analysis: Analysis, diagnostic: Diagnostic): Search<QuickFix[]> {
  // A fix for an assertion changes only its keywords, and cannot fail.
  const isSure = diagnostic.code.startsWith('assertion-');
  const found: QuickFix[] = [];
  for (const fix of [...(diagnostic.fixes?.() ?? []), ...statementFixes(analysis.model, diagnostic)]) {
    yield;
    if (isSure || works(analysis, diagnostic, fix)) found.push({ diagnostic, fix });
  }
  // The likeliest reading of a slip may have failed its trial.
  if (diagnostic.code === 'syntax' && found.length > 0)
    found[0] = { diagnostic, fix: preferred(found[0].fix) };
  return found;
}

/** The fixes that work, for each diagnostic that the selection touches, the narrowest first. A step tries one. */
export function* quickFixes(analysis: Analysis, selection: Span): Search<QuickFix[]> {
  const width = ({ span }: Diagnostic): number => span.end - span.start;
  const diagnostics = analysis
    .diagnostics()
    .filter(({ span }) => touches(span, selection))
    .sort((a, b) => width(a) - width(b))
    .slice(0, Math.min(MOST_DIAGNOSTICS, 1 + Math.ceil(CHARACTERS_READ / (1 + analysis.model.text.length))));
  const fixes = known(analysis);
  for (const diagnostic of diagnostics)
    if (!fixes.has(diagnostic)) fixes.set(diagnostic, yield* fixesOf(analysis, diagnostic));
  return diagnostics.flatMap((diagnostic) => fixes.get(diagnostic)!);
}
