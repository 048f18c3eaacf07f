import { memo } from '../../base/memo';
import type { NodeData } from '../../protocol/protocol';
import { type Box, grow, type Point } from '../geometry';
import { type LabelBlock, setLabel } from '../maths/label';
import { setText } from '../text';
import { shapeOf } from './look';

/** Roles shown by a sign before the node's text. */
export const BADGES = ['exposure', 'outcome', 'adjusted'] as const;
export const BADGE_WIDTH = 14;
/** How far outside a doubly-intervened node its second outline runs. */
export const RING = 4;

/** For the labels of edges too, so that one zoom makes both legible. */
export const FONT_SIZE = 14;
/** The height of a node with one line of text, and the least width. */
export const NODE_SIDE = 30;
/** Slightly round, unlike a selection node. */
const BOX_RADIUS = 3;
const OMEGA_SIDE = 14;
/** With half the square, more than the clearance of an edge that starts in its middle. */
const CAPTION_GAP = 7;
/** A node is widened for the edges that its two sides have no room for. */
const SIDE_PORT_SPACE = 50;
const MAX_WIDENED = 600;

export type Label = LabelBlock & Point;

export interface PlacedNode {
  readonly data: NodeData;
  /** Where edges stop. */
  readonly outline: Box;
  /** Inside the outline, except on an ω node. */
  readonly label: Label;
}

export function badgesOf(node: NodeData): (typeof BADGES)[number][] {
  return BADGES.filter((role) => node.roles.includes(role));
}

const SIDES = { above: [0, -1], below: [0, 1], left: [-1, 0], right: [1, 0] };

const textOf = memo(({ name, experiment, attributes }: NodeData): LabelBlock =>
  attributes?.label && !experiment
    ? setLabel(attributes.label, FONT_SIZE)
    : setText(experiment?.alias ?? name, FONT_SIZE),
);

/** `side` is where an ω node's label goes. `space` is the length of outline that a variable's edges take. */
export function shapeNode(data: NodeData, { x, y }: Point, side: keyof typeof SIDES, space = 0): PlacedNode {
  const text = textOf(data);
  if (data.experiment) {
    const [dx, dy] = SIDES[side];
    const away = (size: number): number => (OMEGA_SIDE + size) / 2 + CAPTION_GAP;
    return {
      data,
      outline: { x, y, width: OMEGA_SIDE, height: OMEGA_SIDE, radius: 1.5 },
      label: labelAt(text, x + dx * away(text.width), y + dy * away(text.height)),
    };
  }
  const badges = badgesOf(data).length * BADGE_WIDTH;
  // Subscripts and accents may take some of the padding, so that a row of nodes keeps one height.
  const height = Math.max(NODE_SIDE, text.height + (text.maths?.length === 1 ? 7 : 12));
  const widened = Math.min(space - SIDE_PORT_SPACE, MAX_WIDENED);
  const width = Math.max(NODE_SIDE, widened, text.width + badges + (text.width + badges > 18 ? 20 : 0));
  const radius = data.roles.includes('selection') ? 0 : shapeOf(data) === 'box' ? BOX_RADIUS : NODE_SIDE / 2;
  const body = { x, y, width, height, radius };
  return {
    data,
    outline: data.doublyIntervened ? grow(body, RING) : body,
    label: labelAt(text, x + badges / 2, y),
  };
}

function labelAt({ lines, fontSize, width, height, maths }: LabelBlock, x: number, y: number): Label {
  return { lines, fontSize, width, height, maths, x, y };
}

/** The room that a node needs about its centre, whether its label is above or below. */
export function footprint(node: NodeData, space?: number): Box {
  const { outline, label } = shapeNode(node, { x: 0, y: 0 }, 'above', space);
  const width = Math.max(outline.width, label.width);
  return { x: 0, y: 0, width, height: Math.max(outline.height, 2 * Math.abs(label.y) + label.height) };
}

/** What edges must keep clear of. */
export function boxesOf({ data, outline, label }: PlacedNode): Box[] {
  return data.experiment ? [outline, label] : [outline];
}
