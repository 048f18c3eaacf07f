import { type TextDocumentContentChangeEvent as Change, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { publishDiagnostics } from './features/diagnostics';
import { Revision } from './revision';
import { logFault, type Session } from './session';

/** Keeps the session's revisions, and their diagnostics, up to date. */
export function trackDocuments(session: Session): void {
  const { connection, revisions } = session;
  const retire = (uri: string): Revision | undefined => {
    const revision = revisions.get(uri);
    if (revision) revision.current = false;
    revisions.delete(uri);
    return revision;
  };
  const documents = new TextDocuments({ create: TextDocument.create, update });
  documents.onDidChangeContent(({ document }) => {
    if (session.isShutDown) return;
    const revision = new Revision(document, retire(document.uri));
    revisions.set(document.uri, revision);
    void publishDiagnostics(session, revision);
  });
  documents.onDidClose(({ document: { uri } }) => {
    if (session.isShutDown) return;
    retire(uri);
    connection
      .sendDiagnostics({ uri, diagnostics: [] })
      .catch((error) => logFault(session, 'Publishing', error));
  });
  documents.listen(connection);
}

/** A position past the last line means the end of the text. Unless told so, the library miscounts lines after it. */
function update(document: TextDocument, changes: Change[], version: number): TextDocument {
  for (const change of changes) {
    const [start, end] =
      'range' in change && change.range
        ? [change.range.start, change.range.end].map((each) => document.positionAt(document.offsetAt(each)))
        : [];
    TextDocument.update(document, [start ? { text: change.text, range: { start, end } } : change], version);
  }
  return document;
}
