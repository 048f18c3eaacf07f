// Has the server read the fences of each manuscript in the Markdown preview as one document.
import * as vscode from 'vscode';
import {
  type BaseLanguageClient,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
} from 'vscode-languageclient';
import {
  type Fence,
  FENCES_REQUEST,
  FENCES_SUFFIX,
  type FencesParams,
  type FenceView,
  studyOf,
} from '../../../server/src/protocol/manuscript';

const studyUri = (manuscript: vscode.Uri): string =>
  manuscript.with({ path: manuscript.path + FENCES_SUFFIX, query: '', fragment: '' }).toString();

interface Manuscript {
  version: number;
  text: string;
  fences: FencesParams['fences'];
  /** Each fence's text. */
  contents: readonly string[];
  views: readonly (FenceView | undefined)[];
}

export class Manuscripts {
  private readonly open = new Map<string, Manuscript>();

  constructor(private readonly client: BaseLanguageClient) {}

  /** The preview cannot wait, so it gets the last answer, and is refreshed if the next one differs. */
  viewsOf(manuscript: vscode.Uri, fences: readonly Fence[]): Manuscript['views'] {
    const [uri, text] = [studyUri(manuscript), studyOf(fences)];
    const known = this.open.get(uri);
    const now: Manuscript = known ?? { version: 0, text: '', fences: [], contents: [], views: [] };
    if (text === now.text) return now.views;
    this.open.set(uri, now);
    const version = ++now.version;
    now.text = text;
    const contents = fences.map(({ lines }) => lines.join('\n'));
    if (contents.length !== now.contents.length)
      now.views = contents.map((each) => now.views[now.contents.indexOf(each)]);
    now.contents = contents;
    now.fences = fences.map(({ line, lines }) => ({ line, count: lines.length }));
    const sent = known
      ? this.client.sendNotification(DidChangeTextDocumentNotification.type, {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        })
      : this.client.sendNotification(DidOpenTextDocumentNotification.type, {
          textDocument: { uri, version, text, languageId: 'cgraph' },
        });
    sent
      .then(() => this.ask(uri))
      .catch((error) => this.client.error('Drawing fences failed.', error, false));
    return now.views;
  }

  /** Also called when a file that the study names has changed. */
  async ask(uri: string): Promise<void> {
    const manuscript = this.open.get(uri);
    if (!manuscript) return;
    const { version, fences } = manuscript;
    const views = await this.client.sendRequest<FenceView[]>(FENCES_REQUEST, { uri, fences });
    const isNew = JSON.stringify(views) !== JSON.stringify(manuscript.views);
    if (!isNew || views.length === 0 || version !== manuscript.version) return;
    manuscript.views = views;
    await vscode.commands.executeCommand('markdown.preview.refresh');
  }

  close(manuscript: vscode.Uri): void {
    const uri = studyUri(manuscript);
    if (this.open.delete(uri))
      void this.client.sendNotification(DidCloseTextDocumentNotification.type, { textDocument: { uri } });
  }
}
