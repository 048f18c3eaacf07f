// The built language server, driven as an editor would.
import { join } from 'node:path';
import { range, RICH_CLIENT, startClient } from '../test/lsp/client';
import { built, type Memory, withMemoryProbe } from './product';

export type Document = ReturnType<Awaited<ReturnType<typeof startClient>>['open']>;

/** Opens the text in a new server. `stop` may be called twice. */
export async function opened(text: string) {
  const probe = withMemoryProbe(join(built('server'), 'server.js'));
  const client = await startClient(probe.path, RICH_CLIENT);
  const document = client.open(text);
  await document.published();
  let stopped: Promise<Memory> | undefined;
  const stop = () => (stopped ??= client.stop().then(probe.read));
  return { document, stop, session: { memory: async () => (await stop()).peak, close: stop } };
}

export const replaceLine = (document: Document, line: number, text: string): void =>
  document.edit(range(line, 0, 1000), text);

/** Waits for the diagnostics and for every lens's answer, and tells whether an assertion failed. */
export async function settled(document: Document): Promise<boolean> {
  const { version } = await document.published();
  while ((await document.lenses()).some(({ command }) => command.title.endsWith('…')));
  const { diagnostics } = document.publishes().findLast((each) => each.version === version);
  return diagnostics.some(({ code }) => code === 'assertion-failed');
}
