import * as vscode from 'vscode';
import {
  type Change,
  EDIT_REQUEST,
  type EditParams,
  type EditResult,
  type PageMessage,
  SOURCE_REQUEST,
  type SourceParams,
  type TextRange,
} from '../../../server/src/protocol/preview';
import { tell } from '../tell';
import { saveFigure } from './export';
import { Feed, type Request } from './feed';
import { pageHtml } from './page';
import { clicked, picked, tested, toggled } from './picks';

export const previewSettings = (): vscode.WorkspaceConfiguration =>
  vscode.workspace.getConfiguration('cgraph.preview');

const toRange = ({ start, end }: TextRange): vscode.Range =>
  new vscode.Range(start.line, start.character, end.line, end.character);

/** One preview panel. It posts scenes to its page, and turns the user's actions there into text edits. */
export class Preview {
  readonly feed: Feed;
  /** Where a click in the picture last put the cursor. That move must not change the picture. */
  revealed?: vscode.Range;

  constructor(
    readonly panel: vscode.WebviewPanel,
    assets: vscode.Uri,
    private readonly request: Request,
  ) {
    this.feed = new Feed({
      request,
      post: (message) => {
        panel.title = `Preview ${this.graphs().join(' and ')}`.trim();
        void panel.webview.postMessage(message);
      },
      maxNodes: () => previewSettings().get('maxNodes'),
      cancellation: () => new vscode.CancellationTokenSource(),
    });
    panel.webview.onDidReceiveMessage((message: PageMessage) =>
      this.receive(message).catch((error: unknown) =>
        tell(`The preview could not do that: ${error instanceof Error ? error.message : String(error)}`),
      ),
    );
    panel.onDidDispose(() => this.feed.dispose());
    panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    panel.webview.html = pageHtml(panel.webview, assets);
  }

  private graphs(): string[] {
    return this.feed.shown?.drawing?.panes.map(({ picture }) => picture.name) ?? [];
  }

  private async receive(message: PageMessage): Promise<void> {
    const { feed } = this;
    const { document, picks, shown } = feed;
    if (!document || !shown) return;
    // Two files, or two graphs of one, may have the same version and the same nodes.
    if ('seen' in message && message.seen.subject !== shown.drawing?.subject) return feed.repeat();
    switch (message.kind) {
      case 'ready':
        return feed.repeat();
      case 'pick':
        return feed.pick(picked(picks, message.id, message.value));
      case 'toggle':
        return feed.pick(toggled(picks, message.id, message.on));
      case 'test':
        return feed.pick(tested(picks, message.test, message.regime));
      case 'action':
        if (message.id === 'insert') return this.edit(document, shown.version, { kind: 'assert' });
        return picks.asked && feed.pick({ ...picks, asked: picks.asked.length > 0 ? [] : undefined });
      case 'click': {
        const { seen, pane, part } = message;
        const { version } = seen;
        if (part.kind === 'node' && shown.toggles.some(({ id, on }) => id === 'ask' && on))
          return feed.pick(clicked(picks, part.name));
        const found =
          part.kind === 'node' ? part.name : shown.drawing?.panes[pane]?.picture.edges[part.index];
        return found === undefined ? undefined : this.reveal(document, { version, picks, pane, part: found });
      }
      case 'change':
        return this.edit(document, message.seen.version, message.change).finally(() => feed.refresh());
      case 'find':
        return feed.pick({ ...picks, centre: message.name });
      case 'save':
        return void (await document.save());
      case 'redo':
      case 'undo': {
        if (document.isClosed) return;
        // The command acts on the editor that has the focus.
        const { viewColumn } = await this.editorOf(document);
        await vscode.window.showTextDocument(document, { viewColumn });
        return vscode.commands.executeCommand(message.kind);
      }
      case 'export': {
        const { figure, format, content } = message;
        const names = figure === 'graph' ? this.graphs() : [picks.graph ?? 'main', figure];
        return saveFigure(document.uri, names, format, content);
      }
    }
  }

  private async reveal(document: vscode.TextDocument, params: Omit<SourceParams, 'uri'>): Promise<void> {
    const uri = document.uri.toString();
    const range = await this.request<TextRange | null>(SOURCE_REQUEST, { ...params, uri });
    if (!range || document.version !== params.version) return;
    this.revealed = toRange(range);
    const editor = await this.editorOf(document);
    editor.selection = new vscode.Selection(this.revealed.end, this.revealed.start);
    editor.revealRange(this.revealed, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    // In a large graph, a click shows that node's neighbourhood.
    if (params.picks.centre !== undefined && typeof params.part === 'string')
      this.feed.pick({ ...this.feed.picks, centre: params.part });
  }

  /** One undoable edit, made only to the version and the graphs that were drawn. */
  private async edit(document: vscode.TextDocument, version: number, change: Change): Promise<void> {
    const picks = this.feed.shown?.saved?.picks ?? {};
    const params: EditParams = { uri: document.uri.toString(), version, picks, change };
    const result = await this.request<EditResult>(EDIT_REQUEST, params);
    if (result.kind === 'none') return tell(`Nothing was written: ${result.reason}.`);
    const editor = await this.editorOf(document);
    const done =
      !document.isClosed &&
      document.version === version &&
      (await editor.edit((builder) => {
        for (const { range, newText } of result.edits) builder.replace(toRange(range), newText);
      }));
    if (!done) return tell('Nothing was written: the text has changed, or is read-only.');
    if (change.kind === 'assert') editor.revealRange(document.lineAt(document.lineCount - 1).range);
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
