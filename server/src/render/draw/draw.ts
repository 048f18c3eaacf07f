/**
 * draw/ turns a layout into SVG markup. Print colours are presentation attributes, which every SVG editor reads; the
 * preview's stylesheet overrides them by class.
 */
import type { NodeData } from '../../protocol/protocol';
import type { Emphasis } from '../../protocol/emphasis';
import type { Layout } from '../place/arrange';
import { drawBand, drawPathDashes, drawShade, pathColour, withNodeEmphasis } from './draw-emphasis';
import type { Mark } from '../route/edge-shape';
import { emphasise, type ShownEdge, type ShownNode } from './emphasis';
import { beside, between, type Box, distance, grow, type Point } from '../geometry';
import { drawBox, drawLine, element, escapeXml, pathOf, xy } from '../svg/markup';
import { BADGE_WIDTH, type BADGES, badgesOf, type Label, RING } from './node-shape';
import { FONT_FAMILY, LINE_HEIGHT } from '../text';
import { drawViolation } from './violations';

export const PAPER = '#ffffff';
const TEXT_COLOUR = '#1f2733';
const LINE = '#465162';
const OMEGA = '#7a3fb0';
const WARNING = '#c2560c';
const PLAIN = { fill: '#e7ebf1', stroke: LINE };
const ROLE_COLOURS = {
  exposure: { fill: '#dcf1e0', stroke: '#1d7a3c' },
  outcome: { fill: '#dbeafc', stroke: '#1a62b8' },
  adjusted: PLAIN,
};
/** A triangle, a diamond and a tick, each about the origin. */
const BADGE_PATHS = {
  exposure: 'M-4-5L5 0L-4 5Z',
  outcome: 'M0-5.5L5 0L0 5.5L-5 0Z',
  adjusted: 'M-5.5 0.5L-4-1L-1.7 1.5L3.7-5L5.3-3.6L-1.7 4.7Z',
};

/** `data-index` on a node or an edge is its place in the layout. */
export function drawPicture(layout: Layout, emphasis?: Emphasis): string {
  const parts = drawParts(layout, emphasis);
  return element('g', { class: 'picture', 'font-family': FONT_FAMILY }, `\n${parts.join('\n')}\n`);
}

/** The picture's elements, in the order in which they are painted. */
export function drawParts(layout: Layout, emphasis?: Emphasis): string[] {
  const { nodes, edges, shades, violations } = emphasise(layout, emphasis);
  return [
    ...shades.map(drawShade),
    ...edges.map(drawBand).filter(Boolean),
    ...edges.map((edge, i) => recall(edge.curve, i, edge.as, () => drawEdge(edge, i))),
    ...violations.map(drawViolation),
    ...edges.flatMap(({ label }) => (label ? [drawEdgeLabel(label)] : [])),
    ...nodes.map((node, i) => recall(node.label, i, node.as, () => drawNode(node, i))),
  ];
}

const drawn = new WeakMap<object, { readonly state: string; readonly markup: string }>();

/** Caches a part's markup under `shape`, an object that only it has: a cursor move or a drag changes few parts. */
function recall(shape: object, index: number, as: readonly string[], draw: () => string): string {
  const state = `${index} ${as.join()}`;
  let known = drawn.get(shape);
  if (known?.state !== state) drawn.set(shape, (known = { state, markup: draw() }));
  return known.markup;
}

function drawNode({ data, outline, label, as }: ShownNode, index: number): string {
  const badges = badgesOf(data).map((role, i, all) =>
    drawBadge(role, { x: label.x - label.width / 2 - (all.length - i - 0.35) * BADGE_WIDTH, y: label.y }),
  );
  const kinds = [data.experiment && 'omega', ...data.roles, data.doublyIntervened && 'doubly-intervened'];
  return element(
    'g',
    { class: classList(['node', ...kinds], as), 'data-index': index },
    element('title', {}, escapeXml(describe(data))) +
      withNodeEmphasis(drawBody(data, outline), outline, as) +
      badges.join('') +
      drawText(label, data.experiment ? OMEGA : TEXT_COLOUR),
  );
}

const classList = (names: readonly (string | false | undefined)[], as: readonly string[] = []): string =>
  [...names.filter(Boolean), ...as.map((kind) => `as-${kind}`)].join(' ');

function describe({ name, roles, experiment, doublyIntervened }: NodeData): string {
  const kind = experiment && `${experiment.perfect ? 'perfect' : 'soft'} intervention`;
  const facts = [kind, ...roles, doublyIntervened && 'doubly intervened'].filter(Boolean);
  return facts.length > 0 ? `${name} (${facts.join(', ')})` : name;
}

export function drawBody(node: NodeData, outline: Box): string {
  if (node.experiment) {
    const square = drawBox(outline, { class: 'experiment', fill: OMEGA });
    const d = `M${xy(outline)}m-3.5-3.5l7 7m0-7l-7 7`;
    const cross = element('path', { class: 'cross', d, stroke: PAPER, 'stroke-width': 1.8 });
    return node.experiment.perfect ? square + cross : square;
  }
  const role = badgesOf(node).at(0);
  const latent = node.roles.includes('latent');
  const body = drawBox(node.doublyIntervened ? grow(outline, -RING) : outline, {
    class: classList(['body', role && `is-${role}`, latent && 'hollow']),
    ...(role ? ROLE_COLOURS[role] : PLAIN),
    ...(latent && { fill: PAPER, 'stroke-dasharray': '3 2.5' }),
    'stroke-width': node.roles.includes('selection') ? 2 : 1.2,
  });
  if (!node.doublyIntervened) return body;
  return drawBox(outline, { class: 'ring', fill: 'none', stroke: WARNING, 'stroke-width': 2 }) + body;
}

export function drawBadge(role: (typeof BADGES)[number], at: Point): string {
  return element('path', {
    class: `badge is-${role}`,
    transform: `translate(${xy(at)})`,
    d: BADGE_PATHS[role],
    fill: ROLE_COLOURS[role].stroke,
  });
}

/** An edge without an index is a sample for the legend. */
export function drawEdge(edge: ShownEdge, index?: number): string {
  const { data, curve, marks, intervenes, as } = edge;
  const accent = pathColour(as);
  const colour = accent ?? (intervenes ? OMEGA : LINE);
  const d = pathOf(curve);
  const dashes = data.kind === '<->' ? '5 3.5' : undefined;
  const parts = [
    drawLine('hit', d, { 'stroke-width': 12, 'pointer-events': 'stroke' }),
    drawLine('line', d, { stroke: colour, 'stroke-dasharray': dashes, 'stroke-width': accent && 3 }),
    drawPathDashes(edge, colour),
    ...marks.map((mark) => drawMark(mark, colour, accent ? 5.5 : 4)),
  ];
  const group = classList([index === undefined ? 'sample' : 'edge', intervenes && 'intervenes'], as);
  return element('g', { class: group, 'data-index': index, 'stroke-width': 1.4 }, parts.join(''));
}

function drawMark({ kind, base, tip }: Mark, colour: string, spread: number): string {
  if (kind === 'circle') {
    const { x, y } = between(base, tip, 0.5);
    const r = distance(base, tip) / 2 - 0.3;
    return element('circle', { class: 'circle', cx: x, cy: y, r, fill: PAPER, stroke: colour });
  }
  const barb = (side: number): Point => beside(base, tip, -0.25, side * spread);
  const corners = [tip, barb(1), between(base, tip, -0.02), barb(-1)];
  return element('path', { class: 'arrow', d: `M${corners.map(xy).join('L')}Z`, fill: colour });
}

function drawEdgeLabel(label: Label): string {
  const backing = drawBox({ ...label, radius: 3 }, { class: 'backing', fill: PAPER, opacity: 0.8 });
  return element('g', { class: 'edge-label' }, backing + drawText(label));
}

export function drawText({ lines, fontSize, x, y }: Label, fill = TEXT_COLOUR, anchor = 'middle'): string {
  // Baselines are worked out here because converters to PDF ignore `dominant-baseline`.
  const baseline = (i: number): number => y + fontSize * (0.35 + (i - (lines.length - 1) / 2) * LINE_HEIGHT);
  const style = { 'font-size': fontSize, 'text-anchor': anchor, fill };
  return lines.map((line, i) => element('text', { x, y: baseline(i), ...style }, escapeXml(line))).join('');
}
