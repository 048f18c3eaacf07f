import { byId } from '../../webview/dom';

/** Returns what shows a pane. `onShow` hears of each change. */
export function wireTabs(onShow: (pane: string) => void): (pane: string) => void {
  const tabs = [...byId('tabs').children] as HTMLElement[];
  const paneOf = (tab: HTMLElement): string => tab.getAttribute('aria-controls')!;
  function show(pane: string): void {
    for (const tab of tabs) {
      const isShown = paneOf(tab) === pane;
      tab.ariaSelected = String(isShown);
      tab.tabIndex = isShown ? 0 : -1;
      byId(paneOf(tab)).inert = !isShown;
    }
    onShow(pane);
  }
  tabs.forEach((tab, i) => {
    tab.onclick = () => show(paneOf(tab));
    tab.onkeydown = ({ key }) => {
      if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
      const next = tabs.at((i + (key === 'ArrowLeft' ? -1 : 1)) % tabs.length)!;
      next.focus();
      show(paneOf(next));
    };
  });
  return show;
}
