import type { Point } from '../../../server/src/render/geometry';
import { create } from '../dom';
import { showAt } from './floating';

/** A box in the picture to type a name in. Enter or a click elsewhere takes the name, and Escape takes none. */
export function askName(
  at: Point,
  proposed: string,
  take: (name: string) => void,
  restoreFocus: () => void,
): void {
  const box = create('input', {
    id: 'name-box',
    value: proposed,
    ariaLabel: 'Name of the node',
    spellcheck: false,
  });
  const close = (name: string): void => {
    box.onblur = null;
    box.remove();
    if (name.trim() !== '') take(name);
  };
  box.onblur = () => close(box.value);
  box.onkeydown = (event) => {
    // The page's keys, and the editor's, would act on the graph.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    close(event.key === 'Enter' ? box.value : '');
    restoreFocus();
  };
  showAt(box, at, 0.5);
  box.focus();
  box.select();
}
