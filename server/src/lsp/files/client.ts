import type { Connection } from 'vscode-languageserver';
import {
  FILE_CHANGED,
  FILE_PART_REQUEST,
  type FileId,
  type FilePart,
  FORGET_FILE,
  READ_FILE_REQUEST,
  type Refusal,
} from '../../protocol/files';
import type { FileHost } from './files';

/** The client reads and watches, so it works wherever the workspace is. */
export function clientHost(connection: Connection): FileHost {
  const open = new Map<number, { parts: string[]; readonly onChange: () => void }>();
  let nextId = 0;
  connection.onRequest(FILE_PART_REQUEST, ({ id, text }: FilePart) => void open.get(id)?.parts.push(text));
  connection.onNotification(FILE_CHANGED, ({ id }: FileId) => open.get(id)?.onChange());
  return (uri, file, onChange) => {
    const id = nextId++;
    const parts: string[] = [];
    open.set(id, { parts, onChange });
    return {
      async read() {
        try {
          const params = { id, uri, ...file };
          const refusal = await connection.sendRequest<Refusal | null>(READ_FILE_REQUEST, params);
          return refusal ?? { kind: 'text', text: parts.join('') };
        } finally {
          parts.length = 0;
        }
      },
      close() {
        open.delete(id);
        // It fails only if the client has gone, and its watchers with it.
        connection.sendNotification(FORGET_FILE, { id }).catch(() => {});
      },
    };
  };
}
