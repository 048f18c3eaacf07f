import { type Uri, workspace } from 'vscode';
import type { Middleware } from 'vscode-languageclient';
import { isFences } from '../../../server/src/protocol/manuscript';
import { MANUAL_SCHEME } from './manual';

/** The manual's samples are there to show their diagnostics. */
const ALWAYS_CHECKED = ['untitled', 'vscode-notebook-cell', MANUAL_SCHEME];

const isReadOnlyCopy = (uri: Uri): boolean =>
  !ALWAYS_CHECKED.includes(uri.scheme) &&
  !workspace.fs.isWritableFileSystem(uri.scheme) &&
  !workspace.getWorkspaceFolder(uri);

/**
 * An answer or the old side of a diff has no problems to report: nobody can mend them, and VS Code keeps such a
 * document open long after its tab has closed. The Markdown preview shows those of a manuscript's fences.
 */
export const spareReadOnlyCopies: Middleware = {
  handleDiagnostics: (uri, diagnostics, next) =>
    next(uri, isReadOnlyCopy(uri) || isFences(uri.path) ? [] : diagnostics),
};
