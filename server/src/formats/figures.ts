/** The renderer is loaded on demand, so that it costs other commands nothing at start-up. */
import type { Forest, TestDetail } from '../protocol/data';
import type { Emphasis } from '../protocol/emphasis';
import type { GraphData } from '../protocol/protocol';
import type { FigureFormatName } from './formats';
import type { Warn } from './view-data';

export interface FigurePane {
  readonly picture: GraphData;
  readonly emphasis?: Emphasis;
  readonly title?: string;
}

/** One graph or two, or a plot of tests on data. */
export type FigureContent = { readonly name: string } & (
  { readonly panes: readonly FigurePane[] } | { readonly forest: Forest } | { readonly detail: TestDetail }
);

interface Style {
  readonly legend?: boolean;
  readonly paths?: boolean;
  readonly dpi?: number;
}

/** Throws a `RangeError`, with a message for the user, if the format cannot hold the figure. */
export async function writeFigure(
  content: FigureContent,
  to: FigureFormatName,
  style: Style,
  warn: Warn,
): Promise<string | Uint8Array> {
  if (to === 'svg' || to === 'tikz') return asText(content, to, style);
  const svg = await asText(content, 'svg', style);
  const { pdf, png } = await import('../render/print/print');
  return to === 'png' ? png(svg, warn, style.dpi) : pdf(svg, warn, content.name);
}

/** One graph, with no emphasis. */
export const pictureSvg = (picture: GraphData): Promise<string> =>
  asText({ name: picture.name, panes: [{ picture }] }, 'svg', {});

async function asText(content: FigureContent, to: 'svg' | 'tikz', style: Style): Promise<string> {
  if ('panes' in content) {
    const { layOutTogether } = await import('../render/place/layout');
    const layouts = await layOutTogether(content.panes.map(({ picture }) => picture));
    const panels = content.panes.map(({ emphasis, title }, i) => ({ layout: layouts[i], emphasis, title }));
    const write =
      to === 'svg'
        ? (await import('../render/svg/svg')).figureSvg
        : (await import('../render/tikz/tikz')).figureTikz;
    return write(content.name, panels, style);
  }
  const plot =
    'forest' in content
      ? (await import('../render/plots/forest')).forestFigure(content.forest)
      : (await import('../render/plots/evidence')).evidenceFigure(content.detail);
  const write =
    to === 'svg'
      ? (await import('../render/plots/svg')).plotSvg
      : (await import('../render/plots/tikz')).plotTikz;
  return write(content.name, plot);
}
