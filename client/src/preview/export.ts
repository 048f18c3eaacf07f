import * as vscode from 'vscode';
import type { ExportFormat } from '../../../server/src/protocol/preview';
import { figureFile } from './figure-file';

/** Asks where to save a file that is made from `source`, and proposes its folder. */
export function askWhereToSave(
  source: vscode.Uri,
  title: string,
  { name, label, extension }: { readonly name: string; readonly label: string; readonly extension: string },
): Thenable<vscode.Uri | undefined> {
  const isStored = vscode.workspace.fs.isWritableFileSystem(source.scheme);
  const folder = isStored ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  return vscode.window.showSaveDialog({
    title,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
    filters: { [label]: [extension] },
  });
}

/** Asks where to save a figure of these graphs, and saves it. */
export async function saveFigure(
  source: vscode.Uri,
  graphs: readonly string[],
  format: ExportFormat,
  content: string,
): Promise<void> {
  const file = figureFile(source.path, graphs, format, content);
  const target = await askWhereToSave(source, `Export as ${file.label}`, file);
  if (target) await vscode.workspace.fs.writeFile(target, file.bytes);
}
