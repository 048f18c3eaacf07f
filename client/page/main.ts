/**
 * client/page is the web page that holds a study: the language server in a worker, an editor/ for its text, panes/ with
 * the extension's preview and other answers, and the reader's studies/. This file connects them.
 */
import { ANSWERS_CHANGED } from '../../server/src/protocol/files';
import { byId, create, showList } from '../webview/dom';
import { builtInStudies, scriptUrl } from './assets';
import { attempt, choose, tell } from './dialogs';
import { Editor } from './editor/editor';
import { MARKUP } from './markup';
import { Analyse } from './panes/analyse';
import { Picture } from './panes/picture';
import { Report } from './panes/report';
import { wireTabs } from './panes/tabs';
import { Server } from './server';
import { Folder } from './studies/folder';
import { Intake } from './studies/intake';
import { takeLinked } from './studies/link';
import { wireSaving } from './studies/saving';
import { type Draft, Shelf } from './studies/shelf';
import { applyTheme } from './theme';

/** A pane whose answer follows the text while it is shown. */
interface Pane {
  refresh(): Promise<void>;
  stop(): void;
}

async function start(): Promise<void> {
  // The server takes longest to start, so it goes first.
  const server = new Server(scriptUrl('server'));
  await server.started;
  const layoutScript = scriptUrl('layout');
  document.body.insertAdjacentHTML('afterbegin', MARKUP);
  applyTheme(document);
  const shelf = new Shelf(builtInStudies());
  const editor: Editor = new Editor(server, {
    onUpdate(update) {
      picture.follow(update);
      if (!update.docChanged) return;
      shelf.edit(editor.text);
      showShelf();
      refreshPane();
    },
    onLens(target) {
      showPane('picture');
      picture.show(target);
    },
  });
  const intake = new Intake(server, editor, new Folder(server, shelf), openStudy);
  const picture = new Picture(server, editor, layoutScript, (inner) => intake.watch(inner));
  const panes: Readonly<Record<string, Pane | undefined>> = {
    analyse: new Analyse(server, editor),
    report: new Report(server, editor, layoutScript),
  };
  let shown: Pane | undefined;
  const showPane = wireTabs((name) => {
    shown?.stop();
    shown = panes[name];
    refreshPane();
  });

  function refreshPane(): void {
    if (shown) attempt(shown.refresh());
  }

  function showShelf(): void {
    const list = byId<HTMLSelectElement>('study');
    showList(list, shelf.entries, ({ id, label }) => create('option', { value: id }, label));
    list.value = shelf.current;
    byId('discard').hidden = shelf.state === 'original';
    byId('discard').textContent = shelf.state === 'added' ? 'Remove…' : 'Undo all edits';
  }

  function showCurrent(): void {
    const { name, text } = shelf.draft;
    document.title = `${name} · cgraph`;
    editor.open(name, text);
    picture.open();
    showShelf();
    refreshPane();
  }

  function openStudy(draft: Draft): void {
    shelf.add(draft);
    showCurrent();
  }

  /** The page's own text comes back as one more edit, which can be undone in turn. */
  async function discard(): Promise<void> {
    const { view } = editor;
    if (shelf.state === 'edited')
      return view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: shelf.origin!.text } });
    if (!(await choose(`Remove ${shelf.draft.name} from this browser?`, ['Remove it'], (yes) => [yes])))
      return;
    shelf.remove();
    showCurrent();
  }

  async function followLink(): Promise<void> {
    const linked = await takeLinked();
    if (linked === 'damaged')
      tell('The link is damaged, or was cut short. Ask for it again. Your text is as it was.');
    else if (linked) openStudy(linked);
  }

  for (const [button, chooser, as] of [
    ['open', 'chosen-graphs', 'graph'],
    ['add-data', 'chosen-tables', 'data'],
  ] as const) {
    const input = byId<HTMLInputElement>(chooser);
    byId(button).onclick = () => input.click();
    input.onchange = () => {
      attempt(intake.take([...input.files!], as));
      input.value = '';
    };
  }
  byId('study').onchange = () => {
    shelf.select(byId<HTMLSelectElement>('study').value);
    showCurrent();
  };
  byId('new').onclick = () => {
    openStudy({ name: 'study.cgraph', text: '' });
    editor.view.focus();
  };
  byId('simulate').onclick = () => attempt(intake.simulate());
  byId('discard').onclick = () => attempt(discard());
  byId('close-message').onclick = () => tell();
  server.on(ANSWERS_CHANGED, () => {
    picture.refresh();
    refreshPane();
  });
  addEventListener('hashchange', () => attempt(followLink()));
  intake.watch(document);
  wireSaving(server, editor, shelf);
  showPane('picture');
  showCurrent();
  attempt(followLink());
  await picture.drawn;
  editor.colour();
}

addEventListener('DOMContentLoaded', () => void start());
