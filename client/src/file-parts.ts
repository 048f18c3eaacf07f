import type { Refusal } from '../../server/src/protocol/files';

const PART_BYTES = 1 << 20;

/** Sends a file's text to the server. Null once all has gone, or the rest is no longer wanted. */
export async function sendInParts(
  bytes: Uint8Array,
  isWanted: () => boolean,
  send: (text: string) => Promise<unknown>,
): Promise<Refusal | null> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let at = 0; at < bytes.length && isWanted(); at += PART_BYTES) {
    let text;
    try {
      text = decoder.decode(bytes.subarray(at, at + PART_BYTES), { stream: at + PART_BYTES < bytes.length });
    } catch {
      return { kind: 'not-utf8' };
    }
    await send(text);
  }
  return null;
}
