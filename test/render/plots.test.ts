import sax from 'sax';
import { describe, expect, it } from 'vitest';
import { formatEffect } from '../../server/src/protocol/data';
import { emphasise } from '../../server/src/render/draw/emphasis';
import { legendOf } from '../../server/src/render/draw/legend';
import { distanceToBox } from '../../server/src/render/geometry';
import { layOut } from '../../server/src/render/place/layout';
import { evidenceFigure, evidencePlot, trendOf } from '../../server/src/render/plots/evidence';
import { forestFigure, forestPlot } from '../../server/src/render/plots/forest';
import { widthOf } from '../../server/src/render/plots/plot';
import { plotSvg } from '../../server/src/render/plots/svg';
import { plotTikz } from '../../server/src/render/plots/tikz';
import { figureSvg } from '../../server/src/render/svg/svg';
import { figureTikz } from '../../server/src/render/tikz/tikz';

const testOf = (more = {}) => ({
  ...{ a: 'x', b: 'y', given: ['z'], statement: 'x ⊥ y | z', rowsOf: 'control', rows: 200 },
  ...{ effect: 0.4, low: 0.2, high: 0.6, refuted: true, ...more },
});
const forestOf = (tests, tolerance = 0) => ({
  title: 'Tests',
  verdict: 'Refuted.',
  tests,
  tolerance,
  notes: [],
});
const detailOf = (evidence, more = {}) => ({ test: testOf(more), result: 'Refuted.', evidence });
const all = ({ shapes }, kind, ink?) =>
  shapes.filter((each) => each.kind === kind && (!ink || each.ink === ink));
const texts = (plot) => all(plot, 'text').map(({ text }) => text);
/** Where the axis has this number. */
const tick = (plot, text) =>
  all(plot, 'text').find((each) => each.text === text && each.anchor === 'middle').x;

function extent({ text, size, x, anchor = 'start' }) {
  const left = x - widthOf(text, size) * { start: 0, middle: 0.5, end: 1 }[anchor];
  return [left, left + widthOf(text, size)];
}

function expectInside(plot) {
  for (const shape of plot.shapes) {
    const isLevel = shape.kind === 'text' && !shape.upright;
    for (const { x, y } of shape.points ??
      (isLevel ? extent(shape) : [shape.x]).map((x) => ({ x, y: shape.y })))
      if (!(x >= 0 && x <= plot.width && y >= 0 && y <= plot.height)) expect.fail(JSON.stringify(shape));
  }
}

const group = (level, shares) => ({ level, rows: 100, shares });
const EVIDENCE = {
  residuals: { kind: 'residuals', x: [-2, -1, 0, 1, 2, 3], y: [4, 1, 0, 1, 4, 9] },
  constant: { kind: 'residuals', x: [1, 1, 1], y: [0, 0, 0] },
  two: {
    kind: 'distributions',
    of: 'a',
    edges: [0, 1, 2],
    groups: [group('u', [0.8, 0.2]), group('v', [0.1, 0.9])],
  },
  many: {
    kind: 'distributions',
    of: 'b',
    edges: [0, 1, 2],
    groups: [...'abcdefghijkl'].map((each) => group(each, [1, 0])),
  },
  counts: {
    kind: 'counts',
    levels: [
      ['no', 'yes'],
      ['f', 'm'],
    ],
    observed: [
      [40, 10],
      [10, 40],
    ],
    expected: [
      [25, 25],
      [25, 25],
    ],
  },
};

describe('the forest', () => {
  it('puts the effect, its interval and the tolerance where the axis says', () => {
    const { head, rows } = forestPlot(forestOf([testOf()], 0.2), 600);
    expect(all(rows[0], 'line', 'refuted')[0].points.map(({ x }) => x)).toEqual([
      tick(head, '0.2'),
      tick(head, '0.6'),
    ]);
    expect(all(rows[0], 'area', 'refuted')[0].points[1].x).toBe(tick(head, '0.4'));
    expect(
      all(rows[0], 'area', 'data')[0]
        .points.slice(0, 2)
        .map(({ x }) => x),
    ).toEqual([tick(head, '−0.2'), tick(head, '0.2')]);
    expect(texts(rows[0])).toEqual(['x ⊥ y | z', 'control', '0.40']);
    expect(texts(head)).toContain('tolerance, ±0.2');
  });

  it('tells refuted tests by their shape, and has no band without a tolerance', () => {
    const { rows } = forestPlot(forestOf([testOf(), testOf({ refuted: false })]), 500);
    expect(rows.map((row) => [all(row, 'area').length, all(row, 'dots').length > 0])).toEqual([
      [1, false],
      [0, true],
    ]);
  });

  it.each([300, 500, 900])('keeps long names whole and apart at a width of %i', (width) => {
    const statement = `${'W'.repeat(70)} ⊥ 東京の気温 | ${'abcdefgh, '.repeat(9)}z`;
    const { head, rows } = forestPlot(forestOf([testOf({ statement, rowsOf: 'r'.repeat(50) })]), width);
    [head, ...rows].forEach(expectInside);
    const lines = all(rows[0], 'text', 'text');
    expect(
      lines
        .map(({ text }) => text)
        .join('')
        .replaceAll(' ', ''),
    ).toBe(statement.replaceAll(' ', ''));
    const regime = all(rows[0], 'text', 'muted');
    expect(Math.max(...lines.map((line) => extent(line)[1]))).toBeLessThan(regime[0].x);
    expect(Math.max(...regime.map((line) => extent(line)[1]))).toBeLessThan(
      all(rows[0], 'line')[0].points[0].x,
    );
  });

  it('writes no minus before zero', () => {
    expect([-0.004, -0.25, 0.5].map(formatEffect)).toEqual(['0.00', '−0.25', '0.50']);
  });
});

describe('the plot of one test', () => {
  it.each(Object.keys(EVIDENCE))('stays within its frame: %s', (name) => {
    expectInside(evidencePlot(detailOf(EVIDENCE[name]), 320, 100));
    expectInside(evidenceFigure(detailOf(EVIDENCE[name])));
  });

  it('labels its axes', () => {
    const labels = (evidence, more?) => texts(evidencePlot(detailOf(evidence, more), 500, 300));
    expect(labels(EVIDENCE.residuals)).toEqual(
      expect.arrayContaining(['x, residual given z', 'y, residual given z', '6 of 200 rows']),
    );
    expect(labels(EVIDENCE.two, { given: [] })).toEqual(
      expect.arrayContaining(['x', 'share of rows', 'y = v (100 rows)']),
    );
    expect(labels(EVIDENCE.counts)).toEqual(expect.arrayContaining(['rows', 'x, y', 'yes, f']));
  });

  it('has a trend that follows a curve, whatever the order of the rows', () => {
    const x = Array.from({ length: 201 }, (_, i) => ((i * 37) % 201) / 100 - 1);
    const trend = trendOf(
      x,
      x.map((value) => value ** 2),
    );
    expect(trend.length).toBeGreaterThan(8);
    for (const point of trend) expect(point.y).toBeCloseTo(point.x ** 2, 1);
  });

  it('counts a far outlier rather than squeeze the other points', () => {
    const x = Array.from({ length: 200 }, (_, i) => i);
    const plot = evidencePlot(detailOf({ kind: 'residuals', x, y: x.with(7, 2000) }), 500, 300);
    expect(all(plot, 'dots').at(-1).points).toHaveLength(199);
    expect(texts(plot)).toContain('200 rows, 1 of them beyond the axes');
  });

  it('draws counts and their expectations on one axis', () => {
    const plot = evidencePlot(detailOf(EVIDENCE.counts), 500, 300);
    expect(
      all(plot, 'area')
        .slice(1)
        .map(({ points }) => points[1].x),
    ).toEqual(['40', '10', '10', '40'].map((text) => tick(plot, text)));
    expect(all(plot, 'line', 'accent').at(-1).points[0].x).toBeCloseTo(
      (tick(plot, '10') + tick(plot, '40')) / 2,
    );
  });

  it('says so when it leaves out cells, and keeps the farthest', () => {
    const levels = [...'abcdefghij'];
    const expected = levels.map(() => levels.map(() => 5));
    const observed = expected.with(9, expected[9].with(9, 50));
    const said = texts(
      evidencePlot(detailOf({ kind: 'counts', levels: [levels, levels], observed, expected }), 500, 300),
    );
    expect(said.join(' ')).toContain('40 of 100 cells');
    expect(said).toContain('j, j');
  });
});

it('keeps names as text in SVG and TikZ', () => {
  const name = '<b>&"50%_$\\x';
  const figures = [
    forestFigure(forestOf([testOf({ statement: name })])),
    evidenceFigure(detailOf(EVIDENCE.residuals, { a: name, given: [] })),
  ];
  for (const plot of figures) {
    const parser = sax.parser(true);
    const read = [];
    parser.ontext = (text) => read.push(text);
    parser.onerror = (error) => expect.fail(error.message);
    parser.write(plotSvg(name, plot)).close();
    expect(read.filter((text) => text === name)).toHaveLength(2);
    expect(plotTikz('G', plot)).toContain('50\\%\\_\\$\\textbackslash{}x');
  }
});

it('joins the ends of a violation by a zigzag that avoids the nodes between them', async () => {
  const nodes = [...'abc'].map((name) => ({ name, roles: [] }));
  const edges = ['ab', 'bc'].map(([from, to]) => ({ from, kind: '->', to }));
  const layout = await layOut({ name: 'G', kind: 'graph', nodes, edges });
  const emphasis = {
    violations: [
      { a: 'a', b: 'c' },
      { a: 'a', b: 'absent' },
    ],
  };
  const [corners, ...others] = emphasise(layout, emphasis).violations;
  const [a, b, c] = layout.nodes.map(({ outline }) => outline);
  expect(others).toEqual([]);
  expect(distanceToBox(corners[0], a)).toBeLessThan(2);
  expect(distanceToBox(corners.at(-1), c)).toBeLessThan(2);
  expect(Math.min(...corners.map((corner) => distanceToBox(corner, b)))).toBeGreaterThan(2);
  expect(figureSvg('G', [{ layout, emphasis }]).match(/class="zigzag"/g)).toHaveLength(2);
  expect(figureTikz('G', [{ layout, emphasis }]).match(/\\draw\[refuted]/g)).toHaveLength(2);
  expect(legendOf([{ layout, emphasis: { violations: emphasis.violations.slice(1) } }])).toHaveLength(1);
});
