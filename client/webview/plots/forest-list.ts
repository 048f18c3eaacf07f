import { type Forest, formatEffect, type PlottedTest } from '../../../server/src/protocol/data';
import { forestPlot } from '../../../server/src/render/plots/forest';
import { plotMarkup } from '../../../server/src/render/plots/svg';
import { byId, create, focused } from '../dom';
import { send } from '../host';

const STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

const spoken = ({ statement, rowsOf, refuted, effect, low, high }: PlottedTest): string =>
  `${statement}${rowsOf && `, in the ${rowsOf} rows`}: ${refuted ? 'refuted' : 'not refuted'}, ` +
  `effect ${formatEffect(effect)} (${formatEffect(low)} to ${formatEffect(high)})`;

/** The forest plot as a list, whose rows the mouse and the keys can pick. */
export class ForestList {
  private readonly list = byId('tests');
  private drawn?: { readonly forest: Forest; readonly width: number };
  /** The one row that Tab reaches; the arrow keys reach the others. */
  private current = 0;

  constructor() {
    this.list.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (step) this.makeCurrent(this.current + step)?.focus();
      else if (event.key === 'Enter' || event.key === ' ') this.pick(this.current);
      else return;
      event.preventDefault();
    };
  }

  draw(forest: Forest): void {
    const width = byId('forest').clientWidth;
    if (width === 0 || (forest === this.drawn?.forest && width === this.drawn.width)) return;
    const hadFocus = this.list.contains(focused() ?? null);
    this.drawn = { forest, width };
    const { head, rows } = forestPlot(forest, width);
    byId('forest-head').innerHTML = rows.length > 0 ? plotMarkup(head) : '';
    this.list.replaceChildren(
      ...rows.map((row, i) => {
        const label = spoken(forest.tests[i]);
        const state = { role: 'option', ariaLabel: label, title: label, tabIndex: -1 };
        return create('div', { ...state, innerHTML: plotMarkup(row), onclick: () => this.pick(i) });
      }),
    );
    byId('forest-notes').replaceChildren(...forest.notes.map((note) => create('li', {}, note)));
    const row = this.makeCurrent(this.current);
    if (hadFocus) row?.focus({ preventScroll: true });
  }

  focus(): void {
    this.makeCurrent(this.current)?.focus();
  }

  private pick(index: number): void {
    const test = this.drawn?.forest.tests[index];
    this.makeCurrent(index);
    if (test) send({ kind: 'test', test: test.claim, regime: test.regime });
  }

  private makeCurrent(index: number): HTMLElement | undefined {
    const rows = this.list.children as HTMLCollectionOf<HTMLElement>;
    rows[this.current]?.setAttribute('tabindex', '-1');
    this.current = Math.max(0, Math.min(index, rows.length - 1));
    rows[this.current]?.setAttribute('tabindex', '0');
    return rows[this.current];
  }
}
