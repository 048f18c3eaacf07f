import * as vscode from 'vscode';
import { baseName } from '../../../server/src/protocol/files';
import type { FocusMessage, PanelMessage, TextEdit, TextRange } from '../../../server/src/protocol/preview';
import { tell } from '../tell';
import { saveFigure } from './export';
import type { Host } from './host';

export type Request = <T>(method: string, params: unknown, token?: vscode.CancellationToken) => Promise<T>;

export const previewSettings = (): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('cgraph.preview');

const toRange = ({ start, end }: TextRange): vscode.Range =>
  new vscode.Range(start.line, start.character, end.line, end.character);

/** VS Code, as the preview in one of its panels sees it. */
export class VsCodeHost implements Host<vscode.TextDocument> {
  /** Where a click in the picture last put the cursor. That move must not change the picture. */
  revealed?: vscode.Range;
  readonly tell = tell;
  readonly saveFigure: Host<vscode.TextDocument>['saveFigure'] = ({ uri }, ...figure) =>
    saveFigure(uri, ...figure);

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly send: Request,
  ) {}

  request<T>(method: string, params: unknown, signal?: AbortSignal): Promise<T> {
    const source = new vscode.CancellationTokenSource();
    signal?.addEventListener('abort', () => source.cancel());
    return this.send<T>(method, params, source.token);
  }

  post(message: PanelMessage): void {
    this.panel.title = `Preview ${message.file}`;
    void this.panel.webview.postMessage(message);
  }

  fileName({ uri: { path } }: vscode.TextDocument): string {
    return baseName(path);
  }

  maxNodes(): number | undefined {
    return previewSettings().get('maxNodes');
  }

  async applyEdits(
    document: vscode.TextDocument,
    version: number,
    edits: readonly TextEdit[],
  ): Promise<boolean> {
    if (document.isClosed) return false;
    const editor = await this.editorOf(document);
    if (document.version !== version) return false;
    return editor.edit((builder) => {
      for (const { range, newText } of edits) builder.replace(toRange(range), newText);
    });
  }

  async reveal(document: vscode.TextDocument, place: TextRange, select: boolean): Promise<void> {
    const range = toRange(place);
    if (select) this.revealed = range;
    const editor = await this.editorOf(document);
    if (select) editor.selection = new vscode.Selection(range.end, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  undo(document: vscode.TextDocument): Promise<void> {
    return this.runInEditor(document, 'undo');
  }

  redo(document: vscode.TextDocument): Promise<void> {
    return this.runInEditor(document, 'redo');
  }

  async save(document: vscode.TextDocument): Promise<void> {
    // Only the command puts the new file in the place of an untitled one.
    if (document.isUntitled) await this.runInEditor(document, 'workbench.action.files.save');
    else await document.save();
  }

  /** Such a command acts on the editor that has the focus, so the panel lends it. */
  private async runInEditor(document: vscode.TextDocument, command: string): Promise<void> {
    if (document.isClosed) return;
    const { viewColumn } = await this.editorOf(document);
    await vscode.window.showTextDocument(document, { viewColumn });
    await vscode.commands.executeCommand(command);
    // `reveal` hands the focus back in two steps, and after quick keys the second can be lost.
    this.panel.reveal(undefined, true);
    void this.panel.webview.postMessage({ kind: 'focus' } satisfies FocusMessage);
  }

  /** Never in the panel's own column, where it would hide the picture. */
  private async editorOf(document: vscode.TextDocument): Promise<vscode.TextEditor> {
    const viewColumn =
      this.panel.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    return (
      vscode.window.visibleTextEditors.find((editor) => editor.document === document) ??
      vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true })
    );
  }
}
