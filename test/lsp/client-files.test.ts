import { posix } from 'node:path';
import { expect, test, vi } from 'vitest';
import { serveFiles } from '../../client/src/files';
import * as protocol from '../../server/src/protocol/files';

/** An editor whose workspace is /study, in which `link` is a link to a folder. */
const editor = vi.hoisted(() => ({ isTrusted: false, grant: undefined, bytes: undefined, reads: [] }));
vi.mock('vscode', () => {
  const at = (path) => ({ scheme: 'remote', path, with: (change) => at(change.path) });
  const ignore = () => {};
  return {
    FileType: { File: 1, Directory: 2, SymbolicLink: 64 },
    Uri: { parse: at, joinPath: ({ path }, ...parts) => at(posix.join(path, ...parts)) },
    Disposable: { from: ignore },
    RelativePattern: class {},
    workspace: {
      get isTrusted() {
        return editor.isTrusted;
      },
      getWorkspaceFolder: ({ path }) => (path.startsWith('/study/') ? { uri: at('/study') } : undefined),
      onDidGrantWorkspaceTrust: (listener) => (editor.grant = listener),
      onDidChangeWorkspaceFolders: ignore,
      createFileSystemWatcher: () => ({
        onDidChange: ignore,
        onDidCreate: ignore,
        onDidDelete: ignore,
        dispose: ignore,
      }),
      fs: {
        stat: async ({ path }) => ({ type: path.endsWith('/link') ? 66 : 1, size: editor.bytes.length }),
        readFile: async ({ path }) => (editor.reads.push(path), editor.bytes),
      },
    },
  };
});

function start(bytes, isTrusted) {
  Object.assign(editor, { bytes, isTrusted, reads: [] });
  const [handlers, parts, changed] = [{}, [], []];
  const on = (method, handler) => (handlers[method] = handler);
  serveFiles({
    onRequest: on,
    onNotification: on,
    sendRequest: async (_, { text }) => parts.push(text),
    sendNotification: (_, { id }) => changed.push(id),
  });
  const read = (path, maxBytes = 1e7) =>
    handlers[protocol.READ_FILE_REQUEST]({ id: path, uri: '/study/g.cgraph', path, maxBytes });
  return { read, parts, changed };
}

test('Restricted Mode reads only inside the workspace, until trust is granted', async () => {
  const { read, changed } = start(Buffer.from('x'), false);
  const outside = ['../f.csv', '/other/f.csv', 'link/f.csv'];
  for (const path of outside) expect(await read(path)).toEqual({ kind: 'restricted' });
  expect(await read('data/f.csv')).toBeNull();
  expect(editor.reads).toEqual(['/study/data/f.csv']);
  editor.isTrusted = true;
  editor.grant();
  expect(changed).toEqual(outside);
  for (const path of outside) expect(await read(path)).toBeNull();
});

test('a file past its limit is not read, and one within it is sent whole, in parts', async () => {
  const text = '€'.repeat(1e6);
  const { read, parts } = start(Buffer.from(`\uFEFF${text}`), true);
  expect(await read('f.csv', 3e6)).toEqual({ kind: 'too-large' });
  expect(editor.reads).toEqual([]);
  expect(await read('f.csv')).toBeNull();
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.join('') === text).toBe(true);
  editor.bytes = Buffer.from('€').subarray(0, 2);
  expect(await read('f.csv')).toEqual({ kind: 'not-utf8' });
});
