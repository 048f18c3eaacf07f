/** Each kind of emphasis has a shape of its own, so none depends on its colour. */
import type { EdgeEmphasis, NodeEmphasis } from '../../protocol/emphasis';
import { BRIDGE_WIDTH, type Shade } from './districts';
import { frameOf, type ShownEdge } from './emphasis';
import { type Box, grow } from '../geometry';
import { drawBox, drawLine, element, pathOf, xy } from '../svg/markup';

const PATH_COLOURS = { biasing: '#c22f2f', causal: '#1d7a3c', open: '#1463c7' };
export const SHADE_COLOUR = '#0a9cb0';
const HEDGE = { stroke: '#9a4fd6', opacity: 0.3 };
/** Ticks are sparse, as most edges of a dense graph are biasing. Each pattern starts early, for short edges. */
const PATH_DASHES = {
  causal: {
    'stroke-width': 4.4,
    'stroke-dasharray': '0.1 21.9',
    'stroke-dashoffset': 8,
    'stroke-linecap': 'round',
  },
  biasing: { 'stroke-width': 5.5, 'stroke-dasharray': '1 43', 'stroke-dashoffset': 36 },
};

/** Defined for an edge on a path. */
export function pathColour(as: readonly EdgeEmphasis[]): string | undefined {
  const kind = (['biasing', 'causal', 'open'] as const).find((kind) => as.includes(kind));
  return kind && PATH_COLOURS[kind];
}

export function drawPathDashes({ curve, as }: ShownEdge, stroke: string): string {
  return (['causal', 'biasing'] as const)
    .filter((kind) => as.includes(kind))
    .map((kind) => drawLine('beads', pathOf(curve), { stroke, ...PATH_DASHES[kind] }))
    .join('');
}

/** A band is drawn under all edges, so it tints none that cross it. */
export function drawBand({ curve, as }: ShownEdge): string {
  if (as.includes('hedge')) return drawLine('hedge', pathOf(curve), { ...HEDGE, 'stroke-width': 18 });
  if (!as.includes('differs')) return '';
  const style = { stroke: '#f08a00', 'stroke-width': 10, 'stroke-linecap': 'round', opacity: 0.45 };
  return drawLine('band', pathOf(curve), style);
}

export function withNodeEmphasis(body: string, outline: Box, as: readonly NodeEmphasis[]): string {
  const ring = { class: 'halo', fill: 'none', stroke: PATH_COLOURS.open };
  const halo = (width: number): string =>
    drawBox(grow(outline, width / 2 - 0.7), { ...ring, 'stroke-width': width });
  const frame = { class: 'frame', fill: '#b9c0cb', stroke: '#1f2733', 'stroke-width': 1.2 };
  return [
    as.includes('inner')
      ? drawBox(grow(outline, 4), {
          class: 'hedge',
          fill: 'none',
          ...HEDGE,
          opacity: 0.55,
          'stroke-width': 8,
        })
      : '',
    as.includes('given') ? drawBox(frameOf(outline), frame) : '',
    body,
    as.includes('end') ? halo(4.5) : as.includes('path') ? halo(2.2) : '',
    as.includes('cursor') ? drawBrackets(grow(outline, 7)) : '',
  ].join('');
}

function drawBrackets({ x, y, width, height }: Box): string {
  const corner = (i: number, j: number): string =>
    `M${xy({ x: x + (i * width) / 2, y: y + (j * height) / 2 - 7 * j })}v${7 * j}h${-7 * i}`;
  const d = corner(-1, -1) + corner(1, -1) + corner(1, 1) + corner(-1, 1);
  return drawLine('brackets', d, { stroke: PATH_COLOURS.open, 'stroke-width': 2 });
}

export function drawShade({ pads, bridges, colour = SHADE_COLOUR }: Shade): string {
  const bridge = { stroke: 'currentColor', 'stroke-width': BRIDGE_WIDTH };
  const parts = [
    ...pads.map((pad) => drawBox(pad, { fill: 'currentColor' })),
    ...bridges.map((curve) => drawLine(undefined, pathOf(curve), bridge)),
  ];
  return element('g', { class: 'district', color: colour, opacity: 0.3 }, parts.join(''));
}
