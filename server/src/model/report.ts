import { listed } from '../base/wording';
import type { Diagnostic, Span } from '../syntax/diagnostic';
import { excerpt, preferred, replace } from '../syntax/fixes';
import { limitError, LIMITS } from '../syntax/limits/limits';
import { formatName } from '../syntax/text/names';
import { Speller } from '../syntax/text/suggest';
import { SKIPPED } from '../syntax/syntax-error';
import { spanOf, type Word } from '../syntax/tree';

type Detail = Pick<Diagnostic, 'hint' | 'related' | 'fixes'>;

/** For the diagnostics that have no hint of their own. */
const HINTS: Readonly<Record<string, string>> = {
  syntax: SKIPPED,
  'unknown-node': 'A node exists once a statement of its graph names it, and letter case counts.',
  'unknown-graph':
    'A graph is named by its block, as in graph G { … }, and one without a name is called main.',
  'unknown-setting':
    'After under comes a setting, an experiment’s name, a mode, or targets such as <a>, <b>.',
  'unknown-class': 'The classes are dag, admg, ancestral, maximal, mag and ribbonless.',
  'unknown-role': 'A role stands alone in its brackets, as in U [latent].',
  'duplicate-name': 'A claim could mean either, so give one of them another name.',
  'reserved-name': 'After under, the words soft, controlled and perfect are modes.',
  'cyclic-extends': 'One of the graphs must be written out in full.',
  'nothing-to-remove': 'Only what is inherited, or written further up in the graph, can be removed.',
  'selection-target': 'A selection node is always conditioned on, so target one of its causes.',
};

/** Collects the diagnostics of one file. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  readonly speller = new Speller();
  /** Comparing it before and after a step tells whether that step failed. */
  errors = 0;
  /** Of any severity, kept or not. */
  count = 0;
  /** It stands for the diagnostics past the limit, and is an error if one of them is. */
  overflow: Diagnostic | undefined;
  private readonly limits = new Set<string>();

  add(diagnostic: Diagnostic): void {
    const isError = diagnostic.severity === 'error';
    this.count++;
    if (isError) this.errors++;
    // All that follows the first to pass a limit passes it too.
    if (diagnostic.code === 'limit' && this.limits.size === this.limits.add(diagnostic.message).size) return;
    if (this.diagnostics.length < LIMITS.diagnostics) this.diagnostics.push(diagnostic);
    else if (!this.overflow || (isError && this.overflow.severity !== 'error')) {
      this.overflow = {
        ...limitError(diagnostic.span, LIMITS.diagnostics, 'diagnostics: the rest are not shown'),
        severity: isError ? 'error' : 'warning',
        hint: 'Mend those that are shown to see more.',
      };
    }
  }

  error(code: string, span: Span, message: string, detail?: Detail): void {
    this.add({ code, severity: 'error', span: spanOf(span), message, hint: HINTS[code], ...detail });
  }

  warning(code: string, span: Span, message: string, detail?: Detail): void {
    this.add({ code, severity: 'warning', span: spanOf(span), message, hint: HINTS[code], ...detail });
  }

  /** An error for a name that is none of the candidates, with the one that it is nearest to. */
  unknown(code: string, word: Word, message: string, candidates: Iterable<string>, hint = HINTS[code]): void {
    const meant = this.speller.nearest(word.text, candidates);
    if (meant === undefined) return this.error(code, word, message, { hint });
    this.error(code, word, `${message}; did you mean ${show(meant)}?`, {
      hint,
      fixes: () => [preferred(replace(`Change to ${show(meant)}`, word, formatName(meant)))],
    });
  }

  /** Takes back the diagnostics with these codes from position `from` on: they only follow from another error. */
  retract(from: number, codes: readonly string[]): void {
    for (const each of this.diagnostics.splice(from))
      if (!codes.includes(each.code)) this.diagnostics.push(each);
  }

  duplicate(span: Span, message: string, first: Span): void {
    this.error('duplicate-name', span, message, {
      related: [{ span: spanOf(first), message: 'first used here' }],
    });
  }
}

/** A name in a message. */
export const show = (name: string): string => excerpt(formatName(name));

export const showAll = (names: readonly string[]): string =>
  listed(names.slice(0, 8).map(show), 8, names.length);
