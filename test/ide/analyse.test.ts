import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { VIEW_NAMES } from '../../server/src/analysis/views/views';
import { Job } from '../../server/src/base/job';
import { analyse } from '../../server/src/ide/analyse';
import { load } from '../../server/src/index';

const viewOf = (text, view) =>
  new Job(analyse(new Analysis(text), { analysis: `view ${view}` })).finish().text;

const SOURCES = [
  'graph G { a -> b -> c\n a [pos = "1,2"] }\nintervene perfect <a>\ncheck G: a _||_ c | b\n',
  'a -> b -> c\nexposure a\noutcome c\nintervene perfect <a> as knock [cost = 2]\ncheck main: a _||_ c | b\n',
];

test.each(VIEW_NAMES)('the %s view can be pasted into its source, again and again', (view) => {
  for (let text of SOURCES) {
    for (let round = 0; round < 2; round++) text += viewOf(text, view);
    const document = load(text);
    expect(document.graphs).toHaveLength(3);
    expect(document.check().diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  }
});

test('a pasted view has the experiments of its source, each once', () => {
  const text = 'graph G { a -> b -> c\n intervene <b> }\nintervene perfect <a>, <c> as last\n';
  const document = load(text + viewOf(text, 'graph'));
  expect(document.view({ graph: 'G_graph' }).experiments).toEqual(document.view({ graph: 'G' }).experiments);
});
