import type { Diagnostic, Fix, Span } from './diagnostic';
import { preferred } from './fixes';
import { spanOf } from './tree';

export const SKIPPED = 'This statement is left out, and no verdict that depends on it is given.';

/** The likeliest fix comes first. */
export function syntaxError(span: Span, message: string, hint: string, ...fixes: Fix[]): Diagnostic {
  const error = { code: 'syntax', severity: 'error', span: spanOf(span), message, hint } as const;
  if (fixes.length === 0) return error;
  return {
    ...error,
    fixes: () =>
      fixes.map(({ title, edits }, i) => (i === 0 ? preferred({ title, edits }) : { title, edits })),
  };
}
