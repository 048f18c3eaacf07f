import type { Box, Curve, Point } from '../geometry';
import { printable } from '../text';

type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Attribute values are escaped here. `content` is markup already. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let open = name;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined)
      open += ` ${key}="${typeof value === 'number' ? rounded(value) : escapeXml(value)}"`;
  }
  return content ? `<${open}>${content}</${name}>` : `<${open}/>`;
}

export function drawBox(box: Box, style: Attributes): string {
  const { x, y, width, height, radius } = box;
  return element('rect', { x: x - width / 2, y: y - height / 2, width, height, rx: radius, ...style });
}

export function drawLine(className: string | undefined, d: string, style: Attributes): string {
  return element('path', { class: className, d, fill: 'none', ...style });
}

export function xy({ x, y }: Point): string {
  return `${rounded(x)},${rounded(y)}`;
}

export function pathOf(curve: Curve): string {
  return `M${xy(curve[0][0])}${curve.map(([, b, c, d]) => `C${xy(b)} ${xy(c)} ${xy(d)}`).join('')}`;
}
