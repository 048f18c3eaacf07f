import * as vscode from 'vscode';
import { baseName } from '../../../server/src/protocol/files';
import { columnForText } from './columns';

const { Uri, window, workspace } = vscode;

export const nameOf = ({ path }: vscode.Uri): string => baseName(path);

/** The file's name without its extension. A document that never had a name has none. */
export const stemOf = (uri: vscode.Uri): string | undefined =>
  uri.scheme === 'untitled' && !uri.path.startsWith('/')
    ? undefined
    : nameOf(uri).replace(/(?<=.)\.[^.]*$/, '');

interface Draft {
  /** What it was made from. */
  readonly source?: vscode.Uri;
  readonly stem: string;
  /** With the dot. */
  readonly extension: string;
  readonly text: string;
}

/** Opens text that is not saved yet under a file name. Without one, VS Code would propose the first line as the name. */
export class Drafts {
  /** `home` is the folder of last resort, which a browser does not have. */
  constructor(private readonly home?: vscode.Uri) {}

  async open({ source, stem, extension, text }: Draft, viewColumn = columnForText()): Promise<vscode.Uri> {
    const folder = [
      source && Uri.joinPath(source, '..'),
      workspace.workspaceFolders?.[0]?.uri,
      this.home,
    ].find((each) => each && workspace.fs.isWritableFileSystem(each.scheme));
    const document = await (folder
      ? workspace.openTextDocument((await freeName(folder, stem, extension)).with({ scheme: 'untitled' }))
      : workspace.openTextDocument({ language: extension === '.cgraph' ? 'cgraph' : undefined }));
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(0, 0), text);
    await workspace.applyEdit(edit);
    const selection = new vscode.Range(0, 0, 0, 0);
    await window.showTextDocument(document, { viewColumn, selection, preview: false });
    return document.uri;
  }
}

/** One that no file and no other draft has, so that saving overwrites nothing. */
export async function freeName(folder: vscode.Uri, stem: string, extension: string): Promise<vscode.Uri> {
  const safe = stem.replace(/[\p{Cc}/\\:*?"<>|]+/gu, '_').slice(0, 60);
  // A draft that was restored with the window has a tab before it has a document.
  const tabs = window.tabGroups.all.flatMap(({ tabs }) => tabs).map(({ input }) => input);
  const open = [...workspace.textDocuments, ...tabs.filter((input) => input instanceof vscode.TabInputText)];
  const taken = new Set(open.map(({ uri }) => uri.path.toLowerCase()));
  for (let count = 1; ; count++) {
    const file = Uri.joinPath(folder, `${safe}${count > 1 ? `-${count}` : ''}${extension}`);
    const exists = await workspace.fs.stat(file).then(Boolean, () => false);
    if (!exists && !taken.has(file.path.toLowerCase())) return file;
  }
}
