import { describe, expect, it } from 'vitest';
import { load } from '../../server/src/index';
import { laboratoryOf, targetCost } from '../../server/src/analysis/design/laboratory';
import { buildModel } from '../../server/src/model/build';
import { isTargetable, nodeCost } from '../../server/src/model/experiments/costs';
import { defaultFamily, groupFamily } from '../../server/src/model/experiments/default-targets';
import { fixed, underlined } from './helpers';

/** For each graph, what its default experiments cost. */
function costs(text: string) {
  const model = buildModel(text);
  expect(model.diagnostics).toEqual([]);
  return model.graphs.map((graph) =>
    defaultFamily(model, graph).experiments.map(
      (each) =>
        each.cost ??
        targetCost(
          laboratoryOf([graph]),
          each.target.map(({ name }) => name),
        ),
    ),
  );
}

describe('costs', () => {
  it('are an experiment’s own, or the sum over its target', () => {
    expect(costs('a -> b; a [cost = 3]; intervene <a,b>; intervene <a,b> as u [cost = 0]')).toEqual([[4, 0]]);
    expect(costs('a -> b; intervene <a> [cost = 2.5], perfect <b> as u [cost = "7"], <b>')).toEqual([
      [2.5, 7, 1],
    ]);
  });

  it('that are not numbers stop every plan', () => {
    const study = load('graph G { a -> b; a [cost = high]; exposure a; outcome b }\ngraph H { a <- b }');
    for (const plan of [
      () => study.design(),
      () => study.design({ identify: true }),
      () => study.list('experiments'),
    ])
      expect(plan).toThrow(/the cost of .?a.? is not a number/);
  });

  it('are read in a setting', () => {
    const { settings, diagnostics } = buildModel(
      'mek -> akt\nsetting Shelf { intervene <mek,akt> as u0126 [cost = 2] }',
    );
    expect(diagnostics).toEqual([]);
    expect(settings[0].experiments[0].cost).toBe(2);
  });

  it.each([
    ['0', 0],
    ['.5', 0.5],
    ['1e3', 1000],
    ['"1e-3"', 0.001],
  ])('may be written %s', (text, cost) => {
    expect(costs(`a [cost = ${text}]; intervene <a>; intervene <a> [cost = ${text}]`)).toEqual([
      [cost, cost],
    ]);
  });

  it('stay with a named experiment that gets a new target', () => {
    const rivals =
      'graph H extends G { intervene <b> as u }\ngraph K extends G { intervene <b> as u [cost = 9] }';
    expect(costs(`graph G { a -> b }\nintervene <a> as u [cost = 5]\n${rivals}`)).toEqual([[5], [5], [9]]);
    expect(costs(`graph G { a -> b; intervene <a> as u [cost = 5] }\n${rivals}`)).toEqual([[5], [5], [9]]);
  });

  it.each(['-1', 'high', 'Infinity', 'NaN', '1e999', '0x10', '1,500', '2, 5', '1,000,000', '"2,5"', '"$3"'])(
    'cannot be %s',
    (text) => {
      for (const [statement, severity] of [
        ['a', 'warning'],
        ['intervene <a>', 'error'],
      ]) {
        const file = `a -> b; ${statement} [cost = ${text}]`;
        expect(underlined(file)).toEqual([`invalid-cost: ${text}`]);
        expect(buildModel(file).diagnostics[0].severity).toBe(severity);
      }
    },
  );

  it.each([
    ['intervene <a> [cost]', 'invalid-cost: cost'],
    ['intervene <a> [cost = 1, cost = 2]', 'invalid-cost: cost'],
    ['intervene <a> [label = "x"]', 'syntax: label'],
    ['intervene <a> [perfect]', 'syntax: perfect'],
    ['intervene <> [cost = 1]', 'syntax: [cost = 1]'],
    ['intervene <a>, <b> [cost = 1]', 'syntax: [cost = 1]'],
    ['intervene <a>; remove intervene <a> [cost = 1]', 'syntax: [cost = 1]'],
  ])('refuse %s', (statement, diagnostic) => {
    expect(underlined(`graph G { a -> b; ${statement} }`)).toEqual([diagnostic]);
  });

  it('are the highest that rivals state, in any order', () => {
    const model = buildModel(
      ['', '[cost = 4]', '[cost = 2]']
        .map((cost, i) => `graph G${i} { a; intervene <a> as u ${cost} }`)
        .join('\n'),
    );
    for (const graphs of [model.graphs, model.graphs.toReversed()])
      expect(groupFamily(model, graphs).experiments.map(({ cost }) => cost)).toEqual([4]);
  });

  it.each(['<a> [cost = 2] as u', '<a> cost 2', '<a> as u cost = 2'])(
    'are shown their place in %s',
    (text) => {
      expect(buildModel(`a; intervene ${text}`).diagnostics).toMatchObject([
        { message: expect.stringContaining('in brackets, after') },
      ]);
    },
  );

  it('have a fix for a misspelt key', () => {
    expect(fixed('a; intervene <a> [Cost = 2]')).toEqual(['a; intervene <a> [cost = 2]']);
  });

  it('are inherited and set again, as `untargetable` is inherited and removed', () => {
    const { graphs, diagnostics } = buildModel(`
      graph G { a -> b -> c; untargetable a, b; c [cost = 3] }
      graph H extends G { remove untargetable a; a [cost = 2] }
      graph K extends H { remove b [untargetable]; c [untargetable, cost = 4] }`);
    expect(diagnostics).toEqual([]);
    expect(
      graphs.map((graph) =>
        [0, 1, 2].map((node) => (isTargetable(graph, node) ? nodeCost(graph, node) : '-')).join(''),
      ),
    ).toEqual(['--3', '2-3', '21-']);
  });
});
