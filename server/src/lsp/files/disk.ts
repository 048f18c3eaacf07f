import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import type { FileContent, Refusal } from '../../protocol/files';
import { type FileHost, NO_HOST } from './files';

/** Polling also sees a file whose folder is yet to be made, and one behind a link. */
const POLL_MS = 300;

/** For a client that reads no files for the server. */
export const diskHost: FileHost = (uri, file, onChange) => {
  // Neovim calls a buffer with no name `file://`.
  if (uri.startsWith('untitled:') || uri === 'file://')
    return { read: () => Promise.resolve({ kind: 'untitled' }), close() {} };
  let path: string;
  try {
    path = resolve(dirname(fileURLToPath(uri)), file.path);
    fs.watchFile(path, { interval: POLL_MS, persistent: false }, onChange);
  } catch {
    return NO_HOST(uri, file, onChange);
  }
  const read = async (): Promise<FileContent> =>
    refuse(await fs.promises.stat(path), file.maxBytes) ?? decode(await fs.promises.readFile(path));
  return { read: () => read().catch(refusalFor), close: () => fs.unwatchFile(path, onChange) };
};

/** For the command, which has nothing else to do meanwhile. */
export function readFromDisk(path: string, maxBytes: number): FileContent {
  try {
    return refuse(fs.statSync(path), maxBytes) ?? decode(fs.readFileSync(path));
  } catch (error) {
    return refusalFor(error);
  }
}

function refuse(stats: fs.Stats, maxBytes: number): Refusal | undefined {
  if (stats.isDirectory()) return { kind: 'folder' };
  // A pipe or a device may never end.
  if (!stats.isFile()) return { kind: 'failed', reason: 'it is not a regular file' };
  return stats.size > maxBytes ? { kind: 'too-large' } : undefined;
}

const decode = (bytes: Uint8Array): FileContent => ({
  kind: 'text',
  text: new TextDecoder('utf-8', { fatal: true }).decode(bytes),
});

function refusalFor(error: unknown): Refusal {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return { kind: 'missing' };
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return { kind: 'not-utf8' };
  return { kind: 'failed', reason: getSystemErrorMap().get(errno ?? 0)?.[1] ?? message };
}
