// The ways in which a study leaves the page.
import { RUN_SHARE_COMMAND, type ShareResult } from '../../../server/src/protocol/page';
import { type ExchangeResult, RUN_EXPORT_COMMAND } from '../../../server/src/protocol/protocol';
import { EXPORT_FORMATS } from '../../src/exchange/export-formats';
import { byId } from '../../webview/dom';
import { pageWith } from '../assets';
import { attempt, choose, download, tell } from '../dialogs';
import type { Editor } from '../editor/editor';
import type { Server } from '../server';
import { chooseGraph } from './choose-graph';
import { canLink, linkTo } from './link';
import type { Shelf } from './shelf';

export function wireSaving(server: Server, editor: Editor, shelf: Shelf): void {
  const stem = (): string => editor.document.name.replace(/\.cgraph$/i, '');
  const saveText = (): Promise<void> => Promise.resolve(download(editor.document.name, editor.text));

  async function savePage(): Promise<void> {
    const [{ uri, name }, page] = [editor.document, `${stem()}.html`];
    tell('Preparing the page…');
    const result = await server.execute<ShareResult>(RUN_SHARE_COMMAND, { uri });
    if (result.kind === 'none') return tell(`The page was not saved: ${result.reason}.`);
    download(page, pageWith({ name, text: result.text, results: result.results }));
    tell(...result.notes);
  }

  async function exportGraph(): Promise<void> {
    const { uri } = editor.document;
    const graph = await chooseGraph(server, uri, 'Which graph?');
    const format =
      graph !== undefined && (await choose('Which format?', EXPORT_FORMATS, ({ label }) => [label]));
    if (!format) return;
    const params = { uri, graph, to: format.to };
    const result = await server.execute<ExchangeResult>(RUN_EXPORT_COMMAND, params);
    if (result.kind === 'none') return tell(`Cannot export as ${format.label}: ${result.reason}.`);
    download(`${stem()}${graph === 'main' ? '' : `-${graph}`}${format.extension}`, result.text);
    tell(...result.warnings);
  }

  async function copyLink(): Promise<void> {
    if (!canLink)
      return tell('A link needs this page to be on a web site. From a disk, save the page and send that.');
    const link = await linkTo(shelf.draft);
    // A browser offers its clipboard only to a secure page.
    if (!isSecureContext) return tell('Copy this link, which carries the text:', link);
    await navigator.clipboard.writeText(link);
    tell('The link is copied. It carries the text, and no data.');
  }

  const ways = {
    'save-text': saveText,
    'save-page': savePage,
    'save-as': exportGraph,
    'copy-link': copyLink,
  };
  for (const [id, save] of Object.entries(ways))
    byId(id).onclick = () => {
      byId('ways-to-save').hidePopover();
      attempt(save());
    };
  addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    attempt(saveText());
  });
}
