import * as vscode from 'vscode';
import { buildPage, RUN_SHARE_COMMAND, type ShareResult } from '../../../server/src/protocol/page';
import { nameOf, stemOf } from '../documents/drafts';
import { type Execute, withProgress } from '../execute';
import { askWhereToSave } from '../preview/export';
import { tell, warn } from '../tell';

const { Uri, window, workspace } = vscode;

export function registerShare(
  { subscriptions, extensionUri }: vscode.ExtensionContext,
  execute: Execute,
): void {
  async function share(): Promise<void> {
    const document = window.activeTextEditor?.document;
    if (document?.languageId !== 'cgraph') return tell('Open a .cgraph file to share it as a web page.');
    const stem = stemOf(document.uri) ?? 'study';
    const file = { name: `${stem}.html`, label: 'Web page', extension: 'html' };
    const target = await askWhereToSave(document.uri, 'Share as Web Page', file);
    if (!target) return;
    if (target.toString() === document.uri.toString())
      return warn('The page would replace the study itself.');
    const result = await withProgress<ShareResult>('preparing the page', (token) =>
      execute(RUN_SHARE_COMMAND, { uri: document.uri.toString() }, token),
    );
    if (!result) return;
    if (result.kind === 'none') return warn(`The page was not written: ${result.reason}.`);
    const html = await buildPage(
      (path) => workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist', path)),
      [{ name: `${stem}.cgraph`, text: result.text, results: result.results }],
    );
    await workspace.fs.writeFile(target, new TextEncoder().encode(html));
    tell([`${nameOf(target)} is written. Anyone can open it in a browser.`, ...result.notes].join(' '));
  }

  subscriptions.push(vscode.commands.registerCommand('cgraph.share', share));
}
