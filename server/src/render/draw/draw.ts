/**
 * draw/ turns a layout into SVG markup. Print colours are presentation attributes, which every SVG editor reads; the
 * preview's stylesheet overrides them by class.
 */
import { isDark } from '../../base/colour';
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
import type { MathsLine } from '../maths/label';
import { dashOf, fillOf, inhibits, shapeOf, strokeOf } from './look';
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
const DASHES = { dashed: '5 3.5', dotted: '1.4 2.6' };
/** A triangle, a diamond and a tick, each about the origin. */
const BADGE_PATHS = {
  exposure: 'M-4-5L5 0L-4 5Z',
  outcome: 'M0-5.5L5 0L0 5.5L-5 0Z',
  adjusted: 'M-5.5 0.5L-4-1L-1.7 1.5L3.7-5L5.3-3.6L-1.7 4.7Z',
};

/** `data-index` on a node or an edge is its place in the layout. */
export function drawPicture(layout: Layout, emphasis?: Emphasis): string {
  const parts = [...drawParts(layout, emphasis)];
  return element('g', { class: 'picture', 'font-family': FONT_FAMILY }, `\n${parts.join('\n')}\n`);
}

/** The picture's elements, in the order in which they are painted. */
export function* drawParts(layout: Layout, emphasis?: Emphasis): Generator<string, void, void> {
  const { nodes, edges, shades, violations } = emphasise(layout, emphasis);
  yield* shades.map(drawShade);
  yield* edges.map(drawBand).filter(Boolean);
  for (const [i, edge] of edges.entries()) yield recall(edge.curve, i, edge.as, () => drawEdge(edge, i));
  yield* violations.map(drawViolation);
  for (const { label } of edges) if (label) yield drawEdgeLabel(label);
  for (const [i, node] of nodes.entries()) yield recall(node.label, i, node.as, () => drawNode(node, i));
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
  const [stroke, fill] = [strokeOf(data), fillOf(data)];
  const ink = fill && (isDark(fill) ? PAPER : '#000000');
  const badges = badgesOf(data).map((role, i, all) =>
    drawBadge(
      role,
      { x: label.x - label.width / 2 - (all.length - i - 0.35) * BADGE_WIDTH, y: label.y },
      ink,
    ),
  );
  const kinds = [data.experiment && 'omega', ...data.roles, data.doublyIntervened && 'doubly-intervened'];
  return element(
    'g',
    {
      class: classList(
        ['node', ...kinds, ...colourClasses(stroke), fill && (isDark(fill) ? 'on-dark' : 'on-light')],
        as,
      ),
      'data-index': index,
      color: stroke,
    },
    element('title', {}, escapeXml(describe(data))) +
      withNodeEmphasis(drawBody(data, outline), outline, as) +
      badges.join('') +
      drawText(label, data.experiment ? OMEGA : ink),
  );
}

const classList = (names: readonly (string | false | undefined)[], as: readonly string[] = []): string =>
  [...names.filter(Boolean), ...as.map((kind) => `as-${kind}`)].join(' ');

/** The preview reads the author's colour from the `color` attribute, and lightens a dark one in a dark theme. */
const colourClasses = (colour?: string): string[] =>
  colour ? ['coloured', isDark(colour) ? 'dark' : 'light'] : [];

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
  const [stroke, fill, isBare] = [strokeOf(node), fillOf(node), shapeOf(node) === 'none'];
  const body = drawBox(node.doublyIntervened ? grow(outline, -RING) : outline, {
    class: classList([
      'body',
      role && `is-${role}`,
      fill ? 'filled' : (latent || isBare) && 'hollow',
      isBare && 'bare',
    ]),
    ...(role ? ROLE_COLOURS[role] : PLAIN),
    ...(latent && { fill: PAPER, 'stroke-dasharray': '3 2.5' }),
    ...(stroke && { stroke }),
    ...(isBare && { fill: PAPER, stroke: 'none' }),
    ...(fill && { fill }),
    'stroke-width': node.roles.includes('selection') ? 2 : 1.2,
  });
  if (!node.doublyIntervened) return body;
  return drawBox(outline, { class: 'ring', fill: 'none', stroke: WARNING, 'stroke-width': 2 }) + body;
}

export function drawBadge(role: (typeof BADGES)[number], at: Point, ink?: string): string {
  return element('path', {
    class: `badge is-${role}`,
    transform: `translate(${xy(at)})`,
    d: BADGE_PATHS[role],
    fill: ink ?? ROLE_COLOURS[role].stroke,
  });
}

/** An edge without an index is a sample for the legend. */
export function drawEdge(edge: ShownEdge, index?: number): string {
  const { data, curve, marks, intervenes, as } = edge;
  const own = strokeOf(data);
  const colour = pathColour(as) ?? own ?? (intervenes ? OMEGA : LINE);
  const d = pathOf(curve);
  const dash = dashOf(data) ?? (data.kind === '<->' ? 'dashed' : undefined);
  // One open path is a witness, and stands out. Causal and biasing paths may take in most of the graph.
  const isBold = as.includes('open');
  const parts = [
    drawLine('hit', d, { 'stroke-width': 12, 'pointer-events': 'stroke' }),
    drawLine('line', d, {
      stroke: colour,
      'stroke-dasharray': dash && DASHES[dash],
      'stroke-width': isBold ? 2.6 : undefined,
    }),
    drawPathDashes(edge, colour),
    ...marks.map((mark) => (inhibits(data) ? drawBar(mark, colour) : drawMark(mark, colour, isBold ? 5 : 4))),
  ];
  const group = classList(
    [index === undefined ? 'sample' : 'edge', intervenes && 'intervenes', ...colourClasses(own)],
    as,
  );
  return element('g', { class: group, 'data-index': index, color: own, 'stroke-width': 1.4 }, parts.join(''));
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

function drawBar({ base, tip }: Mark, stroke: string): string {
  const across = (offset: number): string => xy(beside(base, tip, 0.7, offset));
  return (
    drawLine('line', `M${xy(base)}L${across(0)}`, { stroke }) +
    drawLine('line bar', `M${across(-6)}L${across(6)}`, { stroke, 'stroke-width': 2.2 })
  );
}

function drawEdgeLabel(label: Label): string {
  const backing = drawBox({ ...label, radius: 3 }, { class: 'backing', fill: PAPER, opacity: 0.8 });
  return element('g', { class: 'edge-label' }, backing + drawText(label));
}

function drawMaths({ runs, accents, width, baseline }: MathsLine, centre: Point, fill: string): string {
  const place = ({ x, y }: Point): Point => ({ x: centre.x - width / 2 + x, y: centre.y + baseline + y });
  const texts = runs.map((run) => {
    const style = {
      'font-style': run.italic ? 'italic' : undefined,
      'font-weight': run.bold ? 'bold' : undefined,
    };
    return element('text', { ...place(run), 'font-size': run.size, ...style, fill }, escapeXml(run.text));
  });
  const marks = accents.map((corners) =>
    element('path', { class: 'diacritic', d: `M${corners.map(place).map(xy).join('L')}Z`, fill }),
  );
  return [...texts, ...marks].join('');
}

export function drawText(
  { lines, maths, fontSize, x, y }: Label,
  fill = TEXT_COLOUR,
  anchor = 'middle',
): string {
  if (maths) {
    const drawn = maths.map((line) => drawMaths(line, { x, y }, fill));
    return element('g', { role: 'img', 'aria-label': lines.join(' ') }, drawn.join(''));
  }
  // Baselines are worked out here because converters to PDF ignore `dominant-baseline`.
  const baseline = (i: number): number => y + fontSize * (0.35 + (i - (lines.length - 1) / 2) * LINE_HEIGHT);
  const style = { 'font-size': fontSize, 'text-anchor': anchor, fill };
  return lines.map((line, i) => element('text', { x, y: baseline(i), ...style }, escapeXml(line))).join('');
}
