import type { PageMessage, PageState } from '../../server/src/protocol/preview';
import type { View } from './framing';

interface State extends PageState {
  /** By subject, for the pictures that the user has panned or zoomed. */
  readonly views?: readonly (readonly [string, View])[];
}

interface Host {
  postMessage(message: PageMessage): void;
  getState(): State | undefined;
  setState(state: State): void;
}

/** Outside VS Code, the preview is in a frame, whose element supplies the host. */
export type Frame = HTMLIFrameElement & { connect?: () => Host };

declare const acquireVsCodeApi: (() => Host) | undefined;

const host = typeof acquireVsCodeApi === 'function' ? acquireVsCodeApi() : (frameElement as Frame).connect!();

export const send = (message: PageMessage): void => host.postMessage(message);

/** What outlives a hidden page and a reload of the window. */
export const recall = (): State => host.getState() ?? {};

export const remember = (change: State): void => host.setState({ ...recall(), ...change });
