import * as vscode from 'vscode';
import { type ImportParams, type ImportResult, RUN_IMPORT_COMMAND } from '../../server/src/protocol/protocol';
import type { Execute } from './execute';
import { openUntitled } from './new-graph';
import { pick } from './pick';
import { warn } from './tell';

export function registerImport({ subscriptions }: vscode.ExtensionContext, execute: Execute): void {
  async function convert(params: ImportParams): Promise<void> {
    const result = (await execute(RUN_IMPORT_COMMAND, params)) as ImportResult;
    if (result.kind === 'none')
      return warn(`Cannot import ${params.fileName ?? 'the text'}: ${result.reason}.`);
    if (result.kind === 'choose') {
      const choice = await pick(result.question, result.choices, ({ name, summary }) => [name, summary]);
      return choice && convert({ ...params, from: choice.name });
    }
    await openUntitled(result.text);
    const [first, ...others] = result.warnings;
    const more = others.length > 0 ? ` The top of the file lists ${others.length} more.` : '';
    if (first !== undefined) warn(`Imported with a warning: ${first}.${more}`);
  }

  /** The explorer passes the file, and then its selection. A key binding or another extension may pass the format. */
  async function importFile(given?: unknown, from?: unknown): Promise<void> {
    const uri = given instanceof vscode.Uri ? given : await chooseFile();
    if (uri === undefined) return;
    // The editor decodes it, and has any changes that are not saved yet.
    const document = await vscode.workspace.openTextDocument(uri);
    await convert({
      text: document.getText(),
      fileName: document.isUntitled ? undefined : nameOf(uri),
      from: typeof from === 'string' ? from : undefined,
    });
  }

  // The explorer's menu shows a title without its category, so it has a command with a longer one.
  for (const command of ['cgraph.import', 'cgraph.importFile'])
    subscriptions.push(vscode.commands.registerCommand(command, importFile));
}

const nameOf = ({ path }: vscode.Uri): string => path.slice(path.lastIndexOf('/') + 1);

async function chooseFile(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document;
  if (active && active.languageId !== 'cgraph') {
    const choice = await pick('What to import', [active.uri, 'another'] as const, (each) =>
      each === 'another' ? ['Another file…'] : [nameOf(each), 'the active editor'],
    );
    if (choice !== 'another') return choice;
  }
  return (await vscode.window.showOpenDialog({ title: 'Import a causal graph', openLabel: 'Import' }))?.[0];
}
