import { byId } from '../dom';
import { type Findable, matchesOf } from './matches';

export interface Searched {
  nodes(): Findable[];
  /** With no name, takes the mark away. */
  mark(name?: string): void;
  /** Gives the focus back to the picture. */
  focus(name?: string): void;
}

/** The search box, which takes the heading's place while it is open. */
export function wireSearch(picture: Searched): void {
  const input = byId<HTMLInputElement>('query');
  let matches: string[] = [];
  let current = 0;

  const visit = (index: number): void => {
    current = (index + matches.length) % matches.length || 0;
    const none = input.value.trim() && 'No such node';
    byId('matches').textContent = matches.length > 0 ? `${current + 1} of ${matches.length}` : none;
    picture.mark(matches.at(current));
  };
  const search = (): void => {
    matches = matchesOf(input.value, picture.nodes());
    visit(0);
  };
  const open = (): void => {
    byId('search').hidden = false;
    input.focus();
    input.select();
    search();
  };
  const close = (): void => {
    byId('search').hidden = true;
    picture.mark();
  };

  input.oninput = search;
  input.onblur = () => input.value || close();
  byId('find').onclick = () => (byId('search').hidden ? open() : close());
  input.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    // The page's own keys must not act on typing. The editor needs the others, such as Paste.
    if (!(ctrlKey || metaKey) || /^[zy]$/i.test(key)) event.stopPropagation();
    if (event.isComposing) return;
    if (key === 'Escape') {
      close();
      picture.focus(matches.at(current));
    } else if (key === 'ArrowUp' || (key === 'Enter' && shiftKey)) visit(current - 1);
    else if (key === 'ArrowDown' || key === 'Enter') visit(current + 1);
    else return;
    event.preventDefault();
  };
  document.addEventListener('keydown', (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const isTyping = (target as Element).matches('input, select, textarea');
    if (altKey || !(ctrlKey || metaKey ? key === 'f' && !shiftKey : key === '/' && !isTyping)) return;
    event.preventDefault();
    event.stopPropagation();
    open();
  });
}
