import {
  type Declared,
  type Drawing,
  type PanelMessage,
  type Picks,
  type Plots,
  PREVIEW_REQUEST,
  type PreviewParams,
  type PreviewResult,
  type Scene,
  type TextPosition,
  type Toggle,
  type Typing,
} from '../../../server/src/protocol/preview';
import { keysOf, latest, restored, withheld } from '../../../server/src/protocol/plots';
import type { Document, FeedHost } from './host';

/** A large graph is drawn again only when the typing pauses. */
const LARGE_DELAY_MS = 400;

const CLOSED = 'The file is no longer open as a cgraph file.';

const lastById = <Control extends { readonly id: string }>(controls: readonly Control[]): Control[] => [
  ...new Map(controls.map((control) => [control.id, control])).values(),
];

/** Holds the picks, and decides what the panel shows from the server's answers about the document that it follows. */
export class Feed<D extends Document> {
  document?: D;
  picks: Picks = {};
  shown?: PanelMessage;
  private position?: TextPosition;
  /** The cursor has moved since the picks were last settled. */
  private follows = false;
  /** From a keystroke until the cursor leaves its line. */
  private typing?: Typing;
  /** The latest version in which the cursor was seen. A move in a newer one comes from an edit. */
  private cursorVersion?: number;
  private declared?: Declared;
  /** A renamed picture keeps its first subject, and with it its viewport. */
  private readonly subjects = new Map<string, string>();
  private large = false;
  /** The document is closed, or is no longer a cgraph file. */
  private closed = false;
  /** The last good drawing of each graph or pair in the document. */
  private readonly drawings = new Map<string, Drawing>();
  /** The last forest and the last test that the server sent, which it need not send again. */
  private held: Plots = {};
  /** Those that the page has. */
  private posted: Plots = {};
  private timer?: ReturnType<typeof setTimeout>;
  /** Cancelled by the next refresh, so that a late answer is dropped. */
  private turn?: AbortController;

  constructor(private readonly host: FeedHost<D>) {}

  open(document: D): void {
    this.closed = false;
    if (document === this.document) return;
    if (!this.isAt(document)) this.picks = { districts: this.picks.districts, paths: this.picks.paths };
    this.document = document;
    this.shown = this.position = this.declared = undefined;
    this.typing = undefined;
    this.large = false;
    this.drawings.clear();
    this.subjects.clear();
    this.held = {};
  }

  /** Whether it is the same file, which is a new document each time that it is opened. */
  isAt({ uri }: D): boolean {
    return uri.toString() === this.document?.uri.toString();
  }

  /** The picture stays, dimmed, until a document is opened. */
  close(): void {
    this.cancel();
    this.closed = true;
    if (this.document)
      this.showStale({ pickers: [], toggles: [], note: CLOSED }, this.document.uri.toString());
  }

  /** With `follow`, what is at the cursor chooses the picture. */
  moveCursor({ line, character }: TextPosition, follow: boolean): void {
    const version = this.document?.version;
    if (version === this.cursorVersion && line !== this.position?.line) this.typing = undefined;
    this.cursorVersion = version;
    this.position = { line, character };
    this.follows ||= follow;
    this.refresh();
  }

  /** The text has changed. Where it `isTyped` at the cursor, the picture waits for a whole statement. */
  edited(isTyped: boolean): void {
    this.typing = isTyped ? 'active' : undefined;
    this.refresh();
  }

  /** The user has left the editor. */
  pauseTyping(): void {
    if (this.typing !== 'active') return;
    this.typing = 'paused';
    this.follows = false;
    this.refresh(0);
  }

  pick(picks: Picks): void {
    this.typing = undefined;
    this.picks = picks;
    this.follows = false;
    this.refresh(0);
  }

  refresh(delay?: number): void {
    this.cancel();
    const isTyping = this.large && this.shown?.version !== this.document?.version;
    const least = (this.typing && this.host.typingDelayMs) || 0;
    const turn = (this.turn = new AbortController());
    this.timer = setTimeout(() => void this.ask(turn.signal), delay ?? (isTyping ? LARGE_DELAY_MS : least));
  }

  /** For a page that has just loaded. */
  repeat(): void {
    this.posted = {};
    if (this.shown) this.post(this.shown);
  }

  dispose(): void {
    this.cancel();
    this.document = undefined;
  }

  private cancel(): void {
    this.turn?.abort();
    clearTimeout(this.timer);
  }

  private async ask(signal: AbortSignal, wait = false): Promise<void> {
    const { document, position, picks, follows: follow, typing, declared, held } = this;
    if (!document || this.closed) return;
    const uri = document.uri.toString();
    const maxNodes = this.host.maxNodes();
    const params: PreviewParams = {
      uri,
      picks,
      position,
      follow,
      typing,
      declared,
      wait,
      maxNodes,
      held: keysOf(held),
    };
    let result: PreviewResult;
    try {
      result = await this.host.request<PreviewResult>(PREVIEW_REQUEST, params, signal);
    } catch (error) {
      const note = `The preview could not be updated: ${error instanceof Error ? error.message : String(error)}`;
      if (!signal.aborted) this.showStale({ pickers: [], toggles: [], ...this.shown, note }, uri);
      return;
    }
    const { scene, version } = result;
    if (signal.aborted || (scene.drawing && version !== document.version)) return;
    this.cursorVersion = document.version;
    if (result.unfinished) return this.showWaiting(scene, uri);
    this.picks = result.picks;
    this.declared = result.declared;
    this.follows = false;
    if (result.broken) this.showStale(this.steady(scene), uri);
    else
      this.showFresh(
        { ...result, scene: { ...scene, plots: scene.plots && restored(scene.plots, held) } },
        uri,
      );
    if (result.pending) await this.ask(signal, true);
  }

  private showFresh({ scene, version, large = false, renamed }: PreviewResult, uri: string): void {
    this.large = large;
    this.held = latest(this.held, scene.plots);
    const [own, last] = [scene.drawing?.subject ?? '', this.shown?.drawing?.subject];
    if (renamed && last) this.subjects.set(own, last);
    const drawing = scene.drawing && { ...scene.drawing, subject: this.subjects.get(own) ?? `${uri} ${own}` };
    if (drawing) this.drawings.set(this.key(), drawing);
    this.show({ ...scene, drawing }, uri, version);
  }

  /** An error leaves some controls nothing to offer. They stay, so that the toolbar does not jump while typing. */
  private steady(fresh: Scene): Scene {
    const { picks, shown } = this;
    if (!shown || shown.saved?.picks.graph !== picks.graph) return fresh;
    const pickers = shown.pickers.map((picker) => ({ ...picker, value: picks[picker.id] ?? '' }));
    const toggles = shown.toggles.map((toggle): Toggle => ({
      ...toggle,
      on: false,
      disabled: true,
      tooltip: fresh.note ?? '',
    }));
    return {
      ...fresh,
      pickers: lastById([...pickers, ...fresh.pickers]),
      toggles: lastById([...toggles, ...fresh.toggles]),
    };
  }

  private key(): string {
    return JSON.stringify([this.picks.graph, this.picks.against]);
  }

  /** All stays where it is, so that nothing jumps, but no verdict stands out and no edit is taken. */
  private showWaiting(scene: Scene, uri: string): void {
    const { shown = scene } = this;
    const overlays = shown.overlays.map(({ emphasis }) => ({ emphasis }));
    const remarks = shown.remarks.map(({ text }) => ({ tone: 'plain' as const, text }));
    const still = { overlays, remarks, plots: this.stillPlots(), draggable: false, editable: false };
    this.show({ ...shown, ...still, note: scene.note, waiting: true }, uri, -1);
  }

  /** No test runs for a picture that is out of date. */
  private stillPlots(): Plots | undefined {
    const last = this.shown?.plots;
    return last?.running ? this.held.forest && { forest: this.held.forest } : last;
  }

  /** Shows the last good drawing of the picked graphs, if any. It gets no version, so that no edit made in it reaches the text. */
  private showStale(
    { pickers, toggles, note }: Pick<Scene, 'pickers' | 'toggles' | 'note'>,
    uri: string,
  ): void {
    const drawing = this.drawings.get(this.key());
    const overlays = drawing?.panes.map(() => ({ emphasis: {} })) ?? [];
    const plots = this.shown?.saved?.picks.graph === this.picks.graph ? this.stillPlots() : undefined;
    this.show(
      { drawing, overlays, pickers, toggles, remarks: [], plots, draggable: false, editable: false, note },
      uri,
      -1,
    );
  }

  private show(scene: Scene, uri: string, version: number): void {
    const file = this.document && this.host.fileName(this.document);
    this.shown = { ...scene, file, kind: 'show', version, saved: { uri, picks: this.picks } };
    this.post(this.shown);
  }

  private post(message: PanelMessage): void {
    const { plots } = message;
    this.host.post({ ...message, plots: plots && withheld(plots, keysOf(this.posted)) });
    this.posted = latest(this.posted, plots);
  }
}
