import * as vscode from 'vscode';
import {
  type ExchangeResult,
  type ExportParams,
  RUN_EXPORT_COMMAND,
} from '../../server/src/protocol/protocol';
import { choicesIn, type Execute } from './execute';
import { pick } from './pick';
import { tell, warn } from './tell';

const FORMATS: readonly { to: ExportParams['to']; label: string; language: string }[] = [
  { to: 'dagitty', label: 'DAGitty', language: 'plaintext' },
  { to: 'dot', label: 'Graphviz DOT', language: 'dot' },
  { to: 'tetrad', label: 'Tetrad', language: 'plaintext' },
  { to: 'mermaid', label: 'Mermaid', language: 'mermaid' },
  { to: 'csv', label: 'CSV edge list', language: 'csv' },
  { to: 'json', label: 'JSON', language: 'json' },
];

export function registerExportAs({ subscriptions }: vscode.ExtensionContext, execute: Execute): void {
  /** A key binding may pass the format, and the graph. */
  async function exportAs(given?: Partial<ExportParams>): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'cgraph') return tell('Open a .cgraph file to export its graphs.');
    const uri = editor.document.uri.toString();
    const { graphs } = await choicesIn(editor, execute);
    if (graphs.length === 0) return tell('The file has no graph yet.');
    const format =
      FORMATS.find(({ to }) => to === given?.to) ??
      (await pick('Which format', FORMATS, ({ label }) => [label]));
    if (format === undefined) return;
    const graph = given?.graph ?? (await pick('Which graph', graphs, ({ name }) => [name]))?.name;
    if (graph === undefined) return;
    const result = (await execute(RUN_EXPORT_COMMAND, { uri, graph, to: format.to })) as ExchangeResult;
    if (result.kind === 'none') return warn(`Cannot export as ${format.label}: ${result.reason}.`);
    const language = (await vscode.languages.getLanguages()).find((each) => each === format.language);
    const document = await vscode.workspace.openTextDocument({ language, content: result.text });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
    if (result.warnings.length > 0) warn(result.warnings.join(' '));
  }

  subscriptions.push(vscode.commands.registerCommand('cgraph.exportAs', exportAs));
}
