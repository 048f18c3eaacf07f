import type { TextDocument } from 'vscode';
import type { DidChangeTextDocumentParams, Middleware } from 'vscode-languageclient';
import { isFences } from '../../server/src/protocol/manuscript';

/**
 * The client library lets a file's closing and reopening overtake its last change, which the server would then apply to
 * the new text. Such a change is known by a version that the open file has not reached.
 */
export const dropLateChanges = (open: () => readonly TextDocument[]): Middleware => ({
  async sendNotification(type, next, params) {
    if ((typeof type === 'string' ? type : type.method) === 'textDocument/didChange') {
      const { uri, version } = (params as DidChangeTextDocumentParams).textDocument;
      const isCurrent = (document: TextDocument): boolean =>
        document.version >= version && document.uri.toString() === uri;
      if (!isFences(uri) && !open().some(isCurrent)) return;
    }
    return next(type, params);
  },
});
