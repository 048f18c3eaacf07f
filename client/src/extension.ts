import { homedir } from 'node:os';
import { type ExtensionContext, Uri } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { type Exports, start } from './activate';

export { deactivate } from './activate';

export function activate(context: ExtensionContext): Promise<Exports> {
  const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  return start(
    context,
    (options) => new LanguageClient('cgraph', 'cgraph', server, options),
    Uri.file(homedir()),
  );
}
