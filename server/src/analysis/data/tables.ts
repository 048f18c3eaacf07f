// The tables of a file's `data` statements, and their columns as variables that run through all of them.
import { Job } from '../../base/job';
import { memo, recentMemo } from '../../base/memo';
import type { Search } from '../../base/search';
import type { TextFile } from '../../protocol/files';
import type { Column, ColumnType, Sample } from '../../statistics/sample';
import { readTable, type Table, type TableError } from '../../statistics/table/table';

const read = new WeakMap<TextFile, { job: Job<Table | TableError>; wanted: string }>();

/** A file is read again only if the names that help to find its header have changed, and none of them was found. */
export function tableOf(content: TextFile, names: readonly string[]): Search<Table | TableError> {
  const wanted = names.join('\n');
  let known = read.get(content);
  const table = known?.job.result;
  const isDoubtful = table && (table.kind === 'error' || names.every((name) => findColumn(table, name) < 0));
  if (!known || (isDoubtful && known.wanted !== wanted))
    read.set(content, (known = { job: new Job(readTable(content.text, { wanted: names })), wanted }));
  return known.job.wait();
}

/** A leading `'` keeps a spreadsheet from taking a name for a formula. */
export const folded = (name: string): string =>
  name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/^'(?=[-=+@])/, '');

/** Finds a name among others: itself, or else the only one that differs in case or surrounding spaces. -1 for none. */
export const finderOf = memo((names: readonly string[]) => {
  const indexBy = (keyOf: (name: string) => string): Map<string, number> => {
    const places = new Map<string, number>();
    names.forEach((name, place) => places.set(keyOf(name), places.has(keyOf(name)) ? -1 : place));
    return places;
  };
  const [exact, loose] = [indexBy((name) => name.normalize()), indexBy(folded)];
  return (name: string): number => exact.get(name.normalize()) ?? loose.get(folded(name)) ?? -1;
});

export const findColumn = (table: Table, name: string): number => finderOf(table.names)(name);

/** Some rows of one table. It stays the same object while the table and the way that its rows are marked do. */
export interface Part {
  readonly table: Table;
  readonly rows: Int32Array;
}

/** A column of several tables, with one type and one set of levels. */
export interface Variable {
  readonly kind: 'variable';
  /** What a hypothesis calls it. */
  readonly name: string;
  readonly type: ColumnType;
  readonly levels: readonly string[];
  /** Only the tables that have a value of it. */
  readonly columns: ReadonlyMap<Table, Column>;
}

export type ColumnFault = TableError & { readonly table: Table };

/** Whole numbers with more levels than this are continuous, in several files as in one. */
const MOST_NUMERIC_LEVELS = 5;

const isNumber = (level: string): boolean => Number.isFinite(Number(level));
const byLevel = (a: string, b: string): number =>
  +isNumber(b) - +isNumber(a) || (isNumber(a) && Number(a) - Number(b)) || (a < b ? -1 : 1);

/** The name of the column that tells the groups of a sample apart. No other name holds a line break. */
export const GROUP = '\nexperiment';
export const SECOND_GROUP = '\nsecond experiment';

/** A file's tables. It outlives edits, and with it the samples and all that was tested on them. */
export class Tables {
  private readonly variables = new Map<string, Variable | ColumnFault | undefined>();
  private readonly samples = recentMemo<Sample>(1024);

  constructor(readonly all: readonly Table[]) {}

  /** Nothing if no table has such a column. */
  *variable(header: string, type?: ColumnType): Search<Variable | ColumnFault | undefined> {
    const name = type ? `${header} (as ${type})` : header;
    if (!this.variables.has(name)) {
      const found = yield* this.bind(name, header, type);
      if (!this.variables.has(name)) this.variables.set(name, found);
    }
    return this.variables.get(name);
  }

  private *bind(
    name: string,
    header: string,
    asked?: ColumnType,
  ): Search<Variable | ColumnFault | undefined> {
    const having = this.all.filter((table) => findColumn(table, header) >= 0);
    if (having.length === 0) return undefined;
    const columns = new Map<Table, Column>();
    for (const table of having) {
      const column = table.column(findColumn(table, header), asked);
      yield;
      if ('message' in column) return { ...column, table };
      if (column.values.some((value) => !Number.isNaN(value))) columns.set(table, column);
    }
    const levels = [...new Set([...columns.values()].flatMap((column) => column.levels))];
    const isContinuous =
      [...columns.values()].some(({ type }) => type === 'continuous') ||
      (columns.size > 1 && levels.length > MOST_NUMERIC_LEVELS && levels.every(isNumber));
    const type = asked ?? (isContinuous ? 'continuous' : 'categorical');
    if ([...columns.values()].some((column) => column.type !== type))
      return yield* this.bind(name, header, type);
    return {
      kind: 'variable',
      name,
      type,
      levels: columns.size > 1 ? levels.sort(byLevel) : levels,
      columns,
    };
  }

  /**
   * The rows of each group in turn. With two groups, `GROUP` is 1 in the second. With four, it is 1 in the second and
   * the fourth, and `SECOND_GROUP` in the last two.
   */
  sample(groups: readonly (readonly Part[])[], label = ''): Sample {
    return this.samples(this, [groups, label], () => {
      const sizes = groups.map((parts) => parts.reduce((sum, { rows }) => sum + rows.length, 0));
      const rows = sizes.reduce((sum, size) => sum + size, 0);
      const marker = (bit: number): Column => {
        const values = new Float64Array(rows);
        let start = 0;
        sizes.forEach((size, group) => values.fill((group >> bit) & 1, start, (start += size)));
        return { type: 'categorical', values, levels: ['control', label] };
      };
      const columns = new Map<string, Column>();
      const make = (name: string): Column =>
        name === GROUP || name === SECOND_GROUP
          ? marker(name === GROUP ? 0 : 1)
          : stacked(this.variables.get(name) as Variable, groups.flat(), rows);
      return { rows, column: (name) => columns.get(name) ?? columns.set(name, make(name)).get(name)! };
    });
  }
}

function stacked({ type, levels, columns }: Variable, parts: readonly Part[], size: number): Column {
  const [{ table: first }] = parts;
  if (parts.length === 1 && size === first.rows && columns.size === 1 && columns.has(first))
    return columns.get(first)!;
  const places = new Map(levels.map((level, place) => [level, place]));
  const values = new Float64Array(size).fill(NaN);
  let start = 0;
  for (const { table, rows } of parts) {
    const column = columns.get(table);
    const recoded = column?.levels.map((level) => places.get(level)!) ?? [];
    for (let i = 0; column && i < rows.length; i++) {
      const value = column.values[rows[i]];
      values[start + i] = type === 'continuous' || Number.isNaN(value) ? value : recoded[value];
    }
    start += rows.length;
  }
  return { type, values, levels };
}

const known = recentMemo<Tables>(4);

/** There is at least one. */
export const tablesOf = (all: readonly Table[]): Tables => known(all[0], all, () => new Tables(all));
