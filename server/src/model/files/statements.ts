import { MAX_TABLE_BYTES } from '../../syntax/limits/limits';
import { spanOf, type Tree } from '../../syntax/tree';
import type { FileReader, NamedFile } from './files';

type Item = Tree['items'][number];
type Read<Each> = (statement: Each, reader: FileReader) => NamedFile | undefined;

/** Each kind of top-level statement that names a file has an entry here, which calls `reader.read`. `from` is in origins.ts. */
export const FILE_STATEMENTS: { [Each in Item as Each['kind']]?: Read<Each> } = {
  // Only a graph is taken from another file, so its tables stay unread.
  data: ({ path }, reader) =>
    reader.chain.length > 0
      ? { path: path.text, content: undefined }
      : reader.read(path.text, spanOf(path), MAX_TABLE_BYTES, true),
};

export function readNamedFiles({ items }: Tree, reader: FileReader): ReadonlyMap<Item, NamedFile> {
  const files = new Map<Item, NamedFile>();
  for (const item of items) {
    const file = (FILE_STATEMENTS[item.kind] as Read<Item> | undefined)?.(item, reader);
    if (file) files.set(item, file);
  }
  return files;
}
