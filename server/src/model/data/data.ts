// `data` statements: the files, whose rows each holds, and how to test. What is in a file is for `analysis/data` to read.
import type { Span } from '../../syntax/diagnostic';
import { type DataStatement, type InvalidStatement, spanOf } from '../../syntax/tree';
import { mentionOf } from '../experiments/experiments';
import type { Declared } from '../experiments/under';
import type { NamedFile } from '../files/files';
import type { DeclaredGraph, Experiment, Mention, Model } from '../model';
import type { Report } from '../report';
import { type DataOptions, OptionReader } from './options';
import { Regimes } from './regimes';

export type { DataOptions };

export type ColumnType = 'continuous' | 'categorical';

export const COLUMN_TYPES: readonly ColumnType[] = ['categorical', 'continuous'];

export interface DeclaredData {
  readonly sources: readonly DataSource[];
  readonly options: DataOptions;
  /** Those that rows can belong to: the top-level experiments, the graphs' own and the settings' named ones, each name once. */
  readonly experiments: readonly Experiment[];
  /** A `data` statement or an experiment has an error, or a file was refused: nothing is tested. */
  readonly broken: boolean;
}

export interface DataSource {
  /** The whole statement. */
  readonly span: Span;
  /** The path as written, and where. */
  readonly name: string;
  readonly nameSpan: Span;
  readonly file: NamedFile;
  readonly rows:
    | { readonly kind: 'observational' }
    | { readonly kind: 'under'; readonly experiment: Experiment }
    | { readonly kind: 'by'; readonly column: Mention; readonly control: string };
}

export interface ColumnChoice {
  readonly column?: string;
  readonly type?: ColumnType;
}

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
    sources.some(({ file }) => file.content !== undefined && file.content.kind !== 'text') ||
    (statements.length > 0 && model.brokenExperiments);
  return { sources, options: reader.options, experiments: regimes.experiments, broken };
}
