// The studies that a reader can switch between: the page's own, and those that they opened. None replaces another.
import type { Study } from '../../../server/src/protocol/page';
import { tell } from '../dialogs';

/** What the browser stores, and what a link carries. */
export interface Draft {
  readonly name: string;
  readonly text: string;
  /** The id of the page's own study whose data it goes with. */
  readonly origin?: string;
}

export const isDraft = (value: Partial<Draft> | null): value is Draft =>
  typeof value?.name === 'string' && typeof value.text === 'string';

/** A page that is exported again gets new ids, so that edits of the old text do not hide the new one. */
function idOf({ name, text }: Study): string {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${name} ${text.length} ${hash}`;
}

/** All pages on a disk, or on one host, share a store. Each draft has its own key. */
const PREFIX = `cgraph 1 ${location.pathname} `;

const newId = (): string => `${Date.now()} ${Math.random()}`;

function parsed(stored: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(stored ?? 'null') as Draft | null;
    return isDraft(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Shelf {
  current: string;
  private readonly own: ReadonlyMap<string, Study>;
  private readonly drafts = new Map<string, Draft>();
  private readonly currentKey: string;
  private isStored = true;

  constructor(studies: readonly Study[]) {
    // The editor has one kind of line end.
    this.own = new Map(
      studies.map((each) => [idOf(each), { ...each, text: each.text.replace(/\r\n?/g, '\n') }]),
    );
    [this.current] = this.own.keys();
    this.currentKey = `shown ${PREFIX}${this.current}`;
    addEventListener('beforeunload', (event) => this.isStored || event.preventDefault());
    this.load();
  }

  get draft(): Draft {
    return this.draftAt(this.current);
  }

  /** The page's own study that supplies the current one's tables and results. */
  get origin(): Study | undefined {
    return this.own.get(this.draft.origin ?? '');
  }

  /** Whether the current study is the page's own, that with the reader's edits, or the reader's. */
  get state(): 'original' | 'edited' | 'added' {
    return this.stateOf(this.current);
  }

  get entries(): { id: string; label: string }[] {
    return [...new Set([...this.own.keys(), ...this.drafts.keys()])].map((id) => {
      const { name, origin } = this.draftAt(id);
      const mark = {
        original: '',
        edited: ' (edited)',
        added: origin === id ? ' (your earlier edits)' : ' (yours)',
      };
      return { id, label: name + mark[this.stateOf(id)] };
    });
  }

  select(id: string): void {
    this.current = id;
    this.store(this.currentKey, id);
  }

  /** Selects it, or a study that already has this text. */
  add(draft: Draft): void {
    const isSame = ({ name, text, origin }: Draft): boolean =>
      name === draft.name && text === draft.text && origin === draft.origin;
    const known = this.entries.find(({ id }) => isSame(this.draftAt(id)));
    this.select(known?.id ?? newId());
    if (!known) this.keep(draft);
  }

  edit(text: string): void {
    const { name, origin } = this.draft;
    this.keep(text === this.own.get(this.current)?.text ? undefined : { name, text, origin });
  }

  /** Takes a reader's study off the shelf. */
  remove(): void {
    this.keep(undefined);
    this.select([...this.own.keys()][0]);
  }

  private stateOf(id: string): Shelf['state'] {
    return !this.own.has(id) ? 'added' : this.drafts.has(id) ? 'edited' : 'original';
  }

  private draftAt(id: string): Draft {
    const own = this.own.get(id);
    return this.drafts.get(id) ?? { name: own!.name, text: own!.text, origin: id };
  }

  /** Another tab may have stored edits of the current study since this one read it. They become a study of their own. */
  private rescue(): void {
    const theirs = parsed(this.read(PREFIX + this.current));
    if (!theirs || !this.isStored || theirs.text === this.drafts.get(this.current)?.text) return;
    const id = newId();
    this.drafts.set(id, theirs);
    this.store(PREFIX + id, JSON.stringify(theirs));
    tell('This study was also edited in another tab. That version is now in the list of studies.');
  }

  private keep(draft: Draft | undefined): void {
    this.rescue();
    if (draft) this.drafts.set(this.current, draft);
    else this.drafts.delete(this.current);
    const wasStored = this.isStored;
    this.isStored = this.store(PREFIX + this.current, draft && JSON.stringify(draft));
    if (wasStored && !this.isStored)
      tell('Your edits will not survive a reload, as this browser cannot store them. Use Save to keep them.');
  }

  private store(key: string, value: string | undefined): boolean {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  }

  /** A browser may forbid storage. The reader hears of that when there is an edit to lose. */
  private storage(): Storage | undefined {
    try {
      return localStorage;
    } catch {
      return undefined;
    }
  }

  private read(key: string): string | null {
    return this.storage()?.getItem(key) ?? null;
  }

  private load(): void {
    for (const key of Object.keys(this.storage() ?? {}).sort()) {
      const draft = key.startsWith(PREFIX) && parsed(this.read(key));
      if (draft) this.drafts.set(key.slice(PREFIX.length), draft);
    }
    const shown = this.read(this.currentKey) ?? '';
    if (this.own.has(shown) || this.drafts.has(shown)) this.current = shown;
  }
}
