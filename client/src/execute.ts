import * as vscode from 'vscode';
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

/** Shows a notification with a Cancel button meanwhile. It gives nothing if that was pressed. */
export const withProgress = <Result>(
  title: string,
  run: (token: vscode.CancellationToken) => Promise<unknown>,
): Thenable<Result | undefined> =>
  vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: `cgraph: ${title}`, cancellable: true },
    async (_, token) => {
      const reply = await run(token);
      return token.isCancellationRequested ? undefined : (reply as Result);
    },
  );

/** The graph at the cursor comes first. */
export async function choicesIn(
  { document, selection }: vscode.TextEditor,
  execute: Execute,
): Promise<AnalysisChoices> {
  const { line, character } = selection.active;
  const place: ChoicesParams = { uri: document.uri.toString(), position: { line, character } };
  return (await execute(CHOICES_COMMAND, place)) as AnalysisChoices;
}
