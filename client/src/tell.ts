import * as vscode from 'vscode';
import { withoutLinks } from '../../server/src/protocol/text';

/** About what a notification's first line holds. */
const ONE_LINE = 50;

/** A reason that ends in a question needs no full stop after it. */
const plain = (message: string): string => withoutLinks(message).replace(/\?\.$/, '?');

/** A notification with no button is cut off after one line. */
const buttons = (message: string): string[] => (message.length > ONE_LINE ? ['OK'] : []);

export const tell = (message: string): void =>
  void vscode.window.showInformationMessage(plain(message), ...buttons(message));

export const warn = (message: string): void =>
  void vscode.window.showWarningMessage(plain(message), ...buttons(message));

/** Whether the user pressed the button. */
export const warnAndOffer = async (message: string, button: string): Promise<boolean> =>
  (await vscode.window.showWarningMessage(plain(message), button)) === button;
