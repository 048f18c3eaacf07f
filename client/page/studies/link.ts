// A link carries a study in its fragment, which a browser sends to no server.
import { pack, unpack } from '../../../server/src/protocol/page';
import { type Draft, isDraft } from './shelf';

const MARK = '#study=';
const MAX_BYTES = 20_000_000;

/** A link to a file would lead nowhere for another reader, and would show this one's folders. */
export const canLink = location.protocol.startsWith('http');

export const linkTo = async (draft: Draft): Promise<string> =>
  location.href.replace(/#.*|$/, MARK + (await pack(JSON.stringify(draft))));

/** Takes the study out of the address, so that a reload shows the reader's edits of it. */
export async function takeLinked(): Promise<Draft | 'damaged' | undefined> {
  const { hash, href } = location;
  if (hash.length <= 1) return undefined;
  history.replaceState(null, '', href.slice(0, -hash.length));
  try {
    const text = await (await unpack(hash.slice(MARK.length), MAX_BYTES)).text();
    const draft = JSON.parse(text) as Draft | null;
    return isDraft(draft) ? { name: draft.name, text: draft.text, origin: draft.origin } : 'damaged';
  } catch {
    return 'damaged';
  }
}
