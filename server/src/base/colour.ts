import { color, rgb } from 'd3-color';

/** A CSS colour as `#rrggbb`, which is safe in any markup. Undefined if the text is not an opaque colour. */
export function hexColour(text: string): string | undefined {
  const parsed = text.length <= 64 ? color(text) : null;
  return parsed?.opacity === 1 ? parsed.formatHex() : undefined;
}

/** Whether white has more contrast with it than black, by WCAG's measure. The better one always reaches 4.5 to 1. */
export function isDark(hex: string): boolean {
  const { r, g, b } = rgb(hex);
  const linear = (byte: number): number =>
    byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) < 0.179;
}
