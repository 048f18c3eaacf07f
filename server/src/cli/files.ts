import * as fs from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { NOT_UTF8 } from '../formats/encoding';
import { whyBinary } from '../protocol/binary';
import { LIMITS } from '../syntax/limits/limits';
import { tooManyCharacters } from '../syntax/limits/oversize';
import { CannotRun } from './exit';

export const STANDARD_STREAM = '-';

/** UTF-8 spends at most three bytes on a UTF-16 code unit, so a larger file is past the limit whatever it holds. */
const MAX_BYTES = 3 * LIMITS.characters;

export class FileTooLarge extends CannotRun {}

export const displayName = (path: string): string => (path === STANDARD_STREAM ? '<stdin>' : path);

/** The system's reason, without its code and the name of the call. */
export function reasonOf(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') return NOT_UTF8;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** A read stream takes longer to load than a small file takes to parse. */
function* chunksOf(path: string): Generator<Buffer> {
  const file = fs.openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(1 << 16);
  try {
    for (let size; (size = fs.readSync(file, buffer)) > 0;) yield Buffer.from(buffer.subarray(0, size));
  } finally {
    fs.closeSync(file);
  }
}

export async function readText(path: string, { keepBom = false } = {}): Promise<string> {
  const checkSize = (bytes: number | bigint): void => {
    if (bytes > MAX_BYTES)
      throw new FileTooLarge(`Cannot read ${displayName(path)}: it is ${tooManyCharacters().message}.`);
  };
  const chunks: Buffer[] = [];
  try {
    checkSize(statOf(path)?.size ?? 0);
    let size = 0;
    for await (const chunk of path === STANDARD_STREAM
      ? (process.stdin as AsyncIterable<Buffer>)
      : chunksOf(path)) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepBom }).decode(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof FileTooLarge) throw error;
    const reason = reasonOf(error);
    const binary = reason === NOT_UTF8 ? whyBinary(chunks[0], path) : undefined;
    throw new CannotRun(`Cannot read ${displayName(path)}: ${binary ?? reason}.`);
  }
}

/** Undefined for a path or a descriptor that cannot be looked at: reading or writing it then says why. */
export function statOf(path: string | number): fs.BigIntStats | undefined {
  try {
    if (typeof path === 'number') return fs.fstatSync(path, { bigint: true });
    return path === STANDARD_STREAM ? undefined : fs.statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

export interface InputFile {
  readonly path: string;
  /** Why a folder gave no files. */
  readonly problem?: string;
}

/** Each file once, in the order given, with a folder standing for the `.cgraph` files below it, or for all. */
export function findInputFiles(paths: readonly string[], { anyName = false } = {}): InputFile[] {
  const files = paths.flatMap((path) => {
    if (!statOf(path)?.isDirectory()) return [{ path }];
    const found = filesBelow(path, anyName);
    return found.length > 0
      ? found
      : [{ path, problem: `There is no ${anyName ? '' : '.cgraph '}file in ${path}.` }];
  });
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** Links to folders are not followed, so a loop of them cannot trap it. */
function filesBelow(folder: string, anyName: boolean): InputFile[] {
  let entries: fs.Dirent[];
  try {
    entries = fs.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return [{ path: folder, problem: `Cannot read ${folder}: ${reasonOf(error)}.` }];
  }
  return entries
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path, anyName);
      return anyName || /\.cgraph$/i.test(entry.name) ? [{ path }] : [];
    });
}
