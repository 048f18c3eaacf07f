import { distance, type Point } from '../../../server/src/render/geometry';
import { CLICK_DISTANCE } from '../viewport';
import type { Drawing } from './drawing';
import { centreOf, pointOf } from './sketch';

const LONG_PRESS_MS = 550;

/** The presses that draw. They are taken before the picture sees them, so that they move and pan nothing. */
export function wireGestures(drawing: Drawing): void {
  const { sketch, handle, tools } = drawing;
  const { area } = sketch;
  const capture = { capture: true };
  /** `taken`: nothing else may act on it. `starts`: it began the edge that is being drawn. */
  let press: { readonly at: Point; taken: boolean; readonly starts: boolean } | undefined;
  let longPress = 0;
  const hasMoved = (event: PointerEvent): boolean =>
    !!press && distance(press.at, pointOf(event)) > CLICK_DISTANCE;

  handle.element.onpointerdown = (event) => {
    const node = sketch.picture.nodes.find(({ name }) => name === handle.owner);
    if (event.button !== 0 || !node) return;
    event.preventDefault();
    press = { at: pointOf(event), taken: true, starts: true };
    sketch.pane.focus(node.name);
    drawing.connect(node);
  };

  const begin = (event: PointerEvent): void => {
    const at = pointOf(event);
    const spot =
      sketch.isEditable &&
      event.button === 0 &&
      event.isPrimary &&
      sketch.spotOf(event.target as Element, at);
    clearTimeout(longPress);
    press = undefined;
    if (!spot) return;
    drawing.lastPicked = spot;
    const starts = !!spot.node && !drawing.source && tools.current !== undefined && tools.current !== 'node';
    press = { at, starts, taken: starts || (!!spot.node && !!drawing.source) };
    if (press.taken) event.stopPropagation();
    if (starts) drawing.connect(spot.node);
    if (event.pointerType === 'mouse') return;
    longPress = window.setTimeout(() => {
      press = { at, taken: true, starts: true };
      drawing.openMenu(spot);
    }, LONG_PRESS_MS);
  };
  area.addEventListener('pointerdown', begin, capture);
  for (const type of ['mousedown', 'touchstart', 'click', 'dblclick'])
    area.addEventListener(type, (event) => press?.taken && event.stopPropagation(), {
      capture: true,
      passive: true,
    });
  // Lifting the finger after a long press would take the focus from the menu.
  area.addEventListener(
    'touchend',
    (event) => press?.taken && event.cancelable && event.preventDefault(),
    capture,
  );

  const hover = (event: PointerEvent): void => {
    const at = pointOf(event);
    const target = event.target as Element;
    const isOver = area.contains(target) || target === handle.element;
    drawing.pointer = isOver && event.pointerType !== 'touch' ? at : undefined;
    const node = isOver && sketch.isEditable ? sketch.pane.nodeAt(target) : undefined;
    if (drawing.source) drawing.stretch(at);
    else if (event.buttons !== 0 || !isOver) handle.hide();
    else if (node) handle.show(node.data.name, target.closest('.node')!);
    else if (!handle.isNear(at)) handle.hide();
  };
  addEventListener('pointermove', (event) => {
    if (hasMoved(event)) clearTimeout(longPress);
    hover(event);
  });
  document.documentElement.addEventListener('pointerleave', () => (drawing.pointer = undefined));
  area.addEventListener('wheel', () => handle.hide(), { capture: true, passive: true });

  addEventListener('pointerup', (event) => {
    clearTimeout(longPress);
    if (!press) return;
    const spot = sketch.spotAt(pointOf(event));
    // An edge is dragged, or else its two ends are clicked.
    if (drawing.source && press.starts === hasMoved(event)) {
      press.taken = true;
      drawing.finish(spot);
    } else if (
      tools.current === 'node' &&
      spot &&
      !spot.node &&
      !spot.edge &&
      !press.taken &&
      !hasMoved(event)
    ) {
      press.taken = true;
      drawing.addNode(spot.at);
    } else if (event.pointerType === 'touch') hover(event);
  });
  addEventListener('pointercancel', () => {
    clearTimeout(longPress);
    drawing.connect();
  });
  // A press elsewhere is no part of a drawing gesture.
  addEventListener('pointerdown', () => (press = undefined), capture);

  area.addEventListener('dblclick', (event) => {
    const spot = sketch.isEditable && sketch.spotOf(event.target as Element, pointOf(event));
    if (!spot || spot.edge || spot.node?.experiment) return;
    if (spot.node) drawing.rename(spot.node.name, spot.at);
    else drawing.addNode(spot.at);
  });
  area.addEventListener('focusin', ({ target }) => {
    const spot = sketch.spotOf(target as Element, centreOf(target as Element));
    if (!spot?.node) return;
    drawing.lastPicked = spot;
    if (!drawing.pointer) drawing.stretch(spot.at);
  });
  // Prevented, it opens neither the browser's menu nor the editor's.
  document.body.addEventListener('contextmenu', (event) => {
    const target = event.target as Element;
    if (target.closest('#drawing-menu, #tools')) return event.preventDefault();
    const spot =
      sketch.isEditable &&
      (area.contains(target) || target === handle.element) &&
      sketch.spotAt(pointOf(event));
    if (!spot) return;
    event.preventDefault();
    if (press?.taken) return;
    clearTimeout(longPress);
    drawing.lastPicked = spot;
    drawing.openMenu(spot);
  });
}
