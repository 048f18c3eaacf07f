import type { FigureOptions } from '../../../server/src/render/figure';
import { create } from '../dom';

type Option = keyof FigureOptions;

const DEFAULTS = { legend: true, paths: false };

/** The page's own state goes when the panel closes, and local storage does not. */
const isOn = (option: Option): boolean =>
  (localStorage.getItem(`export-${option}`) ?? String(DEFAULTS[option])) === 'true';

export const figureOptions = (): FigureOptions => ({ legend: isOn('legend'), paths: isOn('paths') });

/** The Export menu's checkboxes, which leave it open. */
export function optionItems(menu: HTMLElement): HTMLButtonElement[] {
  const [legend, paths] = [checkbox('legend', 'Legend'), checkbox('paths', 'Path colours')];
  menu.addEventListener('beforetoggle', () => {
    paths.disabled = !document.querySelector('.edge:is(.as-causal, .as-biasing)');
    paths.title = paths.disabled ? 'The picture shows no coloured paths' : '';
  });
  return [legend, paths];
}

function checkbox(option: Option, label: string): HTMLButtonElement {
  const tick = create('input', { type: 'checkbox', inert: true });
  const item = create('button', { role: 'menuitemcheckbox' }, label, tick);
  const show = (): void => {
    tick.checked = isOn(option);
    item.ariaChecked = String(tick.checked);
  };
  item.onclick = () => {
    localStorage.setItem(`export-${option}`, String(!isOn(option)));
    show();
  };
  show();
  return item;
}
