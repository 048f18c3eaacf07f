// plots/ is the part of the page that shows tests on data: all of them as a list, or the plot behind one.
import type { TestDetail } from '../../../server/src/protocol/data';
import { latest, restored } from '../../../server/src/protocol/plots';
import type { FigureId, Plots } from '../../../server/src/protocol/preview';
import { evidenceFigure, evidencePlot } from '../../../server/src/render/plots/evidence';
import { forestFigure } from '../../../server/src/render/plots/forest';
import { plotMarkup } from '../../../server/src/render/plots/svg';
import type { Exported } from '../controls/export';
import { byId, focused } from '../dom';
import { send } from '../host';
import { ForestList } from './forest-list';

const SIZES = ['small', 'medium', 'large'];
const MOST_HEIGHT = 420;

export class PlotArea {
  private readonly area = byId('plots');
  private readonly list = new ForestList();
  private held: Plots = {};
  private shown: Plots = {};
  private drawn?: { readonly detail: TestDetail; readonly size: string };
  private size = 1;

  constructor() {
    const back = (): void => send({ kind: 'test' });
    byId('all-tests').onclick = back;
    this.area.onkeydown = (event) => {
      if (event.key !== 'Escape' || !this.shown.detail) return;
      event.stopPropagation();
      back();
    };
    byId('plots-smaller').onclick = () => this.resize(-1);
    byId('plots-larger').onclick = () => this.resize(1);
    this.resize(0);
    new ResizeObserver(() => this.draw()).observe(byId('plots-body'));
  }

  show(given?: Plots): void {
    const plots = given && restored(given, this.held);
    this.held = latest(this.held, plots);
    const running = plots?.running ?? '';
    const wasDetail = this.shown.detail !== undefined;
    const hadFocus = this.area.contains(focused() ?? null);
    this.shown = running ? latest(this.shown, plots) : (plots ?? {});
    const { forest, detail } = this.shown;

    this.area.hidden = !plots;
    setText('running', running);
    const statement = detail?.content?.test.statement;
    setText('plots-title', statement ? `Test: ${statement}` : (forest?.content?.title ?? ''));
    byId('plots-body').ariaBusy = String(running !== '');
    byId('detail').hidden = byId('all-tests').hidden = !detail;
    // Unlike `hidden`, this keeps its place in a long list.
    byId('forest').style.visibility = forest && !detail ? '' : 'hidden';
    byId('export-tests').hidden = !forest?.content?.tests.length || running !== '';
    byId('export-test').hidden = !detail || running !== '';
    this.draw();
    if (!hadFocus || wasDetail === (detail !== undefined)) return;
    if (detail) byId('detail').focus();
    else this.list.focus();
  }

  /** What an export holds. */
  figure(id: Exclude<FigureId, 'graph'>): Exported | undefined {
    const [forest, detail] = [this.shown.forest?.content, this.shown.detail?.content];
    if (id === 'tests') return forest && { name: forest.title, plot: forestFigure(forest) };
    return detail && { name: detail.test.statement, plot: evidenceFigure(detail) };
  }

  private resize(step: number): void {
    this.size = Math.max(0, Math.min(this.size + step, SIZES.length - 1));
    this.area.dataset.size = SIZES[this.size];
    byId('plots-smaller').ariaDisabled = String(this.size === 0);
    byId('plots-larger').ariaDisabled = String(this.size === SIZES.length - 1);
  }

  /** A plot is drawn again only if it, or the room for it, has changed. */
  private draw(): void {
    const [forest, detail] = [this.shown.forest?.content, this.shown.detail?.content];
    if (forest) this.list.draw(forest);
    if (!detail) return;
    setText('result', detail.result);
    const { clientWidth: width, clientHeight: height } = byId('detail');
    const size = `${width} ${height}`;
    if (width === 0 || (detail === this.drawn?.detail && size === this.drawn.size)) return;
    this.drawn = { detail, size };
    const room = Math.min(height - byId('result').offsetHeight - 1, MOST_HEIGHT);
    byId('evidence').innerHTML = plotMarkup(evidencePlot(detail, width, room));
  }
}

function setText(id: string, text: string): void {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
