import { spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { createProtocolConnection, WorkDoneProgress } from 'vscode-languageserver/node';

export const RICH_CLIENT = {
  workspace: { codeLens: { refreshSupport: true }, workspaceEdit: { documentChanges: true } },
  textDocument: {
    hover: { contentFormat: ['markdown', 'plaintext'] },
    publishDiagnostics: { relatedInformation: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
  },
};

/** Starts the bundled server, and speaks to it over stdio as an editor does. */
export async function startClient(serverPath: string, capabilities: object) {
  const child = spawn(process.execPath, [serverPath, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const client = await connectClient(child.stdout, child.stdin, capabilities);
  async function stop() {
    const exited = new Promise((resolve) => child.once('exit', resolve));
    await client.connection.sendRequest('shutdown');
    await client.connection.sendNotification('exit');
    const status = await exited;
    client.connection.dispose();
    return status;
  }
  return { ...client, stop };
}

export async function connectClient(
  input: Readable,
  output: Writable,
  capabilities: object,
  initializationOptions?: object,
) {
  const connection = createProtocolConnection(input, output);
  const publishes = [];
  const logs = [];
  const refreshes = [];
  const progress = [];
  const waiting = new Set<() => void>();
  connection.onNotification('textDocument/publishDiagnostics', (params) => {
    publishes.push(params);
    for (const wake of waiting) wake();
  });
  connection.onNotification('window/logMessage', ({ message }) => void logs.push(message));
  connection.onRequest('workspace/codeLens/refresh', () => void refreshes.push(publishes.length));
  connection.onRequest('window/workDoneProgress/create', ({ token }) => {
    connection.onProgress(WorkDoneProgress.type, token, (value) => void progress.push({ token, ...value }));
  });
  connection.listen();
  const initialized = await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    initializationOptions,
    capabilities,
  });
  await connection.sendNotification('initialized', {});

  let opened = 0;
  function open(text: string, uri = `untitled:${++opened}`) {
    let version = 1;
    const notify = (method, params) => void connection.sendNotification(`textDocument/${method}`, params);
    const request = (method, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params });
    const own = () => publishes.filter((each) => each.uri === uri);
    const resolve = (lens) => connection.sendRequest('codeLens/resolve', lens);
    notify('didOpen', { textDocument: { uri, languageId: 'cgraph', version, text } });
    return {
      uri,
      request,
      resolve,
      publishes: own,
      /** The first publish that passes the test, which by default is the first for the latest version. */
      published: (test = (each) => each.version === version) =>
        new Promise((found) => {
          const look = () => {
            const publish = own().find(test);
            if (!publish) return;
            waiting.delete(look);
            found(publish);
          };
          waiting.add(look);
          look();
        }),
      edit(range, newText: string) {
        notify('didChange', {
          textDocument: { uri, version: ++version },
          contentChanges: [{ range, text: newText }],
        });
      },
      lenses: async () =>
        Promise.all((await request('codeLens')).map((lens) => (lens.command ? lens : resolve(lens)))),
      close: () => notify('didClose', { textDocument: { uri } }),
    };
  }

  return { connection, capabilities: initialized.capabilities, logs, refreshes, progress, open };
}

/** A range within one line. */
export const range = (line: number, start: number, end = start) => ({
  start: { line, character: start },
  end: { line, character: end },
});
