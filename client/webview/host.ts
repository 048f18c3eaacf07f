import type { PageMessage, PageState } from '../../server/src/protocol/preview';
import type { View } from './framing';

interface State extends PageState {
  /** By subject, for the pictures that the user has panned or zoomed. */
  readonly views?: readonly (readonly [string, View])[];
}

declare function acquireVsCodeApi(): {
  postMessage(message: PageMessage): void;
  getState(): State | undefined;
  setState(state: State): void;
};

const host = acquireVsCodeApi();

export const send = (message: PageMessage): void => host.postMessage(message);

/** What outlives a hidden page and a reload of the window. */
export const recall = (): State => host.getState() ?? {};

export const remember = (change: State): void => host.setState({ ...recall(), ...change });
