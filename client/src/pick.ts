import * as vscode from 'vscode';
import { withoutIcons } from '../../server/src/protocol/text';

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
