import type { Edit, Fix, Span } from './diagnostic';
import { spanOf } from './tree';

export const insertion = (offset: number, text: string): Edit => ({
  span: { start: offset, end: offset },
  text,
});

export const replaceAll = (title: string, spans: readonly Span[], text: string): Fix => ({
  title,
  edits: spans.map((span) => ({ span: spanOf(span), text })),
});

export const replace = (title: string, span: Span, text: string): Fix => replaceAll(title, [span], text);

export const insert = (title: string, offset: number, text: string): Fix =>
  replace(title, { start: offset, end: offset }, text);

export const preferred = (fix: Fix): Fix => ({ ...fix, preferred: true });

/** Text for a message, cut short if it is long. */
export const excerpt = (text: string): string =>
  text.length > 60 ? `${text.slice(0, 57).replace(/[\ud800-\udbff]$/, '')}…` : text;
