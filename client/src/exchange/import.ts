import * as vscode from 'vscode';
import { type ImportResult, RUN_IMPORT_COMMAND } from '../../../server/src/protocol/protocol';
import { whyBinary } from '../../../server/src/protocol/binary';
import { type Drafts, nameOf, stemOf } from '../documents/drafts';
import type { Execute } from '../execute';
import { pick } from '../pick';
import { warn } from '../tell';

const isUri = (value: unknown): value is vscode.Uri => value instanceof vscode.Uri;

export function registerImport(
  { subscriptions }: vscode.ExtensionContext,
  execute: Execute,
  drafts: Drafts,
): void {
  async function convert(document: vscode.TextDocument, from?: string): Promise<void> {
    const [source, name, stem] = [document.uri, nameOf(document.uri), stemOf(document.uri)];
    const params = { text: document.getText(), fileName: stem && name, from };
    const result = (await execute(RUN_IMPORT_COMMAND, params)) as ImportResult;
    if (result.kind === 'none') return refuse(source, result.reason);
    if (result.kind === 'choose') {
      const choice = await pick(`${name}: ${result.question}`, result.choices, (each) => [
        each.name,
        each.summary,
      ]);
      return choice && convert(document, choice.name);
    }
    await drafts.open({ source, stem: stem ?? 'graph', extension: '.cgraph', text: result.text });
    const [first, ...others] = result.warnings;
    const more = others.length > 0 ? ` The top of the file lists ${others.length} more.` : '';
    if (first !== undefined) warn(`Imported ${name} with a warning: ${first}.${more}`);
  }

  /** The explorer passes the file, and then its selection. A key binding or another extension may pass the format. */
  async function importFiles(given?: unknown, second?: unknown): Promise<void> {
    const selection = [second].flat().filter(isUri);
    const files = selection.length > 0 ? selection : isUri(given) ? [given] : await chooseFiles();
    for (const uri of files) {
      // The editor decodes it, and has any changes that are not saved yet.
      await vscode.workspace
        .openTextDocument(uri)
        .then(
          (document) => convert(document, typeof second === 'string' ? second : undefined),
          async (error: Error) => refuse(uri, await whyUnopened(uri, error)),
        )
        .then(undefined, ({ message }: Error) => refuse(uri, message));
    }
  }

  // The explorer's menu shows a title without its category, so it has a command with a longer one.
  for (const command of ['cgraph.import', 'cgraph.importFile'])
    subscriptions.push(vscode.commands.registerCommand(command, importFiles));
}

const refuse = (uri: vscode.Uri, reason: string): void =>
  warn(`Cannot import ${nameOf(uri)}: ${reason.replace(/\.$/, '')}.`);

const UNREADABLE: Readonly<Record<string, string | undefined>> = {
  FileNotFound: 'there is no such file',
  FileIsADirectory: 'it is a folder',
  NoPermissions: 'permission denied',
};

/** The editor's own error has no code, and its words depend on the display language. */
const whyUnopened = (uri: vscode.Uri, { message }: Error): Thenable<string> =>
  vscode.workspace.fs.readFile(uri).then(
    (bytes) =>
      whyBinary(bytes, uri.path) ??
      (bytes.includes(0) ? 'it is not a text file. Export the graph as text, and import that' : message),
    ({ code }: vscode.FileSystemError) => UNREADABLE[code] ?? message,
  );

async function chooseFiles(): Promise<readonly vscode.Uri[]> {
  const active = vscode.window.activeTextEditor?.document;
  if (active && active.languageId !== 'cgraph') {
    const choice = await pick('What to import', [active.uri, 'others'] as const, (each) =>
      each === 'others' ? ['Other files…'] : [nameOf(each), 'the active editor'],
    );
    if (choice !== 'others') return choice ? [choice] : [];
  }
  const options = { title: 'Import causal graphs', openLabel: 'Import', canSelectMany: true };
  return (await vscode.window.showOpenDialog(options)) ?? [];
}
