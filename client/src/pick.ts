import * as vscode from 'vscode';
import type { AnalysisChoices } from '../../server/src/protocol/protocol';
import { withoutIcons } from '../../server/src/protocol/text';
import { tell } from './tell';

/** A single choice is taken without asking. */
export async function pick<Item>(
  placeHolder: string,
  items: readonly Item[],
  describe: (item: Item) => readonly [label: string, description?: string],
): Promise<Item | undefined> {
  if (items.length === 1) return items[0];
  const rows = items.map((item) => {
    const [label, description = ''] = describe(item);
    return { label: withoutIcons(label), description: withoutIcons(description), item };
  });
  return (await vscode.window.showQuickPick(rows, { placeHolder, matchOnDescription: true }))?.item;
}

/** The name of one of the file's graphs. */
export async function pickGraph(question: string, { graphs }: AnalysisChoices): Promise<string | undefined> {
  if (graphs.length === 0) return void tell('The file has no graph yet.');
  return (await pick(question, graphs, ({ name }) => [name]))?.name;
}
