// `data` statements: the files, whose rows each holds, and how to test. What is in a file is for `analysis/data` to read.
import { type DataStatement, type InvalidStatement, spanOf } from '../../syntax/tree';
import { mentionOf } from '../experiments/experiments';
import type { Declared } from '../experiments/under';
import { lacksTable } from '../files/files';
import type { ColumnChoice, ColumnType, DataSource, DeclaredData, DeclaredGraph, Model } from '../model';
import type { Report } from '../report';
import { OptionReader } from './options';
import { Regimes } from './regimes';

export const COLUMN_TYPES: readonly ColumnType[] = ['categorical', 'continuous'];

/** What a node's attributes say of its column. Any other `type`, such as "protein", is the user's own note. */
export function columnOf(graph: DeclaredGraph, node: number): ColumnChoice {
  const attributes = graph.attributesOf(node);
  const written = attributes.get('type')?.toLowerCase();
  return { column: attributes.get('column'), type: COLUMN_TYPES.find((type) => type === written) };
}

export function buildData(
  statements: readonly (DataStatement | InvalidStatement)[],
  model: Declared & Pick<Model, 'namedFiles' | 'tree'>,
  report: Report,
): DeclaredData {
  const errors = report.errors;
  const reader = new OptionReader(report);
  const regimes = new Regimes(model, statements.length > 0, report);
  const sources: DataSource[] = [];
  for (const statement of statements) {
    const file = model.namedFiles.get(statement);
    if (!file || statement.kind === 'invalid') continue;
    const { path, by, under } = statement;
    const control = reader.read(statement);
    const experiment = under && regimes.ofRows(under);
    let rows: DataSource['rows'] = { kind: 'observational' };
    if (by) rows = { kind: 'by', column: mentionOf(by), control };
    else if (experiment) rows = { kind: 'under', experiment };
    sources.push({ span: spanOf(statement), name: path.text, nameSpan: spanOf(path), file, rows });
  }
  const broken =
    report.errors > errors ||
    sources.length < statements.length ||
    sources.some(({ file }) => lacksTable(file.content)) ||
    (statements.length > 0 && model.brokenExperiments);
  return { sources, options: reader.options, experiments: regimes.experiments, broken };
}
