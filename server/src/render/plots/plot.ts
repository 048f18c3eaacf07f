// plots/ draws the results of tests on data: forest.ts all of a graph's tests, and evidence.ts what lies behind one.
// A plot is a list of shapes, which svg.ts and tikz.ts write out. This file has the shapes.
import type { Point } from '../geometry';
import { LINE_HEIGHT, setText, type TextBlock } from '../text';

/** What a colour stands for. The preview's stylesheet has the theme's colour for each. */
export const INKS = {
  text: '#1f2733',
  muted: '#5b6675',
  grid: '#d9dee6',
  paper: '#ffffff',
  data: '#1463c7',
  accent: '#c2560c',
  refuted: '#c22f2f',
};

export type Ink = keyof typeof INKS;

export type Shape = { readonly ink: Ink; readonly opacity?: number } & (
  | { readonly kind: 'line'; readonly points: readonly Point[]; readonly width?: number }
  | { readonly kind: 'area'; readonly points: readonly Point[] }
  | { readonly kind: 'dots'; readonly points: readonly Point[]; readonly radius: number }
  /** One line, with `y` at its middle. An upright one reads from the bottom up. */
  | ({ readonly kind: 'text'; readonly text: string; readonly size: number } & Point & TextStyle)
);

export interface TextStyle {
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly bold?: boolean;
  readonly upright?: boolean;
}

/** Its top left corner is the origin. */
export interface Plot {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export const FONT_SIZE = 11;
export const MARGIN = 10;

/** A word too long for a line is broken, so that no name runs into its neighbours. */
export function wrapped(text: string, width: number, size = FONT_SIZE): TextBlock {
  const fits = (line: string): boolean => widthOf(line, size) <= width;
  const lines = setText(text, size, width / size).lines.flatMap((line) => {
    if (fits(line)) return [line];
    const pieces = [''];
    for (const character of line)
      if (fits(pieces[pieces.length - 1] + character)) pieces[pieces.length - 1] += character;
      else pieces.push(character);
    return pieces;
  });
  const widest = Math.max(...lines.map((line) => widthOf(line, size)));
  return { lines, fontSize: size, width: widest, height: lines.length * size * LINE_HEIGHT };
}

export const widthOf = (text: string, size = FONT_SIZE): number => setText(text, size, Infinity).width;

/** The middle of the block's height is at `at`. */
export function write(block: string | TextBlock, at: Point, style: TextStyle & { ink?: Ink } = {}): Shape[] {
  const { lines, fontSize: size } = typeof block === 'string' ? setText(block, FONT_SIZE, Infinity) : block;
  return lines.map((text, i) => {
    const offset = (i - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    const place = style.upright ? { x: at.x + offset, y: at.y } : { x: at.x, y: at.y + offset };
    return { kind: 'text', ink: 'text', text, size, ...place, ...style };
  });
}

export const rule = (ink: Ink, x1: number, y1: number, x2: number, y2: number, width = 1): Shape => ({
  kind: 'line',
  ink,
  width,
  points: [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ],
});

export const bar = (ink: Ink, x1: number, y1: number, x2: number, y2: number, opacity?: number): Shape => ({
  kind: 'area',
  ink,
  opacity,
  points: [
    { x: x1, y: y1 },
    { x: x2, y: y1 },
    { x: x2, y: y2 },
    { x: x1, y: y2 },
  ],
});

export function paragraph(text: string, width: number, { bold = false, size = FONT_SIZE } = {}): Plot {
  // Bold letters are about a tenth wider.
  const block = wrapped(text, (width - 2 * MARGIN) / (bold ? 1.1 : 1), size);
  const height = Math.ceil(block.height) + 6;
  return { width, height, shapes: write(block, { x: MARGIN, y: height / 2 }, { bold }) };
}

export interface KeyEntry {
  readonly text: string;
  /** Draws the symbol about a point, up to 9 pixels to either side. */
  readonly symbol: (at: Point) => Shape[];
}

/** A legend, in as many lines as it needs. */
export function keyOf(entries: readonly KeyEntry[], width: number): Plot {
  const shapes: Shape[] = [];
  let [x, top, height] = [MARGIN, 0, 0];
  for (const { text, symbol } of entries) {
    const block = wrapped(text, width - 2 * MARGIN - 24);
    if (x > MARGIN && x + 24 + block.width > width - MARGIN) [x, top] = [MARGIN, height];
    const y = top + block.height / 2 + 3;
    shapes.push(...symbol({ x: x + 9, y }), ...write(block, { x: x + 24, y }));
    height = Math.max(height, top + Math.ceil(block.height) + 5);
    x += block.width + 36;
  }
  return { width, height, shapes };
}

/** One below another. */
export function stack(plots: readonly Plot[]): Plot {
  let height = 0;
  const shapes = plots.flatMap((plot) => {
    const top = height;
    height += plot.height;
    return plot.shapes.map((shape): Shape => {
      if (shape.kind === 'text') return { ...shape, y: shape.y + top };
      return { ...shape, points: shape.points.map(({ x, y }) => ({ x, y: y + top })) };
    });
  });
  return { width: Math.max(...plots.map(({ width }) => width)), height, shapes };
}

/** A plot for print, under its title and the sentences that go with it. */
export function captioned(title: string, sentences: readonly string[], plot: Plot): Plot {
  const gap = { width: plot.width, height: 6, shapes: [] };
  const heading = paragraph(title, plot.width, { bold: true, size: 13 });
  return stack([gap, heading, ...sentences.map((text) => paragraph(text, plot.width)), gap, plot, gap]);
}
