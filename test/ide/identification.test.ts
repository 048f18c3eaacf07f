import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { printReport } from '../../server/src/cli/print-report';
import { hover } from '../../server/src/ide/hover/hover';
import { jobsOf, toPlainText } from '../../server/src/ide/hover/markup';
import { lenses } from '../../server/src/ide/lenses/lenses';
import { preview } from '../../server/src/ide/preview/preview';
import { load } from '../../server/src/index';

const model = (edges: string, kind = 'graph') => `${kind} G { exposure x; outcome y; ${edges} }`;
const ask = (edges: string, rest = '') => load(model(edges)).ask(`G: identifiable x -> y ${rest}`);

const FRONT_DOOR = 'x -> m -> y; x <-> y';
const EQUATION = 'P(y | do(x)) = Σₘ P(m | x) Σₓ′ P(y | x′, m) P(x′)';
const BOW = 'x -> y; x <- u -> y; latent u';

test('a yes names its method and gives its formula', () => {
  const answer = ask(FRONT_DOOR);
  expect(answer).toMatchObject({
    verdict: 'true',
    explanation: `identifiable by the front door: ${EQUATION}`,
    method: 'front-door',
    formula: { sum: ['m'] },
  });
  expect(answer.latex).toContain('P(y \\mid \\mathrm{do}(x)) = \\sum_{m} P(m \\mid x)');
});

test('a yes says which names are free, and what to adjust for at each step', () => {
  expect(ask('w -> z -> x -> y; w <-> x; w <-> y').notes).toEqual(['Any value of z gives the same result.']);
  const doses = load('graph G { a -> l -> b -> y; a -> {b, y}; l <-> y }').ask('G: identifiable {a, b} -> y');
  expect(doses.steps).toEqual([
    { exposure: 'a', set: [] },
    { exposure: 'b', set: ['l'] },
  ]);
});

test('a no has a hedge, and says what would help', () => {
  const { verdict, hedge, remedies, formula } = ask(`z -> ${BOW}`);
  expect({ verdict, formula }).toEqual({ verdict: 'false', formula: undefined });
  expect([hedge!.inner, hedge!.outer.toSorted()]).toEqual([['y'], ['x', 'y']]);
  expect(remedies).toEqual({ instrument: 'z', measure: [['u']], experiments: [['x']] });
});

test.each([
  [`${BOW}; x <- v -> y; latent v`, { measure: [['u', 'v']], experiments: [['x']] }],
  [`${BOW}; x <-> y`, { measure: [], experiments: [['x']] }],
  ['z -> x -> y; z <-> x; z <-> y; untargetable x', { measure: [], experiments: [['z']] }],
])('only what works is proposed for %s', (edges, remedies) => {
  expect(ask(edges).remedies).toEqual(remedies);
});

test('only a perfect experiment counts', () => {
  expect(ask(BOW, 'under perfect <x>')).toMatchObject({
    verdict: 'true',
    method: 'experiment',
    explanation: 'identifiable from the experiment <x>: P(y | do(x))',
  });
  expect(ask(BOW, 'under <x>').notes).toContain('Only perfect experiments count, and not soft ones.');
});

test.each([
  [model('x -- y', 'cpdag'), /may disagree/],
  [model('x o-o y', 'pag'), /may disagree/],
  [model('x -> y', 'mag'), /may hide confounding/],
  ['graph G { x -> y; latent x }', /x is latent/],
])('%s has no answer, with or without not', (text, reason) => {
  const { claims } = load(`${text}\ncheck G: identifiable x -> y\ncheck not G: identifiable x -> y`).check();
  expect(claims.map(({ verdict }) => verdict)).toEqual(['error', 'error']);
  expect(claims[0].explanation).toMatch(reason);
});

test('the list has the formula, or says why there is none', () => {
  const front = load(model(FRONT_DOOR));
  expect(front.list('formulas').lines).toEqual([EQUATION]);
  expect(front.latex({}, 'formulas')).toBe(ask(FRONT_DOOR).latex);
  const bow = load(model(BOW));
  expect(bow.list('formulas')).toMatchObject({ items: [], complete: true });
  expect(bow.list('formulas').notes[0]).toContain('not identifiable');
  expect(bow.list('formulas', { under: 'perfect <x>' }).items).toHaveLength(1);
  expect(() => bow.latex({}, 'formulas')).toThrow('not identifiable');
});

test.each([
  [FRONT_DOOR, EQUATION],
  ['x -> y; x <- c -> y', 'P(y | do(x)) = Σ_{c} P(y | x, c) P(c)'],
])('the tooltip and the hover of %s have the formula', (edges, equation) => {
  const analysis = new Analysis(model(edges));
  expect(lenses(analysis)[0].job.finish().tooltip).toContain(equation);
  const { cards } = hover(analysis, 6)!;
  for (const job of jobsOf(cards)) job.finish();
  expect(toPlainText(cards)).toContain(equation);
});

test('the preview draws the hedge of a claim and of the roles, through its latent nodes only', () => {
  const claim = 'check G: identifiable x -> y';
  const hedge = (edges: string, picks = {}) => {
    const analysis = new Analysis(`${model(edges)}\n${claim}`);
    analysis.answer(analysis.model.claims[0]).finish();
    const { nodes = [], edges: marked = [] } = preview(analysis, { picks }).scene.overlays[0].emphasis;
    return [
      ...nodes.filter(({ as }) => as === 'inner').map(({ name }) => name),
      ...marked.filter(({ as }) => as === 'hedge').map(({ from, to }) => from + to),
    ].sort();
  };
  const edges = `z -> ${BOW}; w -> v -> y; latent v, w`;
  expect(hedge(edges)).toEqual(['ux', 'uy', 'xy', 'y']);
  expect(hedge(edges, { claim })).toEqual(['ux', 'uy', 'xy', 'y']);
  expect(hedge(FRONT_DOOR)).toEqual([]);
  expect(hedge(`${BOW}; intervene perfect <x>`, { view: 'graph' })).toEqual([]);
});

test.each([
  ['x -> y; x <- c -> y', 'remove c -> x; x -> c', 'their adjustment sets differ'],
  [FRONT_DOOR, 'x -> y', 'the effect is identifiable only in G'],
  ['x -> y; d -> e', 'remove d -> e; e -> d', undefined],
])('check says how equivalent rivals of %s disagree', (edges, change, why) => {
  const text = `${model(edges)}\ngraph H extends G { ${change} }`;
  const report = load(text).check();
  expect(report.comparisons[0].classes).toEqual([['G', 'H']]);
  expect(report.comparisons[0].disputes).toEqual(why && [{ graphs: ['G', 'H'], why }]);
  const uncoloured = new Proxy({}, { get: () => String }) as Parameters<typeof printReport>[3];
  const printed = printReport('study.cgraph', text, report, uncoloured).join('\n');
  expect(printed.match(/G and H disagree about the effect: (.*)/)?.[1]).toBe(why);
});
