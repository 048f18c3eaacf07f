import { latexText } from '../../base/latex';
import type { Point } from '../geometry';
import { rounded, xy } from '../svg/markup';
import { UNIT } from '../tikz/styles';
import { checkReach, latexDocument } from '../tikz/tikz';
import { INKS, type Plot, type Shape } from './plot';

const ANCHORS = { start: 'base west', middle: 'base', end: 'base east' };

const at = (point: Point): string => `(${xy(point)})`;
const points = (pixels: number): string => `${rounded(pixels * UNIT)}pt`;

/** Throws a `RangeError`, with a message for the user, if the plot is larger than TeX allows. */
export function plotTikz(name: string, { width, height, shapes }: Plot): string {
  checkReach(Math.max(width, height));
  const colours = Object.entries(INKS).map(
    ([ink, colour]) => `\\definecolor{cg${ink}}{HTML}{${colour.slice(1).toUpperCase()}}`,
  );
  const body = [...colours, `\\path (0,0) ${at({ x: width, y: height })};`, ...shapes.flatMap(statementsOf)];
  return latexDocument(
    name,
    [
      `\\begin{tikzpicture}[x=${UNIT}pt, y=-${UNIT}pt, inner sep=0pt, line join=round]`,
      ...body.map((line) => `  ${line}`),
      '\\end{tikzpicture}',
    ].join('\n'),
  );
}

function statementsOf(shape: Shape): string[] {
  const paint = `cg${shape.ink}${shape.opacity === undefined ? '' : `, opacity=${shape.opacity}`}`;
  if (shape.kind === 'text') {
    const { x, y, size, anchor = 'start', bold, upright, text } = shape;
    const font = `\\sffamily\\fontsize{${points(size)}}{${points(size)}}\\selectfont${bold ? '\\bfseries' : ''}`;
    const base = upright ? { x: x + 0.35 * size, y } : { x, y: y + 0.35 * size };
    const options = `${paint}, anchor=${ANCHORS[anchor]}${upright ? ', rotate=90' : ''}, font=${font}`;
    return [`\\node[${options}] at ${at(base)} {${latexText(text)}};`];
  }
  if (shape.kind === 'dots')
    return shape.points.map((point) => `\\fill[${paint}] ${at(point)} circle (${points(shape.radius)});`);
  const path = shape.points.map(at).join(' -- ');
  return shape.kind === 'area'
    ? [`\\fill[${paint}] ${path} -- cycle;`]
    : [`\\draw[${paint}, line width=${points(shape.width ?? 1)}] ${path};`];
}
