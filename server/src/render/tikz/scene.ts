import { rgb } from 'd3-color';
import { isDark } from '../../base/colour';
import { latexText } from '../../base/latex';
import type { NodeData } from '../../protocol/protocol';
import { BRIDGE_WIDTH, type Shade } from '../draw/districts';
import { frameOf, boundaryOf, type Scene, type ShownEdge, type ShownNode } from '../draw/emphasis';
import {
  between,
  type Bezier,
  type Box,
  type Curve,
  distance,
  grow,
  leave,
  type Point,
  reverse,
} from '../geometry';
import { EDGE_NAMES, type Sample, SYMBOL } from '../draw/legend';
import { pathColour, SHADE_COLOUR } from '../draw/draw-emphasis';
import { dashOf, fillOf, inhibits, shapeOf, strokeOf } from '../draw/look';
import { latexFormula } from '../maths/write';
import type { Zigzag } from '../draw/violations';
import { rounded, xy } from '../svg/markup';
import { badgesOf, type Label, RING, NODE_SIDE } from '../draw/node-shape';
import { type Style, UNIT } from './styles';

const BADGE_SIGNS = {
  exposure: '$\\blacktriangleright$',
  outcome: '$\\blacklozenge$',
  adjusted: '$\\checkmark$',
};
const ANCHORS = { above: 'north', below: 'south', left: 'west', right: 'east' };

export const at = ({ x, y }: Point): string => `(${Math.round(x)},${Math.round(y)})`;
const points = (pixels: number): string => `${rounded(pixels * UNIT)}pt`;
const sizeOf = ({ width, height }: Box): string[] =>
  width === height
    ? [`minimum size=${points(width)}`]
    : [`minimum width=${points(width)}`, `minimum height=${points(height)}`];

/** Writes TikZ statements, and notes the styles that they use. */
export class TikzWriter {
  readonly styles = new Set<Style>();

  scene({ nodes, edges, shades, violations }: Scene): string[] {
    const ids = identify(nodes);
    const ends = new Map(
      nodes.map((node, i) => [
        node.data.name,
        { id: node.as.includes('given') ? `${ids[i]} box` : ids[i], boundary: boundaryOf(node) },
      ]),
    );
    const end = (name: string): End => ends.get(name) as End;
    return [
      ...shades.flatMap((shade) => this.shade(shade)),
      ...nodes.flatMap((node, i) => this.labelledNode(node, ids[i])),
      ...edges.map((edge) =>
        this.edge(edge, pathBetween(edge.route, end(edge.data.from), end(edge.data.to))),
      ),
      ...violations.map((corners) => this.violation(corners)),
      ...edges.flatMap(({ label }) => (label ? this.text('edge text', label) : [])),
    ];
  }

  sample(sample: Sample): string[] {
    switch (sample.kind) {
      case 'node':
        return this.node(sample, 'key', '');
      case 'edge':
        return [this.edge(sample, pathOf(sample.route))];
      case 'shade':
        return this.shade(sample);
      case 'violation':
        return [this.violation(sample.corners)];
      case 'badge':
        return [`\\node[scale=0.8] at ${at(SYMBOL)} {${BADGE_SIGNS[sample.role]}};`];
    }
  }

  text(style: Style, label: Label): string {
    return `\\node${this.options([style])} at ${at(label)} {${textOf(label)}};`;
  }

  private labelledNode(node: ShownNode, id: string): string[] {
    const { data, outline, label } = node;
    if (!data.experiment) {
      const badges = badgesOf(data).map((role) => `${BADGE_SIGNS[role]}\\,`);
      return this.node(node, id, badges.join('') + textOf(label));
    }
    const flank = label.x < outline.x ? 'left' : 'right';
    const side = label.y === outline.y ? flank : label.y < outline.y ? 'above' : 'below';
    return [
      ...this.node(node, id, ''),
      `\\node${this.options(['caption'], [side])} at (${id}.${ANCHORS[side]}) {${textOf(label)}};`,
    ];
  }

  private node({ data, outline, as }: Omit<ShownNode, 'label'>, id: string, text: string): string[] {
    const marked: Style[] = as.includes('end') ? ['asked about'] : as.includes('path') ? ['on the path'] : [];
    if (as.includes('inner')) marked.push('inner set');
    const body = data.doublyIntervened ? grow(outline, -RING / 2) : outline;
    // The styles hold the usual sizes.
    const size = data.experiment
      ? []
      : body.height === NODE_SIDE
        ? sizeOf(body).slice(0, body.width === NODE_SIDE ? 0 : 1)
        : sizeOf(body);
    const [stroke, fill] = [strokeOf(data), fillOf(data)];
    const colours = [
      ...(stroke && marked.length === 0 && shapeOf(data) !== 'none' ? [`draw=${colourOf(stroke)}`] : []),
      ...(fill ? [`fill=${colourOf(fill)}`] : []),
      ...(fill && isDark(fill) ? ['text=white'] : []),
    ];
    const statement = (place: string): string =>
      `\\node${this.options([...stylesOf(data), ...marked], [...size, ...colours])} (${id}) at ${place} {${text}};`;
    if (!as.includes('given')) return [statement(at(outline))];
    const frame = this.options(['conditioned on'], sizeOf(frameOf(outline)));
    return [`\\node${frame} (${id} box) at ${at(outline)} {};`, statement(`(${id} box)`)];
  }

  private edge({ data, as, intervenes }: ShownEdge, path: string): string {
    const styles = [inhibits(data) ? 'inhibiting' : (EDGE_NAMES[data.kind] as Style)];
    if (intervenes) styles.push('intervenes');
    for (const kind of as) styles.push(kind === 'differs' || kind === 'hedge' ? kind : `${kind} path`);
    const [stroke, dash] = [strokeOf(data), dashOf(data)];
    const own = [
      ...(stroke && !pathColour(as) ? [`color=${colourOf(stroke)}`] : []),
      ...(dash ? [`densely ${dash}`] : []),
    ];
    return `\\draw${this.options(styles, own)} ${path};`;
  }

  private violation(corners: Zigzag): string {
    return `\\draw${this.options(['refuted'])} ${corners.map((corner) => `(${xy(corner)})`).join(' -- ')};`;
  }

  private shade({ pads, bridges, colour = SHADE_COLOUR }: Shade): string[] {
    return [
      `\\definecolor{tint}{HTML}{${colour.slice(1).toUpperCase()}}`,
      ...pads.map(({ x, y, width, height, radius = 0 }) => {
        const corner = (sign: number): string =>
          at({ x: x + (sign * width) / 2, y: y + (sign * height) / 2 });
        return `\\fill${this.options(['district'], [`rounded corners=${points(radius - 0.5)}`])} ${corner(-1)} rectangle ${corner(1)};`;
      }),
      ...bridges.map(
        (curve) =>
          `\\draw${this.options(['district'], [`line width=${points(BRIDGE_WIDTH)}`])} ${pathOf(curve)};`,
      ),
    ];
  }

  private options(styles: readonly Style[], others: readonly string[] = []): string {
    for (const style of styles) this.styles.add(style);
    return `[${[...styles, ...others].join(', ')}]`;
  }
}

function colourOf(hex: string): string {
  const { r, g, b } = rgb(hex);
  return `{rgb,255:red,${r};green,${g};blue,${b}}`;
}

function stylesOf(node: NodeData): Style[] {
  const { experiment, roles, doublyIntervened } = node;
  if (experiment) return experiment.perfect ? ['experiment', 'perfect'] : ['experiment'];
  const own = (['exposure', 'outcome', 'latent', 'selection'] as const).filter((role) =>
    roles.includes(role),
  );
  const shape = shapeOf(node);
  const shaped: Style[] = shape ? [shape === 'none' ? 'bare' : shape] : [];
  return ['vertex', ...own, ...shaped, ...(doublyIntervened ? (['doubly intervened'] as const) : [])];
}

/** Names that TikZ can take, each once, and like the nodes' own where possible. */
function identify(nodes: readonly ShownNode[]): string[] {
  const counts = new Map<string, number>();
  return nodes.map(({ data }) => {
    const words = data.name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-zA-Z\d]+/g) ?? ['v'];
    const stem = [...(data.experiment ? ['omega'] : []), ...words].join('-').slice(0, 40);
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return count === 1 ? stem : `${stem}/${count}`;
  });
}

/** `\\` would take a `[` or `*` after it for its own. */
function textOf({ lines, maths }: Label): string {
  const written =
    maths?.map(({ pieces }) =>
      pieces
        .map((piece) => (typeof piece === 'string' ? latexText(piece) : `$${latexFormula(piece)}$`))
        .join(''),
    ) ?? lines.map(latexText);
  return written.map((line) => line.replace(/^[[*]|^$/, '{}$&')).join('\\\\');
}

interface End {
  readonly id: string;
  readonly boundary: Box;
}

/** An edge's path refers to its nodes by name, so it follows when the author moves one. */
function pathBetween(route: Curve, from: End, to: End): string {
  const [start, , , finish] = route[0];
  const joinsCentres = distance(start, from.boundary) + distance(finish, to.boundary) < 1;
  if (route.length === 1 && isStraight(route[0]) && joinsCentres) return `(${from.id}) -- (${to.id})`;
  const curve = reverse(leave(reverse(leave(route, from.boundary)), to.boundary));
  const anchor = ({ id, boundary }: End, { x, y }: Point): string =>
    `(${id}.${(Math.round((Math.atan2(boundary.y - y, x - boundary.x) * 180) / Math.PI) + 360) % 360})`;
  return pathOf(curve, anchor(from, curve[0][0]), anchor(to, curve[curve.length - 1][3]));
}

function pathOf(curve: Curve, start = at(curve[0][0]), finish = at(curve[curve.length - 1][3])): string {
  const steps = curve.map((bezier, i) => {
    const to = i === curve.length - 1 ? finish : at(bezier[3]);
    return isStraight(bezier) ? `-- ${to}` : `.. controls ${at(bezier[1])} and ${at(bezier[2])} .. ${to}`;
  });
  return [start, ...steps].join(' ');
}

function isStraight([a, b, c, d]: Bezier): boolean {
  const isOnChord = (p: Point): boolean =>
    distance(p, between(a, d, distance(a, p) / (distance(a, d) || 1))) < 0.5;
  return isOnChord(b) && isOnChord(c);
}
