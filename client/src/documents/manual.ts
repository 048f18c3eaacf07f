import * as vscode from 'vscode';

export const MANUAL_SCHEME = 'cgraph-manual';

/**
 * The manual and its samples are served read-only. Opened as files, a sample could be saved into the extension's
 * folder, which the next update deletes.
 */
export function registerManual({ extensionUri, subscriptions }: vscode.ExtensionContext): void {
  const { fs } = vscode.workspace;
  const shipped = ({ path }: vscode.Uri): vscode.Uri =>
    vscode.Uri.joinPath(extensionUri, 'dist', 'manual', path);
  const refuse = (uri: vscode.Uri): never => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  const files: vscode.FileSystemProvider = {
    stat: (uri) => fs.stat(shipped(uri)),
    readFile: (uri) => fs.readFile(shipped(uri)),
    readDirectory: (uri) => fs.readDirectory(shipped(uri)),
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => vscode.Disposable.from(),
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  const isReadonly = new vscode.MarkdownString(
    'This is part of the manual. **File > Save As** makes a copy to edit.',
  );
  const contents = vscode.Uri.from({ scheme: MANUAL_SCHEME, path: '/Manual.md' });
  subscriptions.push(
    vscode.workspace.registerFileSystemProvider(MANUAL_SCHEME, files, { isCaseSensitive: true, isReadonly }),
    vscode.commands.registerCommand('cgraph.openManual', () =>
      vscode.commands.executeCommand('markdown.showPreview', contents),
    ),
  );
}
