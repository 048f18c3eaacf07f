// How large a figure is in print, and as a PNG.
export const PIXELS_PER_INCH = 96;
/** More than journals ask for. */
export const DEFAULT_DPI = 384;

/** What a canvas can hold everywhere. */
const MAX_SIDE = 16_000;
const MAX_PIXELS = 50e6;

export const largestScale = (width: number, height: number): number =>
  Math.min(MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));

/** Of a file from `svgFile`, in pixels. */
export function sizeOfSvg(svg: string): { width: number; height: number } {
  const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg)!.map(Number);
  return { width, height };
}
