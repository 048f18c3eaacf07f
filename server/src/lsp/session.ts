import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  ErrorCodes,
  type InitializeParams,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type ServerCapabilities,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { withoutLinks } from '../protocol/text';
import type { Draw } from '../ide/fences';
import type { Revision } from './revision';
import type { Scheduler } from './scheduler';

/** What the features of one server share. */
export interface Session {
  readonly connection: Connection;
  readonly scheduler: Scheduler;
  /** The current revision of each open document. */
  readonly revisions: Map<string, Revision>;
  readonly capabilities: ClientCapabilities;
  /** The client reads and watches files for the server. */
  readonly readsFiles: boolean;
  /** Absent in a browser. */
  readonly draw?: Draw;
  isShutDown: boolean;
}

/** Listens for a group of related requests, and returns the capabilities that announce them. */
export type Feature = (session: Session, client: InitializeParams) => ServerCapabilities;

/** A request about an open document. */
export interface Asked<Params = unknown> {
  readonly session: Session;
  readonly revision: Revision;
  readonly params: Params;
  readonly token: CancellationToken;
}

export const isWanted = ({ revision, token }: Asked): boolean =>
  revision.current && !token.isCancellationRequested;

export const FAULT = 'cgraph hit a fault of its own: see its log';

export function requireRunning({ isShutDown }: Session): void {
  if (isShutDown) throw new ResponseError(ErrorCodes.InvalidRequest, 'The server has been shut down.');
}

/**
 * Gives `fallback` for a document that is not open, and after a fault, which is logged. A `ResponseError` is no fault,
 * and goes to the client.
 */
export async function answer<Result>(
  session: Session,
  feature: string,
  uri: string | undefined,
  fallback: Result,
  compute: (revision: Revision) => Result | Promise<Result>,
): Promise<Result> {
  requireRunning(session);
  session.scheduler.giveWay();
  const revision = uri === undefined ? undefined : session.revisions.get(uri);
  try {
    return revision === undefined ? fallback : await compute(revision);
  } catch (error) {
    if (error instanceof ResponseError) throw error;
    logFault(session, feature, error);
    return fallback;
  }
}

/** The `fallback` of an answer that says why there is none. */
export const noAnswer = ({ revisions }: Session, uri: string): { kind: 'none'; reason: string } => ({
  kind: 'none',
  reason: revisions.has(uri) ? FAULT : 'the file is not open',
});

/** As `answer`, for edits that the user asks for. It fails instead of falling back: no edits would mean none are needed. */
export async function answerOrFail<Result extends object>(
  session: Session,
  feature: string,
  uri: string,
  compute: (revision: Revision) => Result | Promise<Result>,
): Promise<Result> {
  const result = await answer<Result | null>(session, feature, uri, null, compute);
  if (result !== null) return result;
  const { reason } = noAnswer(session, uri);
  throw new ResponseError(LSPErrorCodes.RequestFailed, `${feature} failed: ${reason}.`);
}

export function logFault({ connection }: Session, feature: string, error: unknown): void {
  connection.console.error(`${feature} failed: ${error instanceof Error ? error.stack : String(error)}`);
}

export const tell = ({ connection }: Session, message: string): Promise<void> =>
  connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Info,
    message: withoutLinks(message),
  });
