import type { Figures, Measurement } from './measure';
import type { Row } from './row';

export type Result = Omit<Row, 'setUp'> & Measurement;
type Measured = Extract<Result, { kind: 'measured' }>;

const GROWTH = 15;
/** Under a millisecond or a megabyte, growth shows the processor's caches more than the algorithm. */
const NEGLIGIBLE = 1;

const figure = (value: number | undefined, unit = ''): string =>
  value === undefined ? '' : value.toLocaleString('en', { maximumSignificantDigits: 3 }) + unit;

const over = (a: number | undefined, b: number | undefined): number | undefined =>
  a === undefined || !b ? undefined : a / b;

function growthOf({ full, tenth }: Measured, key: keyof Figures): number | undefined {
  return (full[key] ?? 0) < NEGLIGIBLE ? undefined : over(full[key], tenth?.[key]);
}

const allowedGrowth = (result: Measured): number =>
  result.growth?.time ?? Math.max(10, growthOf(result, 'inherentMs') ?? 0) * (GROWTH / 10);

/** Each figure as a multiple of what its target allows, so that one above 1 is a miss. */
function gaps(result: Measured): [what: string, gap: number][] {
  const { full, target = {}, growth = {} } = result;
  const all = {
    ratio: over(target.faster, over(full.dagittyMs, full.ms)),
    'start-up': over(over(full.ms, full.nodeMs), target.timesNode),
    units: over(over(full.ms, full.nodeMs), target.units),
    time: over(full.ms, target.ms),
    memory: over(full.megabytes, target.megabytes),
    'growth in time': over(growthOf(result, 'ms'), allowedGrowth(result)),
    'growth in memory': over(growthOf(result, 'megabytes'), growth.memory ?? GROWTH),
  };
  return Object.entries(all).filter(([, gap]) => gap !== undefined);
}

export function worstGap(result: Result): number {
  if (result.kind === 'measured') return Math.max(0, ...gaps(result).map(([, gap]) => gap));
  return result.kind === 'failed' ? Number.MAX_VALUE : -1;
}

function targetText({ target = {}, growth = {} }: Result): string {
  return [
    target.faster && `${figure(target.faster)}× faster`,
    target.timesNode && `${target.timesNode}× the baseline`,
    target.units && `${target.units}× the large check`,
    target.ms && `${target.ms} ms`,
    target.megabytes && `${target.megabytes} MB`,
    (growth.time ?? growth.memory) && `growth ${figure(growth.time ?? growth.memory)}×`,
  ]
    .filter(Boolean)
    .join(', ');
}

const measured = (cell: (result: Measured) => string) => (result: Result) =>
  result.kind === 'measured' ? cell(result) : '';

function remark(result: Result): string {
  if (result.kind !== 'measured') return `${result.kind}: ${result.reason}`;
  const missed = gaps(result).filter(([, gap]) => gap > 1);
  return missed.map(([what]) => what).join(', ');
}

const COLUMNS: Record<string, (result: Result) => string> = {
  Size: ({ size }) => size?.toLocaleString('en') ?? '',
  ms: measured(({ full }) => figure(full.ms)),
  MB: measured(({ full }) => (full.megabytes < 0.1 ? '<0.1' : figure(full.megabytes))),
  'DAGitty, ms': measured(({ full }) => figure(full.dagittyMs)),
  Faster: measured(({ full }) => figure(over(full.dagittyMs, full.ms), '×')),
  'Baseline, ms': measured(({ full }) => figure(full.nodeMs)),
  'Time growth': measured((result) => figure(growthOf(result, 'ms'), '×')),
  'Inherent growth': measured((result) => figure(growthOf(result, 'inherentMs'), '×')),
  'MB growth': measured((result) => figure(growthOf(result, 'megabytes'), '×')),
  Target: targetText,
  Missed: remark,
};

/** A heading and a line for each result, without the columns that would be empty. */
export function grid(results: readonly Result[]): string[][] {
  const columns = Object.entries(COLUMNS).filter(([, cell]) => results.some(cell));
  return [
    ['', ...columns.map(([heading]) => heading)],
    ...results.map((result) => [result.name, ...columns.map(([, cell]) => cell(result))]),
  ];
}

export const isText = (heading: string): boolean => ['', 'Target', 'Missed'].includes(heading);

export function terminalTable(results: readonly Result[]): string {
  const lines = grid(results.toSorted((a, b) => worstGap(b) - worstGap(a)));
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  const pad = (cell: string, i: number) =>
    isText(lines[0][i]) ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
