// svg/ wraps the markup of draw/ as a standalone SVG file.
import { drawPicture, drawText, PAPER } from '../draw/draw';
import { composeFigure, type FigureOptions, type Panel } from '../figure';
import type { Point } from '../geometry';
import { drawBox, element, escapeXml, xy } from './markup';
import { FONT_FAMILY } from '../text';

/** A standalone figure. */
export function figureSvg(name: string, given: readonly Panel[], options?: FigureOptions): string {
  const { bounds, panels, legend } = composeFigure(given, options);
  const [width, height] = [Math.ceil(bounds.width), Math.ceil(bounds.height)];
  const pictures = panels.map(({ layout, emphasis, shift, title }) => {
    const heading = title ? element('g', { 'font-weight': 'bold' }, drawText(title)) : '';
    return moved(shift, heading + drawPicture(layout, emphasis));
  });
  const entries = legend.map(({ corner, symbol, label }) =>
    moved(corner, symbol + drawText(label, undefined, 'start')),
  );
  const body = moved(
    { x: width / 2 - bounds.x, y: height / 2 - bounds.y },
    [...pictures, element('g', { class: 'legend' }, entries.join('\n'))].join('\n'),
  );
  return svgFile(name, width, height, body);
}

/** `body` is markup, and is drawn on white paper. */
export function svgFile(name: string, width: number, height: number, body: string): string {
  const parts = [
    element('title', {}, escapeXml(name)),
    drawBox({ x: width / 2, y: height / 2, width, height }, { fill: PAPER }),
    body,
  ];
  const root = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  return `${element('svg', { ...root, role: 'img', 'font-family': FONT_FAMILY }, `\n${parts.join('\n')}\n`)}\n`;
}

function moved(by: Point, markup: string): string {
  return element('g', { transform: `translate(${xy(by)})` }, markup);
}
