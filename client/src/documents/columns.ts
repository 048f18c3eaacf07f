import * as vscode from 'vscode';

/** VS Code puts a prefix of its own before the panel's type. */
const holdsPreview = ({ tabs }: vscode.TabGroup): boolean =>
  tabs.some(
    ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith('cgraph.preview'),
  );

/** Where a graph's text can be seen together with the preview and, if `beside`, with the active tab. */
export function columnForText({ beside = false } = {}): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const others = all.filter((group) => group !== activeTabGroup);
  const free = (beside ? others : [activeTabGroup, ...others]).find((group) => !holdsPreview(group));
  return free?.viewColumn ?? all.length + 1;
}
