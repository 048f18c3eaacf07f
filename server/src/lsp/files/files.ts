/** The files that open documents name. A host reads and watches them: the client if it can, or else the disk. */
import { type FileContent, fileKey, type FileRequest } from '../../protocol/files';

export interface WatchedFile {
  read(): Promise<FileContent>;
  close(): void;
}

/** `uri` is the document that wants the file. */
export type FileHost = (uri: string, file: FileRequest, onChange: () => void) => WatchedFile;

export const NO_HOST: FileHost = () => ({
  read: () => Promise.resolve({ kind: 'failed', reason: 'this editor supplies no files' }),
  close() {},
});

/** A file that is no longer named is kept this long, as its statement may only be half typed. */
const KEEP_MS = 60_000;

interface Entry {
  readonly file: WatchedFile;
  isReading?: boolean;
  isOutdated?: boolean;
  /** Set while the file is not wanted. */
  expiry?: ReturnType<typeof setTimeout>;
}

/** The files of one open document. */
export class DocumentFiles {
  /** Replaced, never changed. */
  snapshot: ReadonlyMap<string, FileContent> = new Map();
  /** All revisions of a document share its files, so this tells that the document has closed. */
  isClosed = false;
  private readonly entries = new Map<string, Entry>();

  constructor(
    private readonly host: FileHost,
    private readonly uri: string,
    private readonly onChange: () => void,
  ) {}

  want(files: readonly FileRequest[]): void {
    const wanted = new Map(
      files.map(({ path, maxBytes }) => [fileKey({ path, maxBytes }), { path, maxBytes }]),
    );
    for (const [key, entry] of this.entries) {
      if (wanted.delete(key)) entry.expiry = void clearTimeout(entry.expiry);
      else if (entry.isReading || this.snapshot.get(key)?.kind === 'text')
        entry.expiry ??= setTimeout(() => this.forget(key), KEEP_MS);
      else this.forget(key);
    }
    for (const [key, file] of wanted) {
      this.entries.set(key, { file: this.host(this.uri, file, () => void this.read(key)) });
      void this.read(key);
    }
  }

  close(): void {
    this.isClosed = true;
    for (const key of this.entries.keys()) this.forget(key);
  }

  /** Changes that come during a read lead to one more. */
  private async read(key: string): Promise<void> {
    const entry = this.entries.get(key);
    if (!entry) return;
    entry.isOutdated = entry.isReading;
    if (entry.isReading) return;
    entry.isReading = true;
    const content = await entry.file
      .read()
      .catch((error: Error): FileContent => ({ kind: 'failed', reason: error.message }));
    entry.isReading = false;
    if (this.entries.get(key) !== entry) return;
    if (!isSame(this.snapshot.get(key), content)) {
      this.snapshot = new Map(this.snapshot).set(key, content);
      if (entry.expiry === undefined) this.onChange();
    }
    if (entry.isOutdated) void this.read(key);
  }

  private forget(key: string): void {
    const { file, expiry } = this.entries.get(key)!;
    clearTimeout(expiry);
    file.close();
    this.entries.delete(key);
    this.snapshot = new Map([...this.snapshot].filter(([other]) => other !== key));
  }
}

const isSame = (old: FileContent | undefined, fresh: FileContent): boolean =>
  old !== undefined && Object.entries(fresh).every(([field, value]) => Reflect.get(old, field) === value);
