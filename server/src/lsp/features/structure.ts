import {
  type DocumentSymbol,
  type FoldingRange,
  FoldingRangeKind,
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
import { answer, type Feature } from '../session';

type SymbolKinds = Record<OutlineItem['kind'], SymbolKind>;

const SYMBOL_KINDS: SymbolKinds = {
  graph: SymbolKind.Class,
  setting: SymbolKind.Namespace,
  node: SymbolKind.Variable,
  experiment: SymbolKind.Event,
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
const EVERYTHING: Span = { start: 0, end: Infinity };

export const structureFeature: Feature = {
  capabilities: () => ({
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    inlayHintProvider: true,
    semanticTokensProvider: { legend: LEGEND, full: true, range: true },
  }),
  listen(session) {
    const { connection } = session;
    const { semanticTokens, inlayHint } = connection.languages;
    connection.onDocumentSymbol(({ textDocument }) =>
      answer<DocumentSymbol[] | SymbolInformation[]>(session, 'Outline', textDocument.uri, [], (revision) => {
        const items = outline(revision.analysis);
        const client = session.capabilities.textDocument?.documentSymbol;
        const kinds = client?.symbolKind?.valueSet ? SYMBOL_KINDS : FIRST_SYMBOL_KINDS;
        return client?.hierarchicalDocumentSymbolSupport
          ? items.map((item) => nestedSymbol(revision, kinds, item))
          : items.flatMap((item) => flatSymbols(revision, kinds, item));
      }),
    );
    connection.onFoldingRanges(({ textDocument }) =>
      answer(session, 'Folding', textDocument.uri, [], foldingRanges),
    );
    semanticTokens.on(({ textDocument }) =>
      answer(session, 'Colouring', textDocument.uri, { data: [] }, (revision) =>
        tokens(revision, EVERYTHING),
      ),
    );
    semanticTokens.onRange(({ textDocument, range }) =>
      answer(session, 'Colouring', textDocument.uri, { data: [] }, (revision) =>
        tokens(revision, spanOf(revision, range)),
      ),
    );
    inlayHint.on(({ textDocument, range }) =>
      answer(session, 'Inlay hints', textDocument.uri, [], (revision) =>
        inlayHints(revision.analysis, spanOf(revision, range)).map(({ offset, label, tooltip }) => ({
          position: revision.range({ start: offset, end: offset }).start,
          label,
          tooltip,
          paddingLeft: true,
        })),
      ),
    );
  },
};

const spanOf = (revision: Revision, { start, end }: Range): Span => ({
  start: revision.offset(start),
  end: revision.offset(end),
});

const nestedSymbol = (revision: Revision, kinds: SymbolKinds, item: OutlineItem): DocumentSymbol => ({
  name: item.name,
  detail: item.detail,
  kind: kinds[item.kind],
  range: revision.range(item.span),
  selectionRange: revision.range(item.nameSpan),
  children: item.children.map((child) => nestedSymbol(revision, kinds, child)),
});

function flatSymbols(
  revision: Revision,
  kinds: SymbolKinds,
  item: OutlineItem,
  containerName?: string,
): SymbolInformation[] {
  const location = { uri: revision.uri, range: revision.range(item.span) };
  return [
    { name: item.name, kind: kinds[item.kind], location, containerName },
    ...item.children.flatMap((child) => flatSymbols(revision, kinds, child, item.name)),
  ];
}

/** A line has room for one fold, so it gets the first that starts there. */
function foldingRanges(revision: Revision): FoldingRange[] {
  return folds(revision.analysis)
    .map(({ span, kind }) => {
      const { start, end } = revision.range(span);
      return {
        startLine: start.line,
        endLine: end.line,
        kind: kind === 'comment' ? FoldingRangeKind.Comment : undefined,
      };
    })
    .filter(({ startLine }, index, all) => startLine !== all[index - 1]?.startLine);
}

function tokens(revision: Revision, range: Span): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { span, kind } of colouredNames(revision.analysis, range)) {
    const { line, character } = revision.range(span).start;
    builder.push(line, character, span.end - span.start, LEGEND.tokenTypes.indexOf(TOKEN_TYPES[kind]), 0);
  }
  return { data: builder.build().data };
}
