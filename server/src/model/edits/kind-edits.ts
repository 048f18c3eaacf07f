import type { Edit } from '../../syntax/diagnostic';
import { endOfLine, lineEndOf } from '../../syntax/text/lines';
import { spanOf } from '../../syntax/tree';
import { contains, indentOf, partsOf, type ParsedText } from './layout';
import type { DeclaredGraph, GraphKind } from '../model';

/** Undefined where `main` has loose statements that no one block could hold. */
export function changeKind(
  source: ParsedText,
  graphs: readonly DeclaredGraph[],
  kind: GraphKind,
): Edit[] | undefined {
  const edits: Edit[] = [];
  for (const graph of graphs) {
    const parts = partsOf(source, graph);
    const blocks = parts.filter((part) => part.kind === 'block');
    for (const { header } of blocks) edits.push({ span: spanOf(header.keyword), text: kind });
    if (blocks.length === parts.length) continue;
    const between = [...source.tree.items, ...source.tree.layouts].filter((item) =>
      contains(graph.span, item),
    );
    if (blocks.length > 0 || between.length > parts.length) return undefined;
    edits.push(wrap(source, graph, kind));
  }
  return edits;
}

function wrap(source: ParsedText, { span: { start, end } }: DeclaredGraph, kind: GraphKind): Edit {
  const { text } = source;
  const span = { start, end: endOfLine(text, end) ?? end };
  const body = text.slice(start, span.end).replace(/^(?=.)/gm, indentOf(source));
  return { span, text: [`${kind} {`, body, '}'].join(lineEndOf(text)) };
}
