import type { Change } from '../../../server/src/protocol/drawing';
import {
  EDIT_REQUEST,
  type EditParams,
  type EditResult,
  type PageMessage,
  type Seen,
  SOURCE_REQUEST,
  type SourceParams,
  type TextRange,
} from '../../../server/src/protocol/preview';
import { Feed } from './feed';
import type { Document, Host } from './host';
import { clicked, picked, tested, toggled } from './picks';

/** Turns what the user does in the page into picks and edits of the text. */
export class Controller<D extends Document> {
  readonly feed: Feed<D>;
  /** The text is being changed from the page. That is no typing, and the cursor's moves are not the user's. */
  isWriting = false;
  private queue: Promise<void> = Promise.resolve();
  /** The latest run of versions between which only the page has changed the text. */
  private run?: { readonly document: D; readonly first: number; readonly last: number };

  constructor(private readonly host: Host<D>) {
    this.feed = new Feed(host);
  }

  /** It never rejects: the user is told of a failure. */
  async receive(message: PageMessage): Promise<void> {
    try {
      await this.handle(message);
    } catch (error) {
      this.host.tell(
        `The preview could not do that: ${error instanceof Error ? error.message : String(error)}`,
      );
    }
  }

  private async handle(message: PageMessage): Promise<void> {
    const { feed, host } = this;
    const { document, picks, shown } = feed;
    if (!document || !shown) return;
    if ('seen' in message && !this.isShown(document, message.seen)) return feed.repeat();
    switch (message.kind) {
      case 'ready':
        return feed.repeat();
      case 'pick':
        return feed.pick(picked(picks, message.id, message.value));
      case 'toggle':
        return feed.pick(toggled(picks, message.id, message.on));
      case 'test':
        return feed.pick(tested(picks, message.test, message.regime));
      case 'find':
        return feed.pick({ ...picks, centre: message.name });
      case 'action':
        if (message.id === 'insert') return this.change(document, shown.version, { kind: 'assert' });
        return picks.asked && feed.pick({ ...picks, asked: picks.asked.length > 0 ? [] : undefined });
      case 'click': {
        const { seen, pane, part } = message;
        const { version } = seen;
        if (part.kind === 'node' && shown.toggles.some(({ id, on }) => id === 'ask' && on))
          return feed.pick(clicked(picks, part.name));
        const found =
          part.kind === 'node' ? part.name : shown.drawing?.panes[pane]?.picture.edges[part.index];
        return found === undefined ? undefined : this.reveal(document, { version, picks, pane, part: found });
      }
      case 'change':
        return this.change(document, message.seen.version, message.change);
      case 'undo':
      case 'redo':
      case 'save':
        return this.write(document, () => host[message.kind](document));
      case 'export': {
        const { figure, format, content } = message;
        const graphs = shown.drawing?.panes.map(({ picture }) => picture.name) ?? [];
        const names = figure === 'graph' ? graphs : [picks.graph ?? 'main', figure];
        return host.saveFigure(document, names, format, content);
      }
    }
  }

  /** Two files, or two graphs of one, may have the same version and the same nodes. */
  private isShown(document: D, { subject, version }: Seen): boolean {
    if (subject === this.feed.shown?.drawing?.subject) return true;
    // The page may still be blank after the first node was drawn in it.
    return subject === undefined && this.isInRun(document, version);
  }

  private isInRun(document: D, version: number): boolean {
    const { run } = this;
    return run?.document === document && run.last === document.version && run.first <= version;
  }

  private async reveal(document: D, params: Omit<SourceParams, 'uri'>): Promise<void> {
    const uri = document.uri.toString();
    const range = await this.host.request<TextRange | null>(SOURCE_REQUEST, { ...params, uri });
    if (!range || document.version !== params.version) return;
    await this.host.reveal(document, range, true);
    // In a large graph, a click shows that node's neighbourhood.
    if (params.picks.centre !== undefined && typeof params.part === 'string')
      this.feed.pick({ ...this.feed.picks, centre: params.part });
  }

  /** Runs the task after all earlier ones, so that each finds the text as the last one left it. */
  private write(document: D, task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(async () => {
      const { run } = this;
      const first = run && this.isInRun(document, document.version) ? run.first : document.version;
      this.isWriting = true;
      try {
        await task();
      } finally {
        this.isWriting = false;
        this.run = { document, first, last: document.version };
        this.feed.refresh(0);
      }
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** A change names its nodes, so it still holds after the page's own changes, but not after anyone else's. */
  private change(document: D, seen: number, change: Change): Promise<void> {
    const { feed, host } = this;
    const picks = feed.shown?.saved?.picks ?? {};
    return this.write(document, async () => {
      const version = this.isInRun(document, seen) ? document.version : seen;
      const params: EditParams = { uri: document.uri.toString(), version, picks, change };
      const result = await host.request<EditResult>(EDIT_REQUEST, params);
      if (result.kind === 'none') return host.tell(`Nothing was written: ${result.reason}.`);
      if (!(await host.applyEdits(document, version, result.edits)))
        return host.tell('Nothing was written: the text has changed, or is read-only.');
      if (result.picks && feed.document === document) feed.pick(result.picks);
      if (change.kind === 'assert') await host.reveal(document, result.edits[0].range, false);
    });
  }
}
