// render/ turns a graph into a picture: place/ positions the nodes, route/ shapes the edges, and draw/ adds emphasis
// and the legend. This file composes panels into a figure, which svg/ and tikz/ write out.
import type { Emphasis } from '../protocol/emphasis';
import type { Layout } from './place/arrange';
import { BRIDGE_WIDTH, shadeDistricts } from './draw/districts';
import { boundsOf, type Box, grow, type Point, sample } from './geometry';
import { type LegendEntry, legendOf, SYMBOL } from './draw/legend';
import type { Label } from './draw/node-shape';
import { boundsWithZigzags } from './draw/violations';
import { setText } from './text';

export interface Panel {
  readonly layout: Layout;
  readonly emphasis?: Emphasis;
  readonly title?: string;
}

export interface FigureOptions {
  /** True unless told. */
  readonly legend?: boolean;
  /** Whether causal and biasing paths keep their colours. False unless told. */
  readonly paths?: boolean;
}

/** Panels side by side, or stacked if they are wide, above one legend, in the coordinates of the first panel. */
export interface Figure {
  readonly bounds: Box;
  /** A title is in the coordinates of its panel. */
  readonly panels: readonly (Omit<Panel, 'title'> & { readonly shift: Point; readonly title?: Label })[];
  /** The corner is the top left of the symbol. */
  readonly legend: readonly (LegendEntry & { readonly corner: Point; readonly label: Label })[];
}

const MIN_LEGEND_WIDTH = 320;
const PADDING = 10;
const PANEL_GAP = 36;
/** Panels wider than this, for their height, would make a strip too wide for a page. */
const WIDE = 1.3;
/** Small panels fit beside each other whatever their shape. */
const HALF_PAGE = 330;

export function composeFigure(given: readonly Panel[], options: FigureOptions = {}): Figure {
  const printed = given.map((panel) => forPrint(panel, options));
  const frame = boundsOf(printed.map(extentOf));
  const titles = printed.map(({ title }) =>
    title ? setText(title, 15, Math.max(frame.width / 15, 11)) : undefined,
  );
  const width = Math.max(frame.width, ...titles.map((title) => title?.width ?? 0));
  const heading = Math.max(0, ...titles.map((title) => (title ? title.height + PADDING : 0)));
  const top = frame.y - frame.height / 2;
  const isStacked = frame.width > Math.max(WIDE * frame.height, HALF_PAGE);
  const step = isStacked
    ? { x: 0, y: frame.height + heading + PANEL_GAP / 2 }
    : { x: width + PANEL_GAP, y: 0 };
  const panels = printed.map((panel, i) => ({
    ...panel,
    shift: { x: Math.round(i * step.x), y: Math.round(i * step.y) },
    title: titles[i] && { ...titles[i], x: frame.x, y: top - heading / 2 },
  }));
  const row = boundsOf(
    panels.map(({ shift }) => ({
      x: frame.x + shift.x,
      y: frame.y + shift.y - heading / 2,
      width,
      height: frame.height + heading,
    })),
  );
  const legend = options.legend === false ? [] : placeLegend(legendOf(printed), row);
  const reach = legend.flatMap(({ corner, label }) => [
    grow({ ...SYMBOL, x: corner.x + SYMBOL.x, y: corner.y + SYMBOL.y }, PADDING),
    grow({ ...label, x: corner.x + label.x + label.width / 2, y: corner.y + label.y }, PADDING),
  ]);
  return { bounds: boundsOf([row, ...reach]), panels, legend };
}

function forPrint({ emphasis, ...panel }: Panel, { paths }: FigureOptions): Panel {
  const nodes = emphasis?.nodes?.filter(({ as }) => as !== 'cursor');
  const edges = emphasis?.edges?.filter(({ as }) => paths || (as !== 'causal' && as !== 'biasing'));
  return { ...panel, emphasis: { ...emphasis, nodes, edges } };
}

function extentOf({ layout, emphasis }: Panel): Box {
  const bridges = shadeDistricts(layout, emphasis?.districts ?? []).flatMap((shade) => shade.bridges);
  return boundsOf([
    boundsWithZigzags(layout, emphasis),
    ...bridges.map((curve) => grow(boundsOf(sample(curve, 12)), BRIDGE_WIDTH)),
  ]);
}

/** In as many columns as fit under the panels. Labels start at their `x`. */
function placeLegend(entries: readonly LegendEntry[], above: Box): Figure['legend'] {
  const texts = entries.map(({ text }) => setText(text, 12));
  const indent = SYMBOL.width + 5;
  const column = Math.ceil(indent + Math.max(0, ...texts.map((text) => text.width)) + PADDING);
  const rows = Math.ceil(entries.length / Math.floor(Math.max(above.width, MIN_LEGEND_WIDTH) / column));
  const left = Math.round(above.x - (Math.ceil(entries.length / rows) * column - PADDING) / 2);
  const top = Math.round(above.y + above.height / 2 + PADDING);
  return entries.map((entry, i) => ({
    ...entry,
    corner: { x: left + Math.floor(i / rows) * column, y: top + (i % rows) * (SYMBOL.height + 2) },
    label: { ...texts[i], x: indent, y: SYMBOL.y },
  }));
}
