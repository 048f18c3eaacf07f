import { expect, it } from 'vitest';
import { opened, tested, toggled } from '../../client/src/preview/picks';
import { Analysis } from '../../server/src/analysis/analysis';
import { testWitness } from '../../server/src/analysis/data/fit';
import { preview } from '../../server/src/ide/preview/preview';
import { OBSERVATIONAL } from '../../server/src/model/experiments/families';
import { fileKey } from '../../server/src/protocol/files';
import { keysOf, restored } from '../../server/src/protocol/plots';
import { STUDY, studyTable } from '../support/small-study';

function analyse(text = STUDY, table = studyTable()) {
  const [wanted] = new Analysis(text).model.wantedFiles;
  return new Analysis(text, undefined, new Map([[fileKey(wanted), { kind: 'text', text: table }]]));
}

function settled(analysis, picks, more = {}) {
  for (;;) {
    const result = preview(analysis, { picks, ...more });
    if (!result.pending) return result;
    result.pending.finish();
  }
}

const pairs = ({ overlays }) => overlays[0].emphasis.violations.map(({ a, b }) => [a, b].sort().join());
const marked = ({ overlays }, as) =>
  overlays[0].emphasis.nodes.flatMap((node) => (node.as === as ? node.name : [])).sort();
const atEnd = (text) => ({ offset: text.length, follow: true });

it('offers the switch only in a file with data, and tests nothing until it is on', () => {
  const ids = (analysis) => preview(analysis).scene.toggles.map(({ id }) => id);
  expect(ids(new Analysis('a -> b'))).not.toContain('data');
  expect(ids(analyse())).toContain('data');
  const { scene, pending } = preview(analyse());
  expect([scene.plots, pending]).toEqual([undefined, undefined]);
});

it('draws the graph while the tests run, and then their violations', () => {
  const analysis = analyse();
  const { scene } = preview(analysis, { picks: { data: true } });
  expect(scene.drawing.panes).toHaveLength(1);
  expect(scene.plots).toEqual({ running: 'Running tests…' });
  expect(pairs(settled(analysis, { data: true }).scene)).toEqual(
    expect.arrayContaining(['dose,marker', 'drug,enzyme', 'cough,smoker']),
  );
  expect(pairs(settled(analyse(STUDY, studyTable(0)), { data: true }).scene)).toEqual([]);
});

it('says which violations the picture cannot show', () => {
  const { scene } = settled(analyse(), { data: true, setting: '<>' });
  expect(pairs(scene)).not.toContain('drug,enzyme');
  expect(scene.remarks.at(-1).text).toContain('This picture lacks');
});

it('shows the test of each row, in its own regime, and marks its nodes', () => {
  const analysis = analyse();
  for (const test of settled(analysis, { data: true }).scene.plots.forest.content.tests) {
    const { scene } = settled(analysis, tested({}, test.claim, test.regime));
    expect(scene.plots.detail.content.test).toEqual(test);
    expect(scene.plots.detail.content.result).toMatch(test.refuted ? /^Refuted: / : /^Not refuted\. /);
    expect(marked(scene, 'end')).toEqual([test.a, test.b].sort());
    expect(marked(scene, 'given')).toEqual(test.given.toSorted());
    expect(pairs(scene)).toHaveLength(Number(test.refuted));
  }
});

it('sends a plot again only if it has changed', () => {
  const analysis = analyse();
  const [{ claim }] = settled(analysis, { data: true }).scene.plots.forest.content.tests;
  const picks = tested({}, claim);
  const { plots } = settled(analysis, picks).scene;
  const held = keysOf(plots);
  const edited = new Analysis(STUDY.replace('  cough', '  cough [label = "Cough"]'), analysis);
  const again = settled(edited, picks, { held }).scene.plots;
  expect(JSON.stringify(again).length).toBeLessThan(100);
  expect(restored(again, plots)).toEqual(plots);
  const other = settled(analyse(STUDY, studyTable(0.5)), picks, { held }).scene.plots;
  expect(other.forest.content.tests).not.toHaveLength(0);
  expect(other.detail.content.test.claim).toBe(claim);
});

it('is turned on by a claim about data, and off by hand', () => {
  const text = `${STUDY}check Draft fits data`;
  const { scene, picks } = settled(analyse(text), {}, atEnd(text));
  expect(scene.remarks.filter(({ tone }) => tone === 'no')).toHaveLength(1);
  expect(scene.plots.forest).toBeDefined();
  expect(settled(analyse(text), toggled(picks, 'data', false)).scene.plots).toBeUndefined();
});

it('marks a claim about the data alone, which is no violation of the graph', () => {
  const text = `${STUDY}check data: dose _||_ enzyme`;
  const analysis = analyse(text);
  const { scene } = settled(analysis, settled(analysis, {}, atEnd(text)).picks);
  expect(scene.remarks).toEqual([
    { tone: 'no', text: expect.stringContaining('dose and enzyme are related') },
  ]);
  expect(marked(scene, 'end')).toEqual(['dose', 'enzyme']);
  expect(scene.overlays[0].emphasis.violations ?? []).toEqual([]);
});

it("keeps a lens's test", () => {
  const target = { uri: '', graph: 'Draft', data: true, test: 'a _||_ b' };
  expect(opened({}, target)).toMatchObject({ data: true, test: 'a _||_ b' });
});

it("plots a witness's test, which need not be one of the graph's own", () => {
  const analysis = analyse(`${STUDY}graph Rival extends Draft { dose -> marker }`);
  const [draft, rival] = analysis.model.graphs;
  const { witness } = analysis.compare(draft, rival, OBSERVATIONAL).finish();
  const { item } = testWitness(analysis, witness).finish();
  const { scene } = settled(analysis, { graph: 'Draft', data: true, test: item.claim });
  expect(scene.plots.detail.content.test).toMatchObject({ claim: item.claim, refuted: true });
});

it('gives each of two graphs its own violations', () => {
  const analysis = analyse(`${STUDY}graph Rival extends Draft { dose -> marker }`);
  const { scene } = settled(analysis, { graph: 'Rival', against: 'Draft', data: true });
  expect(pairs(scene)).toContain('dose,marker');
  expect(pairs({ overlays: scene.overlays.slice(1) })).not.toContain('dose,marker');
  expect(scene.plots.forest.content.title).toContain('Rival');
});
