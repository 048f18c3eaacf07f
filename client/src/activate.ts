/**
 * client/src is the VS Code extension. It starts the language server, reads files for it, and adds the commands and
 * the preview panel. It holds no graph theory: every answer comes from the server.
 */
import type { MarkdownIt } from 'markdown-it';
import { type ExtensionContext, type TextDocument, type Uri, workspace } from 'vscode';
import {
  type BaseLanguageClient,
  ExecuteCommandRequest,
  type LanguageClientOptions,
} from 'vscode-languageclient';
import { ANSWERS_CHANGED, type FileOptions } from '../../server/src/protocol/files';
import type { InitializationOptions } from '../../server/src/protocol/preview';
import { registerAnalyse } from './analyse';
import { Answers } from './documents/answers';
import { spareReadOnlyCopies } from './documents/copies';
import { Drafts } from './documents/drafts';
import { registerManual } from './documents/manual';
import type { Execute } from './execute';
import { registerExportAs } from './exchange/export-as';
import { serveFiles } from './files';
import { registerImport } from './exchange/import';
import { dropLateChanges } from './late-changes';
import { Manuscripts } from './markdown/manuscripts';
import { drawFences } from './markdown/plugin';
import { registerNewGraph } from './new-graph';
import { registerPreview } from './preview/panel';
import { applyIndentation, obeySettings, refreshOnSettings } from './settings';
import { registerReport } from './exchange/report';
import { registerSimulate } from './exchange/simulate';
import { registerShare } from './exchange/share';

export interface Exports {
  extendMarkdownIt(md: MarkdownIt): MarkdownIt;
}

let running: BaseLanguageClient | undefined;

/** The same on the desktop and on the web, which differ only in how `connect` starts the server, and in `home`. */
export async function start(
  context: ExtensionContext,
  connect: (options: LanguageClientOptions) => BaseLanguageClient,
  home?: Uri,
): Promise<Exports> {
  // No scheme is named, so that untitled and virtual documents are served too.
  const client = connect({
    documentSelector: [{ language: 'cgraph' }],
    middleware: {
      ...obeySettings,
      ...spareReadOnlyCopies,
      ...dropLateChanges(() => workspace.textDocuments),
    },
    initializationOptions: { hasPreview: true, readsFiles: true } satisfies InitializationOptions &
      FileOptions,
  });
  running = client;
  const refreshPreview = registerPreview(context, (method, params, token) =>
    token ? client.sendRequest(method, params, token) : client.sendRequest(method, params),
  );
  const execute: Execute = (command, argument, token) =>
    client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] }, token);
  const [answers, drafts] = [new Answers(context), new Drafts(home)];
  registerAnalyse(context, execute, answers);
  registerImport(context, execute, drafts);
  registerExportAs(context, execute, drafts, answers);
  registerShare(context, execute);
  registerReport(context, execute, drafts);
  registerSimulate(context, execute);
  registerNewGraph(context, drafts);
  registerManual(context);
  const manuscripts = new Manuscripts(client);
  const isCgraph = ({ languageId }: TextDocument): boolean => languageId === 'cgraph';
  context.subscriptions.push(
    refreshOnSettings(client),
    serveFiles(client),
    client.onNotification(ANSWERS_CHANGED, ({ uri }: { uri: string }) => {
      refreshPreview(uri);
      return manuscripts.ask(uri);
    }),
    workspace.onDidCloseTextDocument(({ uri }) => manuscripts.close(uri)),
    workspace.onDidOpenTextDocument(
      (document) => isCgraph(document) && client.needsStart() && client.start(),
    ),
  );
  applyIndentation();
  // Any Markdown preview activates the extension. The server waits for a cgraph file, or for its first message.
  if (workspace.textDocuments.some(isCgraph)) await client.start();
  return { extendMarkdownIt: (md) => drawFences(md, manuscripts) };
}

export async function deactivate(): Promise<void> {
  await running?.dispose();
}
