// The text of the study, in CodeMirror. All that it knows of the language comes from the server.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintKeymap, nextDiagnostic, setDiagnosticsEffect } from '@codemirror/lint';
import {
  formatDocument,
  formatKeymap,
  hoverTooltips,
  jumpToDefinitionKeymap,
  LSPPlugin,
  renameKeymap,
  renameSymbol,
  serverCompletionSource,
} from '@codemirror/lsp-client';
import { searchKeymap } from '@codemirror/search';
import { Compartment, EditorSelection, EditorState, type Extension } from '@codemirror/state';
import { type Command, EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import type { PreviewTarget, TextEdit, TextPosition, TextRange } from '../../../server/src/protocol/preview';
import { byId } from '../../webview/dom';
import { attempt } from '../dialogs';
import type { Server } from '../server';
import { Fixes } from './fixes';
import { highlighting } from './highlight';
import { Lenses, lensRows } from './lenses';
import { style } from './style';

export interface OpenDocument {
  readonly uri: string;
  readonly name: string;
  readonly version: number;
}

export interface EditorListener {
  onUpdate(update: ViewUpdate): void;
  onLens(target: PreviewTarget): void;
}

/** Any name may be a new node, so Enter takes a suggestion only once it has been chosen. Tab takes the first. */
const completeFirst: Command = (view) =>
  acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));

export const isTyped = ({ transactions }: ViewUpdate): boolean =>
  transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete'));

/** A brace is not closed for the reader, who would type its end on a later line and get two. */
const PAIRS = EditorState.languageData.of(() => [{ closeBrackets: { brackets: ['[', '"'] } }]);

const colours = new Compartment();

export class Editor {
  readonly view: EditorView;
  document: OpenDocument = { uri: '', name: '', version: 0 };
  private readonly lenses: Lenses;
  private readonly fixes: Fixes;
  private opened = 0;
  private isColoured = false;

  constructor(
    private readonly server: Server,
    private readonly listener: EditorListener,
  ) {
    // In a shadow root CodeMirror makes no style element, which the page's policy would refuse.
    const root = byId('editor').attachShadow({ mode: 'open' });
    const view = (this.view = new EditorView({ root, parent: root }));
    this.lenses = new Lenses(server, view, (target) => listener.onLens(target));
    this.fixes = new Fixes(server, this);
    server.on('workspace/codeLens/refresh', () => this.refreshLenses());
    const commands = { problems: nextDiagnostic, undo, rename: renameSymbol, format: formatDocument };
    for (const [id, command] of Object.entries(commands))
      byId(id).onclick = () => {
        view.focus();
        command(view);
      };
    byId('more-fixes').onclick = () => attempt(this.fixes.show(true));
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get cursor(): TextPosition {
    return this.positionAt(this.view.state.selection.main.head);
  }

  open(name: string, text: string): void {
    const { client } = this.server;
    const uri = `page:/${this.opened++}/${encodeURIComponent(name)}`;
    this.document = {
      uri,
      name,
      get version() {
        return client.workspace.getFile(uri)?.version ?? -1;
      },
    };
    this.view.setState(
      EditorState.create({ doc: text, extensions: [this.extensions(), client.plugin(uri, 'cgraph')] }),
    );
    byId('fixes').replaceChildren();
    this.refreshLenses();
    this.fixes.update();
  }

  /** Compiling the grammar takes a fifth of a second, which the first answers should not wait for. */
  colour(): void {
    this.isColoured = true;
    this.view.dispatch({ effects: colours.reconfigure(highlighting) });
  }

  positionAt(offset: number): TextPosition {
    return LSPPlugin.get(this.view)!.toPosition(offset);
  }

  /** One undoable edit. False if the text is no longer at this version. */
  applyEdits(version: number, edits: readonly TextEdit[]): boolean {
    if (version !== this.document.version) return false;
    const changes = edits.map(({ range, newText }) => ({ ...this.spanOf(range), insert: newText }));
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
    return true;
  }

  /** Adds a statement at the end, and shows it. */
  append(statement: string): void {
    const { doc } = this.view.state;
    const end = this.positionAt(doc.length);
    const newText = `${end.character > 0 ? '\n' : ''}\n${statement}\n`;
    this.applyEdits(this.document.version, [{ range: { start: end, end }, newText }]);
    this.view.dispatch({ selection: { anchor: this.view.state.doc.length - 1 }, scrollIntoView: true });
  }

  reveal(range: TextRange, select: boolean): void {
    const { from, to } = this.spanOf(range);
    const selection = select ? EditorSelection.single(to, from) : undefined;
    this.view.dispatch({ selection, effects: EditorView.scrollIntoView(from, { yMargin: 60 }) });
  }

  private spanOf({ start, end }: TextRange): { from: number; to: number } {
    const plugin = LSPPlugin.get(this.view)!;
    return { from: plugin.fromPosition(start), to: plugin.fromPosition(end) };
  }

  private refreshLenses(isTyping = false): void {
    attempt(this.lenses.refresh(this.document.uri, isTyping));
  }

  private onUpdate(update: ViewUpdate): void {
    const { docChanged, selectionSet, viewportChanged, transactions } = update;
    // The library would wait half a second.
    if (docChanged) this.server.client.sync();
    if (docChanged || (viewportChanged && this.lenses.isPartial)) this.refreshLenses(isTyped(update));
    const isChecked = transactions.some(({ effects }) =>
      effects.some((each) => each.is(setDiagnosticsEffect)),
    );
    if (docChanged || selectionSet || isChecked) this.fixes.update();
    this.listener.onUpdate(update);
  }

  private extensions(): Extension {
    const showFixes: Command = () => (attempt(this.fixes.show(true)), true);
    return [
      [
        style,
        colours.of(this.isColoured ? highlighting : []),
        lineNumbers(),
        EditorView.lineWrapping,
        lensRows,
      ],
      [history(), indentOnInput(), bracketMatching(), closeBrackets(), PAIRS, hoverTooltips()],
      autocompletion({ override: [serverCompletionSource], selectOnOpen: false, icons: false }),
      keymap.of([
        { key: 'Tab', run: completeFirst },
        { key: 'Mod-.', run: showFixes },
        ...[closeBracketsKeymap, defaultKeymap, historyKeymap, searchKeymap, lintKeymap].flat(),
        ...[formatKeymap, renameKeymap, jumpToDefinitionKeymap].flat(),
      ]),
      EditorView.contentAttributes.of({ 'aria-label': 'The text of the study' }),
      EditorView.updateListener.of((update) => this.onUpdate(update)),
    ];
  }
}
