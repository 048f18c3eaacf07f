/** UTF-16 offsets into the text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit {
  readonly span: Span;
  readonly text: string;
}

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It is the obvious one. */
  readonly preferred?: boolean;
  /** It helps, but the diagnostic still holds afterwards. */
  readonly partial?: boolean;
}

export interface Label {
  readonly span: Span;
  readonly message: string;
}

export type Severity = 'error' | 'warning' | 'information';

/**
 * An error or warning, for both the terminal and the editor. All its text is plain, never Markdown. A message is a
 * clause, with no capital or full stop.
 */
export interface Diagnostic extends Label {
  readonly code: string;
  readonly severity: Severity;
  /** What it is about, for one whose span an edit may move to other text. It is compared, never shown. */
  readonly subject?: string;
  /** One sentence on why it matters, or what to do. */
  readonly hint?: string;
  /** It marks text that has no effect, which an editor fades and does not list as a problem. */
  readonly faint?: boolean;
  readonly related?: readonly Label[];
  /** A function, so that no fix is worked out on a keystroke. */
  readonly fixes?: () => readonly Fix[];
}
