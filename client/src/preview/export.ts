import * as vscode from 'vscode';
import type { ExportFormat } from '../../../server/src/protocol/preview';

const FORMATS: Record<ExportFormat, { readonly label: string; readonly extension: string }> = {
  svg: { label: 'SVG image', extension: 'svg' },
  png: { label: 'PNG image', extension: 'png' },
  tikz: { label: 'TikZ picture', extension: 'tex' },
};

/** Asks where to save a figure of these graphs, and saves it. */
export async function saveFigure(
  source: vscode.Uri,
  graphs: readonly string[],
  format: ExportFormat,
  content: string,
): Promise<void> {
  const { label, extension } = FORMATS[format];
  const isStored = vscode.workspace.fs.isWritableFileSystem(source.scheme);
  const folder = isStored ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const fileName = source.path.replace(/^.*\/|\.[^./]*$/g, '');
  const stem = [fileName, ...graphs.filter((name) => name !== 'main')]
    .join('-')
    .replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_');
  const target = await vscode.window.showSaveDialog({
    title: `Export as ${label}`,
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stem.slice(0, 60)}.${extension}`),
    filters: { [label]: [extension] },
  });
  if (!target) return;
  const bytes =
    format === 'png'
      ? Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))
      : new TextEncoder().encode(content);
  await vscode.workspace.fs.writeFile(target, bytes);
}
