import type { Analysis } from '../analysis/analysis';
import { none } from '../base/none';
import type { Search } from '../base/search';
import { MATRIX_CONVENTIONS, SOURCE_NAMES, SOURCES } from '../formats/import/sources';
import { TEXT_FORMATS } from '../formats/text-formats';
import { convertChecked } from '../library/conversion';
import { methodsReport } from '../library/export/methods';
import { soundGraph } from '../library/request';
import { simulate } from '../library/simulate';
import { exported } from '../library/view';
import type {
  ExchangeResult,
  ExportParams,
  ImportParams,
  ImportResult,
  SimulateParams,
  SimulateResult,
} from '../protocol/protocol';
import type { ReportResult } from '../protocol/report';
import { refusal } from './refusal';

export { sharedStudy } from '../library/share/share';

const choose = (question: string, sources: Record<string, { readonly summary: string }>): ImportResult => ({
  kind: 'choose',
  question,
  choices: Object.entries(sources).map(([name, { summary }]) => ({ name, summary })),
});

export async function importText({ text, fileName, from: given }: ImportParams): Promise<ImportResult> {
  const from = SOURCE_NAMES.find((name) => name === given);
  if (from !== given) return none(`there is no format called ${given}`);
  const result = await convertChecked(text, { from, fileName });
  switch (result.kind) {
    case 'converted':
      return { kind: 'text', text: result.text, warnings: result.warnings.map(({ message }) => message) };
    case 'refused':
      return none(result.reason);
    case 'unknown-format':
      return choose('Which format is this file in?', SOURCES);
    case 'unknown-convention':
      return choose('Which way does this matrix point?', { ...MATRIX_CONVENTIONS, csv: SOURCES.csv });
  }
}

const SIMULATED_ROWS = 800;
/** Nodes times regimes. The table is drawn in one step, and sent in one message. */
const MOST_SIMULATED = 2000;

export function simulatedTable({ model }: Analysis, { graph, fileName }: SimulateParams): SimulateResult {
  try {
    const { structure, experiments } = soundGraph(model, graph);
    if (structure.graph.size * (1 + experiments.length + model.experiments.length) > MOST_SIMULATED)
      return none('the table would be too large for an editor, so use the command `cgraph simulate`');
    const table = simulate(model, { graph, rows: SIMULATED_ROWS });
    const { sources } = model.data;
    return {
      kind: 'table',
      csv: table.csv(),
      statement: sources.length > 0 ? undefined : table.statement(fileName),
    };
  } catch (error) {
    return refusal(error);
  }
}

export function* reportText(analysis: Analysis, graph?: string): Search<ReportResult> {
  try {
    return yield* methodsReport(analysis, graph);
  } catch (error) {
    return refusal(error);
  }
}

export async function exportText(analysis: Analysis, { graph, to }: ExportParams): Promise<ExchangeResult> {
  if (!Object.hasOwn(TEXT_FORMATS, to)) return none(`there is no format called ${to}`);
  const warnings: string[] = [];
  try {
    const text = await exported(analysis, { graph }, TEXT_FORMATS[to], (note) => warnings.push(note));
    return { kind: 'text', text, warnings };
  } catch (error) {
    return refusal(error);
  }
}
