/**
 * The results of a study's tests, which stand in for its tables on a web page. A recording keeps the outline of each
 * table: one line for each kind of row, which says whose rows they are and which columns have values. The engine sorts
 * those lines into regimes as it would the rows, and looks each test up in place of running it.
 */
import { memo } from '../../base/memo';
import { none } from '../../base/none';
import { keyOf } from '../../model/experiments/experiments';
import type { DataSource, Experiment, Model } from '../../model/model';
import type { Column, Hypothesis, TestResult, Untestable } from '../../statistics/sample';
import type { Table } from '../../statistics/table/table';
import { regimeName } from './regimes';
import type { Part } from './tables';

export const UNRECORDED = none(
  'it needs the data, which this page does not hold: drop the table on the page',
);

export interface Outline {
  readonly name: string;
  /** Only those that the text names. */
  readonly columns: readonly string[];
  /** A cell names an experiment, or is `PRESENT` for any other values, or null for none. */
  readonly lines: readonly (readonly (string | null)[])[];
  /** How many rows the lines stand for. */
  readonly rows: number;
}

export const PRESENT = '?';

export type Outcome = TestResult | Untestable;
type Stored =
  string | [rows: number, effect: number, low: number, high: number, p: number, TestResult['aspect']];

export interface Recording {
  readonly version: 1;
  /** The results hold only while `conditionsOf` gives this. */
  readonly conditions: string;
  /** Some rows named no experiment, and a new one might claim them. */
  readonly hasUnnamed: boolean;
  /** The names that were looked for among the columns, found or not. Of any other, nothing is known. */
  readonly headers: readonly string[];
  readonly aliases: readonly string[];
  readonly outlines: readonly Outline[];
  /** The names that the tests' keys count. */
  readonly variables: readonly string[];
  readonly tests: Readonly<Record<string, Stored>>;
}

/** One test, on the rows of each group in turn. */
export interface Trial {
  readonly groups: readonly (readonly Part[])[];
  readonly hypothesis: Hypothesis;
}

export function conditionsOf(
  { data }: Model,
  nameOf: (source: DataSource) => string,
  unnamed: readonly Experiment[] | undefined,
): string {
  const statements = data.sources.map((source) => {
    const { rows } = source;
    const marking = rows.kind === 'by' ? [rows.column.name, rows.control] : [];
    return JSON.stringify([nameOf(source), ...marking, rows.kind === 'under' && regimeName(rows.experiment)]);
  });
  const { test, tolerance, alpha } = data.options;
  const experiments = unnamed?.map((each) => `${regimeName(each)} ${keyOf(each)} ${!!each.local}`).sort();
  return JSON.stringify([statements.sort(), test, tolerance, alpha, experiments]);
}

/** `lineOf` counts the lines through all outlines. */
export function keyOfTrial(
  { groups, hypothesis: { a, b, given } }: Trial,
  numberOf: (variable: string) => number | undefined,
  lineOf: (part: Part) => number,
): string {
  const lines = groups.map((parts) => parts.map(lineOf).sort((x, y) => x - y));
  return `${[a, b, ...given].map(numberOf).join()} ${lines.join(' ')}`;
}

export const stored = (outcome: Outcome): Stored =>
  outcome.kind === 'untestable'
    ? outcome.reason
    : [outcome.rows, outcome.effect, outcome.low, outcome.high, outcome.p, outcome.aspect];

function tableOf({ columns, lines }: Outline): Table {
  const coded = columns.map((_, index): Column => {
    const cells = lines.map((line) => line[index]);
    const levels = [...new Set(cells)].filter((cell) => cell !== null);
    const values = Float64Array.from(cells, (cell) => (cell === null ? NaN : levels.indexOf(cell)));
    return { type: 'categorical', levels, values };
  });
  return {
    kind: 'table',
    rows: lines.length,
    names: columns,
    lineOf: (row) => row + 1,
    column: (index, type = 'continuous') =>
      type === 'categorical' ? coded[index] : { ...coded[index], type },
  };
}

/** A recording, ready to answer. */
export class Replay {
  private readonly tables: ReadonlyMap<string, Table>;
  private readonly firstLines = new Map<Table, number>();
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly headers: ReadonlySet<string>;

  constructor(readonly recording: Recording) {
    this.tables = new Map(recording.outlines.map((outline) => [outline.name, tableOf(outline)]));
    let count = 0;
    for (const table of this.tables.values()) {
      this.firstLines.set(table, count);
      count += table.rows;
    }
    this.numbers = new Map(recording.variables.map((name, number) => [name, number]));
    this.headers = new Set(recording.headers);
  }

  /** Whether the text still sorts the rows, and tests them, as it did. */
  fits(model: Model, experiments: readonly Experiment[]): boolean {
    const { conditions, hasUnnamed, aliases } = this.recording;
    return (
      conditions === conditionsOf(model, ({ file }) => file.path, hasUnnamed ? experiments : undefined) &&
      experiments.every(({ alias }) => !alias || aliases.includes(alias.name))
    );
  }

  knows(header: string): boolean {
    return this.headers.has(header);
  }

  tableFor({ file }: DataSource): Table {
    return this.tables.get(file.path)!;
  }

  outcomeOf(trial: Trial): Outcome | undefined {
    const lineOf = ({ table, rows }: Part): number => this.firstLines.get(table)! + rows[0];
    const key = keyOfTrial(trial, (name) => this.numbers.get(name), lineOf);
    const found = this.recording.tests[key] as Stored | undefined;
    if (typeof found !== 'object') return found === undefined ? found : { kind: 'untestable', reason: found };
    const [rows, effect, low, high, p, aspect] = found;
    return { kind: 'tested', rows, effect, low, high, p, aspect };
  }
}

const replayIn = memo(({ results }: { readonly results: string }): Replay | undefined => {
  try {
    const recording = JSON.parse(results) as Recording;
    return recording.version === 1 && recording.tests ? new Replay(recording) : undefined;
  } catch {
    return undefined;
  }
});

/** The first table of a study carries the recording for all. Undefined if there is none, or it is damaged. */
export function replayOf({ data }: Model): Replay | undefined {
  for (const { file } of data.sources)
    if (file.content?.kind === 'results' && file.content.results) return replayIn(file.content);
  return undefined;
}
