import type * as vscode from 'vscode';
import {
  type AnalysisChoices,
  CHOICES_COMMAND,
  type ChoicesParams,
} from '../../server/src/protocol/protocol';

/** Sends `workspace/executeCommand`. */
export type Execute = (
  command: string,
  argument: unknown,
  token?: vscode.CancellationToken,
) => Promise<unknown>;

/** The graph at the cursor comes first. */
export async function choicesIn(
  { document, selection }: vscode.TextEditor,
  execute: Execute,
): Promise<AnalysisChoices> {
  const { line, character } = selection.active;
  const place: ChoicesParams = { uri: document.uri.toString(), position: { line, character } };
  return (await execute(CHOICES_COMMAND, place)) as AnalysisChoices;
}
