import type { CancellationToken, CancellationTokenSource, TextDocument } from 'vscode';
import {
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
} from '../../../server/src/protocol/preview';
import { keysOf, latest, restored, withheld } from '../../../server/src/protocol/plots';

export type Request = <T>(method: string, params: unknown, token?: CancellationToken) => Promise<T>;

/** What a feed needs of the editor. */
export interface Host {
  readonly request: Request;
  post(message: PanelMessage): void;
  maxNodes(): number | undefined;
  cancellation(): CancellationTokenSource;
}

/** A large graph is drawn again only when the typing pauses. */
const LARGE_DELAY_MS = 400;

const CLOSED = 'The file is no longer open as a cgraph file.';

const lastById = <Control extends { readonly id: string }>(controls: readonly Control[]): Control[] => [
  ...new Map(controls.map((control) => [control.id, control])).values(),
];

/** Holds the picks, and decides what the panel shows from the server's answers about the document that it follows. */
export class Feed {
  document?: TextDocument;
  picks: Picks = {};
  shown?: PanelMessage;
  private position?: TextPosition;
  /** The cursor has moved since the picks were last settled. */
  private follows = false;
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
  private turn?: CancellationTokenSource;

  constructor(private readonly host: Host) {}

  open(document: TextDocument): void {
    this.closed = false;
    if (document === this.document) return;
    if (!this.isAt(document)) this.picks = { districts: this.picks.districts };
    this.document = document;
    this.shown = this.position = undefined;
    this.large = false;
    this.drawings.clear();
    this.held = {};
  }

  /** Whether it is the same file, which is a new document each time that it is opened. */
  isAt({ uri }: TextDocument): boolean {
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
    this.position = { line, character };
    this.follows ||= follow;
    this.refresh();
  }

  pick(picks: Picks): void {
    this.picks = picks;
    this.follows = false;
    this.refresh(0);
  }

  refresh(delay?: number): void {
    this.cancel();
    const isTyping = this.large && this.shown?.version !== this.document?.version;
    const turn = (this.turn = this.host.cancellation());
    this.timer = setTimeout(() => void this.ask(turn.token), delay ?? (isTyping ? LARGE_DELAY_MS : 0));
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
    this.turn?.cancel();
    clearTimeout(this.timer);
  }

  private async ask(token: CancellationToken, wait = false): Promise<void> {
    const { document, position, picks, follows: follow } = this;
    if (!document || this.closed) return;
    const uri = document.uri.toString();
    const { held } = this;
    const maxNodes = this.host.maxNodes();
    const params: PreviewParams = { uri, picks, position, follow, wait, maxNodes, held: keysOf(held) };
    let result: PreviewResult;
    try {
      result = await this.host.request<PreviewResult>(PREVIEW_REQUEST, params, token);
    } catch (error) {
      const note = `The preview could not be updated: ${error instanceof Error ? error.message : String(error)}`;
      if (!token.isCancellationRequested)
        this.showStale({ pickers: [], toggles: [], ...this.shown, note }, uri);
      return;
    }
    const { scene, version } = result;
    if (token.isCancellationRequested || (scene.drawing && version !== document.version)) return;
    this.picks = result.picks;
    this.follows = false;
    if (result.broken) this.showStale(this.steady(scene), uri);
    else
      this.showFresh(
        { ...result, scene: { ...scene, plots: scene.plots && restored(scene.plots, held) } },
        uri,
      );
    if (result.pending) await this.ask(token, true);
  }

  private showFresh({ scene, version, large = false }: PreviewResult, uri: string): void {
    this.large = large;
    this.held = latest(this.held, scene.plots);
    const drawing = scene.drawing && { ...scene.drawing, subject: `${uri} ${scene.drawing.subject}` };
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

  /** Shows the last good drawing. It gets no version, so that no edit made in it reaches the text. */
  private showStale(
    { pickers, toggles, note }: Pick<Scene, 'pickers' | 'toggles' | 'note'>,
    uri: string,
  ): void {
    const drawing = this.drawings.get(this.key()) ?? this.shown?.drawing;
    const overlays = drawing?.panes.map(() => ({ emphasis: {} })) ?? [];
    const last = this.shown?.plots;
    // No test runs on a file with an error.
    const plots = last?.running ? this.held.forest && { forest: this.held.forest } : last;
    this.show(
      { drawing, overlays, pickers, toggles, remarks: [], plots, draggable: false, editable: false, note },
      uri,
      -1,
    );
  }

  private show(scene: Scene, uri: string, version: number): void {
    this.shown = { ...scene, kind: 'show', version, saved: { uri, picks: this.picks } };
    this.post(this.shown);
  }

  private post(message: PanelMessage): void {
    const { plots } = message;
    this.host.post({ ...message, plots: plots && withheld(plots, keysOf(this.posted)) });
    this.posted = latest(this.posted, plots);
  }
}
