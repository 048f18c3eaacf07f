import type { WorkspaceEdit } from 'vscode-languageserver';
import type { Edit } from '../../syntax/diagnostic';
import type { Revision } from '../revision';
import type { Session } from '../session';

/** With the version that it was made for, so that an editor does not apply it to later text. */
export function workspaceEdit(session: Session, revision: Revision, changes: readonly Edit[]): WorkspaceEdit {
  const { uri, version } = revision;
  const edits = revision.edits(changes);
  return session.capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}
