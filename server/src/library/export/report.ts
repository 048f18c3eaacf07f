import type { Analysis } from '../../analysis/analysis';
import { Job } from '../../base/job';
import { pictureSvg } from '../../formats/figures';
import { svgAddress, withFigure } from '../../protocol/report';
import { methodsReport } from './methods';
import type { ReportOptions } from '../types';

export async function exportReport(
  analysis: Analysis,
  { graph, onFigure = svgAddress }: ReportOptions,
): Promise<string> {
  const { markdown, picture } = new Job(methodsReport(analysis, graph)).finish();
  if (!picture) return markdown;
  return withFigure(markdown, await onFigure(await pictureSvg(picture)));
}
