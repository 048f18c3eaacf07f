// The bar under the text: the problem at the cursor, and a button for each of the server's code actions.
import { forEachDiagnostic } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import type { CodeAction, CodeActionParams, Position, TextEdit } from 'vscode-languageserver-protocol';
import { byId, create } from '../../webview/dom';
import { attempt } from '../dialogs';
import type { Server } from '../server';

interface Editor {
  readonly view: EditorView;
  readonly document: { readonly uri: string; readonly version: number };
  positionAt(offset: number): Position;
  applyEdits(version: number, edits: readonly TextEdit[]): boolean;
}

/** While the reader types, a statement is often wrong only because it is not finished. */
const PAUSE_MS = 350;

export class Fixes {
  private timer?: ReturnType<typeof setTimeout>;
  private turn?: AbortController;

  constructor(
    private readonly server: Server,
    private readonly editor: Editor,
  ) {
    byId('fixes').addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  /** The cursor, the text or its diagnostics have changed. */
  update(): void {
    const { state } = this.editor.view;
    let count = 0;
    forEachDiagnostic(state, ({ severity }) => (count += Number(['error', 'warning'].includes(severity))));
    const problems = byId<HTMLButtonElement>('problems');
    problems.textContent = count === 1 ? '1 problem' : `${count || 'No'} problems`;
    problems.disabled = count === 0;
    this.turn?.abort();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => attempt(this.show(false)), PAUSE_MS);
  }

  /** Unless the reader `isAsking`, it shows only what would mend a problem, and no edit that would fit the data. */
  async show(isAsking: boolean): Promise<void> {
    const { editor } = this;
    const { state } = editor.view;
    this.turn?.abort();
    clearTimeout(this.timer);
    const { signal } = (this.turn = new AbortController());
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    const near: { from: number; to: number; message: string; distance: number }[] = [];
    forEachDiagnostic(state, ({ message }, from, to) => {
      const distance = Math.max(0, from - head, head - to);
      if (from <= line.to && to >= line.from) near.push({ from, to, message, distance });
    });
    const problem = near.sort((a, b) => a.distance - b.distance).at(0);
    const [start, end] = [problem?.from ?? head, problem?.to ?? head].map((at) => editor.positionAt(at));
    const params: CodeActionParams = {
      textDocument: { uri: editor.document.uri },
      range: { start, end },
      context: { diagnostics: [], only: isAsking ? undefined : ['quickfix'], triggerKind: isAsking ? 1 : 2 },
    };
    const { version } = editor.document;
    const actions = await this.server.request<CodeAction[]>('textDocument/codeAction', params);
    if (signal.aborted) return;
    const buttons = actions
      .filter(({ diagnostics }) => isAsking || diagnostics)
      .map((action) =>
        create('button', { onclick: () => attempt(this.apply(action, version)) }, action.title),
      );
    const message =
      problem?.message ?? (isAsking && actions.length === 0 && 'There is nothing to fix or add here.');
    const bar = byId('fixes');
    if (!isAsking && bar.contains(document.activeElement)) return;
    bar.replaceChildren(...(message ? [create('p', {}, message)] : []), ...buttons);
    if (isAsking) buttons.at(0)?.focus();
  }

  private async apply(action: CodeAction, version: number): Promise<void> {
    const { uri } = this.editor.document;
    this.close();
    const { edit } = action.edit
      ? action
      : await this.server.request<CodeAction>('codeAction/resolve', action);
    const edits = edit?.changes?.[uri];
    if (edits && uri === this.editor.document.uri) this.editor.applyEdits(version, edits);
  }

  private close(): void {
    byId('fixes').replaceChildren();
    this.editor.view.focus();
  }
}
