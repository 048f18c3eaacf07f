import {
  type Connection,
  ErrorCodes,
  ResponseError,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { codeActionFeature } from './features/code-actions';
import { commandFeature } from './features/commands';
import { completionFeature } from './features/completion';
import { trackDocuments } from './documents';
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

/** Starts the language server. It uses no API of Node or of a browser: the host supplies both arguments. */
export function serve(connection: Connection, pause: Pause): void {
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
      isShutDown: false,
    };
    trackDocuments(session);
    const capabilities: ServerCapabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    };
    for (const feature of FEATURES) {
      Object.assign(capabilities, feature.capabilities(params));
      feature.listen(session);
    }
    return { serverInfo: { name: 'cgraph' }, capabilities };
  });
  connection.onShutdown(() => {
    if (session === undefined) throw tooEarly();
    requireRunning(session);
    session.isShutDown = true;
    for (const revision of session.revisions.values()) revision.current = false;
  });
  connection.listen();
}
