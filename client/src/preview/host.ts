/** All that the preview needs of an editor. `Feed` and `Controller` know no other. */
import type { ExportFormat, PanelMessage, TextEdit, TextRange } from '../../../server/src/protocol/preview';

/** One open file. It stays the same object while its version grows. */
export interface Document {
  readonly uri: { toString(): string };
  readonly version: number;
}

export interface FeedHost<D extends Document> {
  /** Asks the server, which must have been sent every edit so far. */
  request<T>(method: string, params: unknown, signal?: AbortSignal): Promise<T>;
  post(message: PanelMessage): void;
  fileName(document: D): string;
  maxNodes(): number | undefined;
  /** How long the picture waits after a keystroke, where drawing it would hold up the answers in the text. */
  readonly typingDelayMs?: number;
}

/** No action may leave the focus outside the page. */
export interface Host<D extends Document> extends FeedHost<D> {
  /** One undoable edit. False if the document is read-only, or no longer at this version. */
  applyEdits(document: D, version: number, edits: readonly TextEdit[]): Promise<boolean>;
  /** Scrolls to the range, and selects it if asked to. */
  reveal(document: D, range: TextRange, select: boolean): Promise<void>;
  undo(document: D): Promise<void>;
  redo(document: D): Promise<void>;
  save(document: D): Promise<void>;
  /** `names` say what the figure is of. A PNG is in base64. */
  saveFigure(document: D, names: readonly string[], format: ExportFormat, content: string): Promise<void>;
  tell(message: string): void;
}
