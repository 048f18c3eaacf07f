import {
  type DocumentSymbol,
  type FoldingRange,
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SymbolInformation,
  SymbolKind,
} from 'vscode-languageserver';
import { colouredNames, type NameKind } from '../../ide/structure/colours';
import { folds } from '../../ide/structure/folding';
import { inlayHints } from '../../ide/structure/inlay-hints';
import { outline, type OutlineItem } from '../../ide/structure/outline';
import type { Span } from '../../syntax/diagnostic';
import type { Revision } from '../revision';
import { answer, type Feature, type Session } from '../session';

const SYMBOL_KINDS: Record<OutlineItem['kind'], SymbolKind> = {
  graph: SymbolKind.Class,
  setting: SymbolKind.Namespace,
  layout: SymbolKind.Property,
  node: SymbolKind.Variable,
  experiment: SymbolKind.Event,
  data: SymbolKind.File,
  claim: SymbolKind.Boolean,
  more: SymbolKind.Null,
};

/** A client that lists no kinds knows those up to `Array`. */
const FIRST_SYMBOL_KINDS = { ...SYMBOL_KINDS, experiment: SymbolKind.Function, more: SymbolKind.Array };

/** Standard types, chosen for their colours in common themes. The manifest sets `parameter` apart from `variable`. */
const TOKEN_TYPES: Record<NameKind, string> = {
  node: 'variable',
  latent: 'parameter',
  selection: 'regexp',
  exposure: 'number',
  outcome: 'enumMember',
  adjusted: 'string',
  graph: 'class',
  setting: 'macro',
  experiment: 'function',
};
const LEGEND = { tokenTypes: Object.values(TOKEN_TYPES), tokenModifiers: [] };

export const structureFeature: Feature = (session) => {
  const { connection } = session;
  const { semanticTokens, inlayHint } = connection.languages;
  connection.onDocumentSymbol(({ textDocument }) =>
    answer(session, 'Outline', textDocument.uri, [], (revision) => symbols(session, revision)),
  );
  connection.onFoldingRanges(({ textDocument }) =>
    answer(session, 'Folding', textDocument.uri, [], foldingRanges),
  );
  semanticTokens.on(({ textDocument }) =>
    answer(session, 'Colouring', textDocument.uri, { data: [] }, (revision) => tokens(revision)),
  );
  semanticTokens.onRange(({ textDocument, range }) =>
    answer(session, 'Colouring', textDocument.uri, { data: [] }, (revision) =>
      tokens(revision, spanOf(revision, range)),
    ),
  );
  inlayHint.on(({ textDocument, range }) =>
    answer(session, 'Inlay hints', textDocument.uri, [], (revision) =>
      inlayHints(revision.analysis, spanOf(revision, range)).map(({ offset, label, tooltip }) => ({
        position: revision.document.positionAt(offset),
        label,
        tooltip,
        paddingLeft: true,
      })),
    ),
  );
  return {
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    inlayHintProvider: true,
    semanticTokensProvider: { legend: LEGEND, full: true, range: true },
  };
};

const spanOf = (revision: Revision, { start, end }: Range): Span => ({
  start: revision.offset(start),
  end: revision.offset(end),
});

function symbols({ capabilities }: Session, revision: Revision): DocumentSymbol[] | SymbolInformation[] {
  const client = capabilities.textDocument?.documentSymbol;
  const kinds = client?.symbolKind?.valueSet ? SYMBOL_KINDS : FIRST_SYMBOL_KINDS;
  const nested = (item: OutlineItem): DocumentSymbol => ({
    name: item.name,
    detail: item.detail,
    kind: kinds[item.kind],
    range: revision.range(item.span),
    selectionRange: revision.range(item.nameSpan),
    children: item.children.map(nested),
  });
  const flat = ({ name, kind, span, children }: OutlineItem, containerName?: string): SymbolInformation[] => [
    { name, kind: kinds[kind], location: { uri: revision.uri, range: revision.range(span) }, containerName },
    ...children.flatMap((child) => flat(child, name)),
  ];
  const items = outline(revision.analysis);
  return client?.hierarchicalDocumentSymbolSupport ? items.map(nested) : items.flatMap((item) => flat(item));
}

/** A line has room for one fold, so it gets the first that starts there. */
function foldingRanges(revision: Revision): FoldingRange[] {
  return folds(revision.analysis)
    .map(({ span, kind }) => {
      const { start, end } = revision.range(span);
      return { startLine: start.line, endLine: end.line, kind: kind === 'comment' ? kind : undefined };
    })
    .filter(({ startLine }, index, all) => startLine !== all[index - 1]?.startLine);
}

function tokens(revision: Revision, range: Span = { start: 0, end: Infinity }): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { span, kind } of colouredNames(revision.analysis, range)) {
    const { line, character } = revision.range(span).start;
    builder.push(line, character, span.end - span.start, LEGEND.tokenTypes.indexOf(TOKEN_TYPES[kind]), 0);
  }
  return { data: builder.build().data };
}
