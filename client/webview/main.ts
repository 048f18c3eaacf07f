/**
 * client/webview is the preview's page. It lays out and draws the scene that the extension posts, and posts back what
 * the user picks or edits. This file connects its parts.
 */
import type { ExportFormat, FigureId, FocusMessage, PanelMessage } from '../../server/src/protocol/preview';
import { byId } from './dom';
import { exportFigure } from './controls/export';
import { wireExportMenu } from './controls/export-menu';
import { showRemarks } from './controls/footer';
import { Drawing } from './drawing/drawing';
import { wireGestures } from './drawing/gestures';
import { remember, send } from './host';
import { wireKeyboard } from './keyboard';
import { LayoutQueue } from './layout-queue';
import type { LayoutOutcome } from './layout-worker';
import { PlotArea } from './plots/plot-area';
import { wirePointer } from './pointer';
import { Stage } from './stage';
import { showToolbar } from './controls/toolbar';

const stage = new Stage();
const drawer = new Drawing(stage);
const plots = new PlotArea();
const queue = new LayoutQueue(document.body.dataset.worker ?? '');

let latest: PanelMessage;
/** The pictures last asked for, as JSON: a change of emphasis costs no layout. */
let requested: string | undefined;
/** Absent while their layout runs. */
let outcome: LayoutOutcome | undefined;

function receive(message: PanelMessage): void {
  latest = message;
  if (message.saved) remember({ panel: message.saved });
  const pictures = message.drawing?.panes.map(({ picture }) => picture) ?? [];
  const key = JSON.stringify(pictures);
  if (key !== requested) {
    requested = key;
    queue.cancel();
    outcome = pictures.length === 0 ? { kind: 'layouts', layouts: [] } : undefined;
    if (!outcome) queue.request(pictures, present);
  }
  showToolbar(message);
  plots.show(message.plots);
  present(outcome);
}

/** The old picture stays, with its remarks, until the new one is ready. */
function present(result?: LayoutOutcome): void {
  outcome = result;
  const { drawing, note, remarks, toggles } = latest;
  const { classList } = document.body;
  classList.toggle('busy', !result);
  if (!result) return;
  classList.toggle('stale', drawing !== undefined && note !== undefined);
  const isAsking = toggles.some(({ id, on }) => id === 'ask' && on);
  classList.toggle('asking', isAsking);
  showNote(note ?? (result.kind === 'failure' ? result.reason : ''));
  showRemarks(remarks);
  stage.show(latest, result.kind === 'layouts' ? result.layouts : []);
  drawer.shown();
}

function showNote(text: string): void {
  if (byId('note').textContent !== text) byId('note').textContent = text;
}

function save(figure: FigureId, format: ExportFormat): void {
  const exported = figure === 'graph' ? stage.figure : plots.figure(figure);
  if (!exported) return;
  exportFigure(format, exported).then(
    (content) => send({ kind: 'export', figure, format, content }),
    (error: Error) => showNote(`The figure could not be exported: ${error.message}`),
  );
}

for (const pane of stage.panes) wirePointer(stage, pane);
wireGestures(drawer);
wireKeyboard(stage, drawer);
wireExportMenu(save);
byId('zoom-in').onclick = () => stage.viewport.zoom(1);
byId('zoom-out').onclick = () => stage.viewport.zoom(-1);
byId('fit').onclick = () => stage.viewport.fit();
addEventListener('message', ({ data }: MessageEvent<PanelMessage | FocusMessage>) => {
  if (data.kind === 'show') receive(data);
  else if (data.kind === 'focus') window.focus();
});
send({ kind: 'ready' });
