import * as vscode from 'vscode';
import type { AnalysisResult } from '../../server/src/protocol/protocol';

const SCHEME = 'cgraph-answer';
const EXTENSIONS = { plaintext: 'txt', cgraph: 'cgraph', latex: 'tex' } as const;

/** Answers open as read-only documents, which close without a question about saving. */
export class Answers {
  private readonly texts = new Map<string, string>();
  private shown = 0;

  constructor({ subscriptions }: vscode.ExtensionContext) {
    subscriptions.push(
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
        provideTextDocumentContent: ({ query }) => this.texts.get(query),
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => {
        if (uri.scheme === SCHEME) this.texts.delete(uri.query);
      }),
    );
  }

  async show(title: string, { language, text }: Extract<AnalysisResult, { kind: 'text' }>): Promise<void> {
    const query = String(++this.shown);
    this.texts.set(query, text);
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `${title}.${EXTENSIONS[language]}`, query });
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }
}
