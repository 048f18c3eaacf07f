import * as vscode from 'vscode';

const SCHEME = 'cgraph-answer';
const EXTENSIONS = { plaintext: 'txt', cgraph: 'cgraph', latex: 'tex', markdown: 'md' } as const;

interface Answer {
  readonly language: keyof typeof EXTENSIONS;
  readonly text: string;
}

/** Answers open as read-only documents, each in a tab of its own, which closes without a question about saving. */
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

  async show(
    title: string,
    { language, text }: Answer,
    viewColumn = vscode.ViewColumn.Beside,
  ): Promise<void> {
    const query = String(++this.shown);
    this.texts.set(query, text);
    const path = `${title.replace(/[/\\]/g, ' ')}.${EXTENSIONS[language]}`;
    const uri = vscode.Uri.from({ scheme: SCHEME, path, query });
    await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus: true, preview: false });
  }
}
