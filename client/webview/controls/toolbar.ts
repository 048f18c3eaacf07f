import type { Picker, Scene, Toggle } from '../../../server/src/protocol/preview';
import { byId, create, showList } from '../dom';
import { send } from '../host';

export function showToolbar({ pickers, toggles }: Scene): void {
  showList(byId('pickers'), pickers, buildPicker);
  showList(byId('toggles'), toggles, buildToggle);
  // A choice that the server refused leaves its picker as it was.
  for (const { id, value } of pickers) byId<HTMLSelectElement>(`pick-${id}`).value = value;
}

function buildPicker({ id, label, value, options }: Picker): HTMLElement {
  const select = create('select', {
    id: `pick-${id}`,
    ariaLabel: label,
    onchange: () => send({ kind: 'pick', id, value: select.value }),
  });
  for (const option of options)
    select.append(create('option', { value: option.value, title: option.tooltip ?? '' }, option.label));
  const chosen = options.find((option) => option.value === value);
  return create(
    'div',
    { className: 'picker', title: chosen?.tooltip ?? chosen?.label ?? '' },
    create('span', { className: 'name', ariaHidden: 'true' }, label),
    create('span', { className: 'value', ariaHidden: 'true' }, chosen?.label ?? ''),
    select,
  );
}

function buildToggle({ id, label, on, tooltip, disabled }: Toggle): HTMLElement {
  // Unlike `disabled`, this lets the keyboard reach the button and hear why.
  const state = { ariaPressed: String(on), ariaDisabled: String(disabled === true) };
  const onclick = disabled ? null : (): void => send({ kind: 'toggle', id, on: !on });
  return create('button', { id: `toggle-${id}`, title: tooltip, ...state, onclick }, label);
}
