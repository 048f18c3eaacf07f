export interface TableError {
  readonly kind: 'error';
  /** A clause, with no capital or full stop. It names its line, and quotes at most one cell. */
  readonly message: string;
  readonly line?: number;
  readonly hint?: string;
}

export const fault = (message: string, hint?: string, line?: number): TableError => ({
  kind: 'error',
  message,
  ...(line === undefined ? {} : { line }),
  ...(hint === undefined ? {} : { hint }),
});

/** A cell, short enough for a message, on one line, and with no character that a terminal would obey. */
export const shown = (cell: string): string =>
  `"${cell.slice(0, 40).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, ' ')}${cell.length > 40 ? '…' : ''}"`;
