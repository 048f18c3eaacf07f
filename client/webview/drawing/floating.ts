import type { Point } from '../../../server/src/render/geometry';

/** Puts an element over the page, all in sight. `anchor` is 0 for its corner to be at the point, and 0.5 for its centre. */
export function showAt(element: HTMLElement, { x, y }: Point, anchor = 0): void {
  if (!element.isConnected) document.body.append(element);
  const within = (start: number, size: number, room: number): string =>
    `${Math.max(0, Math.min(start - anchor * size, room - size))}px`;
  element.style.left = within(x, element.offsetWidth, innerWidth);
  element.style.top = within(y, element.offsetHeight, innerHeight);
}
