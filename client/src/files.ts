import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import {
  FILE_CHANGED,
  FILE_PART_REQUEST,
  type FileId,
  FORGET_FILE,
  READ_FILE_REQUEST,
  type ReadFileParams,
  type Refusal,
} from '../../server/src/protocol/files';
import { sendInParts } from './file-parts';

const { FileType, Uri, workspace } = vscode;

/** Reads and watches the files that documents name. `workspace.fs` reaches them in remote and web windows too. */
export function serveFiles(client: BaseLanguageClient): vscode.Disposable {
  const watchers = new Map<number, vscode.Disposable>();
  const changed = (id: number): void => void client.sendNotification(FILE_CHANGED, { id });
  /** Those refused in Restricted Mode, which are not watched. */
  const restricted = new Set<number>();
  const retry = (): void => restricted.forEach(changed);

  function forget({ id }: FileId): void {
    watchers.get(id)?.dispose();
    watchers.delete(id);
    restricted.delete(id);
  }

  async function read({ id, uri, path, maxBytes }: ReadFileParams): Promise<Refusal | null> {
    const document = Uri.parse(uri);
    if (document.scheme === 'untitled') return { kind: 'untitled' };
    const file = /^([a-z]:)?\//i.test(path)
      ? document.with({ path: path.replace(/^\/?/, '/') })
      : Uri.joinPath(document, '..', path);
    const folder = workspace.getWorkspaceFolder(file);
    if (!workspace.isTrusted) restricted.add(id);
    if (!workspace.isTrusted && !folder) return { kind: 'restricted' };
    const watcher = watch(file, () => changed(id));
    watchers.get(id)?.dispose();
    watchers.set(id, watcher);
    if (!workspace.isTrusted && (await hasLink(file, folder!.uri))) return { kind: 'restricted' };
    restricted.delete(id);

    const { type, size } = await workspace.fs.stat(file);
    if (type & FileType.Directory) return { kind: 'folder' };
    if (!(type & FileType.File)) return { kind: 'failed', reason: 'it is not a regular file' };
    if (size > maxBytes) return { kind: 'too-large' };
    return sendInParts(
      await workspace.fs.readFile(file),
      () => watchers.get(id) === watcher,
      (text) => client.sendRequest(FILE_PART_REQUEST, { id, text }),
    );
  }

  return vscode.Disposable.from(
    client.onRequest(READ_FILE_REQUEST, (params: ReadFileParams) => read(params).catch(refusalFor)),
    client.onNotification(FORGET_FILE, forget),
    workspace.onDidGrantWorkspaceTrust(retry),
    workspace.onDidChangeWorkspaceFolders(retry),
    { dispose: () => watchers.forEach((watcher) => void watcher.dispose()) },
  );
}

/** The pattern is `*` because a file's name may hold the characters of a pattern. */
function watch(file: vscode.Uri, onChange: () => void): vscode.Disposable {
  const watcher = workspace.createFileSystemWatcher(
    new vscode.RelativePattern(Uri.joinPath(file, '..'), '*'),
  );
  for (const on of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete])
    on(({ path }) => path.toLowerCase() === file.path.toLowerCase() && onChange());
  return watcher;
}

/** A link may lead out of the workspace, and `workspace.fs` does not say where. */
async function hasLink(file: vscode.Uri, folder: vscode.Uri): Promise<boolean> {
  if (file.path.length <= folder.path.length) return false;
  if (await hasLink(Uri.joinPath(file, '..'), folder)) return true;
  return ((await workspace.fs.stat(file)).type & FileType.SymbolicLink) !== 0;
}

const refusalFor = ({ code, message }: vscode.FileSystemError): Refusal =>
  code === 'FileNotFound' || code === 'FileNotADirectory'
    ? { kind: 'missing' }
    : { kind: 'failed', reason: code === 'NoPermissions' ? 'permission denied' : message };
