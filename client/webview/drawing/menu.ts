import type { Point } from '../../../server/src/render/geometry';
import { create } from '../dom';
import { showAt } from './floating';

export interface Command {
  readonly label: string;
  /** The first is shown in the menu. */
  readonly keys?: readonly string[];
  readonly checked?: boolean;
  readonly run: () => void;
}

export const commandFor = (groups: readonly Command[][], key: string): Command | undefined =>
  groups.flat().find(({ keys }) => keys?.includes(key.length === 1 ? key.toLowerCase() : key));

/** It closes when it loses the focus. */
export function showMenu(
  at: Point,
  title: string,
  groups: readonly Command[][],
  restoreFocus: () => void,
): void {
  const menu = create('div', { id: 'drawing-menu', role: 'menu', ariaLabel: title, tabIndex: -1 });
  let isOpen = true;
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    menu.remove();
  };
  const choose = (command?: Command): void => {
    close();
    restoreFocus();
    command?.run();
  };
  const itemOf = (command: Command): HTMLElement => {
    const { label, keys, checked } = command;
    const role = checked === undefined ? 'menuitem' : 'menuitemcheckbox';
    const key = create('kbd', { ariaHidden: 'true' }, keys?.[0] ?? '');
    const item = create(
      'button',
      { role, tabIndex: -1, onclick: () => choose(command) },
      create('span', {}, label),
      key,
    );
    if (checked !== undefined) item.ariaChecked = String(checked);
    if (keys) item.ariaKeyShortcuts = keys.join(' ');
    item.onpointermove = () => item.focus({ preventScroll: true });
    return item;
  };
  menu.append(create('p', { ariaHidden: 'true' }, title));
  for (const group of groups)
    if (group.length > 0) menu.append(create('div', { role: 'group' }, ...group.map(itemOf)));

  const items = [...menu.querySelectorAll('button')];
  menu.onkeydown = (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.stopPropagation();
    if (key === 'Enter' || key === ' ') return;
    event.preventDefault();
    const i = items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: (i + 1) % items.length, ArrowUp: i - 1, Home: 0, End: -1 }[key];
    const command = commandFor(groups, key);
    if (next !== undefined) items.at(next)?.focus();
    else if (command || key === 'Escape' || key === 'Tab') choose(command);
  };
  menu.addEventListener(
    'focusout',
    ({ relatedTarget }) => menu.contains(relatedTarget as Node | null) || close(),
  );
  showAt(menu, at);
  items[0].focus();
}
