import { CompletionItemKind, type CompletionList, InsertTextFormat } from 'vscode-languageserver';
import { complete, type Suggestion } from '../../ide/completion/completion';
import type { Revision } from '../revision';
import { answer, type Feature, type Session } from '../session';

const KINDS: Record<Suggestion['kind'], CompletionItemKind> = {
  node: CompletionItemKind.Variable,
  graph: CompletionItemKind.Class,
  setting: CompletionItemKind.Module,
  experiment: CompletionItemKind.Event,
  keyword: CompletionItemKind.Keyword,
  attribute: CompletionItemKind.Property,
  snippet: CompletionItemKind.Snippet,
};

/** A client that lists no kinds knows those up to `Reference`. */
const FIRST_KINDS = { ...KINDS, experiment: CompletionItemKind.Function };

export const completionFeature: Feature = (session) => {
  session.connection.onCompletion(({ textDocument, position }) =>
    answer(session, 'Completion', textDocument.uri, null, (revision) =>
      completionList(session, revision, revision.offset(position)),
    ),
  );
  // No character accepts a suggestion: any name may be a new node.
  return { completionProvider: { triggerCharacters: ['"', '<', '['] } };
};

function completionList({ capabilities }: Session, revision: Revision, offset: number): CompletionList {
  const client = capabilities.textDocument?.completion;
  const kinds = client?.completionItemKind?.valueSet ? KINDS : FIRST_KINDS;
  const found = complete(revision.analysis.model, offset, client?.completionItem?.snippetSupport === true);
  if (!found) return { isIncomplete: false, items: [] };
  const range = revision.range(found.span);
  const items = found.suggestions.map(({ kind, label, detail, text, filter }, index) => ({
    label,
    kind: kinds[kind],
    detail,
    filterText: filter,
    // The user's own names come before the words of the language.
    sortText: `${Number(kind === 'keyword' || kind === 'snippet')}${String(index).padStart(3, '0')}`,
    textEdit: { range, newText: text },
    insertTextFormat: kind === 'snippet' ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
  }));
  return { isIncomplete: found.incomplete, items };
}
