import type { Evidence, TestDetail } from '../../protocol/data';
import type { Point } from '../geometry';
import { frameOf } from './axes';
import {
  bar,
  captioned,
  type KeyEntry,
  keyOf,
  paragraph,
  type Plot,
  rule,
  type Shape,
  stack,
  wrapped,
} from './plot';
import { stretchOf } from './skew';

type Of<Kind extends Evidence['kind']> = Extract<Evidence, { kind: Kind }>;

const LEAST_HEIGHT = 130;
const MOST_CELLS = 40;
const WITHHELD =
  'The plot would show rows of the data, which this page does not hold. Drop the table on the page to see it.';

/** What lies behind one test. A plot with many categories is taller than `height`. */
export function evidencePlot(detail: TestDetail, width: number, height: number): Plot {
  const { evidence } = detail;
  switch (evidence.kind) {
    case 'withheld':
      return paragraph(WITHHELD, width);
    case 'residuals':
      return residuals(detail, evidence, width, height);
    case 'distributions':
      return (evidence.groups.length > 2 ? ridges : overlaid)(detail, evidence, width, height);
    case 'counts':
      return counts(detail, evidence, width, height);
  }
}

export const evidenceFigure = (detail: TestDetail): Plot =>
  captioned(`Test: ${detail.test.statement}`, [detail.result], evidencePlot(detail, 520, 340));

const remainder = ({ test: { given } }: TestDetail, name: string): string =>
  given.length > 0 ? `${name}, residual given ${given.join(', ')}` : name;

const counted = (count: number): string => count.toLocaleString('en');

/** The legend, and under it a body that takes the rest of the height. */
function keyed(entries: KeyEntry[], width: number, height: number, body: (height: number) => Plot): Plot {
  const key = keyOf(entries, width);
  return stack([key, body(Math.max(height - key.height, LEAST_HEIGHT))]);
}

function residuals(detail: TestDetail, { x, y }: Of<'residuals'>, width: number, height: number): Plot {
  const { a, b, rows } = detail.test;
  const [across, up] = [x, y].map(stretchOf);
  const [hasX, hasY] = [across ? () => true : inView(x), up ? () => true : inView(y)];
  const isInView = (point: Point): boolean => hasX(point.x) && hasY(point.y);
  const cloud = x.map((value, i) => ({ x: value, y: y[i] })).filter(isInView);
  const trend = trendOf(x, y);
  const dots = (points: Point[], opacity: number): Shape[] => [
    { kind: 'dots', ink: 'data', points, radius: 2, opacity },
  ];
  const beyond = x.length - cloud.length;
  const entries: KeyEntry[] = [
    {
      text:
        `${x.length < rows ? `${counted(x.length)} of ` : ''}${counted(rows)} rows` +
        (beyond > 0 ? `, ${beyond} of them beyond the axes` : ''),
      symbol: (at) => dots([at], 0.8),
    },
    { text: 'trend (local mean)', symbol: ({ x, y }) => [rule('accent', x - 9, y, x + 9, y, 2.5)] },
  ];
  return keyed(entries, width, height, (height) => {
    const all = [...cloud, ...trend];
    const { place, shapes } = frameOf(
      { label: remainder(detail, a), values: all.map((point) => point.x), stretch: across },
      { label: remainder(detail, b), values: all.map((point) => point.y), stretch: up },
      width,
      height,
    );
    const placed = (points: Point[]): Point[] => points.map((point) => place(point.x, point.y));
    const line: Shape = { kind: 'line', ink: 'accent', width: 2.5, points: placed(trend) };
    return { width, height, shapes: [...shapes, ...dots(placed(cloud), x.length > 300 ? 0.3 : 0.6), line] };
  });
}

/** A few far outliers would squeeze all the rest into a corner. */
function inView(values: readonly number[]): (value: number) => boolean {
  const sorted = values.toSorted((a, b) => a - b);
  const tail = Math.floor(sorted.length * 0.02);
  const [low, high] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  const reach = (high - low) / 2 || Infinity;
  return (value) => low - reach <= value && value <= high + reach;
}

/** The means in overlapping windows, each with a fifth of the points. Equal values of x stay together. */
export function trendOf(x: readonly number[], y: readonly number[]): Point[] {
  const sorted = x.toSorted((a, b) => a - b);
  const size = Math.min(x.length, Math.max(5, Math.ceil(x.length / 5)));
  const steps = Math.min(16, x.length - size);
  return Array.from({ length: x.length > 0 ? steps + 1 : 0 }, (_, step) => {
    const first = Math.round(((x.length - size) * step) / (steps || 1));
    const inside = [...x.keys()].filter((i) => sorted[first] <= x[i] && x[i] <= sorted[first + size - 1]);
    const mean = (values: readonly number[]): number =>
      inside.reduce((sum, i) => sum + values[i], 0) / inside.length;
    return { x: mean(x), y: mean(y) };
  });
}

/** The outline of a histogram, from the base line and back to it. */
const outline = (edges: readonly number[], shares: readonly number[]): Point[] =>
  edges.flatMap((x, i) => [
    { x, y: shares[i - 1] ?? 0 },
    { x, y: shares[i] ?? 0 },
  ]);

function overlaid(detail: TestDetail, evidence: Of<'distributions'>, width: number, height: number): Plot {
  const { of, edges, groups } = evidence;
  const histogram = (group: number, points: Point[]): Shape[] =>
    group === 0
      ? [{ kind: 'area', ink: 'data', points, opacity: 0.4 }]
      : [{ kind: 'line', ink: 'accent', points, width: 2 }];
  const entries = groups.map(({ level, rows }, i): KeyEntry => ({
    text: `${levelName(detail, of === 'a' ? 'b' : 'a', level)} (${counted(rows)} rows)`,
    symbol: ({ x, y }) =>
      histogram(
        i,
        outline([-8, 8], [10]).map((point) => ({ x: x + point.x, y: y + 5 - point.y })),
      ),
  }));
  return keyed(entries, width, height, (height) => {
    const { place, shapes } = frameOf(
      { label: remainder(detail, detail.test[of]), values: edges },
      { label: 'share of rows', values: [0, ...groups.flatMap(({ shares }) => shares)], format: '%' },
      width,
      height,
    );
    const drawn = groups.flatMap(({ shares }, i) =>
      histogram(
        i,
        outline(edges, shares).map(({ x, y }) => place(x, y)),
      ),
    );
    return { width, height, shapes: [...shapes, ...drawn] };
  });
}

/** An experiment's levels are regimes, which need no name before them. */
const levelName = ({ test, isInvariance }: TestDetail, side: 'a' | 'b', level: string): string =>
  isInvariance && side === 'b' ? level : `${test[side]} = ${level}`;

/** The height at which each of these labels has a band of its own. */
const heightFor = (labels: readonly string[], width: number, least: number): number =>
  60 + labels.length * Math.max(least, ...labels.map((label) => wrapped(label, width * 0.35).height + 4));

/** Many histograms would hide each other, so each has a band. */
function ridges(detail: TestDetail, evidence: Of<'distributions'>, width: number, least: number): Plot {
  const { of, edges, groups } = evidence;
  const labels = groups.map(({ level, rows }) => `${level} (${counted(rows)} rows)`);
  const height = Math.max(least, heightFor(labels, width, 26));
  const names = labels.map((text, i) => ({ at: i + 0.6, text }));
  const { place, shapes } = frameOf(
    { label: remainder(detail, detail.test[of]), values: edges },
    { label: `share of rows, by ${detail.test[of === 'a' ? 'b' : 'a']}`, values: [groups.length, 0], names },
    width,
    height,
  );
  const tallest = Math.max(...groups.flatMap(({ shares }) => shares)) || 1;
  const drawn = groups.flatMap(({ shares }, i): Shape[] => {
    const points = outline(edges, shares).map(({ x, y }) => place(x, i + 1 - (0.9 * y) / tallest));
    return [
      { kind: 'area', ink: 'data', points, opacity: 0.4 },
      { kind: 'line', ink: 'data', points },
    ];
  });
  return { width, height, shapes: [...shapes, ...drawn] };
}

function counts(detail: TestDetail, evidence: Of<'counts'>, width: number, height: number): Plot {
  const { a, b, given } = detail.test;
  const all = evidence.levels[0].flatMap((first, i) =>
    evidence.levels[1].map((second, j) => {
      const [observed, expected] = [evidence.observed[i][j], evidence.expected[i][j]];
      const gap = Math.abs(observed - expected) / Math.sqrt(expected || 1);
      return { text: `${first}, ${second}`, observed, expected, gap };
    }),
  );
  const farthest = new Set(all.toSorted((p, q) => q.gap - p.gap).slice(0, MOST_CELLS));
  const cells = all.filter((cell) => farthest.has(cell));
  const entries: KeyEntry[] = [
    { text: 'observed', symbol: ({ x, y }) => [bar('data', x - 9, y - 5, x + 9, y + 5, 0.55)] },
    {
      text: `expected if independent${given.length > 0 ? ` given ${given.join(', ')}` : ''}`,
      symbol: ({ x, y }) => [rule('accent', x, y - 7, x, y + 7, 2.5)],
    },
  ];
  const plot = keyed(entries, width, height, (least) => {
    const names = cells.map(({ text }, i) => ({ at: i + 0.5, text }));
    const labels = cells.map(({ text }) => text);
    const height = Math.max(least, heightFor(labels, width, 16));
    const { x, y, shapes } = frameOf(
      { label: 'rows', values: [0, ...cells.flatMap(({ observed, expected }) => [observed, expected])] },
      { label: `${a}, ${detail.isInvariance ? 'regime' : b}`, values: [cells.length, 0], names },
      width,
      height,
    );
    const drawn = cells.flatMap(({ observed, expected }, i) => [
      bar('data', x(0), y(i + 0.2), x(observed), y(i + 0.8), 0.55),
      rule('accent', x(expected), y(i + 0.08), x(expected), y(i + 0.92), 2.5),
    ]);
    return { width, height, shapes: [...shapes, ...drawn] };
  });
  if (cells.length === all.length) return plot;
  const note = `These are the ${cells.length} of ${counted(all.length)} cells that are farthest from what is expected.`;
  return stack([paragraph(note, width), plot]);
}
