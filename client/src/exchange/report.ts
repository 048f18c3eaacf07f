import * as vscode from 'vscode';
import {
  type ReportResult,
  RUN_REPORT_COMMAND,
  svgAddress,
  withFigure,
} from '../../../server/src/protocol/report';
import { type Drafts, stemOf } from '../documents/drafts';
import { choicesIn, type Execute, withProgress } from '../execute';
import { pickGraph } from '../pick';
import { tell, warn } from '../tell';

export function registerReport(
  { subscriptions }: vscode.ExtensionContext,
  execute: Execute,
  drafts: Drafts,
): void {
  async function report(): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document.languageId !== 'cgraph') return tell('Open a .cgraph file to write its report.');
    const source = editor.document.uri;
    const graph = await pickGraph('Which graph is the report about', await choicesIn(editor, execute));
    if (graph === undefined) return;
    const result = await withProgress<ReportResult>('writing the report', (token) =>
      execute(RUN_REPORT_COMMAND, { uri: source.toString(), graph }, token),
    );
    if (!result) return;
    if (result.kind === 'none') return warn(`There is no report: ${result.reason}.`);
    const { markdown, picture, svg } = result;
    const text = svg ? withFigure(markdown, svgAddress(svg)) : markdown;
    await drafts.open({ source, stem: `${stemOf(source) ?? 'study'}-methods`, extension: '.md', text });
    if (picture && !svg) tell('The report lacks its figure, which Export in the preview can save.');
  }

  subscriptions.push(vscode.commands.registerCommand('cgraph.report', report));
}
