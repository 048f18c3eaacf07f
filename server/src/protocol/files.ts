/** The files that a document names, as the engine asks for them and as a shell supplies them. */

export interface FileRequest {
  /** With forward slashes, and absolute or relative to the document's folder. */
  readonly path: string;
  readonly maxBytes: number;
}

/** It stays the same object while the file's content does, so what is parsed from it can be memoised on it. */
export interface TextFile {
  readonly kind: 'text';
  /** Without a byte order mark. */
  readonly text: string;
}

export type Refusal =
  | { readonly kind: 'missing' | 'folder' | 'not-utf8' | 'too-large' | 'address' | 'restricted' | 'untitled' }
  /** With the system's reason, such as "permission denied". */
  | { readonly kind: 'failed'; readonly reason: string };

export type FileContent = TextFile | Refusal;

export const fileKey = ({ path, maxBytes }: FileRequest): string => `${maxBytes} ${path}`;
