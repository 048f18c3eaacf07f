import { type ExtensionContext, Uri, workspace } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { type Exports, start } from './activate';

export { deactivate } from './activate';

export async function activate(context: ExtensionContext): Promise<Exports> {
  // From a blob, because VS Code starts no worker from the address of an extension on a remote machine.
  const script = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', 'web', 'server.js'));
  const blob = new Blob([new Uint8Array(script)], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(blob), { name: 'cgraph server' });
  context.subscriptions.push({ dispose: () => worker.terminate() });
  return start(context, (options) => new LanguageClient('cgraph', 'cgraph', worker, options));
}
