// The language server in a worker, and CodeMirror's client for it.
import { LSPClient, serverDiagnostics } from '@codemirror/lsp-client';
import DOMPurify from 'dompurify';
import type { ClientCapabilities } from 'vscode-languageserver-protocol';
import type { FileOptions } from '../../server/src/protocol/files';
import type { InitializationOptions } from '../../server/src/protocol/preview';
import { tell } from './dialogs';

interface Message {
  readonly id?: number | string;
  readonly method?: string;
  readonly params?: unknown;
}

const CAPABILITIES: ClientCapabilities = {
  workspace: { codeLens: { refreshSupport: true } },
  textDocument: {
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: [] } },
      dataSupport: true,
      resolveSupport: { properties: ['edit'] },
    },
  },
};

/** The longest wait that a timer can hold. A long search is cancelled by its user, and not by a clock. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** The server escapes the user's text in Markdown, but a bare address in it would still become a link. */
export const sanitize = (html: string): string =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ['a', 'img', 'style'] });

export class Server {
  private readonly handlers = new Map<string, (params: never) => unknown>();

  readonly client = new LSPClient({
    timeout: NO_TIMEOUT,
    sanitizeHTML: sanitize,
    initializationOptions: { hasPreview: true, readsFiles: true } satisfies InitializationOptions &
      FileOptions,
    extensions: [serverDiagnostics(), { clientCapabilities: CAPABILITIES }],
  });

  /** Settles once the worker runs, or cannot. */
  readonly started: Promise<void>;

  constructor(script: Promise<string>) {
    const started = script.then((url) => new Worker(url, { name: 'cgraph server' }));
    const post = (message: object): void => void started.then((worker) => worker.postMessage(message));
    let deliver: (message: string) => void;
    // The client library answers no request of the server's, so those are taken out before it sees them.
    const receive = async (message: Message): Promise<void> => {
      const handler = message.method && this.handlers.get(message.method);
      if (!handler) return deliver(JSON.stringify(message));
      const result = (await handler(message.params as never)) ?? null;
      if (message.id !== undefined) post({ jsonrpc: '2.0', id: message.id, result });
    };
    const fail = (): void => tell('Nothing can be checked: this page is damaged, or the browser is too old.');
    this.started = started.then(
      (worker) => {
        worker.onmessage = ({ data }: MessageEvent<Message>) => void receive(data);
        worker.onerror = fail;
      },
      () => void setTimeout(fail),
    );
    this.on('window/showMessage', ({ message }: { message: string }) => tell(message));
    this.client.connect({
      send: (message) => post(JSON.parse(message) as object),
      subscribe: (handler) => (deliver = handler),
      unsubscribe() {},
    });
  }

  /** Handles a request or a notification of the server's. */
  on<Params>(method: string, handler: (params: Params) => unknown): void {
    this.handlers.set(method, handler);
  }

  request<Result>(method: string, params: unknown, signal?: AbortSignal): Promise<Result> {
    signal?.addEventListener('abort', () => this.client.cancelRequest(params));
    return this.client.request<unknown, Result>(method, params).catch(({ message }: Error) => {
      throw new Error(message);
    });
  }

  execute<Result>(command: string, argument: unknown, signal?: AbortSignal): Promise<Result> {
    return this.request('workspace/executeCommand', { command, arguments: [argument] }, signal);
  }
}
