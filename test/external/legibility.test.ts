import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { legibleView } from '../../client/webview/framing';
import { Analysis } from '../../server/src/analysis/analysis';
import { preview } from '../../server/src/ide/preview/preview';
import { importGraph } from '../../server/src/index';
import { layOut } from '../../server/src/render/place/layout';

const CORPUS = resolve(import.meta.dirname, '../../../shared/corpus');
const INDEX = join(CORPUS, 'INDEX.tsv');
const rows = existsSync(INDEX) ? readFileSync(INDEX, 'utf8').trim().split('\n').slice(1) : [];
const small = rows.map((row) => row.split('\t')).filter(([, nodes]) => Number(nodes) <= 40);

/** At 1366 × 768 beside the explorer and the editor, with a remark of two lines below. */
const CANVAS = { width: 509, height: 540 };

describe.skipIf(rows.length === 0)('every view opens whole, with labels of 9 px, on a laptop', () => {
  test.each(small)('%s', async (file, _nodes, _edges, flags) => {
    const fileName = join(CORPUS, file);
    const { text } = await importGraph(readFileSync(fileName, 'utf8'), {
      from: flags.split(' ')[1],
      fileName,
    });
    const analysis = new Analysis(text);
    const views = preview(analysis).scene.pickers.find(({ id }) => id === 'view')?.options ?? [{}];
    let drawn = 0;
    for (const { value: view } of views) {
      const first = preview(analysis, { picks: { view } });
      if (!first.scene.drawing) first.pending?.finish();
      const { drawing } = preview(analysis, { picks: { view } }).scene;
      if (!drawing) continue;
      drawn++;
      const { bounds, nodes } = await layOut(drawing.panes[0].picture);
      const { x, y, k } = legibleView(
        bounds,
        nodes.map(({ outline }) => outline),
        CANVAS,
      );
      const isCut = ({ outline: box }) =>
        Math.abs(x + k * box.x - CANVAS.width / 2) * 2 + k * box.width > CANVAS.width ||
        Math.abs(y + k * box.y - CANVAS.height / 2) * 2 + k * box.height > CANVAS.height;
      expect(k * nodes[0].label.fontSize, view).toBeGreaterThanOrEqual(9);
      expect(
        nodes.filter(isCut).map(({ data }) => data.name),
        view,
      ).toEqual([]);
    }
    expect(drawn).toBeGreaterThan(0);
  });
});
