// A file's data as its graphs see them: the tables, and the rows of each regime.
import { guarded, Job } from '../../base/job';
import { memo } from '../../base/memo';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { OBSERVED } from '../../graph/mixed-graph';
import { columnOf } from '../../model/data/data';
import { lacksTable } from '../../model/files/files';
import type { DataSource, DeclaredGraph, Experiment, Model } from '../../model/model';
import type { TextFile } from '../../protocol/files';
import type { ColumnType } from '../../statistics/sample';
import type { Table, TableError } from '../../statistics/table/table';
import { excerpt } from '../../syntax/fixes';
import { quote } from '../../syntax/text/names';
import { type Outcome, type Replay, replayOf, type Trial, UNRECORDED } from './recording';
import { type Marked, markRows } from './regimes';
import { findColumn, type Part, tableOf, type Tables, tablesOf } from './tables';

export const LOADING = none('the data are still being read');

export interface Regime {
  /** Sorted, and empty for the control rows. */
  readonly experiments: readonly string[];
  /** `<>`, or its experiments with commas between them. */
  readonly name: string;
  readonly parts: readonly Part[];
}

export interface ReadSource {
  readonly source: DataSource;
  readonly table?: Table;
  readonly rows: Marked | TableError | { readonly kind: 'no-column'; readonly message: string };
}

export interface Dataset {
  readonly kind: 'dataset';
  readonly sources: readonly ReadSource[];
  readonly tables: Tables;
  /** By name. */
  readonly regimes: ReadonlyMap<string, Regime>;
  /** On a web page, the tables are only outlines, and this has the results. */
  readonly replay?: Replay;
  /** Each test that has been run for this version of the text, for a web page to record. */
  readonly runs: (Trial & { readonly outcome: Outcome })[];
}

const runsOf = memo<Model, Dataset['runs']>(() => []);

export const nameOfRegime = (experiments: readonly string[]): string => experiments.join(', ') || '<>';

/** The column that an observed node asks for. */
export interface Wish {
  readonly node: string;
  readonly header: string;
  readonly type?: ColumnType;
}

/** Sorted by node. */
export const wishesOf = memo((graph: DeclaredGraph): readonly Wish[] =>
  graph.structure.names
    .flatMap((name, node) => {
      if (graph.structure.graph.status[node] !== OBSERVED) return [];
      const { column = name, type } = columnOf(graph, node);
      return { node: name, header: column, type };
    })
    .sort((a, b) => (a.node < b.node ? -1 : 1)),
);

/** Why the data cannot be used, as far as that is known without reading them. */
function obstacleOf({ data, brokenExperiments }: Model): None | undefined {
  if (data.broken) return none('a data statement has an error');
  if (data.sources.length === 0) return none('the file has no data statement');
  const refused = data.sources.find(({ file }) => lacksTable(file.content));
  if (refused) return none(`${fileName(refused)} cannot be read`);
  if (brokenExperiments) return none('an experiment has an error');
  return data.sources.some(({ file }) => !file.content) ? LOADING : undefined;
}

export const fileName = ({ file }: DataSource): string => quote(excerpt(file.path));

export const describeTableFault = (source: DataSource, fault: { message: string }): string =>
  `${fileName(source)}: ${fault.message}`;

/** Each source whose file is at hand. */
export const readSources = memo((model: Model): Job<ReadSource[]> => new Job(readEach(model)));

const headersOf = memo((model: Model) => new Set(model.graphs.flatMap(wishesOf).map(({ header }) => header)));

/** A name that only a claim declares marks rows too, which would otherwise be pooled. */
export const markingExperiments = memo((model: Model): readonly Experiment[] => {
  const taken = new Set([...headersOf(model), ...model.data.experiments.map(({ alias }) => alias?.name)]);
  const ofClaims = model.underLists
    .flatMap((list) => list.experiments)
    .flatMap((each) => (each.alias && !taken.has(each.alias.name) ? { ...each, local: true } : []));
  return [...model.data.experiments, ...ofClaims];
});

const markingColumn = ({ rows }: DataSource): string[] => (rows.kind === 'by' ? [rows.column.name] : []);

function* marked(model: Model, source: DataSource, table: Table): Search<ReadSource> {
  const [by] = markingColumn(source);
  if (by !== undefined && findColumn(table, by) < 0)
    return {
      source,
      table,
      rows: { kind: 'no-column', message: `there is no column ${quote(excerpt(by))}` },
    };
  const isNode = (name: string): boolean => headersOf(model).has(name);
  return { source, table, rows: yield* markRows(table, source, markingExperiments(model), isNode) };
}

function* readEach(model: Model): Search<ReadSource[]> {
  const read = function* (source: DataSource, content: TextFile): Search<ReadSource> {
    const table = yield* tableOf(
      content,
      [...new Set([...headersOf(model), ...markingColumn(source)])].sort(),
    );
    return table.kind === 'error' ? { source, rows: table } : yield* marked(model, source, table);
  };
  const sources: ReadSource[] = [];
  for (const source of model.data.sources) {
    const { content } = source.file;
    if (content?.kind !== 'text') continue;
    const failed = (message: string): ReadSource => ({ source, rows: { kind: 'error', message } });
    sources.push(yield* guarded(read(source, content), failed));
  }
  return sources;
}

const outlinedSources = memo((model: Model): Job<ReadSource[] | undefined> => new Job(outlineEach(model)));

/** Undefined unless the recording is of all the tables, and still fits the text. */
function* outlineEach(model: Model): Search<ReadSource[] | undefined> {
  const replay = replayOf(model);
  const isWhole = model.data.sources.every(({ file }) => file.content?.kind === 'results');
  if (!isWhole || !replay?.fits(model, markingExperiments(model))) return undefined;
  const sources: ReadSource[] = [];
  for (const source of model.data.sources)
    sources.push(yield* marked(model, source, replay.tableFor(source)));
  return sources.every(({ rows }) => rows.kind === 'marked') ? sources : undefined;
}

/** The first source whose rows an earlier one has brought in already. Counted twice, they would refute a true graph. */
export const repeatedSource = (sources: readonly ReadSource[]): DataSource | undefined =>
  sources.find(({ table }, i) => table && sources.findIndex((other) => other.table === table) < i)?.source;

export function* datasetOf(model: Model): Search<Dataset | None> {
  const obstacle = obstacleOf(model);
  if (obstacle) return obstacle;
  const isRecorded = model.data.sources.some(({ file }) => file.content?.kind === 'results');
  const sources = yield* (isRecorded ? outlinedSources : readSources)(model).wait();
  if (!sources) return UNRECORDED;
  const repeated = repeatedSource(sources);
  if (repeated) return none(`${fileName(repeated)} is named twice`);
  const regimes = new Map<string, Regime & { parts: Part[] }>();
  for (const { source, rows } of sources) {
    if (rows.kind !== 'marked') return none(describeTableFault(source, rows));
    for (const { experiments, part } of rows.parts) {
      const name = nameOfRegime(experiments);
      if (!regimes.get(name)?.parts.push(part)) regimes.set(name, { experiments, name, parts: [part] });
    }
  }
  return {
    kind: 'dataset',
    sources,
    tables: tablesOf(sources.map(({ table }) => table!)),
    regimes: new Map([...regimes].sort(([a], [b]) => (a < b ? -1 : 1))),
    replay: replayOf(model),
    runs: runsOf(model),
  };
}
