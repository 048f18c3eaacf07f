import * as vscode from 'vscode';
import {
  type ExchangeResult,
  type ExportParams,
  RUN_EXPORT_COMMAND,
} from '../../../server/src/protocol/protocol';
import type { Answers } from '../documents/answers';
import { type Drafts, stemOf } from '../documents/drafts';
import { choicesIn, type Execute } from '../execute';
import { EXPORT_FORMATS } from './export-formats';
import { pick } from '../pick';
import { tell, warn, warnAndOffer } from '../tell';

export function registerExportAs(
  { subscriptions }: vscode.ExtensionContext,
  execute: Execute,
  drafts: Drafts,
  answers: Answers,
): void {
  /** A key binding may pass the format, and the graph. */
  async function exportAs(given?: Partial<ExportParams>): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'cgraph') return tell('Open a .cgraph file to export its graphs.');
    const uri = editor.document.uri.toString();
    const { graphs } = await choicesIn(editor, execute);
    if (graphs.length === 0) return tell('The file has no graph yet.');
    const format =
      EXPORT_FORMATS.find(({ to }) => to === given?.to) ??
      (await pick('Which format', EXPORT_FORMATS, ({ label }) => [label]));
    if (format === undefined) return;
    const graph = given?.graph ?? (await pick('Which graph', graphs, ({ name }) => [name]))?.name;
    if (graph === undefined) return;
    const result = (await execute(RUN_EXPORT_COMMAND, { uri, graph, to: format.to })) as ExchangeResult;
    if (result.kind === 'none') return warn(`Cannot export as ${format.label}: ${result.reason}.`);
    const source = editor.document.uri;
    const file = stemOf(source);
    const stem = file === undefined ? graph : graphs.length > 1 ? `${file}-${graph}` : file;
    await drafts.open(
      { source, stem, extension: format.extension, text: result.text },
      vscode.ViewColumn.Beside,
    );
    if (result.warnings.length > 0) void showNotes(`${graph} as ${format.label}`, result.warnings);
  }

  /** A notification is short and soon gone, so the notes can also be opened as a page. Markdown wraps its lines. */
  async function showNotes(title: string, notes: readonly string[]): Promise<void> {
    const more = notes.length > 1 ? ` That is the first of ${notes.length} notes.` : '';
    if (!(await warnAndOffer(notes[0] + more, 'Read All Notes'))) return;
    const text = `# Notes on ${title}\n\n${notes.map((note) => `- ${note}\n`).join('')}`;
    await answers.show(`notes on ${title}`, { language: 'markdown', text }, vscode.ViewColumn.Active);
  }

  subscriptions.push(vscode.commands.registerCommand('cgraph.exportAs', exportAs));
}
