// The files that a study names. A page has no folders, so a file goes by its name alone.
import {
  baseName,
  FILE_CHANGED,
  FILE_PART_REQUEST,
  type FileId,
  FORGET_FILE,
  READ_FILE_REQUEST,
  type ReadFileParams,
  type Refusal,
} from '../../../server/src/protocol/files';
import { sendInParts } from '../../src/file-parts';
import type { Server } from '../server';
import type { Shelf } from './shelf';

const keyOf = (name: string): string => name.normalize().toLowerCase();

const lookUp = (all: Readonly<Record<string, string>> = {}, name: string): string | undefined =>
  Object.hasOwn(all, name) ? all[name] : undefined;

export class Folder {
  /** By study, and then by name. They are never stored, as a table may be confidential. */
  private readonly given = new Map<string, Map<string, File>>();
  private readonly wanted = new Map<number, { readonly uri: string; readonly name: string }>();

  constructor(
    private readonly server: Server,
    private readonly shelf: Shelf,
  ) {
    server.on(READ_FILE_REQUEST, (params: ReadFileParams) =>
      this.read(params).catch((): Refusal => ({
        kind: 'failed',
        reason: 'it has changed or moved since it was added to the page',
      })),
    );
    server.on(FORGET_FILE, ({ id }: FileId) => this.wanted.delete(id));
  }

  /** Whether the document names this file. */
  isNamed(uri: string, name: string): boolean {
    return [...this.wanted.values()].some((each) => each.uri === uri && keyOf(each.name) === keyOf(name));
  }

  /** The files that the document names and the reader has not given. */
  lacking(uri: string): string[] {
    const names = [...this.wanted.values()].flatMap((each) => (each.uri === uri ? each.name : []));
    return [...new Set(names)].filter((name) => !this.files.has(keyOf(name)));
  }

  give(name: string, file: File): void {
    this.files.set(keyOf(name), file);
    for (const [id, each] of this.wanted)
      if (keyOf(each.name) === keyOf(name)) this.server.client.notification(FILE_CHANGED, { id });
  }

  private get files(): Map<string, File> {
    const { current } = this.shelf;
    return this.given.get(current) ?? this.given.set(current, new Map()).get(current)!;
  }

  private async read({ id, uri, path, maxBytes }: ReadFileParams): Promise<Refusal | null> {
    const name = baseName(path);
    this.wanted.set(id, { uri, name });
    const { tables, results } = this.shelf.origin ?? {};
    const [table, recorded] = [lookUp(tables, name), lookUp(results, name)];
    const file = this.files.get(keyOf(name)) ?? (table === undefined ? undefined : new Blob([table]));
    if (!file)
      return recorded === undefined ? { kind: 'not-in-page' } : { kind: 'results', results: recorded };
    if (file.size > maxBytes) return { kind: 'too-large' };
    return sendInParts(
      new Uint8Array(await file.arrayBuffer()),
      () => this.wanted.has(id),
      (text) => this.server.request(FILE_PART_REQUEST, { id, text }),
    );
  }
}
