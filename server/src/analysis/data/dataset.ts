// A file's data as its graphs see them: the rows of each regime, and the column of each node.
import { guarded, Job } from '../../base/job';
import { memo } from '../../base/memo';
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import { OBSERVED } from '../../graph/mixed-graph';
import { columnOf } from '../../model/data/data';
import { lacksTable } from '../../model/files/files';
import type { DataSource, DeclaredGraph, Experiment, Model } from '../../model/model';
import type { TextFile } from '../../protocol/files';
import type { ColumnType } from '../../statistics/sample';
import type { Table, TableError } from '../../statistics/table/table';
import { excerpt } from '../../syntax/fixes';
import { formatName, quote } from '../../syntax/text/names';
import { type Outcome, type Replay, replayOf, type Trial, UNRECORDED } from './recording';
import { type Marked, markRows } from './regimes';
import {
  type ColumnFault,
  findColumn,
  type Part,
  tableOf,
  type Tables,
  tablesOf,
  type Variable,
} from './tables';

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

export interface Binding {
  /** By node, in the order of the wishes. */
  readonly variables: ReadonlyMap<string, Variable>;
  /** The nodes with no column. */
  readonly missing: readonly Wish[];
  readonly faults: readonly ColumnFault[];
}

export function* bind(tables: Tables, wishes: readonly Wish[]): Search<Binding> {
  // Of `x` and `X`, only one can have the column `x`.
  const shared = new Set<Wish>();
  const faults: ColumnFault[] = [];
  for (const table of tables.all) {
    const takers = new Map<number, Wish[]>();
    for (const wish of wishes) {
      const index = findColumn(table, wish.header);
      if (index >= 0 && !takers.get(index)?.push(wish)) takers.set(index, [wish]);
    }
    for (const [index, all] of takers) {
      for (const wish of all) if (all.length > 1 && wish.header !== table.names[index]) shared.add(wish);
      const rivals = all.filter(
        ({ header }) => header === table.names[index] || all.every((each) => each.header === header),
      );
      if (rivals.length < 2) continue;
      const message = `${listed(rivals.map(({ node }) => formatName(node)))} take the same column, ${quote(excerpt(table.names[index]))}`;
      faults.push({
        kind: 'error',
        table,
        message,
        hint: 'Give each node a column of its own, or declare it latent.',
      });
    }
  }
  const binding = {
    variables: new Map<string, Variable>(),
    missing: [] as Wish[],
    faults,
  };
  for (const wish of wishes) {
    const found = shared.has(wish) ? undefined : yield* tables.variable(wish.header, wish.type);
    if (!found) binding.missing.push(wish);
    else if (found.kind === 'error') binding.faults.push(found);
    else binding.variables.set(wish.node, found);
  }
  return binding;
}

/** The variables of these nodes, unless a column has a fault. */
export function* soundBinding(data: Dataset, wishes: readonly Wish[]): Search<Binding | None> {
  if (data.replay && !wishes.every(({ header }) => data.replay!.knows(header))) return UNRECORDED;
  const binding = yield* bind(data.tables, wishes);
  const [fault] = binding.faults;
  if (!fault) return binding;
  return none(describeTableFault(data.sources.find(({ table }) => table === fault.table)!.source, fault));
}

/** Whether any row of the regime has a value of it. */
export const isMeasured = ({ columns }: Variable, { parts }: Regime): boolean =>
  parts.some(({ table, rows }) => {
    const values = columns.get(table)?.values;
    return values && rows.some((row) => !Number.isNaN(values[row]));
  });

export const inRegime = ({ experiments }: Regime): string =>
  experiments.length === 0 ? 'in the observational rows' : `under ${experiments.join(' with ')}`;

/** A node, and the column that it asks for if that has another name. */
export const describeWish = ({ node, header }: Wish): string =>
  formatName(node) + (header === node ? '' : ` (column = ${quote(excerpt(header))})`);

/** A file or a regime in which some nodes have no value, though they have a column. */
export interface Gap {
  readonly source: DataSource;
  /** A clause, with no full stop. */
  readonly message: string;
}

export function* gapsIn({ sources, regimes }: Dataset, { variables }: Binding): Search<Gap[]> {
  const gaps: Gap[] = [];
  const add = (source: DataSource, place: string, isLacking: (variable: Variable) => boolean): void => {
    const nodes = [...variables].flatMap(([node, variable]) => (isLacking(variable) ? formatName(node) : []));
    if (nodes.length === 0) return;
    const message = `there is no value of ${listed(nodes)} ${place}, so those rows test nothing about ${nodes.length === 1 ? 'it' : 'them'}`;
    gaps.push({ source, message });
  };
  for (const { source, table } of sources)
    add(source, `in ${fileName(source)}`, ({ columns }) => !columns.has(table!));
  for (const regime of regimes.values()) {
    const { source } = sources.find(({ table }) => table === regime.parts[0].table)!;
    // Where whole files lack it, they are named already.
    add(
      source,
      inRegime(regime),
      (variable) =>
        regime.parts.some(({ table }) => variable.columns.has(table)) && !isMeasured(variable, regime),
    );
    yield;
  }
  return gaps;
}
