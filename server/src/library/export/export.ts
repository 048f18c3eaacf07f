import type { Analysis } from '../../analysis/analysis';
import { writeFigure } from '../../formats/figures';
import { type AnyFormatName, FORMAT_NAMES, isFigure } from '../../formats/formats';
import { TEXT_FORMATS } from '../../formats/text-formats';
import { CgraphError } from '../error';
import { figureOf } from './figure';
import { checkChoice } from '../request';
import type { AnyExportOptions, FigureOptions } from '../types';
import { exported, writing } from '../view';

const FIGURE_OPTIONS: Record<keyof FigureOptions, 'string' | 'boolean' | 'number' | 'string or number'> = {
  against: 'string',
  claim: 'string or number',
  around: 'string',
  districts: 'boolean',
  paths: 'boolean',
  data: 'boolean',
  test: 'string',
  regime: 'string',
  plot: 'boolean',
  legend: 'boolean',
  direction: 'string',
  dpi: 'number',
};

const LEAST_DPI = 10;

export async function exportView(
  analysis: Analysis,
  { to = 'cgraph', onNote = () => {}, ...options }: AnyExportOptions,
): Promise<string | Uint8Array> {
  checkChoice('format', to, FORMAT_NAMES);
  checkFigureOptions(options, to);
  if (!isFigure(to)) return exported(analysis, options, TEXT_FORMATS[to], onNote);
  const figure = figureOf(analysis, options, onNote);
  return writing((warn) => writeFigure(figure, to, options, warn), onNote);
}

function checkFigureOptions(options: FigureOptions, to: AnyFormatName): void {
  for (const [key, type] of Object.entries(FIGURE_OPTIONS)) {
    const value = options[key as keyof FigureOptions];
    if (value === undefined) continue;
    if (!type.includes(typeof value)) throw new CgraphError('argument', `\`${key}\` is a ${type}.`);
    const isDefault = value === (key === 'legend');
    if (!isFigure(to) && !isDefault)
      throw new CgraphError(
        'argument',
        `\`${key}\` is for a figure: choose svg, tikz, png or pdf, not ${to}.`,
      );
  }
  const { direction, dpi } = options;
  if (direction !== undefined) checkChoice('direction', direction, ['down', 'right']);
  if (dpi === undefined) return;
  if (to !== 'png') throw new CgraphError('argument', `\`dpi\` is for png: ${to} is sharp at any size.`);
  if (!(dpi >= LEAST_DPI)) throw new CgraphError('argument', `\`dpi\` is ${LEAST_DPI} or more.`);
}
