import jStat from 'jstat';
import { expect, test } from 'vitest';
import { evidencePlot } from '../../server/src/render/plots/evidence';

const NORMAL = Array.from({ length: 400 }, (_, i) => jStat.normal.inv((i + 0.5) / 400, 0, 1));

function plotOf(x) {
  const detail = {
    test: { a: 'x', b: 'y', given: [], rows: x.length },
    evidence: { kind: 'residuals', x, y: NORMAL },
  };
  const { shapes } = evidencePlot(detail as never, 520, 340);
  const { points } = shapes.findLast((shape) => shape.kind === 'dots');
  const texts = shapes.flatMap((shape) => (shape.kind === 'text' ? [shape.text] : []));
  return { across: points.map((point) => point.x), texts };
}

test.each([
  ['x (log scale)', (z) => 100 * Math.exp(1.5 * z), ['10', '100', '1,000']],
  ['x (log scale away from 0)', (z) => Math.sinh(2 * z), ['−100', '0', '100']],
])('a skewed column is spread out on %s', (label, skew, ticks) => {
  const { across, texts } = plotOf(NORMAL.map(skew));
  expect(texts).toEqual(expect.arrayContaining([label, 'y', ...ticks]));
  expect(across).toHaveLength(400);
  expect((across[300] - across[100]) / (across[399] - across[0])).toBeGreaterThan(0.1);
});

test.each([(z) => z, () => 3, (z) => 1000 + Math.sinh(2 * z)])('other columns keep a linear scale', (of) => {
  expect(plotOf(NORMAL.map(of)).texts).toContain('x');
});
