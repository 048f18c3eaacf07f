// Which experiments the rows of a table were taken under.
import { memoJob } from '../../base/job';
import type { Search } from '../../base/search';
import { defaultFamily } from '../../model/experiments/families';
import { fits, keyOf, labelOf, takesExperiments, targetOf } from '../../model/experiments/experiments';
import type { DataSource, DeclaredGraph, Experiment, Model } from '../../model/model';
import type { Column } from '../../statistics/sample';
import type { Table, TableError } from '../../statistics/table/table';
import { excerpt } from '../../syntax/fixes';
import { formatTarget, quote } from '../../syntax/text/names';
import { findColumn, finderOf, folded, type Part } from './tables';

/** What the data call an experiment: its name, or else its target, in one order. */
export const regimeName = (experiment: Experiment): string =>
  experiment.alias ? labelOf(experiment) : formatTarget(targetOf(experiment).toSorted());

/** The experiments that the graph can take, by `regimeName`, with the targets that it gives them. */
export function experimentsIn(model: Model, graph: DeclaredGraph): ReadonlyMap<string, Experiment> {
  if (!takesExperiments(graph.memberOf ?? graph)) return new Map();
  // Of two with one target and no name, the rows may be of either, so a soft one has the last word.
  const declared = defaultFamily(model, graph).experiments.toSorted((a, b) => +b.perfect - +a.perfect);
  const ofSettings = model.data.experiments.filter(
    (each) => each.local && isAgreed(model, each) && fits(graph, each),
  );
  return new Map([...ofSettings, ...declared].map((each) => [regimeName(each), each]));
}

/** Whether all the settings that use its name mean the same by it. */
const isAgreed = ({ settings }: Model, experiment: Experiment): boolean =>
  settings
    .flatMap(({ experiments }) => experiments)
    .filter(({ alias }) => alias?.name === experiment.alias?.name)
    .every((each) => keyOf(each) === keyOf(experiment) && each.perfect === experiment.perfect);

/** The nodes whose causes are cut off in the rows of these experiments. */
export const cutBy = (experiments: readonly Experiment[]): string[] =>
  [...new Set(experiments.filter(({ perfect }) => perfect).flatMap(targetOf))].sort();

export interface Marked {
  readonly kind: 'marked';
  /** Each with the sorted names of its experiments. */
  readonly parts: readonly { readonly experiments: readonly string[]; readonly part: Part }[];
  /** The values of `by` that name no experiment, or several. */
  readonly unnamed: readonly { readonly value: string; readonly isAmbiguous: boolean }[];
  /** The columns that say whose a row is. */
  readonly markers: readonly number[];
  readonly lacksControl: boolean;
  /** The rows whose experiment is missing, if any. */
  readonly blank?: { readonly count: number; readonly line: number };
}

const SWITCH = new Map([
  ['0', false],
  ['false', false],
  ['1', true],
  ['true', true],
]);
const MISSING = ['', 'na', 'nan', '*', '.'];

/** The rows that have these levels of the marking columns, with NaN for a missing one. */
interface Group {
  readonly levels: readonly number[];
  readonly part: Part;
}

const groupings = memoJob<Group[]>();
const ROWS_BETWEEN_PAUSES = 50_000;

function* groupRows(table: Table, columns: readonly Column[]): Search<Group[]> {
  let groups = [{ levels: [] as number[], rows: new Int32Array(table.rows).map((_, row) => row) }];
  for (const { values } of columns) {
    const finer: typeof groups = [];
    for (const { levels, rows } of groups) {
      const byLevel = new Map<number, number[]>();
      for (let i = 0; i < rows.length; i++) {
        if (!byLevel.get(values[rows[i]])?.push(rows[i])) byLevel.set(values[rows[i]], [rows[i]]);
        if (i % ROWS_BETWEEN_PAUSES === 0) yield;
      }
      for (const [level, own] of byLevel)
        finer.push({ levels: [...levels, level], rows: Int32Array.from(own) });
    }
    groups = finer;
  }
  return groups.flatMap(({ levels, rows }) => (rows.length > 0 ? { levels, part: { table, rows } } : []));
}

/** The experiments that a value of `by` may mean: by name, or else by their one target. */
export function meaningsOf(experiments: readonly Experiment[]): (value: string) => string[] {
  const tiers = [(name: string) => name.normalize(), folded].flatMap((spell) =>
    [
      ({ alias }: Experiment) => alias?.name,
      ({ alias, target }: Experiment) => (!alias && target.length === 1 ? target[0].name : undefined),
      ({ local, target }: Experiment) => (!local && target.length === 1 ? target[0].name : undefined),
      (each: Experiment) => (each.alias ? undefined : regimeName(each)),
    ].map((nameOf) => {
      const meanings = new Map<string, Set<string>>();
      for (const each of experiments) {
        const name = nameOf(each);
        if (name !== undefined)
          meanings.set(spell(name), (meanings.get(spell(name)) ?? new Set<string>()).add(regimeName(each)));
      }
      return (value: string) => meanings.get(spell(value));
    }),
  );
  return (value) => [...(tiers.map((tier) => tier(value)).find(Boolean) ?? [])];
}

/** A `by` column must be in the table. `isNode` tells the headers that are a node's, and so mark no experiment. */
export function* markRows(
  table: Table,
  { rows }: DataSource,
  experiments: readonly Experiment[],
  isNode: (header: string) => boolean,
): Search<Marked | TableError> {
  const by = rows.kind === 'by' ? findColumn(table, rows.column.name) : -1;
  const always = rows.kind === 'under' ? [regimeName(rows.experiment)] : [];
  const switches = new Map<number, string>();
  for (const each of experiments) {
    const index = each.alias ? findColumn(table, each.alias.name) : -1;
    if (index < 0 || index === by) continue;
    const header = table.names[index];
    if (header === each.alias!.name || !(switches.has(index) || isNode(header)))
      switches.set(index, regimeName(each));
  }
  const indices = [...switches.keys()].sort((a, b) => a - b);
  const columns: Column[] = [];
  const markers = by < 0 ? indices : [...indices, by];
  for (const index of markers) {
    const column = table.column(index, 'categorical');
    yield;
    if ('message' in column) return column;
    const name = switches.get(index);
    const fault = name && checkSwitch(table, column, name, always.includes(name));
    if (fault) return fault;
    columns.push(column);
  }

  const values = by < 0 ? [] : columns.at(-1)!.levels;
  const control = rows.kind === 'by' ? finderOf(values)(rows.control) : -1;
  const blankIsControl = rows.kind === 'by' && MISSING.includes(folded(rows.control));
  const meanings = values.map(meaningsOf(experiments));
  const parts: Marked['parts'][number][] = [];
  let [blanks, firstBlank, hasControl] = [0, Infinity, control >= 0];
  for (const { levels, part } of yield* groupings(table, columns, () => groupRows(table, columns)).wait()) {
    const value = by < 0 ? control : Number.isNaN(levels.at(-1)) && blankIsControl ? control : levels.at(-1)!;
    hasControl ||= value === control;
    if (Number.isNaN(value) || indices.some((_, i) => Number.isNaN(levels[i]))) {
      blanks += part.rows.length;
      firstBlank = Math.min(firstBlank, part.rows[0]);
    } else if (value === control || meanings[value].length === 1) {
      const on = indices.filter((_, i) => SWITCH.get(folded(columns[i].levels[levels[i]])));
      const names = [
        ...always,
        ...on.map((index) => switches.get(index)!),
        ...(value === control ? [] : meanings[value]),
      ];
      parts.push({ experiments: [...new Set(names)].sort(), part });
    }
  }
  return {
    kind: 'marked',
    parts,
    markers,
    unnamed: values.flatMap((value, level) =>
      level === control || meanings[level].length === 1
        ? []
        : { value, isAmbiguous: meanings[level].length > 1 },
    ),
    lacksControl: !hasControl,
    blank: blanks > 0 ? { count: blanks, line: table.lineOf(firstBlank) } : undefined,
  };
}

function checkSwitch(table: Table, column: Column, name: string, mustBeOn: boolean): TableError | undefined {
  const isWrong = column.levels.map((level) => {
    const isOn = SWITCH.get(folded(level));
    return isOn === undefined || (mustBeOn && !isOn);
  });
  const row = isWrong.includes(true) ? column.values.findIndex((level) => isWrong[level]) : -1;
  if (row < 0) return undefined;
  const cell = quote(excerpt(column.levels[column.values[row]]));
  return {
    kind: 'error',
    line: table.lineOf(row),
    message: `on line ${table.lineOf(row)}, the column of the experiment ${name} holds ${cell}, ${mustBeOn ? 'though all the rows are under it' : 'and not 0, 1, true or false'}`,
    hint: 'A column that is named as an experiment marks the rows of that experiment.',
  };
}
