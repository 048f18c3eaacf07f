import type { ExportFormat, FigureId } from '../../../server/src/protocol/preview';
import { byId } from '../dom';

/** The browser opens and dismisses the menu; this adds the choice and the arrow keys. */
export function wireExportMenu(choose: (figure: FigureId, format: ExportFormat) => void): void {
  const menu = byId('formats');
  const items = [...menu.querySelectorAll('button')];
  items.forEach((item) => {
    item.onclick = () => {
      menu.hidePopover();
      choose(item.parentElement?.dataset.figure as FigureId, item.value as ExportFormat);
    };
    item.onkeydown = (event) => {
      const offered = items.filter((each) => !each.parentElement?.hidden);
      const i = offered.indexOf(item);
      if (event.key === 'ArrowDown') offered[(i + 1) % offered.length].focus();
      if (event.key === 'ArrowUp') offered.at(i - 1)?.focus();
      // Escape closes the menu, and leaves the question alone.
      if (event.key === 'Escape') event.stopPropagation();
    };
  });
}
