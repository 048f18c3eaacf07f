import type { Point } from '../../server/src/render/geometry';
import type { PlacedNode } from '../../server/src/render/draw/node-shape';
import type { Pane } from './pane';
import type { Stage } from './stage';
import { CLICK_DISTANCE } from './viewport';

/** Clicks on nodes and edges, and drags of nodes. The viewport gets the rest. */
export function wirePointer(stage: Stage, pane: Pane): void {
  const { canvas, scene } = pane;
  const movable = ({ target }: Event): PlacedNode | undefined => {
    const node = pane.nodeAt(target);
    return node && stage.canMove(node) ? node : undefined;
  };
  canvas.addEventListener('click', ({ target }) => {
    const part = pane.partAt(target);
    if (part) stage.click(pane, part);
  });
  canvas.addEventListener('dblclick', ({ target }) => {
    // Where the graph can be drawn in, it adds a node.
    if (!pane.partAt(target) && !stage.message?.editable) stage.viewport.fit();
  });
  canvas.addEventListener('pointerdown', (event) => {
    const node = movable(event);
    if (node && event.button === 0) drag(stage, pane, node, event);
  });
  // These would start a pan.
  for (const type of ['mousedown', 'touchstart'])
    scene.addEventListener(type, (event) => movable(event) && event.stopPropagation(), { passive: true });
}

function drag(stage: Stage, pane: Pane, { data, outline }: PlacedNode, press: PointerEvent): void {
  const ended = new AbortController();
  const { signal } = ended;
  const inPicture = ({ clientX, clientY }: PointerEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(pane.scene.getScreenCTM()?.inverse());
  const start = inPicture(press);
  let started = false;

  // The browser sends at most one move for each frame.
  const follow = (event: PointerEvent): void => {
    if (event.buttons === 0 || (started && !stage.isMoving)) return ended.abort();
    const travel = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!started && travel <= CLICK_DISTANCE) return;
    started = true;
    // This also keeps the release from counting as a click on the node.
    pane.canvas.setPointerCapture(event.pointerId);
    const { x, y } = inPicture(event);
    stage.move(data.name, { x: outline.x + x - start.x, y: outline.y + y - start.y });
  };
  const release = ({ type }: PointerEvent): void => {
    ended.abort();
    if (type === 'pointerup') stage.drop();
    else stage.putBack();
  };
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}
