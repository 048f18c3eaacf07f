import type { Analysis } from '../../analysis/analysis';
import { Job } from '../../base/job';
import { writeFigure } from '../../formats/figures';
import { svgAddress, withFigure } from '../../protocol/report';
import { methodsReport } from './methods';
import type { ReportOptions } from '../types';

export async function exportReport(
  analysis: Analysis,
  { graph, onFigure = svgAddress }: ReportOptions,
): Promise<string> {
  const { markdown, picture } = new Job(methodsReport(analysis, graph)).finish();
  if (!picture) return markdown;
  const svg = await writeFigure({ name: picture.name, panes: [{ picture }] }, 'svg', {}, () => {});
  return withFigure(markdown, await onFigure(svg as string));
}
