// Shows the server's code lenses above their lines. The client library has none.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { CodeLens, Command } from 'vscode-languageserver-protocol';
import type { PreviewTarget } from '../../../server/src/protocol/preview';
import { withIcons } from '../../../server/src/protocol/text';
import { create } from '../../webview/dom';
import type { Server } from '../server';

type Open = (target: PreviewTarget) => void;

class Row extends WidgetType {
  constructor(
    private readonly commands: readonly Command[],
    private readonly open: Open,
  ) {
    super();
  }

  override eq({ commands }: Row): boolean {
    return JSON.stringify(commands) === JSON.stringify(this.commands);
  }

  override get estimatedHeight(): number {
    return 18 * Math.ceil(this.commands.length / 2);
  }

  toDOM(): HTMLElement {
    const lenses = this.commands.map(({ title, tooltip = '', arguments: targets }) => {
      const onclick = targets && (() => this.open(targets[0] as PreviewTarget));
      return create(onclick ? 'button' : 'span', { title: tooltip, onclick }, withIcons(title));
    });
    return create('div', { className: 'lenses' }, ...lenses);
  }
}

const setRows = StateEffect.define<DecorationSet>();

/** The old lenses move with the text until the new ones come, so that no line jumps. */
export const lensRows = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (rows, { effects, changes }) =>
    effects.find((effect) => effect.is(setRows))?.value ?? rows.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const PAUSE_MS = 1200;

const UNRESOLVED: Command = { title: '…', command: '' };

export class Lenses {
  /** Some lenses were out of sight, and so were not worked out. */
  isPartial = false;
  private turn?: AbortController;
  private count = 0;

  constructor(
    private readonly server: Server,
    private readonly view: EditorView,
    private readonly open: Open,
  ) {}

  /** While the reader `isTyping`, a statement that is not whole yet would take whole rows of lenses away, and make the lines jump. */
  async refresh(uri: string, isTyping = false): Promise<void> {
    const { server, view } = this;
    this.turn?.abort();
    const { signal } = (this.turn = new AbortController());
    const { doc } = view.state;
    const isStale = (): boolean => signal.aborted || doc !== view.state.doc;
    const listed = await server.request<CodeLens[]>('textDocument/codeLens', { textDocument: { uri } });
    if (isStale()) return;
    const startOf = ({ range }: CodeLens): number => doc.line(range.start.line + 1).from;
    const { from, to } = view.viewport;
    const lenses = await Promise.all(
      listed.map(async (lens) =>
        lens.command || startOf(lens) < from || startOf(lens) > to
          ? lens
          : server.request<CodeLens>('codeLens/resolve', lens),
      ),
    );
    if (isStale()) return;
    this.isPartial = lenses.some(({ command }) => !command);
    const lines = new Map<number, Command[]>();
    // The picture is always in sight here.
    for (const lens of lenses.filter(({ command }) => command?.title !== 'Preview'))
      lines.set(startOf(lens), [...(lines.get(startOf(lens)) ?? []), lens.command ?? UNRESOLVED]);
    if (isTyping && lines.size < this.count) {
      view.scrollDOM.classList.add('stale');
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (isStale()) return;
    }
    view.scrollDOM.classList.remove('stale');
    this.count = lines.size;
    const rows = [...lines].map(([start, commands]) =>
      Decoration.widget({ widget: new Row(commands, this.open), block: true, side: -1 }).range(start),
    );
    view.dispatch({ effects: setRows.of(Decoration.set(rows, true)) });
  }
}
