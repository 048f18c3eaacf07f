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
  | { readonly kind: 'not-in-page' }
  /** A web page holds no table, but may hold what its tests found. */
  | { readonly kind: 'results'; readonly results: string }
  /** With the system's reason, such as "permission denied". */
  | { readonly kind: 'failed'; readonly reason: string };

export type FileContent = TextFile | Refusal;

/** The last part of a path with forward slashes. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const fileKey = ({ path, maxBytes }: FileRequest): string => `${maxBytes} ${path}`;

/**
 * From the server, to a client that gave `readsFiles`: `ReadFileParams` gives a `Refusal`, or null once all the text has
 * been sent. The client watches the file from then on.
 */
export const READ_FILE_REQUEST = 'cgraph/readFile';
/** From the client, with `FilePart`. A large file goes in parts, so that edits can pass between them. */
export const FILE_PART_REQUEST = 'cgraph/filePart';
/** From the client, with `FileId`: reading the file again may give something else. */
export const FILE_CHANGED = 'cgraph/fileChanged';
/** From the server, with `FileId`. */
export const FORGET_FILE = 'cgraph/forgetFile';
/** From the server, with the `uri` of a document whose answers may have changed without an edit. */
export const ANSWERS_CHANGED = 'cgraph/answersChanged';

export interface FileOptions {
  readonly readsFiles?: boolean;
}

export interface FileId {
  readonly id: number;
}

export interface ReadFileParams extends FileId, FileRequest {
  /** The document that wants it. */
  readonly uri: string;
}

export interface FilePart extends FileId {
  readonly text: string;
}
