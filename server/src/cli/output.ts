import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { CannotRun } from './exit';
import { reasonOf, STANDARD_STREAM, statOf } from './files';
import { printResult } from './question';

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

/** Where standard output is a file, Node takes a write that the disk cut short for a whole one. */
export function completeShortWrites(): void {
  if (!statOf(STANDARD_OUTPUT)?.isFile()) return;
  process.stdout._write = (chunk: Buffer, _, done) => {
    try {
      fs.writeFileSync(STANDARD_OUTPUT, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

/** The input is recognised under any name, and also where the shell redirects to or from it. */
export function refuseToOverwrite(input: string, output: string): void {
  const read = statOf(input === STANDARD_STREAM ? STANDARD_INPUT : input);
  const written = statOf(output === STANDARD_STREAM ? STANDARD_OUTPUT : output);
  if (!read?.isFile() || read.dev !== written?.dev || read.ino !== written.ino) return;
  throw new CannotRun(
    output === STANDARD_STREAM
      ? 'Standard output is the file being read. Send it to another file.'
      : `${output} is the file being read, and would be lost. Choose another -o.`,
  );
}

/** A name for a stream, such as `/dev/stdout`, is written where the shell left it, which may be the end of a log. */
export async function writeResult(output: string, text: string | Uint8Array): Promise<void> {
  if (output === STANDARD_STREAM) return printResult(text);
  await writing(output, async (old) => {
    const descriptor = linksFrom(output)
      .map((path) => /^\/(?:dev|proc\/\d+(?:\/task\/\d+)?)\/fd\/(\d+)$/.exec(path)?.[1])
      .find(Boolean);
    if (Number(descriptor) === STANDARD_OUTPUT) printResult(text);
    else if (descriptor && old?.isFile()) fs.writeFileSync(Number(descriptor), text);
    else await replace(output, old, text);
  });
}

/** If the write fails or is interrupted, the file keeps its old text. */
export const replaceFile = (path: string, text: string): Promise<void> =>
  writing(path, (old) => replace(path, old, text));

async function writing(path: string, write: (old: fs.Stats | undefined) => Promise<void>): Promise<void> {
  try {
    await write(fs.statSync(path, { throwIfNoEntry: false }));
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

/** Each name on the way to a file that need not exist. It throws if a folder is missing. */
function linksFrom(path: string): string[] {
  const folder = fs.realpathSync.native(dirname(path));
  const name = join(folder, basename(path));
  if (!fs.lstatSync(name, { throwIfNoEntry: false })?.isSymbolicLink()) return [name];
  // `join` would cancel a `..` against a link to a folder.
  const target = fs.readlinkSync(name);
  return [name, ...linksFrom(isAbsolute(target) ? target : folder + sep + target)];
}

async function replace(path: string, old: fs.Stats | undefined, text: string | Uint8Array): Promise<void> {
  // A device or a pipe has no text to lose, and must not be replaced by a file. A folder gets the system's refusal.
  if (old ? !old.isFile() : path.endsWith('/')) return fs.writeFileSync(path, text);
  const target = linksFrom(path).at(-1)!;
  fs.accessSync(old ? target : dirname(target), fs.constants.W_OK);
  // Loading `atomically` defers signals until the work pauses, so that must not happen before a long analysis.
  const { writeFile } = await import('atomically');
  // `atomically` would end the process at a limit on file size. Node reports that as a failed write.
  process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
  const bytes = Buffer.from(text);
  if (old && !isReplaceable(target, old)) overwrite(target, bytes);
  // Given anything but a stream, `atomically` takes a short write for a whole one.
  else await writeFile(target, Readable.from([bytes]));
}

/** Whether a new file can take this one's place, with all its names and its owner. */
function isReplaceable(path: string, { nlink, uid, gid }: fs.Stats): boolean {
  try {
    fs.accessSync(dirname(path), fs.constants.W_OK);
  } catch {
    return false;
  }
  const user = process.geteuid?.() ?? 0;
  return nlink <= 1 && (user === 0 || (user === uid && process.getgroups!().includes(gid)));
}

/** Overwrites before truncating, so that the old text can be put back even on a full disk. */
function overwrite(path: string, bytes: Buffer): void {
  const old = fs.readFileSync(path);
  const put = (content: Buffer): void => fs.writeFileSync(path, content, { flag: 'r+', flush: true });
  try {
    put(bytes);
    fs.truncateSync(path, bytes.length);
  } catch (error) {
    fs.truncateSync(path, old.length);
    put(old);
    throw error;
  }
}
