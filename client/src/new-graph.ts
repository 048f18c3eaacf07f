import * as vscode from 'vscode';
import { OPEN_PREVIEW_COMMAND } from '../../server/src/protocol/preview';

export function registerNewGraph({ extensionUri, subscriptions }: vscode.ExtensionContext): void {
  const read = async (...path: string[]): Promise<string> =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'media', ...path)),
    );

  subscriptions.push(
    vscode.commands.registerCommand('cgraph.newGraph', async () => {
      const { uri } = await openUntitled(await read('template.cgraph'));
      await vscode.commands.executeCommand(OPEN_PREVIEW_COMMAND, uri);
    }),
    // The walkthrough's buttons: each opens the example that its page shows.
    vscode.commands.registerCommand('cgraph.openLesson', async (step: string) => {
      const [, example] = (await read('walkthrough', `${step}.md`)).split(/^```.*\r?\n/m);
      await openUntitled(example);
    }),
  );
}

export async function openUntitled(content: string): Promise<vscode.TextDocument> {
  const document = await vscode.workspace.openTextDocument({ language: 'cgraph', content });
  await vscode.window.showTextDocument(document);
  return document;
}
