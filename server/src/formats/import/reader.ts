import type { NumberedView } from '../shared/numbering';

/** Something that the user must know: what was dropped, or where the author plainly meant something else. */
export interface ImportWarning {
  /** A lower-case clause that names the cause and, where there is one, the fix. */
  readonly message: string;
  /** Counts from 1. */
  readonly line?: number;
}

/**
 * What a file holds, with names and edges as its own tool reads them. Repeated edges, self-loops, names that
 * `.cgraph` cannot hold and the size limits are dealt with afterwards, once for all formats.
 */
export interface ParsedFile {
  readonly graphs: readonly NumberedView[];
  readonly warnings: readonly ImportWarning[];
}

/** The file cannot be read, or not without a guess. The message is worded as a warning's is. */
export class ImportError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** It holds whichever format the text has, so no other is tried. */
export class CertainError extends ImportError {}

/** The text has no byte order mark, and each line ends in `\n`. It throws only `ImportError`. */
export type Reader = (text: string) => ParsedFile;
