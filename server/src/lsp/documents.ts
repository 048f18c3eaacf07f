import { type TextDocumentContentChangeEvent as Change, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { ANSWERS_CHANGED } from '../protocol/files';
import { publishDiagnostics } from './features/diagnostics';
import { DocumentFiles, type FileHost } from './files/files';
import { Revision } from './revision';
import { logFault, type Session } from './session';

/** Keeps the session's revisions, and their diagnostics, up to date. */
export function trackDocuments(session: Session, host: FileHost): void {
  const { connection, revisions } = session;
  const revise = (document: TextDocument): void => {
    if (session.isShutDown) return;
    const { uri } = document;
    const previous = revisions.get(uri);
    if (previous) previous.current = false;
    const files = previous?.files ?? new DocumentFiles(host, uri, () => onFileChange(uri));
    const revision = new Revision(document, files, previous);
    revisions.set(uri, revision);
    void publishDiagnostics(session, revision);
  };
  const onFileChange = (uri: string): void => {
    revise(revisions.get(uri)!.document);
    refreshClient(session, uri).catch((error) => logFault(session, 'Refreshing', error));
  };
  const documents = new TextDocuments({ create: TextDocument.create, update });
  documents.onDidChangeContent(({ document }) => revise(document));
  documents.onDidClose(({ document: { uri } }) => {
    if (session.isShutDown) return;
    revisions.get(uri)?.close();
    revisions.delete(uri);
    connection
      .sendDiagnostics({ uri, diagnostics: [] })
      .catch((error) => logFault(session, 'Publishing', error));
  });
  documents.listen(connection);
}

/** A client asks again by itself only after an edit. */
async function refreshClient({ connection, capabilities, readsFiles }: Session, uri: string): Promise<void> {
  await Promise.all([
    readsFiles && connection.sendNotification(ANSWERS_CHANGED, { uri }),
    ...(['codeLens', 'inlayHint', 'semanticTokens'] as const)
      .filter((feature) => capabilities.workspace?.[feature]?.refreshSupport)
      .map((feature) => connection.sendRequest(`workspace/${feature}/refresh`)),
  ]);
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
