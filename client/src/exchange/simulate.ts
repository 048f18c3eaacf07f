import * as vscode from 'vscode';
import { RUN_SIMULATE_COMMAND, type SimulateResult } from '../../../server/src/protocol/protocol';
import { freeName, nameOf } from '../documents/drafts';
import { choicesIn, type Execute } from '../execute';
import { pickGraph } from '../pick';
import { tell, warn } from '../tell';

const { Uri, window, workspace } = vscode;

export function registerSimulate({ subscriptions }: vscode.ExtensionContext, execute: Execute): void {
  async function simulate(): Promise<void> {
    const editor = window.activeTextEditor;
    if (editor?.document.languageId !== 'cgraph')
      return tell('Open a .cgraph file to simulate data from it.');
    const { document } = editor;
    if (!workspace.fs.isWritableFileSystem(document.uri.scheme))
      return tell('Save the file first, so that the table can go beside it.');
    const graph = await pickGraph(
      'Which graph is true in the simulated world',
      await choicesIn(editor, execute),
    );
    if (graph === undefined) return;
    const table = await freeName(Uri.joinPath(document.uri, '..'), 'simulated', '.csv');
    const params = { uri: document.uri.toString(), graph, fileName: nameOf(table) };
    const result = (await execute(RUN_SIMULATE_COMMAND, params)) as SimulateResult;
    if (result.kind === 'none') return warn(`Nothing was simulated: ${result.reason}.`);
    await workspace.fs.writeFile(table, new TextEncoder().encode(result.csv));
    const written = `${params.fileName} has rows from a random model of ${graph}.`;
    if (!result.statement) return tell(`${written} To test on them, name it in the file's data line.`);
    await append(document, result.statement);
    tell(written);
  }

  subscriptions.push(vscode.commands.registerCommand('cgraph.simulate', simulate));
}

function append(document: vscode.TextDocument, statement: string): Thenable<boolean> {
  const { end } = document.lineAt(document.lineCount - 1).range;
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, end, `${end.character > 0 ? '\n' : ''}\n${statement}\n`);
  return workspace.applyEdit(edit);
}
