import { element, escapeXml, rounded, xy } from '../svg/markup';
import { svgFile } from '../svg/svg';
import { FONT_FAMILY } from '../text';
import { INKS, type Plot, type Shape } from './plot';

/** For the page, whose stylesheet replaces the print colours by class. */
export const plotMarkup = ({ width, height, shapes }: Plot): string =>
  element(
    'svg',
    { class: 'plot', width, height, 'font-family': FONT_FAMILY, 'aria-hidden': 'true' },
    shapes.map(drawShape).join(''),
  );

export const plotSvg = (name: string, { width, height, shapes }: Plot): string =>
  svgFile(name, width, height, shapes.map(drawShape).join('\n'));

function drawShape(shape: Shape): string {
  const colour = INKS[shape.ink];
  const filled = { class: `fill-${shape.ink}`, fill: colour, 'fill-opacity': shape.opacity?.toString() };
  switch (shape.kind) {
    case 'line':
      return element('polyline', {
        class: `stroke-${shape.ink}`,
        points: shape.points.map(xy).join(' '),
        fill: 'none',
        stroke: colour,
        'stroke-width': shape.width,
        'stroke-linejoin': 'round',
      });
    case 'area':
      return element('polygon', { ...filled, points: shape.points.map(xy).join(' ') });
    case 'dots':
      return element(
        'g',
        filled,
        shape.points.map(({ x, y }) => element('circle', { cx: x, cy: y, r: shape.radius })).join(''),
      );
    case 'text': {
      const { x, y, size, anchor, bold, upright, text } = shape;
      const style = {
        'font-size': size,
        'font-weight': bold ? 'bold' : undefined,
        'text-anchor': anchor,
        transform: upright ? `rotate(-90 ${rounded(x)} ${rounded(y)})` : undefined,
      };
      return element('text', { ...filled, x, y: y + 0.35 * size, ...style }, escapeXml(text));
    }
  }
}
