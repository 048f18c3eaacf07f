/** The extension's half of the preview: it asks the server for scenes, and posts them to the page in client/webview. */
import * as vscode from 'vscode';
import {
  OPEN_PREVIEW_COMMAND,
  type PageMessage,
  type PageState,
  type PreviewTarget,
} from '../../../server/src/protocol/preview';
import { tell } from '../tell';
import { Controller } from './controller';
import { pageHtml } from './page';
import { opened } from './picks';
import { previewSettings, type Request, VsCodeHost } from './vscode-host';

const VIEW_TYPE = 'cgraph.preview';

const isCgraph = (document: vscode.TextDocument): boolean => document.languageId === 'cgraph';

const followsCursor = (): boolean => previewSettings().get('followCursor', true);

/** Opens and restores the one preview panel, and tells it what happens in the editors. The result redraws a document. */
export function registerPreview(context: vscode.ExtensionContext, request: Request): (uri: string) => void {
  let preview: Controller<vscode.TextDocument> | undefined;
  let host: VsCodeHost | undefined;

  function adopt(panel: vscode.WebviewPanel): Controller<vscode.TextDocument> {
    const assets = vscode.Uri.joinPath(context.extensionUri, 'dist', 'webview');
    host = new VsCodeHost(panel, request);
    const controller = new Controller(host);
    panel.webview.onDidReceiveMessage((message: PageMessage) => controller.receive(message));
    panel.onDidDispose(() => {
      controller.feed.dispose();
      preview = host = undefined;
    });
    panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    panel.webview.html = pageHtml(panel.webview, assets);
    return (preview = controller);
  }

  async function open(argument?: PreviewTarget | vscode.Uri): Promise<void> {
    const target = argument instanceof vscode.Uri || typeof argument?.uri !== 'string' ? undefined : argument;
    const uri = argument instanceof vscode.Uri ? argument : target && vscode.Uri.parse(target.uri);
    const editor = [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
      (each) => each && isCgraph(each.document) && (!uri || each.document.uri.toString() === uri.toString()),
    );
    const document = editor?.document ?? (uri && (await vscode.workspace.openTextDocument(uri)));
    if (!document || !isCgraph(document)) return tell('Open a .cgraph file to preview its graphs.');
    host?.panel.reveal(undefined, true);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const { feed } = preview ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Preview', place));
    feed.open(document);
    if (editor) feed.moveCursor(editor.selection.active, true);
    if (target) feed.pick(opened(feed.picks, target));
    else feed.refresh();
  }

  async function restore(panel: vscode.WebviewPanel, state?: PageState): Promise<void> {
    const saved = state?.panel;
    const document =
      saved &&
      (await vscode.workspace.openTextDocument(vscode.Uri.parse(saved.uri)).then(undefined, () => undefined));
    if (preview || !saved || !document) return void panel.dispose();
    const { feed } = adopt(panel);
    feed.open(document);
    feed.pick(saved.picks);
  }

  function onCursor(editor: vscode.TextEditor, isDeliberate: boolean): void {
    const { document, selection } = editor;
    if (!preview || !host || !isCgraph(document)) return;
    const { feed } = preview;
    const isOther = document !== feed.document;
    if (isOther && (editor !== vscode.window.activeTextEditor || !followsCursor())) return;
    if (!host.revealed?.isEqual(selection)) host.revealed = undefined;
    const isUsers = isDeliberate && !host.revealed && !preview.isWriting;
    feed.open(document);
    feed.moveCursor(selection.active, isOther || (isUsers && followsCursor()));
  }

  /** Saving an untitled file, or renaming one, closes its document and opens another. */
  function onClose(document: vscode.TextDocument): void {
    const editor = vscode.window.activeTextEditor;
    if (document !== preview?.feed.document) return;
    preview.feed.close();
    if (editor && editor.document !== document) onCursor(editor, true);
  }

  function onOpen(document: vscode.TextDocument): void {
    if (!isCgraph(document) || !preview?.feed.isAt(document)) return;
    preview.feed.open(document);
    preview.feed.refresh();
  }

  context.subscriptions.push(
    vscode.commands.registerCommand(OPEN_PREVIEW_COMMAND, open),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
    // Coming back from the panel is no reason to leave what was picked there.
    vscode.window.onDidChangeActiveTextEditor((editor) => {
      preview?.feed.pauseTyping();
      if (editor) onCursor(editor, false);
    }),
    // A cursor that an edit pushes along has no kind.
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) =>
      onCursor(textEditor, kind !== undefined),
    ),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document !== preview?.feed.document || contentChanges.length === 0) return;
      preview.feed.edited(!preview.isWriting && document === vscode.window.activeTextEditor?.document);
    }),
    vscode.workspace.onDidCloseTextDocument(onClose),
    vscode.workspace.onDidOpenTextDocument(onOpen),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('cgraph.preview')) preview?.feed.refresh();
    }),
  );
  return (uri) => {
    if (preview?.feed.document?.uri.toString() === uri) preview.feed.refresh();
  };
}
