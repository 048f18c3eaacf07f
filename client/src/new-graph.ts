import * as vscode from 'vscode';
import { OPEN_PREVIEW_COMMAND } from '../../server/src/protocol/preview';
import { columnForText } from './documents/columns';
import type { Drafts } from './documents/drafts';

export function registerNewGraph(
  { extensionUri, subscriptions }: vscode.ExtensionContext,
  drafts: Drafts,
): void {
  const read = async (...path: string[]): Promise<string> =>
    new TextDecoder().decode(
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'media', ...path)),
    );

  subscriptions.push(
    vscode.commands.registerCommand('cgraph.newGraph', async () => {
      const uri = await drafts.open({
        stem: 'study',
        extension: '.cgraph',
        text: await read('template.cgraph'),
      });
      await vscode.commands.executeCommand(OPEN_PREVIEW_COMMAND, uri);
    }),
    // The walkthrough's buttons: each opens the example that its page shows, beside that page.
    vscode.commands.registerCommand('cgraph.openLesson', async (step: string) => {
      const [, example] = (await read('walkthrough', `${step}.md`)).split(/^```.*\r?\n/m);
      // On a laptop, the walkthrough, the example and its picture need the whole width.
      await vscode.commands.executeCommand('workbench.action.closeSidebar');
      await drafts.open({ stem: step, extension: '.cgraph', text: example }, columnForText({ beside: true }));
    }),
  );
}
