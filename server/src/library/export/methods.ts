// The report for a methods section, with its figure.
import type { Analysis } from '../../analysis/analysis';
import { leadingGraph, writeReport } from '../../analysis/report/report';
import type { Search } from '../../base/search';
import type { StudyReport } from '../../protocol/report';
import { soundGraph } from '../request';

export function* methodsReport(analysis: Analysis, graph?: string): Search<StudyReport> {
  const name = graph ?? (yield* leadingGraph(analysis))?.name;
  return yield* writeReport(analysis, soundGraph(analysis.model, name));
}
