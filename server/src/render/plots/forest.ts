import { type Forest, formatEffect, type PlottedTest } from '../../protocol/data';
import type { Point } from '../geometry';
import { scaleOf, ticksOf } from './axes';
import { bar, captioned, keyOf, MARGIN, type Plot, rule, type Shape, stack, wrapped, write } from './plot';

/** In parts, so that the page can scroll the rows under the head. */
export interface ForestPlot {
  readonly head: Plot;
  readonly rows: readonly Plot[];
}

const NUMBER_WIDTH = 48;
const GAP = 10;
const BAND_OPACITY = 0.16;
const PRINT_WIDTH = 640;

/** A row for each test: its statement, its regime, and its effect with the interval. */
export function forestPlot({ tests, tolerance }: Forest, width: number): ForestPlot {
  const regimes = tests.map(({ rowsOf }) => wrapped(rowsOf, width * 0.17));
  const hasRegimes = tests.some(({ rowsOf }) => rowsOf);
  const regimeWidth = Math.max(hasRegimes ? 42 : 0, ...regimes.map((text) => text.width));
  const room = Math.max(60, (width - regimeWidth - NUMBER_WIDTH - 2 * MARGIN - 3 * GAP) * 0.6);
  const statements = tests.map((test) => wrapped(withoutRegime(test), room));
  const regimeLeft = MARGIN + Math.max(60, ...statements.map((text) => text.width)) + GAP;
  const range = [regimeLeft + regimeWidth + 2 * GAP, width - MARGIN - NUMBER_WIDTH - GAP] as const;
  const x = scaleOf([-tolerance, tolerance, ...tests.flatMap(({ low, high }) => [low, high])], range);
  const ticks = ticksOf(x, Math.max(36, (range[1] - range[0]) / 6));

  const rows = tests.map((test, i): Plot => {
    const height = Math.ceil(Math.max(statements[i].height, regimes[i].height)) + 6;
    const y = height / 2;
    const ink = test.refuted ? 'refuted' : 'muted';
    const shapes = [
      ...(tolerance > 0 ? [bar('data', x(-tolerance), 0, x(tolerance), height, BAND_OPACITY)] : []),
      ...ticks.map(({ at }) => rule('grid', at, 0, at, height)),
      rule('muted', x(0), 0, x(0), height),
      ...write(statements[i], { x: MARGIN, y }),
      ...(hasRegimes ? write(regimes[i], { x: regimeLeft, y }, { ink: 'muted' }) : []),
      rule(ink, x(test.low), y, x(test.high), y, 1.5),
      ...marker(test, { x: x(test.effect), y }),
      ...write(
        formatEffect(test.effect),
        { x: width - MARGIN, y },
        { anchor: 'end', ink, bold: test.refuted },
      ),
    ];
    return { width, height, shapes };
  });

  const key = keyOf(
    [
      { text: 'refuted', symbol: (at) => marker({ refuted: true }, at) },
      { text: 'not refuted', symbol: (at) => marker({ refuted: false }, at) },
      { text: '95% interval', symbol: ({ x, y }) => [rule('muted', x - 9, y, x + 9, y, 1.5)] },
      ...(tolerance > 0 ? [{ text: `tolerance, ±${tolerance}`, symbol: swatch }] : []),
    ],
    width,
  );
  const titles = [
    ...write('Statement', { x: MARGIN, y: 9 }, { bold: true }),
    ...(hasRegimes ? write('Regime', { x: regimeLeft, y: 9 }, { bold: true }) : []),
    ...ticks.flatMap(({ at, text }) => write(text, { x: at, y: 9 }, { anchor: 'middle', ink: 'muted' })),
    ...write('Effect r', { x: width - MARGIN, y: 9 }, { anchor: 'end', bold: true }),
    rule('muted', MARGIN, 18.5, width - MARGIN, 18.5),
  ];
  return { head: stack([key, { width, height: 19, shapes: titles }]), rows };
}

export function forestFigure(forest: Forest): Plot {
  const { head, rows } = forestPlot(forest, PRINT_WIDTH);
  return captioned(forest.title, [forest.verdict, ...forest.notes], stack([head, ...rows]));
}

/** The regime has a column of its own. An invariance would make no sense without it. */
function withoutRegime({ statement, regime, b }: PlottedTest): string {
  const clause = ` under ${regime}`;
  return regime !== b && statement.endsWith(clause) ? statement.slice(0, -clause.length) : statement;
}

const swatch = ({ x, y }: Point): Shape[] => [bar('data', x - 9, y - 6, x + 9, y + 6, BAND_OPACITY)];

/** A solid diamond or a hollow circle, so that the verdict does not depend on colour. */
function marker({ refuted }: Pick<PlottedTest, 'refuted'>, { x, y }: Point): Shape[] {
  if (!refuted)
    return [
      { kind: 'dots', ink: 'muted', points: [{ x, y }], radius: 3.6 },
      { kind: 'dots', ink: 'paper', points: [{ x, y }], radius: 2.3 },
    ];
  const points = [
    { x: x - 4.5, y },
    { x, y: y - 5.5 },
    { x: x + 4.5, y },
    { x, y: y + 5.5 },
  ];
  return [{ kind: 'area', ink: 'refuted', points }];
}
