import * as vscode from 'vscode';
import { withoutLinks } from '../../server/src/protocol/text';

/** A reason that ends in a question needs no full stop after it. */
const plain = (message: string): string => withoutLinks(message).replace(/\?\.$/, '?');

export const tell = (message: string): void => void vscode.window.showInformationMessage(plain(message));

export const warn = (message: string): void => void vscode.window.showWarningMessage(plain(message));
