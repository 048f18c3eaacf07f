import type { ExportFormat, FigureId } from '../../../server/src/protocol/preview';
import { byId } from '../dom';
import { optionItems } from './export-options';

/** The browser opens and dismisses the menu; this adds the choice and the arrow keys. */
export function wireExportMenu(choose: (figure: FigureId, format: ExportFormat) => void): void {
  const menu = byId('formats');
  for (const item of menu.querySelectorAll('button')) {
    item.onclick = () => {
      menu.hidePopover();
      choose(item.parentElement?.dataset.figure as FigureId, item.value as ExportFormat);
    };
  }
  byId('export-graph').append(...optionItems(menu));
  const items = [...menu.querySelectorAll('button')];
  items.forEach((item) => {
    item.onkeydown = (event) => {
      const offered = items.filter((each) => !each.parentElement?.hidden && !each.disabled);
      const i = offered.indexOf(item);
      if (event.key === 'ArrowDown') offered[(i + 1) % offered.length].focus();
      if (event.key === 'ArrowUp') offered.at(i - 1)?.focus();
      // Escape closes the menu, and leaves the question alone.
      if (event.key === 'Escape') event.stopPropagation();
    };
  });
}
