// The extension's preview, in a frame. This is its host.
import { redo, undo } from '@codemirror/commands';
import type { ViewUpdate } from '@codemirror/view';
import type { PageState, PreviewTarget } from '../../../server/src/protocol/preview';
import { Controller } from '../../src/preview/controller';
import { figureFile } from '../../src/preview/figure-file';
import type { Host } from '../../src/preview/host';
import { previewHtml } from '../../src/preview/markup';
import { opened } from '../../src/preview/picks';
import { byId, create } from '../../webview/dom';
import type { Frame } from '../../webview/host';
import { assetText } from '../assets';
import { attempt, download, tell } from '../dialogs';
import { type Editor, isTyped, type OpenDocument } from '../editor/editor';
import type { Server } from '../server';
import { applyTheme } from '../theme';

const PATIENCE_MS = 1000;
const FRAME_MS = 20;

export class Picture {
  private readonly frame: Frame = create('iframe', { title: 'Picture of the graphs' });
  private readonly controller: Controller<OpenDocument>;

  /** Settles once the first picture is shown, or soon anyway. */
  readonly drawn: Promise<void>;
  private onDrawn!: () => void;

  /** `onLoad` gets the frame's document, whose events do not reach the page. */
  constructor(
    server: Server,
    private readonly editor: Editor,
    layoutScript: Promise<string>,
    onLoad: (inner: Document) => void,
  ) {
    const done = (action: () => unknown): Promise<void> => Promise.resolve(void action());
    const host: Host<OpenDocument> = {
      request: (method, params, signal) => server.request(method, params, signal),
      post: (message) => this.frame.contentWindow?.postMessage(message, '*'),
      fileName: ({ name }) => name,
      maxNodes: () => undefined,
      typingDelayMs: FRAME_MS,
      applyEdits: (document, version, edits) =>
        Promise.resolve(document === editor.document && editor.applyEdits(version, edits)),
      reveal: (_, range, select) => done(() => editor.reveal(range, select)),
      undo: () => done(() => undo(editor.view)),
      redo: () => done(() => redo(editor.view)),
      save: ({ name }) => done(() => download(name, editor.text)),
      saveFigure({ name }, ...figure) {
        const file = figureFile(name, ...figure);
        return done(() => download(file.name, file.bytes));
      },
      tell,
    };
    this.controller = new Controller(host);
    this.drawn = new Promise((resolve) => setTimeout((this.onDrawn = resolve), PATIENCE_MS));
    attempt(this.load(layoutScript, onLoad));
  }

  /** The editor has opened another study. */
  open(): void {
    this.controller.feed.open(this.editor.document);
    this.controller.feed.moveCursor(this.editor.cursor, true);
  }

  show(target: PreviewTarget): void {
    const { feed } = this.controller;
    feed.pick(opened(feed.picks, target));
  }

  refresh(): void {
    this.controller.feed.refresh();
  }

  follow(update: ViewUpdate): void {
    const { docChanged, selectionSet, focusChanged, transactions, view } = update;
    const { feed } = this.controller;
    const isUsers = isTyped(update) || transactions.some((each) => each.isUserEvent('select'));
    if (docChanged) feed.edited(isTyped(update));
    if (docChanged || selectionSet) feed.moveCursor(this.editor.cursor, isUsers);
    if (focusChanged && !view.hasFocus) feed.pauseTyping();
  }

  private async load(layoutScript: Promise<string>, onLoad: (inner: Document) => void): Promise<void> {
    const { frame } = this;
    const [script, style, worker] = await Promise.all([
      assetText('preview'),
      assetText('style'),
      layoutScript,
    ]);
    let state: PageState | undefined;
    frame.connect = () => {
      applyTheme(frame.contentDocument!);
      onLoad(frame.contentDocument!);
      const picture = frame.contentDocument!.querySelector('.picture')!;
      new MutationObserver(() => setTimeout(this.onDrawn, FRAME_MS)).observe(picture, { childList: true });
      return {
        postMessage: (message) => void this.controller.receive(message),
        getState: () => state,
        setState: (next) => (state = next),
      };
    };
    // The frame inherits the page's policy, which names this style and this script by their hashes.
    frame.srcdoc = previewHtml({
      head: `<style>${style}</style>`,
      script: `<script>${script}</${'script'}>`,
      worker,
    });
    byId('picture').append(frame);
  }
}
