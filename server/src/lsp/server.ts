/**
 * lsp/ is the language server. It keeps a revision of each open document, runs searches in slices between messages,
 * and translates what ide/ works out into the protocol. features/ has the requests, and files/ the files that a
 * document names.
 */
import { type Connection, ErrorCodes, ResponseError, TextDocumentSyncKind } from 'vscode-languageserver';
import type { Draw } from '../ide/fences';
import type { FileOptions } from '../protocol/files';
import { codeActionFeature } from './features/code-actions';
import { commandFeature } from './features/commands';
import { completionFeature } from './features/completion';
import { trackDocuments } from './documents';
import { clientHost } from './files/client';
import { serveFences } from './features/fences';
import { NO_HOST } from './files/files';
import { formattingFeature } from './features/formatting';
import { hoverFeature } from './features/hover';
import { lensFeature } from './features/lenses';
import { navigationFeature } from './features/navigation';
import { previewFeature } from './features/preview';
import { type Pause, Scheduler } from './scheduler';
import { type Feature, requireRunning, type Session } from './session';
import { structureFeature } from './features/structure';

const FEATURES: readonly Feature[] = [
  hoverFeature,
  lensFeature,
  codeActionFeature,
  completionFeature,
  navigationFeature,
  structureFeature,
  formattingFeature,
  commandFeature,
  previewFeature,
];

/** Starts the language server. It uses no API of Node or of a browser: the caller supplies what differs. */
export function serve(connection: Connection, pause: Pause, disk = NO_HOST, draw?: Draw): void {
  let session: Session | undefined;
  const tooEarly = (): ResponseError =>
    new ResponseError(ErrorCodes.ServerNotInitialized, 'The server is not initialized yet.');

  // The features listen only from `initialize` on, so until then this gets every request.
  connection.onRequest((method) => {
    if (session === undefined) return tooEarly();
    requireRunning(session);
    return new ResponseError(ErrorCodes.MethodNotFound, `There is no method called ${method}.`);
  });
  connection.onInitialize((params) => {
    if (session) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server is initialized already.');
    session = {
      connection,
      scheduler: new Scheduler(pause),
      revisions: new Map(),
      capabilities: params.capabilities,
      readsFiles: (params.initializationOptions as FileOptions | null | undefined)?.readsFiles === true,
      draw,
      isShutDown: false,
    };
    trackDocuments(session, session.readsFiles ? clientHost(connection) : disk);
    serveFences(session);
    const textDocumentSync = { openClose: true, change: TextDocumentSyncKind.Incremental } as const;
    const capabilities = { textDocumentSync };
    for (const feature of FEATURES) Object.assign(capabilities, feature(session, params));
    return { serverInfo: { name: 'cgraph' }, capabilities };
  });
  connection.onShutdown(() => {
    if (session === undefined) throw tooEarly();
    requireRunning(session);
    session.isShutDown = true;
    for (const revision of session.revisions.values()) revision.close();
  });
  connection.listen();
}
