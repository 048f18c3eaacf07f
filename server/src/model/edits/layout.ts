import type { Span } from '../../syntax/diagnostic';
import { marginAt } from '../../syntax/text/lines';
import type { Block, Statement } from '../../syntax/tree';
import type { DeclaredGraph, Model } from '../model';

export type ParsedText = Pick<Model, 'text' | 'tree'>;

/** One level of indentation, as the file's first indented block has it. */
export function indentOf({ text, tree }: ParsedText): string {
  for (const item of tree.items) {
    if (item.kind !== 'block' || item.statements.length === 0) continue;
    const step = marginAt(text, item.statements[0].start)?.slice(marginAt(text, item.start)?.length);
    if (step) return step;
  }
  return '  ';
}

/** A graph's block, or the blocks and loose statements that make up `main`. */
export function partsOf({ tree }: ParsedText, { span, nameSpan }: DeclaredGraph): (Block | Statement)[] {
  const within = tree.items.filter(({ start, end }) => span.start <= start && end <= span.end);
  return within.filter((item) => {
    if (item.kind === 'block') {
      const { name, keyword } = item.header;
      return name ? name.start === nameSpan.start : keyword.text !== 'setting';
    }
    if (item.kind === 'invalid') return item.subject === 'edge';
    return item.kind === 'declaration' || (item.kind === 'intervention' && item.remove);
  });
}

/** Without those that it inherits. */
export const ownStatements = (source: ParsedText, graph: DeclaredGraph): Statement[] =>
  partsOf(source, graph).flatMap((part) => (part.kind === 'block' ? part.statements : part));

export const contains = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;
