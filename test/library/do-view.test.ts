import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Analysis } from '../../server/src/analysis/analysis';
import { analyse } from '../../server/src/ide/analyse';
import { preview } from '../../server/src/ide/preview/preview';
import { finish } from '../../server/src/base/search';
import { load } from '../../server/src/index';

const NAMES = ['a', 'b', 'c', 'd', 'e'];
const spelt = ({ edges }) =>
  edges.map(({ from, kind, to }) => (kind === '->' ? [from, to] : [from, to].sort()).join(kind)).sort();

const edges = fc.uniqueArray(
  fc.record({
    ends: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 }),
    kind: fc.constantFrom('->', '->', '<->', '--'),
  }),
  { maxLength: 8, selector: ({ ends }) => ends.toSorted().join() },
);

test('the view has the edges of the definition, and reads back with the separations of `do`', async () => {
  const cases = fc.asyncProperty(
    edges,
    fc.subarray(NAMES, { minLength: 1, maxLength: 2 }),
    fc.shuffledSubarray(NAMES, { minLength: 2 }),
    fc.constantFrom('graph', 'lmg'),
    async (drawn, nodes, [x, y, ...given], block) => {
      const lines = drawn.map(({ ends, kind }) => ends.join(` ${kind} `));
      const document = load(`${block} G { ${[NAMES.join(', '), ...lines].join('; ')} }`);
      fc.pre(document.check().diagnostics.every(({ severity }) => severity !== 'error'));
      const heads = ({ ends, kind }) => ({ '->': [ends[1]], '<->': ends, '--': [] })[kind];
      const kept = drawn.filter((edge) => !heads(edge).some((head) => nodes.includes(head)));
      expect(spelt(document.view({ view: 'do', nodes }))).toEqual(
        spelt({ edges: kept.map(({ ends: [from, to], kind }) => ({ from, kind, to })) }),
      );
      const claim = `${x} _||_ ${y} | {${given}}`;
      const cut = load(await document.export({ view: 'do', nodes }));
      expect(cut.ask(claim).verdict).toBe(document.ask(`${claim} do <${nodes}>`).verdict);
    },
  );
  await fc.assert(cases, { seed: 1, numRuns: 400 });
});

const CHAIN = 'a -> b -> c -> d; ';

test.each([
  ['exposure b; intervene perfect <c>', ['b->c', 'c->d']],
  ['intervene perfect <c>; intervene <b>; intervene perfect <d>', ['a->b']],
])('with `%s`, the library and the preview cut the same nodes', (rest, left) => {
  expect(spelt(load(CHAIN + rest).view({ view: 'do' }))).toEqual(left);
  const { scene } = preview(new Analysis(CHAIN + rest), { picks: { view: 'do' } });
  expect(spelt(scene.drawing.panes[0].picture)).toEqual(left);
});

test('Analyse Graph cuts the picked nodes', () => {
  const { text } = finish(analyse(new Analysis(CHAIN), { analysis: 'view do', graph: 'main', nodes: ['c'] }));
  expect(spelt(load(text).view())).toEqual(['a->b', 'c->d']);
});

test.each(['json', 'dagitty', 'dot', 'tetrad', 'mermaid', 'csv', 'svg', 'tikz'])(
  'it is written as %s',
  async (to) => {
    const write = async (options) => (await load(CHAIN).export({ to, ...options })).length;
    expect(await write({ view: 'do', nodes: ['b', 'c', 'd'] })).toBeLessThan(
      await write({ view: 'do', nodes: ['a'] }),
    );
  },
);

test.each([
  ['cpdag G { a -- b }', { nodes: ['a'] }, /class of graphs/],
  ['pag G { a o-o b }', { nodes: ['a'] }, /class of graphs/],
  ['mag G { a -> b }', { nodes: ['a'] }, /many causal graphs/],
  ['a -> s; selection s', { nodes: ['s'] }, /s is a selection node/],
  ['a -> b; intervene <b>', {}, /nothing to cut/],
  ['a -> b', { view: 'mag', nodes: ['a'] }, /takes no nodes/],
])('`%s` with %j is refused', (text, options, reason) => {
  expect(() => load(text).view({ view: 'do', ...options })).toThrow(reason);
});
