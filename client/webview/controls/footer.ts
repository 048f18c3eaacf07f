import type { Remark } from '../../../server/src/protocol/preview';
import { legendOf, SYMBOL } from '../../../server/src/render/draw/legend';
import { drawLine, element } from '../../../server/src/render/svg/markup';
import { byId, create, showList } from '../dom';
import { send } from '../host';
import { OWNER_CLASSES, type Shown } from '../overlaid';

export function showRemarks(remarks: readonly Remark[]): void {
  showList(byId('remarks'), remarks, ({ tone, text, actions = [] }) => {
    const buttons = actions.map(({ id, label }) =>
      create('button', { id: `action-${id}`, onclick: () => send({ kind: 'action', id }) }, label),
    );
    return create(
      'div',
      { className: `remark ${tone}` },
      create('p', {}, ...withWholeArrows(text)),
      ...buttons,
    );
  });
}

/** A browser would break the line after an arrow's hyphen. */
const withWholeArrows = (text: string): (string | HTMLElement)[] =>
  text
    .split(/([<o-]?-[>o-]|<-)/)
    .map((part, i) => (i % 2 === 0 ? part : create('span', { className: 'arrow' }, part)));

export function showLegend(panels: readonly Shown[]): void {
  const entries = legendOf(panels).map(({ sample, symbol, text }) => ({
    symbol: framed(symbol, sample.kind === 'badge' ? BADGE_WIDTH : SYMBOL.width),
    text,
  }));
  showList(byId('legend'), [...panels.flatMap(ownersOf), ...entries], ({ symbol, text }) =>
    create('li', { innerHTML: symbol }, text),
  );
}

/** A badge is narrower than an edge, and each row of the legend takes room from the picture. */
const BADGE_WIDTH = 14;

function framed(symbol: string, width = SYMBOL.width): string {
  const { x, height } = SYMBOL;
  const viewBox = `${x - width / 2} 0 ${width} ${height}`;
  return element('svg', { width, height, viewBox, 'aria-hidden': 'true' }, symbol);
}

/** The entries for the edges that only one of an overlaid pair has. */
function ownersOf({ pair }: Shown): { symbol: string; text: string }[] {
  const d = `M4 ${SYMBOL.y}H${SYMBOL.width - 4}`;
  const sample = drawLine('hit', d, {}) + drawLine('line', d, { 'stroke-width': 1.4 });
  return ([0, 1] as const)
    .filter((owner) => pair?.owners.includes(owner))
    .map((owner) => ({
      symbol: framed(element('g', { class: OWNER_CLASSES[owner] }, sample)),
      text: `only in ${pair?.titles[owner]}`,
    }));
}
