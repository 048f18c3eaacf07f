import type { Point } from '../../server/src/render/geometry';
import type { PlacedNode } from '../../server/src/render/draw/node-shape';
import { byId } from './dom';
import type { Drawing } from './drawing/drawing';
import { send } from './host';
import type { Pane } from './pane';
import type { Stage } from './stage';

const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const NUDGE = 10;
const SHORTCUTS: Readonly<Record<string, 'undo' | 'redo' | 'save' | undefined>> = {
  z: 'undo',
  y: 'redo',
  'Shift+z': 'redo',
  s: 'save',
};

export function wireKeyboard(stage: Stage, drawing: Drawing): void {
  // First, since Enter and Escape mean something else while an edge is drawn.
  listen(document.body, (event) => !isTyping(event) && !stage.isMoving && drawing.press(event), true);
  listen(document.body, (event) => pressOnPage(stage, event));
  document.body.addEventListener('keydown', pressShortcut);
  for (const pane of stage.panes) {
    for (const type of ['focusin', 'focusout', 'keyup']) pane.canvas.addEventListener(type, chooseHint);
    listen(pane.canvas, (event) => pressOnPicture(stage, pane, event));
    // All the steps taken while Shift is down make one edit.
    pane.canvas.addEventListener('keyup', ({ key }) => key === 'Shift' && stage.drop());
  }
}

/** With `:has` in the stylesheet, each change to a large picture would search all of it. */
function chooseHint({ target }: Event): void {
  byId('hint').classList.toggle('by-keys', (target as Element).matches('.node:focus-visible'));
}

const isTyping = ({ target }: KeyboardEvent): boolean =>
  (target as Element).closest('input, select, [role=menu], [role=listbox]') !== null;

/** Drawing leaves the focus in the preview, where the editor's own commands would find no text to act on. */
function pressShortcut(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const kind = SHORTCUTS[(event.shiftKey ? 'Shift+' : '') + event.key.toLowerCase()];
  if (!kind) return;
  event.stopPropagation();
  // A box has an undo of its own.
  if (event.target instanceof HTMLInputElement && kind !== 'save') return;
  event.preventDefault();
  send({ kind });
}

/** `press` says whether it used the key. Shortcuts are left to the editor. */
function listen(element: HTMLElement, press: (event: KeyboardEvent) => boolean, capture = false): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (press(event)) event.preventDefault();
  };
  element.addEventListener('keydown', onKey, { capture });
}

function pressOnPage(stage: Stage, event: KeyboardEvent): boolean {
  const { key } = event;
  if (key === 'Escape' && stage.isMoving) stage.putBack();
  else if (key === 'Escape') send({ kind: 'action', id: 'clear' });
  else if (isTyping(event)) return false;
  else if (key === '+' || key === '=') stage.viewport.zoom(1);
  else if (key === '-') stage.viewport.zoom(-1);
  else if (key === '0') stage.viewport.fit();
  else return false;
  return true;
}

function pressOnPicture(stage: Stage, pane: Pane, { key, shiftKey, target }: KeyboardEvent): boolean {
  const arrow = ARROWS[key];
  const node = pane.nodeAt(target);
  if (!node) {
    if (arrow) stage.viewport.pan(arrow);
    return arrow !== undefined;
  }
  const { name } = node.data;
  const nodes = pane.layout?.nodes ?? [];
  const visit = (next?: PlacedNode): void => {
    if (!next) return;
    pane.focus(next.data.name);
    stage.viewport.bringIntoSight(next.outline);
  };
  if (key === 'Enter' || key === ' ') stage.click(pane, { kind: 'node', name });
  else if (key === 'PageDown') visit(nodes[(nodes.indexOf(node) + 1) % nodes.length]);
  else if (key === 'PageUp') visit(nodes.at(nodes.indexOf(node) - 1));
  else if (!arrow) return false;
  else if (!shiftKey) visit(nearest(nodes, node.outline, arrow));
  else if (stage.canMove(node))
    stage.move(name, { x: node.outline.x + NUDGE * arrow.x, y: node.outline.y + NUDGE * arrow.y });
  return true;
}

/** A node straight ahead beats a closer one that is off to the side. */
function nearest(nodes: readonly PlacedNode[], from: Point, way: Point): PlacedNode | undefined {
  let best: PlacedNode | undefined;
  let least = Infinity;
  for (const node of nodes) {
    const [dx, dy] = [node.outline.x - from.x, node.outline.y - from.y];
    const ahead = dx * way.x + dy * way.y;
    const cost = ahead + 2 * Math.abs(dx * way.y - dy * way.x);
    if (ahead > 1 && cost < least) [best, least] = [node, cost];
  }
  return best;
}
