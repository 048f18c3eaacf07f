import assert from 'node:assert/strict';
import { eventually, lensText, openSample, replace } from './harness/editor';

describe('lenses', () => {
  it('compare two graphs, and change with the experiments', async () => {
    const document = await openSample('example-1.cgraph');
    await eventually(async () => {
      const text = await lensText(document, 'graph H');
      assert.match(text, /DAG · 5 nodes · 4 edges/);
      assert.match(text, /equivalent observationally/);
      assert.match(text, /differs from G under soft <1,4>, <1,5>/);
    });
    await replace(document, 'intervene <1,5>', 'intervene <3,5>');
    await eventually(async () => {
      const text = await lensText(document, 'graph H');
      assert.match(text, /equivalent to G.* under soft <1,4>, <3,5>/);
      assert.doesNotMatch(text, /differs/);
    });
  });
});
