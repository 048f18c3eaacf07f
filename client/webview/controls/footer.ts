import type { Remark } from '../../../server/src/protocol/preview';
import type { Panel } from '../../../server/src/render/figure';
import { legendOf, SYMBOL } from '../../../server/src/render/draw/legend';
import { element } from '../../../server/src/render/svg/markup';
import { byId, create, showList } from '../dom';
import { send } from '../host';

export function showRemarks(remarks: readonly Remark[]): void {
  showList(byId('remarks'), remarks, ({ tone, text, actions = [] }) => {
    const buttons = actions.map(({ id, label }) =>
      create('button', { id: `action-${id}`, onclick: () => send({ kind: 'action', id }) }, label),
    );
    return create('div', { className: `remark ${tone}` }, create('p', {}, text), ...buttons);
  });
}

export function showLegend(panels: readonly Panel[]): void {
  const frame = { width: SYMBOL.width, height: SYMBOL.height, 'aria-hidden': 'true' };
  showList(byId('legend'), legendOf(panels), ({ symbol, text }) =>
    create('li', { innerHTML: element('svg', frame, symbol) }, text),
  );
}
