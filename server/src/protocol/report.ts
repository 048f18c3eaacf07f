// The report on a study, for a methods section.
import type { GraphData } from './protocol';

/** A command of the server. It takes `ReportParams`, and gives a `ReportResult`. */
export const RUN_REPORT_COMMAND = 'cgraph.runReport';

export interface ReportParams {
  readonly uri: string;
  /** Without it, the first graph that the data do not refute. */
  readonly graph?: string;
}

export interface StudyReport {
  readonly kind: 'report';
  /** The graph that it is about. */
  readonly graph: string;
  /** Its figure has no address until `withFigure` gives one. */
  readonly markdown: string;
  /** Absent for a graph that is too large to draw. */
  readonly picture?: GraphData;
  /** The picture, drawn. A server in a browser has no Graphviz, and leaves it out. */
  readonly svg?: string;
}

export type ReportResult = StudyReport | { readonly kind: 'none'; readonly reason: string };

export const FIGURE_LABEL = 'figure';

/** The address comes last, as one that holds the whole picture is long. */
export const withFigure = (markdown: string, address: string): string =>
  `${markdown}\n[${FIGURE_LABEL}]: ${address}\n`;

export const svgAddress = (svg: string): string =>
  `data:image/svg+xml;base64,${btoa(Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join(''))}`;
