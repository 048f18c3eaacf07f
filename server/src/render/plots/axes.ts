import { type ScaleContinuousNumeric, scaleLinear } from 'd3-scale';
import type { Point } from '../geometry';
import { MARGIN, rule, type Shape, widthOf, wrapped, write } from './plot';
import { roundValues, type Stretch } from './skew';

export type Scale = ScaleContinuousNumeric<number, number>;

export interface Tick {
  readonly at: number;
  readonly text: string;
}

/** From round numbers that hold all the values. Values that are all alike get room on both sides. */
export function scaleOf(values: readonly number[], range: readonly [number, number] = [0, 1]): Scale {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  return scaleLinear(least < most ? [least, most] : [least - 1, most + 1], range).nice();
}

/** About one in every `spacing` pixels. `format` is a specifier of d3-format. */
export function ticksOf(scale: Scale, spacing: number, format?: string): Tick[] {
  const [from, to] = scale.range();
  const count = Math.max(2, Math.floor(Math.abs(to - from) / spacing));
  const text = scale.tickFormat(count, format);
  return scale.ticks(count).map((value) => ({ at: scale(value), text: text(value) }));
}

export interface Axis {
  readonly label: string;
  readonly values: readonly number[];
  readonly format?: string;
  readonly stretch?: Stretch;
  /** In the place of numbers. Each is `at` a value. */
  readonly names?: readonly Tick[];
}

export interface Frame {
  readonly x: Scale;
  readonly y: Scale;
  readonly place: (x: number, y: number) => Point;
  readonly shapes: readonly Shape[];
}

const labelOf = ({ label, stretch }: Axis): string => (stretch ? `${label} (${stretch.name})` : label);

const scaleFor = ({ values, stretch }: Axis, range: readonly [number, number]): Scale =>
  stretch?.scale.copy().range(range) ?? scaleOf(values, range);

function ticksFor({ stretch, format }: Axis, scale: Scale, spacing: number): Tick[] {
  if (!stretch) return ticksOf(scale, spacing, format);
  return roundValues(scale, spacing * 0.7).map((value) => ({
    at: scale(value),
    text: value.toLocaleString('en', { maximumSignificantDigits: 1 }).replace('-', '−'),
  }));
}

/** Two labelled axes and a grid, which fill a plot of this size. */
export function frameOf(across: Axis, up: Axis, width: number, height: number): Frame {
  const below = wrapped(labelOf(across), width * 0.7);
  const bottom = height - below.height - 24;
  const beside = wrapped(labelOf(up), Math.max(height - MARGIN, 60));
  const y = scaleFor(up, [bottom, 8]);
  if (up.names) y.domain(up.values);
  const ticks = up.names?.map(({ at, text }) => ({ at: y(at), text })) ?? ticksFor(up, y, 36);
  const texts = ticks.map(({ text }) => wrapped(text, width * 0.35));
  const left = MARGIN + beside.height + Math.max(...texts.map((text) => text.width)) + 10;
  const right = width - 2 * MARGIN;
  const x = scaleFor(across, [left, right]);
  const widest = Math.max(...ticksFor(across, x, 60).map(({ text }) => widthOf(text)));
  const shapes = [
    ...ticks.flatMap(({ at }, i) => [
      ...(up.names ? [] : [rule('grid', left, at, right, at)]),
      ...write(texts[i], { x: left - 6, y: at }, { anchor: 'end', ink: up.names ? 'text' : 'muted' }),
    ]),
    ...ticksFor(across, x, Math.max(60, 2 * widest)).flatMap(({ at, text }) => [
      rule('grid', at, 8, at, bottom),
      ...write(text, { x: at, y: bottom + 11 }, { anchor: 'middle', ink: 'muted' }),
    ]),
    rule('muted', left, bottom, right, bottom),
    rule('muted', left, 8, left, bottom),
    ...write(below, { x: (left + right) / 2, y: height - below.height / 2 - 3 }, { anchor: 'middle' }),
    ...write(
      beside,
      { x: MARGIN + beside.height / 2, y: Math.max((bottom + 8) / 2, beside.width / 2) },
      { anchor: 'middle', upright: true },
    ),
  ];
  return { x, y, place: (a, b) => ({ x: x(a), y: y(b) }), shapes };
}
