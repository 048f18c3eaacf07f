// The column that each node gets, and the rows in which it has no value.
import { type None, none } from '../../base/none';
import type { Search } from '../../base/search';
import { listed } from '../../base/wording';
import type { DataSource } from '../../model/model';
import { excerpt } from '../../syntax/fixes';
import { formatName, quote } from '../../syntax/text/names';
import { type Dataset, describeTableFault, fileName, type Regime, type Wish } from './dataset';
import { UNRECORDED } from './recording';
import { type ColumnFault, findColumn, type Tables, type Variable } from './tables';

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
