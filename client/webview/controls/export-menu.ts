import type { ExportFormat } from '../../../server/src/protocol/preview';
import { byId } from '../dom';

/** The browser opens and dismisses the menu; this adds the choice and the arrow keys. */
export function wireExportMenu(choose: (format: ExportFormat) => void): void {
  const menu = byId('formats');
  const items = [...menu.querySelectorAll('button')];
  items.forEach((item, i) => {
    item.onclick = () => {
      menu.hidePopover();
      choose(item.value as ExportFormat);
    };
    item.onkeydown = (event) => {
      if (event.key === 'ArrowDown') items[(i + 1) % items.length].focus();
      if (event.key === 'ArrowUp') items.at(i - 1)?.focus();
      // Escape closes the menu, and leaves the question alone.
      if (event.key === 'Escape') event.stopPropagation();
    };
  });
}
